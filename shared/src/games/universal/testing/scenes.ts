import { answer, stage } from "../../../engine/testing/stage.ts";
import { soundRule } from "../../../own-rule/checks.ts";
import { cardId } from "../../../own-rule/hand.ts";
import { amountOf } from "../game.ts";
import { playing } from "../rules.ts";
import { fit } from "../sheet.ts";

export function sheetUnder(rule, own = {}) {
  const { arms, traits } = fit({ arms: "pistol", traits: [] }, rule);
  return { arms, traits: traits.map((each) => ({ ...each, value: own[each.name] ?? each.value })) };
}

const systems = new WeakMap();

/** Checking a rule takes longer than a round under it, and a test of odds plays thousands. */
function systemOf(written) {
  if (!systems.has(written)) {
    const rule = soundRule(written);
    systems.set(written, { rule, system: { ...playing(() => rule), id: "written", settings: [] } });
  }
  return systems.get(written);
}

/** `cast` gives each character's own values. `turn({ doc: "Shoot", ringo: ["Draw", { bid: 3 }] })` plays a round. */
export function duelOf(written, cast = { doc: {}, ringo: {} }) {
  const { rule, system } = systemOf(written);
  const parts = Object.entries(cast).map(([id, own]) => [
    id,
    { sheet: sheetUnder(rule, own), side: own.side },
  ]);
  const scene = stage(system, Object.fromEntries(parts));
  const answerOf = ([name, values = {}]) =>
    answer(cardId(rule.cards.findIndex((card) => card.name === name)), values);
  return Object.assign(scene, {
    turn: (cards) =>
      scene.play(
        Object.fromEntries(Object.entries(cards).map(([who, card]) => [who, answerOf([card].flat())])),
      ),
    has: (who, meter) => amountOf(scene.fighter(who), meter),
    fallen: () => scene.beats("fall").map(({ who }) => who),
  });
}
