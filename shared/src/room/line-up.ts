import { copyOf, type Fighter } from "../engine/character.ts";
import { isFallen } from "../engine/display.ts";
import { withDefaults } from "../engine/setting.ts";
import type { LineUp, System } from "../engine/system.ts";
import { distinctLook } from "./distinct.ts";
import { systemOf } from "./lookup.ts";
import { ownRuleOf } from "./own-rule.ts";
import { capacityOf } from "./placing.ts";
import type { Entry, RosterCharacter, Setup } from "./room.ts";

/** What a line-up takes from the roster, which the GM's view also holds. */
export type Recruit = Pick<RosterCharacter, "id" | "name" | "look" | "npc" | "sheet" | "status">;

export function fighterOf(
  { id, name, look, npc, sheet, status }: Recruit,
  entry: Entry,
  others: Fighter[],
): Fighter {
  const { side, roles } = entry;
  return copyOf({
    id,
    name,
    look: distinctLook(look, others),
    npc,
    sheet,
    status,
    side,
    roles,
    modifiers: [],
  });
}

/** A gang that nobody has come to face can only fight itself. */
export function splitsGang({ entries, arranged }: Setup, roster: Pick<Recruit, "id" | "npc">[]): boolean {
  const inGang = ({ character, side }: Entry): boolean =>
    side === entries[0]?.side && roster.some(({ id, npc }) => npc && id === character);
  return !arranged && entries.length > 1 && entries.every(inGang);
}

export function lineUpOf(setup: Setup, roster: Recruit[]): LineUp {
  const system = systemOf(setup.system);
  const entries = splitsGang(setup, roster)
    ? setup.entries.map((entry, index) => ({ ...entry, side: system.sides === "each" ? index : index % 2 }))
    : setup.entries;
  const recruits = entries.flatMap((entry, place) => {
    const recruit = roster.find(({ id }) => id === entry.character);
    return recruit ? [{ recruit, entry, place }] : [];
  });
  const placed: { fighter: Fighter; place: number }[] = [];
  // Players chose their looks, so it is the NPCs that give way.
  for (const { recruit, entry, place } of recruits.toSorted(
    (a, b) => Number(a.recruit.npc) - Number(b.recruit.npc),
  )) {
    placed.push({
      fighter: fighterOf(
        recruit,
        entry,
        placed.map(({ fighter }) => fighter),
      ),
      place,
    });
  }
  return {
    fighters: placed.sort((a, b) => a.place - b.place).map(({ fighter }) => fighter),
    options: withDefaults(system.settings, setup.options),
    sparring: setup.sparring,
    ownRule: ownRuleOf(setup),
    backdrop: setup.backdrop,
  };
}

const WAYS_ON = "Heal them, sit them out, or make everyone fresh.";

export function unfitness(system: System, character: Recruit): string | undefined {
  const posture = system.game.posture(character);
  if (!isFallen(posture)) return undefined;
  const rested = { ...character, status: system.game.fresh(character.sheet, character.status) };
  if (isFallen(system.game.posture(rested))) return `${character.name} is gone for good. Sit them out.`;
  return `${character.name} is ${posture}. ${WAYS_ON}`;
}

export function problemOf(system: System, lineUp: LineUp): string | undefined {
  const { fighters } = lineUp;
  const most = capacityOf(system);
  if (fighters.length < 2) return "A duel needs two. Wait for a player, or add an NPC.";
  if (fighters.length > most) return `This system takes at most ${most} characters. Sit someone out.`;
  if (new Set(fighters.map(({ side }) => side)).size < 2)
    return "Everyone is on one side. Move someone across.";
  const [first, second, ...rest] = fighters.filter((fighter) => unfitness(system, fighter));
  if (!first || !second) return first && unfitness(system, first);
  const others = rest.length > 0 ? `${rest.length + 1} others` : second.name;
  return `${first.name} and ${others} cannot fight. ${WAYS_ON}`;
}
