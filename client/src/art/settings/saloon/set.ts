import { LAMPS } from "../../layers.ts";
import { NOON, type StageSet, WESTERN } from "../stage-set.ts";
import picture from "./saloon.svg?url";

export const set: StageSet = {
  picture,
  layers: LAMPS,
  ...NOON,
  ambience: { shape: "lowpass", pitch: 240, vibrato: 60, gain: 0.1, lasts: 0.8 },
  press: { paper: "The Sawdust Courier", place: "at the saloon" },
  words: WESTERN,
};
