import { meter } from "../../engine/character.ts";
import type { FighterDisplay } from "../../engine/display.ts";
import type { Answer } from "../../engine/prompt.ts";
import type { BotView } from "../../engine/system.ts";
import { meanOf } from "../../games/combat/estimates.ts";
import { TEMP } from "../../games/combat/meters.ts";
import { inBestStance } from "../../games/combat/powers/bot.ts";
import { approachOf, canCharge } from "../../games/combat/reach.ts";
import { fightBot } from "../../games/pathfinder/bot.ts";
import type { PathfinderSheet } from "../../games/pathfinder/sheet.ts";
import { armsOf, weaponAt, weaponsOf } from "../../games/pathfinder/weapons.ts";
import { armedWith, type Measure, opposedChance, outlook } from "./outlook.ts";
import type { Stance } from "./state.ts";

type Mind = BotView<PathfinderSheet>;

/** The round in which each temperament Draws, come what may. */
const PATIENCE = { hothead: 4, patient: 9, cunning: 8 };
/** Added to a Draw's worth, since the estimates see only one round ahead. */
const URGE = { building: -0.05, full: 0.1 };
/** What an unread foe is taken to do. */
const LIKELY = { aims: 0.7, focuses: 0.6 };
/** How far chance may tip a close decision, as a share of the chance to win. */
const WHIM = { hothead: 0.15, patient: 0.06, cunning: 0.02 };

interface Plan {
  choice: string;
  stance: Stance;
  worth: number;
}

function focusOf(shown: FighterDisplay | undefined): number {
  return shown?.tokens.find(({ kind }) => kind === "focus")?.count ?? 0;
}

/** A foe whose stats are hidden is taken to be the bot's own match, with no defences. */
function measureOf({ me, known, display, options }: Mind, mine: boolean): Measure {
  const shown = display.fighters.find(({ id }) => (id === me.id) === mine);
  const fighter = mine ? me : known.find(({ id }) => id === shown?.id);
  const sheet = fighter?.sheet ?? { ...me.sheet, defences: [] };
  const weapon = weaponsOf(sheet).find((each) => armsOf(each) === shown?.arms) ?? weaponAt(sheet, "0");
  return {
    ...armedWith(sheet, weapon, Number(options.distance)),
    hp: fighter ? meter(fighter, "hp") + meter(fighter, TEMP) : sheet.hp,
    focus: focusOf(shown),
    sapped: shown?.tokens.some(({ kind }) => kind === "sapped") ? 1 : 0,
  };
}

function saw({ prompt }: Mind, fact: string): boolean {
  return prompt.insight?.facts.some(({ id }) => id === fact) ?? false;
}

function best<T extends { worth: number }>(items: T[]): T {
  return items.reduce((most, each) => (each.worth > most.worth ? each : most));
}

function planOf(choice: string, me: Measure, foe: Measure, aims: number): Plan {
  const worthOf = (stance: Stance): number =>
    aims * outlook(me, stance, foe, "aim") + (1 - aims) * outlook(me, stance, foe, "dodge");
  return best((["aim", "dodge"] as const).map((stance) => ({ choice, stance, worth: worthOf(stance) })));
}

function gaining(duellist: Measure, gain: number): Measure {
  return { ...duellist, focus: Math.min(duellist.sheet.level, duellist.focus + gain) };
}

/** The three choices, each with its best stance, by how the Draw would look after it. */
function plansOf(view: Mind): [focus: Plan, dishearten: Plan, draw: Plan] {
  const [me, foe] = [measureOf(view, true), measureOf(view, false)];
  const aimsNow = view.prompt.insight ? Number(saw(view, "aim")) : LIKELY.aims;
  const aimsThen = saw(view, "draws") ? aimsNow : LIKELY.aims;
  const steady = gaining(foe, saw(view, "draws") ? 0 : LIKELY.focuses);

  const cows = opposedChance(me.sheet.intimidate - foe.sheet.will);
  const saps = foe.focus === 1 || (foe.focus === 0 && view.options.saps === "any");
  const cowed = {
    ...foe,
    focus: cows * Math.max(0, foe.focus - 1) + (1 - cows) * steady.focus,
    sapped: Math.max(foe.sapped, saps ? cows : 0),
  };
  return [
    planOf("focus", gaining(me, 1), steady, aimsThen),
    planOf("dishearten", me, cowed, aimsThen),
    planOf("draw", me, steady, aimsNow),
  ];
}

function stare(view: Mind): Plan {
  const { temperament, display, random } = view;
  const [focus, dishearten, draw] = plansOf(view);
  const pick = (plans: Plan[]): Plan =>
    best(plans.map((plan) => ({ ...plan, worth: plan.worth + WHIM[temperament] * random() })));
  // The foe's Draw is coming anyway, so drawing too would only waste the round's action.
  if (saw(view, "draws")) return pick([focus, dishearten]);
  if (display.round >= PATIENCE[temperament]) return draw;
  const held = focusOf(display.fighters.find(({ id }) => id === view.me.id));
  const isFull = held >= view.me.sheet.level;
  if (temperament === "patient") return isFull ? draw : focus;
  if (temperament === "hothead") {
    return random() < 0.2 * display.round ? { ...draw, stance: "aim" } : pick([focus, dishearten]);
  }
  return pick([focus, dishearten, { ...draw, worth: draw.worth + (isFull ? URGE.full : URGE.building) }]);
}

function answerOf(view: Mind, { choice, stance }: Plan): Answer {
  const { me, options, temperament, random } = view;
  const distance = Number(options.distance);
  const mustCharge = approachOf(me.sheet.speed, distance) !== "walk";
  const bold = stance === "aim" && (temperament === "hothead" || random() < 0.5);
  const approach = mustCharge || (bold && canCharge(me.sheet.speed, distance)) ? "charge" : "move";
  return inBestStance(view, { choice, values: { stance, approach } }, meanOf(weaponAt(me.sheet, "0").damage));
}

/** The weapon that would do best with half its Focus built. */
function nameWeapon(view: Mind): Answer {
  const [me, foe] = [measureOf(view, true), measureOf(view, false)].map((each) =>
    gaining(each, each.sheet.level / 2),
  ) as [Measure, Measure];
  const { weapon } = best(
    weaponsOf(me.sheet).map((each, index) => {
      const armed = { ...me, ...armedWith(me.sheet, each, Number(view.options.distance)) };
      return { weapon: String(index), worth: planOf("draw", armed, foe, LIKELY.aims).worth };
    }),
  );
  return { choice: view.prompt.fallback.choice, values: { weapon } };
}

export function bot(view: Mind): Answer {
  switch (view.prompt.kind) {
    case "challenge":
    case "challenged":
      return nameWeapon(view);
    case "stare":
    case "read":
      return answerOf(view, stare(view));
    case "broken":
      return answerOf(view, { choice: "draw", stance: "aim", worth: 1 });
    case "lastBlow":
      return { choice: view.temperament === "patient" ? "hold" : "strike", values: {} };
    default:
      return fightBot(view);
  }
}
