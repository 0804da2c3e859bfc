import { meter } from "../../engine/character.ts";
import { type Choice, type Prompt, pickOf } from "../../engine/prompt.ts";
import { SOMETHING_ELSE, targetField, WAIT, YIELD } from "../../games/combat/choices.ts";
import { foesOf } from "../../games/combat/sides.ts";
import { d6 } from "../../games/d6/game.ts";
import { dieIn, harmOf, type ShotOutcome } from "../../games/d6/gunshot.ts";
import { actionsOf } from "../../games/d6/status.ts";
import { type Duellist, duellist, type PendingShot, type Standing } from "./state.ts";

const HOLD: Choice = {
  ...WAIT,
  id: "hold",
  label: "Hold fire",
  line: "Give up the rest of this turn.",
  verb: "holds fire",
};

function turnPrompt(position: Standing, fighter: Duellist): Prompt {
  const { round, used } = position.state;
  const foes = foesOf(d6, position.fighters, fighter).map((foe) => pickOf(foe));
  const fire: Choice = {
    id: "fire",
    label: "Shoot",
    line: `1d6 + ${dieIn(round)}: 6 kills, 4 wounds, 2 scars, unless they have the Luck to pay it off.`,
    verb: "shoots at",
    icon: "revolver",
    fields: [targetField(foes)],
  };
  return {
    who: fighter.id,
    kind: "turn",
    title: `Action ${used + 1} of ${actionsOf(fighter)}`,
    rule: "DR-1",
    sealed: false,
    choices: [fire, SOMETHING_ELSE, HOLD, YIELD],
    fallback: { choice: "hold", values: {} },
  };
}

const TAKING: Record<ShotOutcome, Pick<Choice, "label" | "line" | "icon" | "grave">> = {
  kill: { label: "Take the bullet", line: "It kills you.", icon: "skull", grave: true },
  wound: {
    label: "Take the wound",
    line: "Keep your Luck, and lose 1 action a turn (never the last).",
    icon: "wound",
  },
  scar: { label: "Take the scar", line: "Keep your Luck. A scar costs nothing.", icon: "scar" },
  miss: { label: "Stand still", line: "It misses anyway.", icon: "wait" },
};

function luckPrompt(target: Duellist, { force }: PendingShot): Prompt {
  const harm = harmOf(force);
  const spend: Choice = {
    id: "spend",
    label: `Spend ${force} Luck`,
    line: `The shot goes wide, and leaves you ${meter(target, "luck") - force} Luck.`,
    verb: "trusts to Luck",
    icon: "luck",
    fields: [],
  };
  const take: Choice = { id: "take", verb: "takes the shot", fields: [], effect: harm, ...TAKING[harm] };
  return {
    who: target.id,
    kind: "luck",
    title: `This shot would ${harm} you`,
    rule: "DR-3",
    sealed: false,
    midMove: true,
    choices: harm === "scar" ? [take, spend] : [spend, take],
    fallback: { choice: harm === "scar" ? "take" : "spend", values: {} },
  };
}

export function gunfightPrompts(position: Standing): Prompt[] {
  const { shot, turn } = position.state;
  const asked = shot ? duellist(position, shot.target) : position.fighters[turn];
  if (!asked) return [];
  return [shot ? luckPrompt(asked, shot) : turnPrompt(position, asked)];
}
