import { at } from "@standoff/shared/import/json";
import type { ReactElement, ReactNode } from "react";
import { Entry } from "./Entry.tsx";
import { type CharacterForm, change, type Problems, type Slot } from "./form.ts";

export interface Editing {
  form: CharacterForm;
  problems: Problems;
  onChange(form: CharacterForm): void;
}

interface Props extends Editing {
  slots: Slot[];
  children?: ReactNode;
}

export function Entries({ form, problems, onChange, slots, children }: Props): ReactElement | null {
  if (slots.length === 0) return null;
  return (
    <div className="sheet-grid">
      {slots.map(({ path, field }) => (
        <Entry
          key={path}
          field={field}
          value={at(form.values, path)}
          mark={form.marks[path]}
          problem={problems[path]}
          onChange={(value) => onChange(change(form, path, value))}
        />
      ))}
      {children}
    </div>
  );
}
