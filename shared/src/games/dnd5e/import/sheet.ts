import { fill, type Ledger, MISSING } from "../../../import/fill.ts";
import type { Found } from "../../../import/reading.ts";
import { LIMITS } from "../../../limits.ts";
import { shorten, tidy } from "../../tidy.ts";
import { npcSheet, quickSheet } from "../quick.ts";
import { type Dnd5eSheet, type Dnd5eWeapon, dnd5eSheet } from "../sheet.ts";
import type { Arm, Dnd5eReading } from "./creature.ts";

const { shape } = dnd5eSheet;

function found(value: unknown, doubtful: boolean): Found<unknown> {
  return value === undefined ? MISSING : { value, mark: doubtful ? "guessed" : "read" };
}

export function toSheet({ creature }: Dnd5eReading, ledger: Ledger): Dnd5eSheet {
  const { npc, cr, totals, doubtful, defences } = creature;
  const level = cr ?? totals.level;
  const quick = (npc ? npcSheet : quickSheet)(shape.level.safeParse(level).data ?? 1);
  const weapons = toWeapons(creature.arms, quick.weapons, ledger);
  const saves = fill(quick.saves, shape.saves, ledger, "saves.", (id) =>
    found(creature.saves[id], doubtful.includes(`saves.${id}`)),
  );
  const values: Partial<Dnd5eSheet> = {
    ...totals,
    level,
    weapons,
    saves,
    ...(defences.length > 0 && { defences }),
  };
  const sheet = fill(quick, dnd5eSheet, ledger, "", (key) =>
    found(values[key], doubtful.includes(key) || (key === "level" && doubtful.includes("cr"))),
  );
  for (const path of doubtful.filter((each) => each.startsWith("powers."))) ledger.marks[path] = "guessed";
  // Each save has a mark of its own.
  delete ledger.marks.saves;
  return sheet;
}

function toWeapons(arms: Arm[], [estimate]: Dnd5eWeapon[], ledger: Ledger): Dnd5eWeapon[] | undefined {
  if (!estimate) return undefined;
  const schema = shape.weapons.element;
  if (arms.length === 0) return void fill(estimate, schema, ledger, "weapons.0.", () => MISSING);
  const sorted = arms.toSorted((a, b) => Number(a.thrown ?? false) - Number(b.thrown ?? false));
  const dropped = sorted
    .splice(LIMITS.weapons)
    .slice(0, LIMITS.weapons)
    .map(({ weapon }) => weapon.name);
  if (dropped.length > 0)
    ledger.notes.push(`Left out (a sheet holds ${LIMITS.weapons} weapons): ${dropped.join("; ")}.`);
  return sorted.map(({ weapon, doubtful }, index) => {
    const named = { ...weapon, name: shorten(tidy(weapon.name), LIMITS.label) };
    const plain = { ...estimate, range: weapon.kind === "melee" ? 0 : 30 };
    return fill(plain, schema, ledger, `weapons.${index}.`, (key) =>
      found(named[key], doubtful.includes(key)),
    );
  });
}
