import { type PhraseBook, tellerOf } from "../../engine/phrase.ts";
import type { Herald } from "../../games/combat/showdown/state.ts";

export const PHRASES = {
  "ds.aims": {
    rule: "DS-3",
    cue: "focus",
    icon: "target",
    stamp: "+1 aim",
    line: "{who} takes the measure of {target}, making {value} aim.",
    confirms: true,
  },
  "ds.fearless": {
    rule: "DS-4",
    cue: "none",
    icon: "shield",
    stamp: "Unafraid",
    line: "{who} will not be frightened.",
  },
  "ds.feint": {
    marks: "target",
    rule: "DS-5",
    cue: "none",
    icon: "bluff",
    stamp: "Fooled",
    line: "{target} falls for it: {who} will have advantage.",
  },
  "ds.steady": {
    rule: "DS-6",
    cue: "focus",
    icon: "shield",
    stamp: "Steady",
    line: "{who} is steady, and will have advantage on initiative.",
  },
  "ds.ends": {
    rule: "DS-7",
    cue: "ready",
    icon: "blade",
    stamp: "Draw!",
    line: "{who} makes a move. The waiting is over.",
  },
  "ds.interrupted": {
    rule: "DS-8",
    cue: "ready",
    icon: "crowd",
    stamp: "Interrupted",
    line: "Something breaks the stillness, and every hand moves.",
  },
  "ds.clock": {
    rule: "DS-8",
    cue: "bell",
    icon: "bell",
    stamp: "Daybreak",
    line: "The sun clears the wall, and the bell rings.",
  },
  "ds.crossfire": {
    rule: "DS-10",
    cue: "cross",
    icon: "blade",
    stamp: "Last blow",
    line: "{who} is falling, but was only a heartbeat behind, and still acts.",
  },
  "ds.tooSlow": {
    rule: "DS-10",
    cue: "none",
    icon: "clock",
    stamp: "Too slow",
    line: "{who} never gets the chance.",
  },
  "ds.alreadyDead": {
    rule: "DS-11",
    cue: "none",
    icon: "skull",
    stamp: "Attack wasted",
    line: "{who} spends an attack on {target}, who is already dead.",
  },
  "ds.aimLost": {
    rule: "DS-11",
    cue: "none",
    icon: "dice",
    stamp: "Aim wasted",
    line: "{who}’s aim on {target} is lost.",
  },
  "ds.surprised": {
    rule: "DS-13",
    cue: "falter",
    icon: "feet",
    stamp: "Surprised",
    line: "{who} is caught off guard, and loses a turn.",
  },
} satisfies PhraseBook;

export const tell = tellerOf(PHRASES);

export const herald: Herald = (table, moment, about) => tell(table, `ds.${moment}`, about);
