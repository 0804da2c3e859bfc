import type { PhraseBook } from "../../engine/phrase.ts";

export const DND5E_PHRASES = {
  "fe.closes": { rule: "FE-5", cue: "move", icon: "feet", stamp: "Closes in", line: "{who} closes in." },
  "fe.evades": {
    rule: "FE-13",
    cue: "dodge",
    icon: "dodge",
    stamp: "Evasion",
    line: "{who} twists aside, and takes only half.",
  },
  "fe.recharged": {
    rule: "FE-14",
    cue: "load",
    icon: "spell",
    stamp: "Recharged",
    names: true,
    line: "{who} has {words} ready again.",
  },
  "fe.holdsOn": {
    rule: "FE-9",
    cue: "none",
    icon: "heart",
    stamp: "Holding on",
    line: "{who} holds on to life.",
  },
  "fe.slips": {
    rule: "FE-9",
    cue: "wound",
    icon: "wound",
    stamp: "Fading",
    line: "{who} slips closer to death.",
  },
  "fe.stabilises": {
    rule: "FE-9",
    cue: "none",
    icon: "heart",
    stamp: "Stable",
    line: "{who} is out of danger.",
  },
  "fe.rallies": {
    rule: "FE-9",
    cue: "rise",
    icon: "heart",
    stamp: "Back up",
    line: "{who} gasps, and wakes with 1 hit point.",
  },
} satisfies PhraseBook;
