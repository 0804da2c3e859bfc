import type { Draft } from "@standoff/shared/games/draft";
import { GAMES } from "@standoff/shared/games/list";
import { type ReactElement, useRef, useState } from "react";
import { useView } from "../../connection/context.tsx";
import { Button } from "../../ui/Button.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import { forget, type Remembered } from "../remembered.ts";
import { saveFile } from "../save-file.ts";
import { Row } from "./Row.tsx";
import { type Bringing, systemsOf } from "./useArrival.ts";

/** Wounds stay in the room where they were taken; scars and Merit come along. */
function rested(draft: Draft): Draft {
  return { ...draft, status: GAMES[draft.game].game.fresh(draft.sheet, draft.status) };
}

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** What tells a character from another of its name. */
function originOf({ id, draft, home, at }: Remembered, all: Remembered[], here: boolean): string[] {
  if (!all.some((other) => other.id !== id && other.draft.name === draft.name)) return [];
  const room = home ? `from room ${home.code}` : "in no room";
  return [...(here ? [] : [room]), ...(at ? [`saved ${WHEN.format(at)}`] : [])];
}

/** The characters that this browser remembers, those of the room's game first. */
export function Kept({ arrival, characters }: { arrival: Bringing; characters: Remembered[] }): ReactElement {
  const { code, sheets } = useView("code", "sheets");
  const note = useRef<HTMLParagraphElement>(null);
  const [doomed, setDoomed] = useState<string>();
  const fits = ({ draft }: Remembered): boolean => draft.game === arrival.game;
  const [busy, bring] = useSubmit(
    ({ id, draft }: Remembered) => arrival.bring(rested(draft), { kept: id, npc: false }),
    { lastWins: true },
  );
  return (
    <div className="sheet-stack">
      <ul className="bring-rows">
        {[...characters.filter(fits), ...characters.filter((each) => !fits(each))].map((kept) => {
          const { id, draft, home } = kept;
          const here = home?.code === code && (home.character ?? "") in sheets;
          const place = here ? "in this room" : fits(kept) ? undefined : `for ${systemsOf(draft.game)}`;
          const asking = doomed === id;
          return (
            <Row
              key={id}
              draft={draft}
              note={[place ?? [], originOf(kept, characters, here)].flat().join(" · ")}
            >
              {!place && (
                <Button className="bring-play" aria-busy={busy} onClick={() => bring(kept)}>
                  {arrival.gm ? "Add" : "Play"}
                </Button>
              )}
              <Button kind="link" onClick={() => saveFile(draft.name, [rested(draft)])}>
                Export
              </Button>
              <Button
                kind={asking ? "danger" : "link"}
                onBlur={() => setDoomed(undefined)}
                onClick={() => {
                  if (!asking) return setDoomed(id);
                  forget(id);
                  note.current?.focus();
                }}
              >
                {asking ? "Forget for good?" : "Forget"}
              </Button>
            </Row>
          );
        })}
      </ul>
      <p ref={note} tabIndex={-1} className="muted">
        {characters.length === 0
          ? "Nobody yet. A character that you bring, edit or are handed is remembered here, for other rooms."
          : "They arrive rested. A browser can lose what it remembers, so export those you care about."}
      </p>
    </div>
  );
}
