import type { Reply } from "@standoff/shared/protocol";
import type { DuelSummary } from "@standoff/shared/room/view";
import { type ReactElement, useEffect, useState } from "react";
import { useLink, useLinkState, useView } from "../connection/context.tsx";
import { Button } from "../ui/Button.tsx";
import { BackNumber, systemNameOf } from "./BackNumber.tsx";

/** Each fetches its duel's log, so only these many are laid out at a time. */
const BUNDLE = 6;

function wordsOf(text: string): string[] {
  const folded = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A number alone is the duel's. Otherwise each word sought must begin a word of its fighters or its system. */
function matches(duel: DuelSummary, sought: string[]): boolean {
  if (/^\d+$/.test(sought.join(" "))) return Number(sought[0]) === duel.number;
  const words = wordsOf([systemNameOf(duel), ...duel.fighters.map(({ name }) => name)].join(" "));
  return sought.every((start) => words.some((word) => word.startsWith(start)));
}

function Run({ duels }: { duels: DuelSummary[] }): ReactElement {
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(BUNDLE);
  const sought = wordsOf(typed).filter((word) => word !== "duel");
  const found = duels.filter((duel) => matches(duel, sought));
  return (
    <>
      {duels.length > BUNDLE && (
        <input
          type="search"
          className="field"
          aria-label="Find a duel"
          placeholder="Find a fighter, system or number"
          dir="auto"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setMost(BUNDLE);
          }}
        />
      )}
      <ol className="back-numbers" aria-label="Front pages">
        {found.slice(0, most).map((duel) => (
          <BackNumber key={`${duel.number} ${duel.endedAt}`} duel={duel} />
        ))}
      </ol>
      {found.length === 0 && <p role="status">No duel here fits that.</p>}
      {found.length > most && (
        <Button onClick={() => setMost(most + BUNDLE)}>{`Older duels (${found.length - most} more)`}</Button>
      )}
    </>
  );
}

/** The room's front pages, the latest first. */
export function BackNumbers(): ReactElement {
  const link = useLink();
  const online = useLinkState((state) => state.online);
  const { duel } = useView("duel");
  // The server knows of an ending before this screen has played it.
  const unfinished = duel && !duel.over ? duel.number : undefined;
  const [history, setHistory] = useState<{ reply: Reply<{ duels: DuelSummary[] }>; unfinished?: number }>();
  useEffect(() => {
    if (online) void link.history().then((reply) => setHistory({ reply, unfinished }));
  }, [link, online, unfinished]);

  if (!history) return <p className="muted">Loading…</p>;
  if (!history.reply.ok) return <p className="problem">{history.reply.reason}</p>;
  const duels = history.reply.duels.filter(({ number }) => number !== history.unfinished);
  if (duels.length === 0) return <p className="muted">No duel has been finished here yet.</p>;
  return <Run duels={duels} />;
}
