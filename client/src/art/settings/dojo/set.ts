import { MIST, PETALS } from "../../layers.ts";
import { type StageSet, WIND } from "../stage-set.ts";
import picture from "./dojo.svg?url";

export const set: StageSet = {
  picture,
  layers: [...MIST, PETALS],
  sky: "#2c4a7e",
  air: "#d6ecf0",
  rim: "#eaf4ff",
  shadow: "#101a33",
  dress: "dojo",
  ambience: { ...WIND, pitch: 800, gain: 0.05 },
  press: { paper: "The Lantern Scroll", place: "in the garden" },
  words: {
    enter: "Step into the garden",
    here: "In the garden",
    watching: "All eyes on the garden…",
    empty: "The garden is empty.",
    poster: ["A DUEL", "BY MOONLIGHT"],
    stranger: "A wanderer",
    price: "One copper",
  },
};
