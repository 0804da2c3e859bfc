import { type CharacterId, meter, type Temperament } from "../../engine/character.ts";
import type { FighterDisplay, Token } from "../../engine/display.ts";
import type { Answer, Pick } from "../../engine/prompt.ts";
import type { BotView } from "../../engine/system.ts";
import { dieIn } from "../../games/d6/gunshot.ts";
import type { D6Sheet } from "../../games/d6/sheet.ts";
import { BEST_PLAY } from "./best-play.ts";
import { TWO_PISTOLS } from "./load.ts";
import { oneMisses } from "./settings.ts";

type Mind = BotView<D6Sheet>;

/** The chance to shoot, by the Die, for those who go by feel. */
const NERVE: Record<Exclude<Temperament, "cunning">, number[]> = {
  hothead: [0.3, 0.6, 0.85, 1, 1, 1, 1],
  patient: [0, 0, 0.15, 0.5, 0.9, 1, 1],
};

const WAIT: Answer = { choice: "wait", values: {} };

function tokensOf({ tokens }: FighterDisplay, kind: string): Token[] {
  return tokens.filter((token) => token.kind === kind);
}

function picksOf({ prompt }: Mind, fieldId: string): Pick[] {
  const field = prompt.choices[0]?.fields.find(({ id }) => id === fieldId);
  return field && "picks" in field ? field.picks : [];
}

function foesOf({ display, me }: Mind): FighterDisplay[] {
  return display.fighters.filter(({ side, posture }) => side !== me.side && posture === "standing");
}

/** Takes a foe for honest, with one bullet a gun, until it has fired more than that. */
function seemsArmed({ options }: Mind, foe: FighterDisplay): boolean {
  const guns = 1 + tokensOf(foe, "pistols").length;
  if (options.jam === "lasts" && tokensOf(foe, "jam").length === guns) return false;
  return (tokensOf(foe, "fired")[0]?.count ?? 0) !== guns;
}

function load(view: Mind): Answer {
  const { temperament, prompt, random } = view;
  const wantsTwo = temperament === "hothead" || foesOf(view).length > 1;
  const values = { ...prompt.fallback.values };
  if (wantsTwo && picksOf(view, "weapon").some(({ id }) => id === TWO_PISTOLS)) values.weapon = TWO_PISTOLS;
  if (temperament === "hothead" && random() < 0.4) values.bullets = random() < 0.5 ? "2" : "3";
  return { choice: "load", values };
}

/** The foes, best target first: its own biter (ZB-2), then by `worth`, then by chance. */
function ranked(view: Mind, worth: (foe: FighterDisplay) => number): CharacterId[] {
  const { me, temperament, random } = view;
  const score = (foe: FighterDisplay): number =>
    (foe.id === me.sheet.bittenBy?.id ? 100 : 0) + (temperament === "hothead" ? 0 : worth(foe)) + random();
  return foesOf(view)
    .map((foe) => ({ id: foe.id, score: score(foe) }))
    .sort((a, b) => b.score - a.score)
    .map(({ id }) => id);
}

function aim(view: Mind): Answer {
  const [target = "", second = target] = ranked(view, (foe) => Number(seemsArmed(view, foe)));
  return { choice: "aim", values: { target, second } };
}

function wantsToShoot(view: Mind): boolean {
  const { display, me, options, temperament, random } = view;
  const die = dieIn(display.round);
  const armed = foesOf(view).filter((foe) => seemsArmed(view, foe));
  if (temperament !== "cunning") {
    const unhurried = temperament === "patient" && armed.length === 0 && die < 4;
    return !unhurried && random() < (NERVE[temperament][die] ?? 1);
  }
  const best = oneMisses(options) ? BEST_PLAY.misses : BEST_PLAY.counts;
  const threatened = armed.some(({ tokens }) =>
    tokens.some(({ kind, on }) => kind === "jam" || on === me.id),
  );
  return (threatened ? best.shootsArmed : best.shootsEmpty)[die] === true;
}

/** It never pulls the trigger of an empty gun, since the click would tell everyone. */
function hand(view: Mind): Answer {
  const secrets = view.display.fighters.find(({ id }) => id === view.me.id)?.secrets ?? [];
  const loaded = secrets.map(({ count }) => count !== 0);
  if (!loaded.includes(true) || !wantsToShoot(view)) return WAIT;
  const fists = loaded.includes(false) ? String(loaded.indexOf(true)) : "both";
  return { choice: "shoot", values: { fists } };
}

function fire(view: Mind): Answer {
  const luckOf = (foe: FighterDisplay): number => foe.meters?.find(({ id }) => id === "luck")?.value ?? 6;
  const [target = ""] = ranked(view, (foe) => (view.temperament === "cunning" ? -luckOf(foe) : 0));
  return { choice: "fire", values: { target } };
}

/** Everyone pays off a kill and takes a scar. They differ over a wound. */
function luck({ me, prompt, temperament }: Mind): Answer {
  if (!prompt.choices.some(({ effect }) => effect === "wound")) return prompt.fallback;
  const costsAnAction = me.sheet.actions - meter(me, "wounds") > 1;
  // A wound costs up to 5 Luck, and the cunning keep 6 for a lethal shot if they have it.
  const thrifty = meter(me, "luck") >= 6 && meter(me, "luck") < 11;
  const spends = temperament === "hothead" || (costsAnAction && (temperament === "patient" || !thrifty));
  return { choice: spends ? "spend" : "take", values: {} };
}

const MINDS: Record<string, (view: Mind) => Answer> = { load, aim, hand, turn: fire, luck };

export function bot(view: Mind): Answer {
  return MINDS[view.prompt.kind]?.(view) ?? view.prompt.fallback;
}
