import { type CharacterId, has } from "../../engine/character.ts";
import { type Answer, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { SOMETHING_ELSE } from "../../games/combat/choices.ts";
import { canAct } from "../../games/combat/combat.ts";
import { putOn } from "../../games/combat/conditions.ts";
import { rollInitiative } from "../../games/combat/initiative.ts";
import { isPowerId, STANCE_FIELD } from "../../games/combat/powers/choices.ts";
import type { Empowered } from "../../games/combat/powers/rules.ts";
import { askRuling } from "../../games/combat/powers/ruling.ts";
import { applyStance, playPower } from "../../games/combat/powers/use.ts";
import { edgeOf } from "../../games/combat/showdown/state.ts";
import { layOutTheDead, playVolley, runningNow } from "../../games/combat/showdown/volley.ts";
import { foesOf, inFight, outcomeOf, stillFighting } from "../../games/combat/sides.ts";
import { countDown } from "../../games/combat/turns.ts";
import { strikerOf } from "../../games/dnd5e/action.ts";
import type { Dnd5eCombat, ExtraDice } from "../../games/dnd5e/attack.ts";
import { DODGE, dnd5eCombat } from "../../games/dnd5e/combat.ts";
import { initiativeDice, initiativeModifiers, savingThrow, skillCheck } from "../../games/dnd5e/d20.ts";
import { dnd5e } from "../../games/dnd5e/game.ts";
import { powerAttack, powers } from "../../games/dnd5e/powers.ts";
import type { Dnd5eFighter, Dnd5eSheet } from "../../games/dnd5e/sheet.ts";
import type { Ability } from "../../games/dnd5e/vocabulary.ts";
import { armsOf, swingsOf } from "../../games/dnd5e/weapons.ts";
import { herald, tell } from "./phrases.ts";
import { AIM_DIE, aimDiceOf, type ShowdownTable } from "./state.ts";

/** DS-13. */
const SURPRISE_DC = 10;

/** DS-3. */
function aimOn({ state }: ShowdownTable, me: Dnd5eFighter, foe: CharacterId): ExtraDice[] {
  const count = edgeOf(state, me.id, foe).dice * aimDiceOf(me.sheet);
  return count > 0 ? [{ name: "aim", dice: Array<number>(count).fill(AIM_DIE) }] : [];
}

/** DS-12: aim and a feint serve a power on one foe. */
function drawPowers(table: ShowdownTable): Empowered<Dnd5eSheet, Dnd5eCombat> {
  const { state } = table;
  const isFooled = ({ user, target }: { user: Dnd5eFighter; target: Dnd5eFighter }): boolean =>
    edgeOf(state, user.id, target.id).feint === true;
  return {
    game: dnd5e,
    powers: {
      ...powers,
      attack: (cast, { bonus }) => powerAttack(cast, bonus, { advantage: isFooled(cast) }),
      save: (cast, save, against) =>
        savingThrow(cast.target, save as Ability, against, { disadvantage: isFooled(cast) }),
      extraDice({ power, user, target }) {
        if (power.targets !== "foe" || power.roll.kind === "none") return [];
        const extras = aimOn(table, user, target.id);
        delete state.edges[user.id]?.[target.id];
        return extras;
      },
    },
  };
}

/** DS-11. One who is falling makes only the first attack (DS-10). */
function attack(table: ShowdownTable, ground: Dnd5eCombat, me: Dnd5eFighter, answer: Answer): void {
  const { state } = table;
  const target = table.fighter(textOf(answer, "target"));
  const { feint } = edgeOf(state, me.id, target.id);
  const strike = strikerOf(table, state.combat, me, "DS-11", ground);
  const [first, ...rest] = swingsOf(me, textOf(answer, "weapon"), ground.distance);
  if (has(target, "dead")) tell(table, "ds.alreadyDead", { who: me.id, target: target.id });
  if (
    first &&
    !target.removed &&
    strike(first, target, { advantage: feint, extras: aimOn(table, me, target.id) })
  ) {
    delete state.edges[me.id]?.[target.id];
  }
  for (const swing of rest) {
    const at = inFight(dnd5e, target) ? target : foesOf(dnd5e, table.fighters, me)[0];
    if (at && canAct(dnd5e, me)) strike(swing, at, { advantage: feint && at === target });
  }
}

/** DS-13. */
function rollSurprise(table: ShowdownTable): void {
  const { combat, enders } = table.state;
  const callers = enders.map((id) => table.fighter(id));
  const watchers = stillFighting(dnd5e, table.fighters).filter(
    ({ id, side }) => !enders.includes(id) && callers.some((each) => each.side !== side),
  );
  const test = { rule: "DS-13", against: { label: "DC", base: SURPRISE_DC } };
  const rolls = table.rollAll(
    watchers.map((each) =>
      skillCheck(each, "perception", test, [{ verdict: "Alert" }, { verdict: "Surprised" }]),
    ),
  );
  for (const { id } of watchers.filter((each, index) => !each.removed && !rolls[index]?.success)) {
    combat.surprise = { ...combat.surprise, [id]: "none" };
    tell(table, "ds.surprised", { who: id });
  }
}

export function resolveDraw(table: ShowdownTable, answers: Answers): void {
  const { combat, steady } = table.state;
  const running = runningNow(table.fighters);
  // DS-9: nobody has moved yet, as far as any attack in the draw is concerned.
  const ground = { ...combat, pressing: {} };
  for (const [who, answer] of Object.entries(answers)) {
    if (answer.choice !== "attack") continue;
    const me = table.fighter(who);
    combat.arms[who] = armsOf(
      me.sheet,
      swingsOf(me, textOf(answer, "weapon"), ground.distance)[0]?.weapon ?? "0",
    );
  }
  if (Object.keys(answers).length > 0) table.reveal("DS-9", answers, { final: true });

  // The fallen roll too, so that they have a place for their death saves.
  const entrants = table.fighters
    .filter(({ removed }) => !removed)
    .map((each) => ({
      who: each.id,
      modifiers: () => initiativeModifiers(each),
      ...initiativeDice(each, { advantage: steady.includes(each.id) }),
    }));
  Object.assign(combat, rollInitiative(table, entrants, "DS-10", "FE-4"));
  table.state.steady = [];

  playVolley(table, dnd5e, herald, answers, (user, answer) => {
    const acting = { table, rules: drawPowers(table), combat, user };
    if (answer.choice === SOMETHING_ELSE.id) askRuling(acting, "DS-9", textOf(answer, "words"));
    else if (isPowerId(answer.choice)) playPower(acting, answer, false);
    else if (answer.choice === DODGE.id) putOn(table, dnd5e, user, "dodging", "FE-11");
    else if (answer.choice === "attack") {
      applyStance(acting, textOf(answer, STANCE_FIELD));
      attack(table, ground, user, answer);
    } else dnd5eCombat.attack(table, combat, user, answer);
  });

  layOutTheDead(table.fighters);
  countDown(table, { game: dnd5e, durationRule: "DS-4" }, running);
  if (!outcomeOf(dnd5e, table.fighters)) rollSurprise(table);
}
