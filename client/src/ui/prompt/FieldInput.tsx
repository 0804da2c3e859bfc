import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { Backdrop } from "@standoff/shared/engine/look";
import type { Field, Value } from "@standoff/shared/engine/prompt";
import { LIMITS } from "@standoff/shared/limits";
import { type ReactElement, useId } from "react";
import { PortraitOf } from "../../photos/PortraitOf.tsx";
import { Button } from "../Button.tsx";

interface Props<Kind = Field["kind"]> {
  field: Field & { kind: Kind };
  value: Value | undefined;
  fighters: FighterDisplay[];
  setting?: Backdrop;
  onChange(value: Value): void;
}

function Picks({ field, value, fighters, setting, onChange }: Props<"one" | "many">): ReactElement {
  const group = useId();
  const picked = [value ?? []].flat().map(String);
  const toggled = (id: string): string[] =>
    picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id];
  return (
    <fieldset className="prompt-form-picks">
      <legend className="eyebrow">
        {field.label}
        {field.kind === "many" && " (one or more)"}
      </legend>
      {field.picks.map(({ id, label, line, character, unavailable }) => {
        const fighter = character && fighters.find((each) => each.id === id);
        return (
          <label
            key={id}
            className={picked.includes(id) ? "prompt-form-pick paper" : "prompt-form-pick"}
            data-barred={unavailable !== undefined || undefined}
          >
            <input
              type={field.kind === "one" ? "radio" : "checkbox"}
              className="overlaid"
              name={group}
              checked={picked.includes(id)}
              disabled={unavailable !== undefined}
              onChange={() => onChange(field.kind === "one" ? id : toggled(id))}
            />
            {fighter && <PortraitOf who={fighter} setting={setting} />}
            <span>
              <bdi>{label}</bdi> {(unavailable ?? line) && <small>{unavailable ?? line}</small>}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

function Stepper({ field: { label, min, max }, value, onChange }: Props<"number">): ReactElement {
  const id = useId();
  const step = (by: number): void => onChange(Math.min(max, Math.max(min, Math.round(Number(value)) + by)));
  return (
    <div className="prompt-form-number">
      <label className="eyebrow" htmlFor={id}>
        {label}
      </label>
      <Button aria-label={`Lower ${label}`} onClick={() => step(-1)}>
        −
      </Button>
      <input
        id={id}
        className="field"
        type="number"
        required
        min={min}
        max={max}
        value={String(value)}
        onChange={(event) => onChange(event.target.value)}
      />
      <Button aria-label={`Raise ${label}`} onClick={() => step(1)}>
        +
      </Button>
    </div>
  );
}

export function FieldInput({ field, ...rest }: Props): ReactElement {
  if (field.kind === "one" || field.kind === "many") return <Picks field={field} {...rest} />;
  if (field.kind === "number") return <Stepper field={field} {...rest} />;
  const optional = field.kind === "words" && field.optional;
  return (
    <label className="prompt-form-words">
      <span className="eyebrow">
        {field.label}
        {optional && " (optional)"}
      </span>
      <input
        className="field"
        dir="auto"
        autoComplete="off"
        required={!optional}
        maxLength={LIMITS.words}
        value={String(rest.value)}
        onChange={(event) => rest.onChange(event.target.value)}
      />
    </label>
  );
}
