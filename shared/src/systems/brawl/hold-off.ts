import type { Fighter } from "../../engine/character.ts";
import { foesOf } from "../../games/combat/sides.ts";
import { dcOf, skillCheck } from "../../games/starfinder/checks.ts";
import type { StarfinderFighter, StarfinderTable } from "../../games/starfinder/conditions.ts";
import { starfinder } from "../../games/starfinder/game.ts";
import type { StarfinderSheet } from "../../games/starfinder/sheet.ts";
import type { State } from "./state.ts";
import { tell } from "./tell.ts";

function holdOffDc({ level }: StarfinderSheet): number {
  return 10 + Math.floor(1.5 * level);
}

/** The skills that this character may Hold Off with, the better first. */
export function talkingSkills(sheet: StarfinderSheet): ("bluff" | "diplomacy")[] {
  const trained = { bluff: sheet.trainedBluff, diplomacy: sheet.trainedDiplomacy };
  return (["bluff", "diplomacy"] as const)
    .filter((skill) => trained[skill])
    .sort((a, b) => sheet[b] - sheet[a]);
}

export function isHeldOff({ heldOff }: State, attacker: Fighter, speaker: Fighter): boolean {
  return heldOff[speaker.id]?.includes(attacker.id) ?? false;
}

/** BR-12: one check against each foe. */
export function holdOff(
  table: StarfinderTable,
  state: State,
  me: StarfinderFighter,
  skill: "bluff" | "diplomacy",
): void {
  const foes = foesOf(starfinder, table.fighters, me);
  const rolls = table.rollAll(
    foes.map((foe) =>
      skillCheck(me, skill, {
        rule: "BR-12",
        against: dcOf(foe, holdOffDc),
        target: foe.id,
        verdicts: ["Held off", "Unmoved"],
        ofTarget: true,
      }),
    ),
  );
  for (const { id } of foes.filter((_, index) => rolls[index]?.success)) {
    state.heldOff[me.id] = [...(state.heldOff[me.id] ?? []), id];
    tell(table, "br.holdsOff", { who: me.id, target: id });
  }
}
