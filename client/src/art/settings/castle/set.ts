import { MIST } from "../../layers.ts";
import { type StageSet, WIND } from "../stage-set.ts";
import picture from "./castle.svg?url";

export const set: StageSet = {
  picture,
  layers: MIST,
  sky: "#454a8c",
  air: "#ffe0c0",
  rim: "#ffe6b8",
  shadow: "#1c1838",
  dress: "castle",
  ambience: { ...WIND, pitch: 520, gain: 0.08 },
  press: { paper: "The Town Crier", place: "at the Castle Gate" },
  words: {
    enter: "Step up to the gate",
    here: "At the gate",
    watching: "All eyes on the gate…",
    empty: "Nobody is at the gate.",
    poster: ["TO ARMS", "AT BREAK OF DAY"],
    stranger: "A traveller",
    price: "One copper",
  },
};
