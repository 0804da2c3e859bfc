import { LOOKS } from "@standoff/shared/engine/look";
import { GAMES } from "@standoff/shared/games/list";
import { type ReactElement, useState } from "react";
import { Entry } from "../sheet/Entry.tsx";
import type { CharacterForm } from "../sheet/form.ts";
import { SheetForm } from "../sheet/SheetForm.tsx";
import { useUnsaved } from "../unsaved.ts";
import { Casting, type NpcChoice } from "./Casting.tsx";
import { atLevel, parseScale, quickForm, withKindByName } from "./estimates.ts";
import type { Bringing } from "./useArrival.ts";
import { useFreeLook } from "./useFreeLook.ts";

interface Typing {
  form: CharacterForm;
  level: string;
  cast: NpcChoice;
}

const anyLook = (): number => Math.floor(Math.random() * LOOKS);

/** A character in one move: a name and a level, and a few numbers to correct. */
export function Quick({ arrival, name = "" }: { arrival: Bringing; name?: string }): ReactElement {
  const { game, gm } = arrival;
  const { quick } = GAMES[game].editor;
  const free = useFreeLook();
  const [look] = useState(() => free({ figure: anyLook(), face: anyLook(), colour: anyLook() }, game));
  const [unsaved, keep] = useUnsaved<Typing>(`quick ${game} ${gm}`);
  const typing = unsaved ?? {
    form: atLevel(quickForm(game, name, look), 1, gm),
    level: "1",
    cast: { npc: gm, count: 1 },
  };
  const { form, level, cast } = typing;
  const scale = quick.scale?.(cast.npc);
  const parsed = parseScale(game, cast.npc, level);
  const problem = parsed.ok ? undefined : parsed.error;
  const warning = parsed.ok && quick.note?.(parsed.value, cast.npc);
  // An empty box is only a pause between two levels, unless the form is sent so.
  const shownProblem = level.trim() === "" ? undefined : problem;

  function rescale(next: Typing): void {
    const to = parseScale(game, next.cast.npc, next.level);
    keep(to.ok ? { ...next, form: atLevel(form, to.value, next.cast.npc) } : next);
  }

  return (
    <SheetForm
      form={form}
      npc={cast.npc}
      onChange={(to) => keep({ ...typing, form: withKindByName(form, to, cast.npc) })}
      saveLabel={arrival.labelFor(game)}
      onSave={async (draft) => (await arrival.bring(draft, cast)) && keep(undefined)}
      quick={{
        problem,
        level: scale && (
          <Entry
            field={{ key: "level", type: scale.fractions ? "level" : "count", ...scale }}
            value={level}
            invalid={problem !== undefined}
            onChange={(to) => rescale({ ...typing, level: String(to) })}
          />
        ),
        note: (
          <p className={shownProblem ? "problem" : warning ? "sheet-notice" : "muted"} aria-live="polite">
            {shownProblem || warning || "These numbers are typical. Correct those that you know."}
          </p>
        ),
      }}
    >
      {gm && <Casting cast={cast} onChange={(to) => rescale({ ...typing, cast: to })} />}
    </SheetForm>
  );
}
