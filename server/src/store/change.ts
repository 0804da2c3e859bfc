// The difference between two values, as JSON sees them. The diff libraries pass over the order of keys, which the
// engine depends on.

type Key = string | number;
type Fields = Record<Key, unknown>;

/** Each key that changed, followed by its change. */
type Edits = Change[];

export type Change =
  /** What it becomes. */
  | (string | number | boolean | null)
  | [replace: "=", value: object]
  /** Of an object or an array. An object's keys are all listed if any came, went or moved. */
  | [edit: "~", edits: Edits, keys?: string[]]
  | [splice: "+", start: number, removed: number, added: unknown[]];

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function keysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

/** Walks the two side by side, since looking each key up costs as much as all the rest. */
function diffObjects(before: Fields, after: Fields): Change | undefined {
  const oldKeys = Object.keys(before);
  const oldValues = Object.values(before);
  const keys = Object.keys(after);
  const values = Object.values(after);
  const edits: Edits = [];
  let sameKeys = true;
  let at = 0;
  for (let index = 0; index < keys.length; index++) {
    if (values[index] === undefined) continue;
    const key = keys[index] as string;
    while (at < oldKeys.length && oldValues[at] === undefined) at++;
    let old: unknown;
    if (oldKeys[at] === key) old = oldValues[at++];
    else {
      sameKeys = false;
      if (Object.hasOwn(before, key)) old = before[key];
    }
    const change = diff(old, values[index]);
    if (change !== undefined) edits.push(key, change);
  }
  while (sameKeys && at < oldKeys.length) sameKeys = oldValues[at++] === undefined;
  if (!sameKeys) return ["~", edits, keysOf(after)];
  return edits.length > 0 ? ["~", edits] : undefined;
}

function diffItems(before: unknown[], after: unknown[]): Change | undefined {
  const edits: Edits = [];
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change !== undefined) edits.push(index, change);
  }
  return edits.length > 0 ? ["~", edits] : undefined;
}

function splice(before: unknown[], after: unknown[]): Change {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && diff(before[start], after[start]) === undefined) start++;
  while (start + end < shorter && diff(before.at(-1 - end), after.at(-1 - end)) === undefined) end++;
  return ["+", start, before.length - start - end, after.slice(start, after.length - end)];
}

/** Undefined if nothing differs. Parts that the two share are not looked into. */
export function diff(before: unknown, after: unknown): Change | undefined {
  if (before === after) return undefined;
  if (!isObject(after)) return (after ?? null) as Change;
  if (!isObject(before)) return ["=", after];
  if (!Array.isArray(before)) return Array.isArray(after) ? ["=", after] : diffObjects(before, after);
  if (!Array.isArray(after)) return ["=", after];
  return before.length === after.length ? diffItems(before, after) : splice(before, after);
}

function misfit(): never {
  throw new Error("A change does not fit the value that it was made from.");
}

function pairsOf(edits: Edits): [Key, Change][] {
  return edits.flatMap((key, index) => (index % 2 === 0 ? [[key as Key, edits[index + 1] as Change]] : []));
}

function editFields(before: Fields, edits: Edits, keys = keysOf(before)): Fields {
  // Through a map, `__proto__` is a key like any other.
  const values = new Map<Key, unknown>(Object.entries(before));
  for (const [key, change] of pairsOf(edits)) values.set(key, apply(values.get(key), change));
  return Object.fromEntries(keys.map((key) => [key, values.has(key) ? values.get(key) : misfit()]));
}

/** Leaves `before` as it was, and shares with it all that does not change. */
export function apply(before: unknown, change: Change | undefined): unknown {
  if (change === undefined) return before;
  if (!Array.isArray(change)) return change;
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
  for (const [key, edit] of pairsOf(change[1])) {
    if (typeof key !== "number" || key >= items.length) misfit();
    items[key] = apply(items[key], edit);
  }
  return items;
}
