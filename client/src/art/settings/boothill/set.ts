import { BATS, MIST } from "../../layers.ts";
import { type StageSet, WESTERN, WIND } from "../stage-set.ts";
import picture from "./boothill.svg?url";

export const set: StageSet = {
  picture,
  layers: [BATS, ...MIST],
  sky: "#17454e",
  air: "#d0f5c4",
  rim: "#e2ffd6",
  shadow: "#08191c",
  ambience: { ...WIND, pitch: 260, vibrato: 120, gain: 0.14 },
  press: { paper: "The Boot Hill Bugle", place: "at Boot Hill" },
  words: WESTERN,
};
