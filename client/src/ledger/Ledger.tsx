import { omittedFrom } from "@standoff/shared/engine/abridge";
import type { Beat } from "@standoff/shared/engine/beat";
import type { FighterDisplay } from "@standoff/shared/engine/display";
import { plain } from "@standoff/shared/words/narrate";
import { memo, type ReactElement, useMemo, useState } from "react";
import { useLinkState } from "../connection/context.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { chaptersOf, type LedgerEntry } from "./chapters.ts";
import { coverBeats, secretOnes } from "./cover.ts";
import { Earlier } from "./Earlier.tsx";
import { LazyRules } from "./RulesButton.tsx";
import { Sentence } from "./Sentence.tsx";
import "./ledger.css";

/** A long fight is hundreds of lines, which a slow phone should not lay out in mid-reveal. */
const FIRST_CHAPTERS = 12;

/** As a rule, enough passages to fill them. */
const FIRST_PASSAGES = 16;

interface RowProps {
  entry: LedgerEntry;
  fighters: FighterDisplay[];
  onOpen(rule: string): void;
}

function wording({ entry, fighters }: RowProps): string {
  return [plain(entry, fighters), entry.sum, entry.stamp, entry.undone].join();
}

const Row = memo(
  function Row({ entry, fighters, onOpen }: RowProps): ReactElement {
    const { parts, sum, stamp, rule, undone } = entry;
    return (
      <li>
        <button
          type="button"
          className="ledger-line"
          data-undone={undone || undefined}
          onClick={() => onOpen(rule)}
        >
          <span className="ledger-words">
            <Sentence parts={parts} fighters={fighters} />
          </span>{" "}
          <span className="ledger-stamp">{undone ? "Undone" : stamp}</span>{" "}
          {sum && <span className="ledger-sum">{sum}</span>}
        </button>
      </li>
    );
  },
  (before, after) => wording(before) === wording(after),
);

interface Props {
  beats: Beat[];
  fighters: FighterDisplay[];
  /** Leaves out the NPCs' numbers. */
  covered?: boolean;
  className?: string;
}

/** The log, newest round first. */
export function Ledger({ beats, fighters, covered, className = "" }: Props): ReactElement {
  const roster = useLinkState((state) => state.view?.roster);
  const [rule, openRule] = useState<string>();
  const [whole, setWhole] = useState(false);
  const chapters = useMemo(
    () => chaptersOf(covered ? coverBeats(beats, secretOnes(fighters, roster)) : beats).reverse(),
    [beats, covered, fighters, roster],
  );
  const abridged = omittedFrom(beats) > 0;
  const folded = !whole && chapters.length > FIRST_CHAPTERS;
  return (
    <section className={`ledger paper ${className}`} aria-label="The Ledger">
      <header className="ledger-head">
        <h2>The Ledger</h2>
        <p className="muted">Every roll in full. Any line opens its rule.</p>
      </header>
      {chapters.length === 0 && !abridged && (
        <p className="ledger-empty muted">Nothing has been revealed yet.</p>
      )}
      {(whole ? chapters : chapters.slice(0, FIRST_CHAPTERS)).map(({ key, heading, entries }) => (
        <div key={key} className="ledger-chapter">
          <h3>
            <Sentence parts={heading} fighters={fighters} />
          </h3>
          <ol className="ledger-lines">
            {entries.map((entry) => (
              <Row key={entry.key} entry={entry} fighters={fighters} onOpen={openRule} />
            ))}
          </ol>
        </div>
      ))}
      {abridged && !folded && <Earlier beats={beats} most={whole ? undefined : FIRST_PASSAGES} />}
      {folded && (
        <Button kind="link" onClick={() => setWhole(true)}>
          Show the earlier rounds
        </Button>
      )}
      {rule && (
        <Dialog title="The rule behind it" onClose={() => openRule(undefined)}>
          <LazyRules rule={rule} />
        </Dialog>
      )}
    </section>
  );
}
