import { parseInteger, signed } from "@standoff/shared/dice/notation";
import { folded } from "@standoff/shared/own-rule/names";
import { type ReactElement, type ReactNode, useId, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../ui/Button.tsx";
import { type DraftName, knownName } from "../draft.ts";
import { type NamedList, renamed } from "../rename.ts";
import { type Item, type Spot, useFault, useForm } from "./spot.ts";

interface Field<T> {
  of: Spot<T>;
  /** Read aloud: on screen, the sentence around the field says what it is. */
  label: string;
}

/** The attributes for a field, and its fault, which the sentence sets on a line below. */
function useMarks({
  of,
  label,
}: {
  of: Pick<Spot<unknown>, "path" | "value">;
  label: string;
}): [object, ReactNode] {
  const fault = useFault(of);
  const id = useId();
  if (!fault) return [{ "aria-label": label }, null];
  return [
    { "aria-label": label, "aria-invalid": true, "aria-describedby": id, "data-fault": true },
    <span key={id} id={id} className="problem">
      {fault}
    </span>,
  ];
}

interface TextProps extends Field<string> {
  placeholder?: string;
  size?: "short" | "name" | "sum" | "line";
}

export function Text({ of, label, placeholder, size = "sum" }: TextProps): ReactElement {
  const [marks, fault] = useMarks({ of, label });
  return (
    <>
      <input
        {...marks}
        className={`field rule-${size}`}
        dir="auto"
        autoComplete="off"
        spellCheck={size === "line"}
        placeholder={placeholder}
        value={of.value}
        onChange={({ target }) => of.set(target.value)}
      />
      {fault}
    </>
  );
}

interface NameProps extends Pick<TextProps, "label" | "placeholder"> {
  list: NamedList;
  item: Pick<Item<DraftName>, "value" | "path" | "place">;
}

/** Whatever mentions the name follows it. */
export function NameField({ list, item: { value, path, place }, ...rest }: NameProps): ReactElement {
  const { draft, change } = useForm();
  const set = (name: string): void => change(renamed(draft, list, place, name));
  return <Text {...rest} size="name" of={{ value: value.name, path: [...path, "name"], set }} />;
}

function numberIn(text: string): number | string {
  const parsed = parseInteger(text);
  return parsed.ok ? parsed.value : text;
}

export function Whole({ of, label, sign }: Field<number | string> & { sign?: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const written = sign && typeof of.value === "number" ? signed(of.value) : String(of.value);
  const value = typed !== undefined && numberIn(typed) === of.value ? typed : written;
  function set(text: string): void {
    setTyped(text);
    of.set(numberIn(text));
  }
  return <Text label={label} size="short" of={{ path: of.path, value, set }} />;
}

interface MenuProps<Id> extends Field<Id> {
  options: (readonly [Id, string])[];
}

export function Menu<Id>({ of, label, options }: MenuProps<Id>): ReactElement {
  const [marks, fault] = useMarks({ of, label });
  return (
    <>
      <select
        {...marks}
        className="field"
        value={options.findIndex(([id]) => id === of.value)}
        onChange={({ target }) => of.set((options[Number(target.value)] as [Id, string])[0])}
      >
        {options.map(([, words], place) => (
          <option key={words} value={place}>
            {words}
          </option>
        ))}
      </select>
      {fault}
    </>
  );
}

export function optionsOf<Id extends string>(words: Record<Id, string>): [Id, string][] {
  return Object.entries(words) as [Id, string][];
}

/** One of the rule's stats, meters or cards. A name that is none of them stays on show, beside its fault. */
export function Mention({ of, label, among }: Field<string> & { among: DraftName[] }): ReactElement {
  const names = among.map(knownName).filter((name) => name !== "");
  const value = names.find((name) => folded(name) === folded(of.value)) ?? of.value;
  const options = [...new Set([...names, value])].map((name) => [name, name || "choose…"] as const);
  return <Menu of={{ ...of, value }} label={label} options={options} />;
}

export function Tick({ of, label }: Field<boolean>): ReactElement {
  const [marks, fault] = useMarks({ of, label });
  return (
    <>
      <label className="rule-tick">
        <input
          {...marks}
          type="checkbox"
          checked={of.value}
          onChange={({ target }) => of.set(target.checked)}
        />
        {label}
      </label>
      {fault}
    </>
  );
}

interface LineProps {
  /** Needed where the form has several sentences of a kind, or one that can be removed. */
  name?: string;
  onRemove?(said: string): void;
  children: ReactNode;
}

/** One sentence of the form. */
export function Line({ name, onRemove, children }: LineProps): ReactElement {
  if (!name) return <div className="rule-sentence">{children}</div>;
  return (
    <fieldset className="rule-part" aria-label={name}>
      <div className="rule-sentence">{children}</div>
      {onRemove && (
        <Button kind="link" aria-label={`Remove ${name}`} onClick={() => onRemove(`Removed ${name}.`)}>
          ×
        </Button>
      )}
    </fieldset>
  );
}

/** Puts the keyboard in the first field that `add` brings into the form. */
export function Add({ add, children }: { add(): void; children: ReactNode }): ReactElement {
  return (
    <Button
      className="rule-add"
      onClick={({ currentTarget }) => {
        const form = currentTarget.closest(".rule-form");
        const fields = (): HTMLElement[] => [...(form?.querySelectorAll<HTMLElement>(".field") ?? [])];
        const before = new Set(fields());
        flushSync(add);
        fields()
          .find((field) => !before.has(field))
          ?.focus();
      }}
    >
      <span aria-hidden="true">+ </span>
      {children}
    </Button>
  );
}

interface AddToProps<T> {
  list: Spot<T[]>;
  most: number;
  item: NoInfer<T>;
  children: ReactNode;
}

export function AddTo<T>({ list, most, item, children }: AddToProps<T>): ReactElement | null {
  return list.value.length < most ? <Add add={() => list.set([...list.value, item])}>{children}</Add> : null;
}

interface FoldProps {
  title: ReactNode;
  startsOpen: boolean;
  children: ReactNode;
}

export function Fold({ title, startsOpen, children }: FoldProps): ReactElement {
  const [open] = useState(startsOpen);
  return (
    <details className="rule-fold" open={open}>
      <summary>{title}</summary>
      <div className="rule-stack">{children}</div>
    </details>
  );
}
