import type { Newspaper } from "@standoff/shared/engine/listing";
import type { Voice } from "../../stage/sound/synth.ts";
import type { Layer } from "../layers.ts";
import type { Dress } from "../wardrobe.ts";

/** What the screens say that belongs to a place. */
export interface PlaceWords {
  /** The button that joins a room. */
  enter: string;
  /** The heading over the GM's list of fighters. */
  here: string;
  /** While the GM has nothing to do, and while the line-up is empty. */
  watching: string;
  empty: string;
  /** The two lines at the top of a character's poster, and the caption of one with no title. */
  poster: [headline: string, terms: string];
  stranger: string;
  /** What the front page costs. */
  price: string;
}

/** One still picture, under small layers that move, and the light that it throws. */
export interface StageSet {
  picture: string;
  layers: Layer[];
  sky: string;
  air: string;
  rim: string;
  shadow: string;
  /** What everyone wears. Without it they are dressed for the West. */
  dress?: Dress;
  /** What is heard while all wait. */
  ambience: Voice;
  words: PlaceWords;
  /** The paper that reports a duel which was moved here from its system's own setting. */
  press: Pick<Newspaper, "paper" | "place">;
}

export const NOON = { sky: "#6d2234", air: "#ffc66e", rim: "#ffd68f", shadow: "#3d1418" };

export const WIND: Voice = { shape: "bandpass", pitch: 400, vibrato: 190, gain: 0.1, lasts: 0.8 };

export const WESTERN: PlaceWords = {
  enter: "Step into the street",
  here: "In the street",
  watching: "All eyes on the street…",
  empty: "The street is empty.",
  poster: ["WANTED", "DEAD OR ALIVE"],
  stranger: "Stranger in town",
  price: "Five cents",
};
