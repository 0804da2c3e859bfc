import { changesOnSaving } from "@standoff/shared/import/saving";
import { GAME_NAMES } from "@standoff/shared/systems/catalogue";
import type { ReactElement } from "react";
import { type CharacterForm, parseForm, slotsOf } from "../sheet/form.ts";
import { Tally } from "../sheet/MarkTag.tsx";
import { SheetForm } from "../sheet/SheetForm.tsx";
import { Casting, type NpcChoice } from "./Casting.tsx";
import { StepHead } from "./StepHead.tsx";
import type { Bringing } from "./useArrival.ts";

export interface Checking {
  form: CharacterForm;
  notes: string[];
  cast: NpcChoice;
  /** Absent from a review that an earlier version left unsaved. */
  unused?: string[];
  original?: string;
}

interface Props {
  arrival: Bringing;
  checking: Checking;
  /** Without a value, the review is over. */
  onChange(checking: Checking | undefined): void;
  onSaved(): void;
}

/** The review that everything read from another program goes through. */
export function Check({ arrival, checking, onChange, onSaved }: Props): ReactElement {
  const { form, notes, cast, unused = [] } = checking;
  const original = cast.npc ? checking.original : undefined;
  const valid = cast.npc ? parseForm(form).draft : undefined;
  const changes = valid && changesOnSaving(valid);
  const caveat = arrival.caveatFor(form.game);
  const slots = slotsOf(form, cast.npc);
  const marks = slots.map(({ path }) => form.marks[path]);
  return (
    <SheetForm
      form={form}
      npc={cast.npc}
      onChange={(to) => onChange({ ...checking, form: to })}
      saveLabel={arrival.labelFor(form.game)}
      onSave={async (draft) =>
        (await arrival.bring(original ? { ...draft, original } : draft, cast)) && onSaved()
      }
    >
      <StepHead onBack={() => onChange(undefined)}>Check what was read</StepHead>
      <Tally form={form} slots={slots} of={["read", "guessed", "missing"]} />
      <p className="muted">
        Read as {GAME_NAMES[form.game]}.
        {marks.includes("guessed") && " A guess is a value that the source leaves open."}
        {marks.includes("missing") && " A missing value holds a typical number until you correct it."}
      </p>
      {caveat && <p className="sheet-notice">{caveat}</p>}
      {notes.length > 0 && (
        <ul className="sheet-notice sheet-stack" aria-label="Notes">
          {[...new Set(notes)].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {unused.length > 0 && (
        <p className="sheet-notice bring-unused">
          <b>Not used:</b> {unused.join(", ")}.{original && " The text stays with the NPC, under Edit."}
        </p>
      )}
      {arrival.gm && <Casting cast={cast} onChange={(to) => onChange({ ...checking, cast: to })} />}
      {changes && <p className="sheet-notice">{changes}</p>}
    </SheetForm>
  );
}
