// What prose, files and the macro all make of a save action. The macro bundles this, so it imports no schema.
import { LIMITS } from "../../../limits.ts";
import type { Power } from "../../combat/powers/power.ts";
import { shorten, tidy } from "../../tidy.ts";
import type { Dnd5eSheet } from "../sheet.ts";
import type { Ability } from "../vocabulary.ts";

export type Counter = NonNullable<Dnd5eSheet["counters"]>[number];

/** An action that calls for a saving throw, such as a breath weapon. */
export interface SaveAction {
  name: string;
  many: boolean;
  save: Ability;
  dc: number;
  half: boolean;
  damage?: { dice: string; type: string };
  condition?: { kind: string; rounds?: number };
  /** Several actions may share one. */
  limit?: Counter;
  /** Paths into its power whose values are not certain. */
  doubtful: string[];
}

export interface Powers {
  powers?: Power[];
  counters?: Counter[];
  /** Paths into the sheet. */
  doubtful: string[];
}

const LIMITED = /\s?\([^()]*(?:recharge|\/ ?day)[^()]*\)/i;

function nameOf(written: string): string {
  const name = tidy(written.replace(LIMITED, ""));
  return shorten(name.length > LIMITS.name ? name.replace(/\(.*/, "") : name, LIMITS.name);
}

/** The uses that a name gives in its bracket: "(Recharge 5–6)", "(3/Day)", "(Recharges after a Long Rest)". */
export function limitIn(name: string): Counter | undefined {
  const [bracket] = LIMITED.exec(name) ?? [];
  if (!bracket) return undefined;
  const recharge = Number(/recharges? (?:on (?:a )?)?([2-6])/i.exec(bracket)?.[1]);
  const max = Number(/(\d{1,2}) ?\/ ?day/i.exec(bracket)?.[1]) || 1;
  return { name, max, ...(recharge && { recharge }) };
}

/** Those that do nothing a power can, or that the sheet has no room for, go to `unused`. */
export function toPowers(actions: SaveAction[], unused: string[]): Powers {
  const powers: Power[] = [];
  const counters = new Map<string, Counter>();
  const doubtful: string[] = [];
  for (const action of actions) {
    const { many, save, dc, half, damage, condition } = action;
    const name = nameOf(action.name);
    const limit = action.limit && { ...action.limit, name: nameOf(action.limit.name) };
    const isTaken = powers.some((each) => each.name.toLowerCase() === name.toLowerCase());
    const isFull = powers.length === LIMITS.powers || (limit && counters.size === LIMITS.counters);
    if (!(damage || condition) || !name || dc < 1 || dc > 99 || isTaken || isFull) {
      unused.push(action.name);
      continue;
    }
    if (limit) counters.set(limit.name.toLowerCase(), limit);
    doubtful.push(...action.doubtful.map((path) => `powers.${powers.length}.${path}`));
    powers.push({
      name,
      targets: many ? "foes" : "foe",
      roll: { kind: "save", save, dc, saved: half && damage ? "half" : "none" },
      effect: damage ? { kind: "damage", ...damage } : { kind: "none" },
      ...(condition && { condition }),
      ...(limit && { spends: { counter: limit.name, amount: 1 } }),
    });
  }
  return {
    ...(powers.length > 0 && { powers }),
    ...(counters.size > 0 && { counters: [...counters.values()] }),
    doubtful,
  };
}
