import type { EditorField } from "@standoff/shared/games/editor";
import { type ReactElement, useId } from "react";
import { Button } from "../../ui/Button.tsx";
import type { FieldStatus } from "./form.ts";
import { MarkTag } from "./MarkTag.tsx";
import { flipSign, makeText } from "./typing.ts";

/** The most letters that a list shows in one column. */
const NARROW = 10;

interface Props {
  field: EditorField;
  value: unknown;
  mark?: FieldStatus;
  problem?: string;
  /** For a field whose problem is told elsewhere. */
  invalid?: boolean;
  onChange(value: unknown): void;
}

type ControlProps = Omit<Props, "mark" | "problem" | "invalid"> & {
  link: { id: string; "aria-describedby": string; "aria-invalid": boolean };
};

function Box({ field, value, onChange, link }: ControlProps): ReactElement {
  const { type, label } = field;
  const words = type === "text";
  const text = makeText(field, value);
  return (
    <div className="sheet-box">
      <input
        {...link}
        className="field"
        dir={words ? "auto" : "ltr"}
        inputMode={type === "count" || type === "bonus" ? "numeric" : "text"}
        autoCapitalize={words ? "words" : "none"}
        enterKeyHint="next"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        placeholder={"optional" in field ? "None" : type === "dice" ? "2d6+3" : undefined}
        value={text}
        onFocus={(event) => words || event.target.select()}
        onChange={(event) => onChange(event.target.value)}
      />
      {type === "bonus" && (
        <Button
          className="sheet-sign"
          aria-label={`Change the sign of ${label}`}
          // The box keeps the focus, and the phone its keypad.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChange(flipSign(text))}
        >
          ±
        </Button>
      )}
    </div>
  );
}

function Control(props: ControlProps): ReactElement {
  const { field, value, onChange, link } = props;
  if (field.type === "flag" || field.type === "part") {
    const set = (on: boolean): unknown => (field.type === "flag" ? on : on ? field.start : null);
    return (
      <label className="sheet-check">
        <input
          {...link}
          type="checkbox"
          checked={Boolean(value)}
          onChange={(event) => onChange(set(event.target.checked))}
        />
        {field.label}
      </label>
    );
  }
  if (field.type === "some") {
    const chosen = (value ?? []) as string[];
    const { id: _, ...described } = link;
    return (
      <fieldset className="sheet-chips">
        <legend>{field.label}</legend>
        {Object.entries(field.options).map(([id, label]) => (
          <label key={id} className="sheet-check">
            <input
              {...described}
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
              }
            />
            {label}
          </label>
        ))}
      </fieldset>
    );
  }
  return (
    <>
      <label htmlFor={link.id}>{field.label}</label>
      {field.type === "one" ? (
        <select
          {...link}
          className="field"
          value={value as string | undefined}
          onChange={(event) => onChange(event.target.value)}
        >
          {Object.entries(field.options).map(([id, label]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <Box {...props} />
      )}
    </>
  );
}

/** One field: its control, where its value came from, and what is wrong with it. */
export function Entry({ mark, problem, invalid = false, ...props }: Props): ReactElement {
  const id = useId();
  const { type, hint } = props.field;
  const wide =
    props.field.type === "one" && Object.values(props.field.options).some(({ length }) => length > NARROW);
  const link = { id, "aria-describedby": `${id}-notes`, "aria-invalid": invalid || problem !== undefined };
  return (
    <div className="sheet-entry" data-type={type} data-wide={wide || type === "flag"} data-mark={mark}>
      <Control {...props} link={link} />
      <div id={`${id}-notes`} className="sheet-notes">
        {problem && <p className="problem">{problem} </p>}
        <MarkTag mark={mark} />
        {hint && <span className="muted">{hint}</span>}
      </div>
    </div>
  );
}
