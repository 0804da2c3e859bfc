import { MIST, RAIN } from "../../layers.ts";
import { type StageSet, WESTERN } from "../stage-set.ts";
import picture from "./neon.svg?url";

export const set: StageSet = {
  picture,
  layers: [...MIST, RAIN],
  sky: "#43227e",
  air: "#c4d4ff",
  rim: "#6ff4ff",
  shadow: "#0b0820",
  dress: "neon",
  ambience: { shape: "highpass", pitch: 2600, vibrato: 500, gain: 0.035, lasts: 0.8 },
  press: { paper: "The Downtown Wire", place: "in Downtown" },
  words: { ...WESTERN, stranger: "No record on file", price: "One credit" },
};
