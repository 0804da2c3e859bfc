import type { Answer, Choice, Field, Pick, Value } from "@standoff/shared/engine/prompt";

export type AnswerValues = Answer["values"];

function legalIds(picks: Pick[]): string[] {
  return picks.filter((pick) => pick.unavailable === undefined).map(({ id }) => id);
}

/** There is nothing to ask. */
export function isSettled(field: Field): boolean {
  return "picks" in field && legalIds(field.picks).length === 1;
}

/** What `field` holds: the first of the `preferred` that it can take, or else its own default. */
function fillField(field: Field, preferred: Value[]): Value | undefined {
  if (field.kind === "words") return preferred.find((each) => typeof each === "string") ?? "";
  if (!("picks" in field)) return preferred.find((each) => !Array.isArray(each)) ?? field.initial;
  const legal = legalIds(field.picks);
  for (const each of isSettled(field) ? [] : preferred) {
    const ids = [each].flat();
    const kept = legal.filter((id) => ids.includes(id));
    // An emptied list stays empty: somebody is part-way through changing it.
    if (field.kind === "many" && (kept.length > 0 || ids.length === 0)) return kept;
    if (kept.length > 0) return kept[0];
  }
  return field.kind === "many" ? legal.slice(0, 1) : legal[0];
}

/** The answer that a form shows for `choice`. Earlier `sources` win. */
export function fill(choice: Choice, sources: (AnswerValues | undefined)[]): Answer {
  const values: AnswerValues = {};
  for (const field of choice.fields) {
    const preferred = sources.map((source) => source?.[field.id]).filter((each) => each !== undefined);
    const value = fillField(field, preferred);
    if (value !== undefined) values[field.id] = value;
  }
  return { choice: choice.id, values };
}

/** `last` again, if it can be given unchanged. */
export function repeat(choices: Choice[], last: Answer | undefined): Answer | undefined {
  const choice = choices.find(({ id, unavailable }) => id === last?.choice && unavailable === undefined);
  if (!choice || !last) return undefined;
  const again = fill(choice, [last.values]);
  const same = choice.fields.every((field) => {
    const value = again.values[field.id];
    const inRange = field.kind !== "number" || (Number(value) >= field.min && Number(value) <= field.max);
    return inRange && String(value) === String(last.values[field.id]);
  });
  return same ? again : undefined;
}

/** The answer as it is sent: while it is typed, a number is held as text. */
export function finish(choice: Choice, answer: Answer): Answer {
  const numbers = choice.fields.filter((field) => field.kind === "number");
  const parsed = Object.fromEntries(numbers.map(({ id }) => [id, Number(answer.values[id])]));
  return { ...answer, values: { ...answer.values, ...parsed } };
}

/** The picks that were a real decision, which later prompts start from. */
export function picksOf(choice: Choice, answer: Answer): AnswerValues {
  const asked = choice.fields.filter((field) => "picks" in field && !isSettled(field));
  return Object.fromEntries(
    Object.entries(answer.values).filter(([id]) => asked.some((each) => each.id === id)),
  );
}
