import type { Beat, Card } from "@standoff/shared/engine/beat";
import type { CharacterId } from "@standoff/shared/engine/character";
import type { Display } from "@standoff/shared/engine/display";
import type { Arms } from "@standoff/shared/engine/look";
import { beatsOf, type Cut } from "./bout.ts";

/** One attack. Bullets leave together and hang in the air until the dice have had their say. */
export interface Shot {
  by: CharacterId;
  target: CharacterId | undefined;
  arms: Arms;
  melee: boolean;
  fired: number;
  ends: number;
  /** Whether it hit is known only once it has ended. */
  state: "drawn" | "flying" | "hit" | "missed";
}

const HAND_TO_HAND: Arms[] = ["blade", "fists", "bottle", "chair"];

function isMelee(arms: Arms): boolean {
  return HAND_TO_HAND.includes(arms);
}

/** A hit arrives with the wound that it deals; a miss, with its die. */
function endOf(cuts: Cut[], place: number, success: boolean | undefined): Cut {
  const attack = cuts[place] as Cut;
  const next = cuts.slice(place + 1).find((cut) => cut.act !== "dice");
  return success && (next?.act === "consequence" || next?.act === "fall") ? next : attack;
}

function armsFor(beat: Beat, who: CharacterId, display: Display, cards: Card[]): Arms {
  // A spell is thrown, whatever the hand holds.
  if (cards.some((card) => card.who === who && card.icon === "spell")) return "power";
  const held = display.fighters.find((fighter) => fighter.id === who)?.arms;
  return beat.after?.fighters?.[who]?.arms ?? held ?? "pistol";
}

export function shotsOf(bout: Cut[], display: Display): Shot[] {
  const cuts = bout.filter((cut) => cut.fresh);
  const volley = cuts.find((cut) => cut.act === "shot");
  if (!volley || !cuts.some((cut) => cut.act === "draw" && cut.begun)) return [];
  const cards = beatsOf(bout, "reveal").flatMap((reveal) => reveal.cards);
  return cuts.flatMap((cut, place) =>
    cut.beats.flatMap((beat): Shot[] => {
      if (beat.type !== "roll" || beat.purpose !== "attack") return [];
      const arms = armsFor(beat, beat.who, display, cards);
      const melee = isMelee(arms);
      const start = melee && cuts[place - 1] !== volley ? cut : volley;
      const end = endOf(cuts, place, beat.success);
      const result = beat.success ? "hit" : "missed";
      const state = end.landed ? result : start.begun ? "flying" : "drawn";
      return [{ by: beat.who, target: beat.target, arms, melee, fired: start.at, ends: end.lands, state }];
    }),
  );
}

export function crosses(shot: Shot, shots: Shot[]): boolean {
  return shots.some((other) => other.by === shot.target && other.target === shot.by && !other.melee);
}
