import type { OwnRule } from "@standoff/shared/own-rule/model";
import { type ReactElement, useState } from "react";
import { useDrop } from "../characters/bring/useDrop.ts";
import { useUnsaved } from "../characters/unsaved.ts";
import { Button } from "../ui/Button.tsx";
import type { Opening } from "./building.ts";
import { draftOf, type RuleDraft } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { readRule } from "./rule-file.ts";
import { Starts } from "./Starts.tsx";
import "./builder.css";

interface Props {
  opening: Opening;
  kept: OwnRule[];
  onDone(): void;
}

/** Holds the draft, which outlives the dialog, and all that can take its place. */
export function Builder({ opening: { rule, file }, kept, onDone }: Props): ReactElement {
  const [unsaved, setUnsaved] = useUnsaved<RuleDraft>(rule ? `rule ${rule.name}` : "new rule");
  const draft = unsaved ?? (rule && draftOf(rule));
  const [last, setLast] = useState<{ said: string; before?: RuleDraft }>();
  const [problem, setProblem] = useState<string>();
  // Folds and half-typed numbers belong to one rule.
  const [starts, setStarts] = useState(0);
  const [dropped] = useState(file && [file]);

  /** With `said`, it is a change that loses something, and so can be undone. */
  function change(next: RuleDraft | undefined, said?: string): void {
    setLast(said && draft ? { said, before: unsaved } : undefined);
    setProblem(undefined);
    setUnsaved(next);
  }

  function restart(next: RuleDraft | undefined, said?: string): void {
    change(next, said);
    setStarts((count) => count + 1);
  }

  async function open([picked, ...others]: File[]): Promise<void> {
    if (!picked) return;
    if (others.length > 0) return setProblem("Open one rule file at a time.");
    const read = await readRule(picked);
    if (read.ok) restart(draftOf(read.value), `Opened ${picked.name}.`);
    else setProblem(`${picked.name}: ${read.error}`);
  }
  useDrop(open, dropped);

  const tools = (
    <>
      <label className="button">
        Open a file
        <input
          type="file"
          className="overlaid"
          accept=".json,application/json"
          onChange={({ target }) => {
            void open([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      {unsaved && (
        <Button kind="link" onClick={() => restart(undefined, "Your changes are discarded.")}>
          {rule ? "Discard changes" : "Start again"}
        </Button>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {last && (
        <p role="status">
          {last.said}{" "}
          <Button kind="link" onClick={() => restart(last.before)}>
            Undo
          </Button>
        </p>
      )}
    </>
  );

  if (!draft) {
    return (
      <>
        <Starts onPick={restart} />
        <div className="rule-foot">{tools}</div>
      </>
    );
  }
  return (
    <Editor
      key={starts}
      draft={draft}
      original={rule}
      kept={kept}
      tools={tools}
      onChange={change}
      onSaved={() => {
        setUnsaved(undefined);
        onDone();
      }}
    />
  );
}
