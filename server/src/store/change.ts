// The difference between two values, as JSON sees them. The diff libraries pass over the order of keys, which the
// engine depends on.

type Key = string | number;
type Fields = Record<Key, unknown>;

export type Change =
  | [replace: "=", value: unknown]
  /** Of an object or an array. An object's keys are all listed if any came, went or moved. */
  | [edit: "~", edits: [Key, Change][], keys?: string[]]
  | [splice: "+", start: number, removed: number, added: unknown[]];

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function keysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

function diffObjects(before: Fields, after: Fields): Change | undefined {
  const [had, keys] = [keysOf(before), keysOf(after)];
  const edits: [Key, Change][] = [];
  let sameKeys = had.length === keys.length;
  keys.forEach((key, index) => {
    const inPlace = had[index] === key;
    sameKeys &&= inPlace;
    const change = diff(inPlace || Object.hasOwn(before, key) ? before[key] : undefined, after[key]);
    if (change) edits.push([key, change]);
  });
  if (!sameKeys) return ["~", edits, keys];
  return edits.length > 0 ? ["~", edits] : undefined;
}

function diffItems(before: unknown[], after: unknown[]): Change | undefined {
  const edits: [Key, Change][] = [];
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change) edits.push([index, change]);
  }
  return edits.length > 0 ? ["~", edits] : undefined;
}

function splice(before: unknown[], after: unknown[]): Change {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && !diff(before[start], after[start])) start++;
  while (start + end < shorter && !diff(before.at(-1 - end), after.at(-1 - end))) end++;
  return ["+", start, before.length - start - end, after.slice(start, after.length - end)];
}

/** Undefined if nothing differs. Parts that the two share are not looked into. */
export function diff(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (!isObject(before) || !isObject(after)) return ["=", after];
  if (!Array.isArray(before)) return Array.isArray(after) ? ["=", after] : diffObjects(before, after);
  if (!Array.isArray(after)) return ["=", after];
  return before.length === after.length ? diffItems(before, after) : splice(before, after);
}

function misfit(): never {
  throw new Error("A change does not fit the value that it was made from.");
}

function editFields(before: Fields, edits: [Key, Change][], keys = keysOf(before)): Fields {
  // Through a map, `__proto__` is a key like any other.
  const values = new Map<Key, unknown>(Object.entries(before));
  for (const [key, change] of edits) values.set(key, apply(values.get(key), change));
  return Object.fromEntries(keys.map((key) => [key, values.has(key) ? values.get(key) : misfit()]));
}

/** Leaves `before` as it was, and shares with it all that does not change. */
export function apply(before: unknown, change: Change | null | undefined): unknown {
  if (!change) return before;
  if (change[0] === "=") return change[1];
  if (!Array.isArray(before)) {
    return change[0] === "~" && isObject(before) ? editFields(before, change[1], change[2]) : misfit();
  }
  if (change[0] === "+") {
    const [, start, removed, added] = change;
    if (start + removed > before.length) misfit();
    return before.slice(0, start).concat(added, before.slice(start + removed));
  }
  const items = [...before];
  for (const [key, edit] of change[1]) {
    if (typeof key !== "number" || key >= items.length) misfit();
    items[key] = apply(items[key], edit);
  }
  return items;
}
