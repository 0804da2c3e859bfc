import { signed } from "../../dice/notation.ts";
import { type Choice, type Field, open, type Pick, type Prompt, pickOf } from "../../engine/prompt.ts";
import { barred, firstAnswer, targetField } from "../../games/combat/choices.ts";
import { LAST_IDLE_ROUND } from "../../games/combat/showdown/prequel.ts";
import { alliesOf, foesOf } from "../../games/combat/sides.ts";
import { aimOf, describeAbility, outOfRange } from "../../games/starfinder/abilities.ts";
import { DEMORALIZE_RANGE } from "../../games/starfinder/checks.ts";
import type { StarfinderFighter } from "../../games/starfinder/conditions.ts";
import { starfinder } from "../../games/starfinder/game.ts";
import { edgeOf, roundsLeft, type Street } from "./state.ts";

/** Stand Confident is one action, but an ability that names a foe needs other fields than one that does not. */
export const STANDS = { foe: "standConfident", ally: "standBy", nobody: "standTall" } as const;

const END: Choice = {
  id: "end",
  label: "End Showdown",
  line: "Everyone draws after this round. You get a full turn in the fight that follows.",
  verb: "ends the Showdown",
  icon: "revolver",
  fields: [],
  grave: true,
};

function fakeOut({ sheet }: StarfinderFighter, foes: Field): Choice {
  const choice = { id: "fakeOut", label: "Fake Out", verb: "tries to fake out", icon: "bluff" } as const;
  const bluff = `Bluff ${signed(sheet.bluff)}`;
  if (!sheet.trick || !sheet.weapons.some(({ trick }) => trick)) {
    return { ...choice, line: `${bluff}: a fooled foe has −2 AC against your shot.`, fields: [foes] };
  }
  const picks = [
    {
      id: "trick",
      label: "Trick attack",
      line: `${signed(sheet.trick.skill)}, and adds ${sheet.trick.dice}`,
    },
    { id: "feint", label: "Feint", line: `${bluff}, often easier` },
  ];
  const line = "A fooled foe has −2 AC against your shot, and a trick adds damage.";
  return { ...choice, line, fields: [foes, { id: "method", label: "How", kind: "one", picks }] };
}

function standConfident(
  { sheet }: StarfinderFighter,
  foes: Field,
  allies: Pick[],
  distance: number,
): Choice[] {
  const stand = { label: "Stand Confident", icon: "badge", verb: "stands confident" } as const;
  if (sheet.abilities.length === 0) {
    return [
      barred(
        { ...stand, id: STANDS.foe, line: "Use an ability.", fields: [] },
        "Needs an ability, such as Get 'Em.",
      ),
    ];
  }
  const offered = (["foe", "ally", "nobody"] as const).flatMap((aim) => {
    const picks = sheet.abilities.flatMap((ability, index): Pick[] => {
      if (aimOf(ability) !== aim) return [];
      const unavailable = outOfRange(ability, distance);
      return [{ id: String(index), ...describeAbility(ability), ...(unavailable && { unavailable }) }];
    });
    return picks.length > 0 ? { aim, picks } : [];
  });
  return offered.map(({ aim, picks }) => {
    const ability: Field = { id: "ability", label: "Ability", kind: "one", picks };
    const names = picks.map(({ label }) => label).join(" or ");
    const line = picks.length === 1 ? `${names}: ${picks[0]?.line}.` : `${names}. It lasts through the draw.`;
    const label = offered.length > 1 && aim !== "foe" ? `${stand.label}: ${names}` : stand.label;
    const choice = { ...stand, id: STANDS[aim], label, line };
    if (aim === "nobody") return { ...choice, fields: [ability] };
    if (aim === "foe") {
      const tooFar = open(picks).length === 0 && picks[0]?.unavailable;
      return barred({ ...choice, verb: "stands up to", fields: [ability, foes] }, tooFar);
    }
    const ally: Field = { id: "ally", label: "Ally", kind: "one", picks: allies };
    return barred(
      { ...choice, verb: "stands by", fields: [ability, ally] },
      allies.length === 0 && "No ally is here.",
    );
  });
}

export function prequelPrompt(street: Street, me: StarfinderFighter): Prompt {
  const { state, fighters } = street;
  const foes = foesOf(starfinder, fighters, me);
  const anyFoe = targetField(foes.map((foe) => pickOf(foe, undefined, edgeOf(state, me.id, foe.id).dice)));
  // These carry no stake, so that a gang that is all on one foe can still be told to spread its aim.
  const aimedAt = foes.map((foe) => {
    const { dice } = edgeOf(state, me.id, foe.id);
    return pickOf(foe, dice > 0 ? `${dice} on them already` : undefined);
  });
  const targeting: Choice = {
    id: "targeting",
    label: "Targeting",
    line: "Bank a die on a foe. If your shot hits, each die can add 1d10 damage.",
    verb: "takes aim at",
    icon: "target",
    fields: [targetField(aimedAt)],
  };
  const demoralize: Choice = {
    id: "demoralize",
    label: "Demoralize",
    line: `Intimidate ${signed(me.sheet.intimidate)}: a shaken foe takes −2 on attacks and checks.`,
    verb: "stares down",
    icon: "glare",
    fields: [anyFoe],
  };
  const allies = alliesOf(starfinder, fighters, me).map((ally) => pickOf(ally));
  return {
    who: me.id,
    kind: "prequel",
    title: roundsLeft(street) === 1 ? "One last move before noon" : "Make your move",
    rule: "HN-2",
    sealed: true,
    choices: [
      targeting,
      barred(
        demoralize,
        state.combat.distance > DEMORALIZE_RANGE && `They are over ${DEMORALIZE_RANGE} ft away.`,
      ),
      fakeOut(me, anyFoe),
      ...standConfident(me, anyFoe, allies, state.combat.distance),
      END,
    ],
    fallback: firstAnswer(state.round < LAST_IDLE_ROUND ? targeting : END),
  };
}
