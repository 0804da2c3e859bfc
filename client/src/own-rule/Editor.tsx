import { checkRule, faultsOf, withBareSums } from "@standoff/shared/own-rule/checks";
import { type OwnRule, ruleShape } from "@standoff/shared/own-rule/model";
import { byName } from "@standoff/shared/own-rule/names";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLink, useView } from "../connection/context.tsx";
import { Button } from "../ui/Button.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { type RuleDraft, ruleOf, withStandInNames } from "./draft.ts";
import { RuleForm } from "./form/RuleForm.tsx";
import { FormContext } from "./form/spot.ts";
import { Previews } from "./Previews.tsx";
import { ReplaceRule } from "./ReplaceRule.tsx";
import { saveRule } from "./rule-file.ts";
import { OWN_SYSTEM, TryIt } from "./TryIt.tsx";

interface Props {
  draft: RuleDraft;
  /** The rule that is being changed. */
  original?: OwnRule;
  kept: OwnRule[];
  tools: ReactNode;
  onChange(draft: RuleDraft, said?: string): void;
  onSaved(): void;
}

/** The previews keep the last rule that they could show. */
function useShown(data?: OwnRule): OwnRule | undefined {
  const [last, setLast] = useState(data);
  if (data && JSON.stringify(data) !== JSON.stringify(last)) setLast(data);
  return data ?? last;
}

function goToFault(form: HTMLElement | null): void {
  const field = form?.querySelector<HTMLElement>("[data-fault]");
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  field?.scrollIntoView({ block: "center" });
  field?.focus();
}

export function Editor({ draft, original, kept, tools, onChange, onSaved }: Props): ReactElement {
  const link = useLink();
  const { system } = useView("system");
  const form = useRef<HTMLDivElement>(null);
  const [insists, setInsists] = useState(false);
  const [trying, setTrying] = useState<OwnRule>();
  const [replacing, setReplacing] = useState<OwnRule>();
  const checked = checkRule(ruleOf(draft));
  const shaped = ruleShape.safeParse(ruleOf(withStandInNames(draft))).data;
  const named = shaped && withBareSums(shaped);
  // A blank name stops the checks early, and must not hide the faults of the other fields.
  const found = checked.ok ? [] : [...checked.faults, ...(named ? faultsOf(named) : [])];
  const faults = [...new Map(found.map((fault) => [fault.path.join(), fault])).values()];
  const shown = useShown(named);

  /** For a button that needs a rule that works. */
  const given = (task: (rule: OwnRule) => void) => (): void => {
    flushSync(() => setInsists(!checked.ok));
    if (checked.ok) task(checked.value);
    else goToFault(form.current);
  };

  const [busy, adopt] = useSubmit(async (ownRule: OwnRule) => {
    if (system !== OWN_SYSTEM && !(await link.send({ type: "chooseSystem", system: OWN_SYSTEM })).ok) return;
    if ((await link.send({ type: "chooseRule", ownRule })).ok) onSaved();
  });

  function askThenAdopt(rule: OwnRule): void {
    const namesake = byName(kept, rule.name);
    if (namesake && namesake.name !== original?.name) setReplacing(rule);
    else void adopt(rule);
  }

  return (
    <>
      <div className="rule-editor">
        <div ref={form} className="rule-form">
          <FormContext value={{ draft, faults, insists, shown, change: onChange }}>
            <RuleForm />
          </FormContext>
        </div>
        <Previews shown={shown} sound={checked.ok ? checked.value : undefined} />
      </div>
      <div className="rule-foot">
        <Button onClick={given(saveRule)}>Save to a file</Button>
        {tools}
        <div className="rule-go">
          {insists && faults.length > 0 && (
            <Button kind="link" className="problem" onClick={() => goToFault(form.current)}>
              {faults.length === 1 ? "1 thing" : `${faults.length} things`} to put right
            </Button>
          )}
          <Button icon="bot" detail="Against a bot" onClick={given(setTrying)}>
            Try it
          </Button>
          <Button kind="primary" aria-busy={busy} onClick={given(askThenAdopt)}>
            Use this rule
          </Button>
        </div>
      </div>
      {trying && <TryIt rule={trying} onClose={() => setTrying(undefined)} />}
      {replacing && (
        <ReplaceRule
          name={replacing.name}
          onAnswer={(yes) => {
            setReplacing(undefined);
            if (yes) void adopt(replacing);
          }}
        />
      )}
    </>
  );
}
