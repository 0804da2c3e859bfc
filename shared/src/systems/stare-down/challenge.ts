import { type Choice, type Field, type Prompt, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { firstAnswer } from "../../games/combat/choices.ts";
import type { PathfinderFighter } from "../../games/pathfinder/conditions.ts";
import { armsOf, weaponPick, weaponsOf } from "../../games/pathfinder/weapons.ts";
import { CHALLENGER } from "./settings.ts";
import { duellistOf, foeOf, pairOf, type Standing, type StareDownTable, tell, weaponOf } from "./state.ts";

const CALL = { id: "challenge", label: "Challenge", verb: "names a weapon", icon: "glare" } as const;
const ACCEPT = { id: "accept", label: "Accept", verb: "accepts", icon: "accept" } as const;
const DECLINE: Choice = {
  id: "decline",
  label: "Decline",
  line: "Walk away. There is no duel.",
  verb: "declines",
  icon: "decline",
  fields: [],
  grave: true,
};

function weaponField({ sheet }: PathfinderFighter, distance: number): Field {
  const picks = weaponsOf(sheet).map((weapon, index) => {
    const pick = weaponPick(weapon, index, distance);
    return weapon.twoHanded ? { ...pick, line: `${pick.line}, slow to draw` } : pick;
  });
  return { id: "weapon", label: "Weapon", kind: "one", picks };
}

function challengerOf(position: Standing): PathfinderFighter {
  const pair = pairOf(position);
  const challenger = pair.find(({ roles }) => roles.includes(CHALLENGER.id)) ?? pair[0];
  if (!challenger) throw new Error("A duel needs a challenger");
  return challenger;
}

export function issueChallenge(table: StareDownTable): void {
  const { id } = challengerOf(table);
  tell(table, "sd.challenges", { who: id, target: foeOf(table, id).id });
}

/** SD-1: both are asked at once, so the challenge costs one round of taps. */
export function challengePrompts(position: Standing): Prompt[] {
  const challenger = challengerOf(position);
  const foe = foeOf(position, challenger.id);
  const { distance } = position.state.combat;
  const line = `Face off at ${distance} ft, for one blow each.`;
  const accept: Choice = { ...ACCEPT, line, fields: [weaponField(foe, distance)] };
  const answering: Prompt = {
    who: foe.id,
    rule: "SD-1",
    sealed: true,
    kind: "challenged",
    title: `${challenger.name} calls you out`,
    choices: [accept, DECLINE],
    fallback: firstAnswer(accept),
  };
  // A challenger with one weapon has nothing to decide.
  if (weaponsOf(challenger.sheet).length === 1) return [answering];
  const call: Choice = { ...CALL, line, fields: [weaponField(challenger, distance)] };
  const naming = {
    kind: "challenge",
    title: "Name your weapon",
    choices: [call],
    fallback: firstAnswer(call),
  };
  return [{ ...answering, ...naming, who: challenger.id }, answering];
}

export function resolveChallenge(table: StareDownTable, answers: Answers): void {
  table.reveal("SD-1", answers);
  if (Object.values(answers).some(({ choice }) => choice === DECLINE.id)) {
    table.end("SD-1", { ending: "averted", winners: [] });
  }
  for (const me of pairOf(table)) {
    const answer = answers[me.id];
    if (answer) duellistOf(table, me).weapon = textOf(answer, "weapon");
    table.state.combat.arms[me.id] = armsOf(weaponOf(table, me));
  }
  table.state.phase = "stare";
}
