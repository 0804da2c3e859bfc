import { diceIn } from "../../../import/json.ts";
import { makeLevel } from "../../level.ts";
import type { Dnd5eDefence } from "../sheet.ts";
import { ABILITIES } from "../vocabulary.ts";
import { readAttack } from "./attacks.ts";
import { addPowers, type ByAbility, type CreatureReading, SKILLS, type Skill } from "./creature.ts";
import { readDefences } from "./defences.ts";
import { applyMultiattack } from "./multiattack.ts";
import type { SaveAction } from "./save-actions.ts";
import { saveReader, withOptionsApart } from "./save-prose.ts";
import { distinctDefences } from "./words.ts";

export interface BlockEntry {
  name: string;
  text: string;
  /** A bonus action, a reaction or a legendary action, which is no part of an ordinary turn's attacks. */
  aside?: boolean;
  /** False for a trait, and absent where no heading says which. */
  action?: boolean;
}

/** A stat block's parts, whether it came as text or as a program's file. */
export interface Block
  extends Pick<CreatureReading, "name" | "npc" | "cr" | "xp" | "totals" | "doubtful" | "notes"> {
  modifiers: ByAbility;
  /** Only those that it lists. */
  saves: ByAbility;
  skills: Partial<Record<Skill, number>>;
  passive?: number;
  /** It lists every save and skill that differs from its ability, as a whole stat block does. */
  whole: boolean;
  defences: [kind: Dnd5eDefence["kind"], line: string][];
  entries: BlockEntry[];
}

const LOW_XP = new Map([
  [1 / 8, 25],
  [1 / 4, 50],
  [1 / 2, 100],
]);
/** In hundreds, from CR 1. */
const XP = [
  2, 4.5, 7, 11, 18, 23, 29, 39, 50, 59, 72, 84, 100, 115, 130, 150, 180, 200, 220, 250, 330, 410, 500, 620,
  750, 900, 1050, 1200, 1350, 1550,
];

export function readCr(written: unknown): number | undefined {
  const [, over, under] = /^(\d{1,2}(?:\.\d+)?)(?: ?\/ ?([1-9]))?$/.exec(String(written).trim()) ?? [];
  return over ? Number(over) / Number(under ?? 1) : undefined;
}

export function toCreature(block: Block): CreatureReading {
  const { name, npc, cr, xp, modifiers, whole } = block;
  const [doubtful, notes, unused] = [[...block.doubtful], [...block.notes], [] as string[]];
  const totals = { ...block.totals };
  const unlisted = (path: string, ability: keyof ByAbility): number | undefined => {
    if (!whole || block.doubtful.includes(ability)) doubtful.push(path);
    return modifiers[ability];
  };
  totals.initiative ??= unlisted("initiative", "dexterity");
  for (const skill of Object.keys(SKILLS) as Skill[])
    totals[skill] = block.skills[skill] ?? unlisted(skill, SKILLS[skill]);
  if (block.passive !== undefined && block.skills.perception === undefined) {
    if (totals.perception !== block.passive - 10) doubtful.push("perception");
    if (!whole || totals.perception === undefined) totals.perception = block.passive - 10;
  }
  const saves = Object.fromEntries(
    ABILITIES.map((id) => [id, block.saves[id] ?? unlisted(`saves.${id}`, id)]),
  );

  const award = cr === undefined ? undefined : (LOW_XP.get(cr) ?? (XP[cr - 1] ?? 0) * 100);
  if (cr && xp !== undefined && xp !== award) {
    doubtful.push("cr");
    notes.push(`The CR is ${makeLevel(cr)}, but ${xp} XP is not that CR’s. Check it.`);
  }
  const defences = distinctDefences(
    block.defences.flatMap(([kind, line]) => readDefences(kind, line, unused)),
  );
  const creature = { name, npc, cr, xp, totals, saves, arms: [], defences, doubtful, notes, unused };
  readEntries(withOptionsApart(block.entries), creature);
  return creature;
}

function readEntries(entries: BlockEntry[], creature: CreatureReading): void {
  const { arms, totals, notes, unused } = creature;
  const actions: SaveAction[] = [];
  const takeSave = saveReader(actions, unused, notes);
  let multiattack: string | undefined;
  let magical = false;
  for (const entry of entries) {
    const { name, text, aside } = entry;
    const found = aside ? [] : readAttack(name, text, unused);
    const sneak = /^sneak attack/i.test(name) && diceIn(/\d{1,2}d\d{1,2}/.exec(`${name} ${text}`)?.[0]);
    arms.push(...found);
    if (found.length > 0) {
      if (/recharge|\/day/i.test(name)) notes.push(`Standoff does not limit the uses of ${name}.`);
    } else if (/^multi-?attack/i.test(name) && !multiattack) multiattack = text;
    else if (sneak) totals.sneakAttack = sneak;
    else if (/^evasion$/i.test(name)) totals.evasion = true;
    else if (/^[^.]{0,60}weapon attacks are magical\.$/i.test(text)) magical = true;
    else if (!takeSave(entry)) {
      magical ||= /^[^.]{0,60}weapon attacks are magical\./i.test(text);
      unused.push(name);
    }
  }
  addPowers(creature, actions);
  if (magical) for (const { weapon } of arms) weapon.magical = true;
  const note = multiattack && applyMultiattack(multiattack, arms, unused);
  if (note) notes.push(note);
}
