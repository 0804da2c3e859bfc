import type { ReactElement } from "react";
import type { CharacterForm, FieldStatus, Slot } from "./form.ts";

const TAGS: Partial<Record<FieldStatus, { sign: string; word: string }>> = {
  read: { sign: "✓", word: "Read" },
  guessed: { sign: "?", word: "Guessed" },
  missing: { sign: "!", word: "Missing" },
  estimate: { sign: "≈", word: "Estimate" },
};

export function MarkTag({
  mark,
  count,
}: {
  mark: FieldStatus | undefined;
  count?: number;
}): ReactElement | null {
  const tag = mark && TAGS[mark];
  if (!tag) return null;
  const plural = mark === "estimate" && count !== 1 ? "s" : "";
  return (
    <span className="sheet-mark" data-mark={mark}>
      <span aria-hidden="true">{tag.sign}</span>
      {count === undefined ? tag.word : `${count} ${tag.word.toLowerCase()}${plural}`}{" "}
    </span>
  );
}

/** How many of these slots bear each of these marks. */
export function Tally({
  form,
  slots,
  of,
}: {
  form: CharacterForm;
  slots: Slot[];
  of: FieldStatus[];
}): ReactElement {
  return (
    <span className="sheet-tally">
      {of.map((mark) => {
        const count = slots.filter(({ path }) => form.marks[path] === mark).length;
        return count > 0 && <MarkTag key={mark} mark={mark} count={count} />;
      })}
    </span>
  );
}
