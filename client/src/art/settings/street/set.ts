import { MIST, TUMBLEWEED } from "../../layers.ts";
import { NOON, type StageSet, WESTERN, WIND } from "../stage-set.ts";
import picture from "./street.svg?url";

export const set: StageSet = {
  picture,
  layers: [...MIST, TUMBLEWEED],
  ...NOON,
  ambience: WIND,
  press: { paper: "The Noon Dispatch", place: "on Main Street" },
  words: WESTERN,
};
