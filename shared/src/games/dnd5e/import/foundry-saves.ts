// The save activities of a Foundry item, stored or prepared. The macro bundles this, so it imports no schema.
import { valueAt } from "../../../foundry/prepared.ts";
import { ABILITIES, AFFLICTIONS } from "../vocabulary.ts";
import { type Counter, limitIn, type SaveAction } from "./save-actions.ts";

/** What a file has to work out, and the macro can read. */
export interface Totals {
  dc(activity: unknown): number | undefined;
  damage(activity: unknown): { dice?: string; type?: string }[];
  doubtful: string[];
}

const SECONDS_A_ROUND = 6;

/** A file keeps as an object or one string what Foundry prepares as a collection or a set. */
function entriesOf(data: unknown, path: string): unknown[] {
  const value = valueAt(data, path);
  if (typeof value !== "object" || value === null) return value ? [value] : [];
  return Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value);
}

function limitOf(name: string, uses: unknown): Counter | undefined {
  const max = Math.min(99, Math.floor(Number(valueAt(uses, "max"))));
  const roll = entriesOf(uses, "recovery").find((each) => valueAt(each, "period") === "recharge");
  // Foundry takes a blank for 6.
  const recharge = [2, 3, 4, 5].find((face) => face === Number(valueAt(roll, "formula"))) ?? 6;
  if (roll) return { name, max: max > 0 ? max : 1, recharge };
  return max > 0 ? { name, max } : undefined;
}

function conditionOf(item: unknown, activity: unknown): SaveAction["condition"] {
  const ids = entriesOf(activity, "effects").map((each) => valueAt(each, "_id"));
  return entriesOf(item, "effects")
    .filter((effect) => ids.includes(valueAt(effect, "_id")))
    .flatMap((effect) => {
      const kind = AFFLICTIONS.find((id) => entriesOf(effect, "statuses").includes(id));
      const length =
        Number(valueAt(effect, "duration.rounds")) ||
        Number(valueAt(effect, "duration.seconds")) / SECONDS_A_ROUND;
      return kind ? { kind, ...(length > 0 && { rounds: Math.min(999, Math.ceil(length)) }) } : [];
    })[0];
}

/** `own` is the item's data. A save that comes with an attack, or takes no action, is none of these. */
export function readSaves(item: unknown, own: unknown, totals: Totals, notes: string[]): SaveAction[] {
  const activities = entriesOf(own, "activities");
  if (activities.some((each) => valueAt(each, "type") === "attack")) return [];
  const saves = activities.filter(
    (each) => valueAt(each, "type") === "save" && valueAt(each, "activation.type") === "action",
  );
  const itemName = String(valueAt(item, "name"));
  return saves.flatMap((activity): SaveAction[] => {
    const name = String((saves.length > 1 && valueAt(activity, "name")) || itemName);
    const [ability] = entriesOf(activity, "save.ability");
    const save = ABILITIES.find((id) => id.slice(0, 3) === ability);
    const dc = totals.dc(activity);
    const [{ dice, type } = {}, more] = totals.damage(activity);
    const condition = conditionOf(item, activity);
    if (!save || dc === undefined) return [];
    const limit =
      limitOf(name, valueAt(activity, "uses")) ??
      limitOf(itemName, valueAt(own, "uses")) ??
      limitIn(itemName);
    const damage = dice && type ? { dice, type } : undefined;
    if (damage && more) notes.push(`${name} has only its first kind of damage.`);
    if ((damage || condition) && !limit && entriesOf(activity, "consumption.targets").length > 0)
      notes.push(`Standoff does not limit the uses of ${name}. Give it a counter to spend.`);
    const many =
      Boolean(valueAt(activity, "target.template.type")) ||
      Number(valueAt(activity, "target.affects.count")) !== 1;
    const half = valueAt(activity, "damage.onSave") === "half";
    const doubtful = [...totals.doubtful, ...(condition ? ["condition.rounds"] : [])];
    return [{ name, many, save, dc, half, damage, condition, limit, doubtful }];
  });
}
