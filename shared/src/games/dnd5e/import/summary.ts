import { diceIn } from "../../../import/json.ts";
import type { Arm, Dnd5eReading } from "./creature.ts";

function summariseAttack({ weapon, doubtful }: Arm): object {
  const { name, attack, damage, kind, type, extra, range, longRange, count, magical } = weapon;
  return {
    name,
    bonus: attack,
    damage,
    kind: kind && (kind === "melee" ? kind : "ranged"),
    damageType: type,
    types: type && [type, ...(extra ?? []).map((each) => each.type)],
    extraDamage: diceIn(extra?.map((each) => each.damage).join("+")),
    extra,
    range,
    longRange,
    count,
    magical,
    doubtful: doubtful
      .filter((key) => weapon[key] !== undefined)
      .map((key) => (key === "attack" ? "bonus" : key)),
  };
}

/** What `standoff import` prints in place of the shared keys, or beside them. */
export function summarise({ creature }: Dnd5eReading): object {
  const { xp, totals, saves, arms, defences, doubtful } = creature;
  const { insight, intimidation, deception, initiativeAdvantage, sneakAttack, critical, powers, counters } =
    totals;
  const listed = arms.filter(({ thrown }) => !thrown);
  const unsure = listed.some((arm) => arm.doubtful.includes("attack") || arm.doubtful.includes("damage"));
  return {
    ...{ xp, saves, insight, intimidation, deception, initiativeAdvantage, sneakAttack, critical, defences },
    ...{ powers, counters },
    attacks: listed.map(summariseAttack),
    multiattack: arms.flatMap(({ weapon: { name, multiattack, damage } }) =>
      multiattack ? { name, bonuses: multiattack, damage } : [],
    ),
    doubtful: [...new Set([...doubtful, ...(unsure ? ["attacks"] : [])])],
  };
}
