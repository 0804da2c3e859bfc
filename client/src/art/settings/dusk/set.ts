import { MIST, WINDMILL } from "../../layers.ts";
import { type StageSet, WESTERN, WIND } from "../stage-set.ts";
import picture from "./dusk.svg?url";

export const set: StageSet = {
  picture,
  layers: [WINDMILL, ...MIST],
  sky: "#3c2c74",
  air: "#f5a4b0",
  rim: "#ffc4c0",
  shadow: "#1d1030",
  ambience: WIND,
  press: { paper: "The Prairie Sentinel", place: "out on the range" },
  words: WESTERN,
};
