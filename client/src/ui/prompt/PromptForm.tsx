import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Backdrop } from "@standoff/shared/engine/look";
import type { Answer, Choice, Insight } from "@standoff/shared/engine/prompt";
import type { Reply } from "@standoff/shared/protocol";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { Button } from "../Button.tsx";
import { useSubmit } from "../useSubmit.ts";
import { Choices } from "./Choices.tsx";
import { FieldInput } from "./FieldInput.tsx";
import { fill, finish, isSettled, picksOf, repeat } from "./fill.ts";
import { remember, type UnsentAnswer, useMemories } from "./memory.ts";
import { Say } from "./Say.tsx";
import { Summary } from "./Summary.tsx";
import { Tell } from "./Tell.tsx";
import "./prompt-form.css";

interface Props {
  choices: Choice[];
  kind: string;
  fighters: FighterDisplay[];
  /** Whose habits to keep: the last picks, "Same again" and an unsent draft. */
  memoryKey?: string;
  initial?: Answer;
  insight?: Insight;
  /** Dresses the portraits as the stage does. */
  setting?: Backdrop;
  layout?: "list" | "cards";
  submitLabel: string;
  /** For a screen that others can see: "Same again" does not say what it repeats. */
  discreet?: boolean;
  /** The card may carry a few words. */
  takesWords?: boolean;
  /** Shown above the button, for the choice picked so far. */
  advice?(choice: string | undefined): ReactNode;
  onSubmit(answer: Answer): Promise<Reply>;
}

/** Renders every prompt and every action. Give it a `key` for each thing that it asks. */
export function PromptForm(props: Props): ReactElement {
  const { choices, kind, fighters, memoryKey, insight, layout = "list", submitLabel, onSubmit } = props;
  const initial = props.initial ?? insight?.answer;
  const memory = useMemories((memories) => (memoryKey ? memories[memoryKey] : undefined));
  // A read starts from the answer that it is about, never from a draft that an earlier round left unsent.
  const unsent = insight ? undefined : memory?.drafts?.[kind];
  const [draft, setDraft] = useState<UnsentAnswer>(unsent ?? { values: {} });
  const fields = useRef<HTMLDivElement>(null);

  const legal = choices.filter(({ unavailable }) => unavailable === undefined);
  const wanted = draft.choice ?? initial?.choice;
  const choice = legal.length === 1 ? legal[0] : legal.find(({ id }) => id === wanted);
  const sources = [draft.values[choice?.id ?? ""], initial?.values, memory?.picks];
  const answer = choice && fill(choice, sources);
  const again = choice ? undefined : repeat(choices, memory?.answers?.[kind]);
  const says = props.takesWords ? (draft.says ?? initial?.says) : undefined;

  function change(next: UnsentAnswer): void {
    setDraft(next);
    if (memoryKey) remember(memoryKey, ({ drafts }) => ({ drafts: { ...drafts, [kind]: next } }));
  }

  /** As far as they can be shown without losing sight of the keyboard's place. */
  function showFields(focused?: HTMLElement): void {
    requestAnimationFrame(() => {
      for (const element of [fields.current, focused]) element?.scrollIntoView({ block: "nearest" });
    });
  }

  async function send(given: Answer): Promise<void> {
    const chosen = choices.find(({ id }) => id === given.choice);
    if (!chosen) return;
    const sent = finish(chosen, given);
    if (!(await onSubmit({ ...sent, says })).ok) return;
    setDraft({ values: {} });
    if (!memoryKey) return;
    remember(memoryKey, ({ picks, answers, drafts }) => ({
      picks: { ...picks, ...picksOf(chosen, sent) },
      answers: { ...answers, [kind]: sent },
      drafts: { ...drafts, [kind]: undefined },
    }));
  }
  const [busy, submit] = useSubmit(send, { lastWins: true });

  return (
    <form
      className={`prompt-form prompt-form-${layout}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (answer) submit(answer);
      }}
    >
      {insight && <Tell setting={props.setting} insight={insight} choices={choices} fighters={fighters} />}
      <Choices
        choices={choices}
        chosen={choice?.id}
        layout={layout}
        onChoose={(id) => change({ ...draft, choice: id })}
        onPick={showFields}
      />
      {answer && choice.fields.some((field) => !isSettled(field)) && (
        <div ref={fields} className="prompt-form-fields">
          {choice.fields
            .filter((field) => !isSettled(field))
            .map((field) => (
              <FieldInput
                key={field.id}
                field={field}
                setting={props.setting}
                value={answer.values[field.id]}
                fighters={fighters}
                onChange={(value) => {
                  const own = { ...draft.values[choice.id], [field.id]: value };
                  change({ ...draft, choice: choice.id, values: { ...draft.values, [choice.id]: own } });
                }}
              />
            ))}
        </div>
      )}
      <div className="prompt-form-foot">
        {props.advice?.(choice?.id)}
        {again ? (
          <Button
            key="again"
            className="prompt-form-again"
            icon="undo"
            aria-busy={busy}
            detail={props.discreet ? "Covered" : <Summary choices={choices} answer={again} />}
            onClick={() => submit(again)}
          >
            Same again
          </Button>
        ) : (
          <Button
            kind="primary"
            type="submit"
            icon={choice?.icon ?? "star"}
            disabled={!answer}
            aria-busy={busy}
            detail={answer ? <Summary choices={choices} answer={answer} /> : "Choose first"}
          >
            {submitLabel}
          </Button>
        )}
        {props.takesWords && (
          <Say
            words={says}
            covered={props.discreet}
            onChange={(words) => change({ ...draft, says: words })}
          />
        )}
      </div>
    </form>
  );
}
