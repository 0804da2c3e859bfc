// Writes the icon sprite from game-icons.net (CC BY 3.0). Run it after changing DRAWINGS.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const client = new URL("../client/", import.meta.url);
const { icons } = createRequire(client)("@iconify-json/game-icons/icons.json");

const DRAWINGS = {
  target: "crosshair",
  glare: "angry-eyes",
  bluff: "card-ace-spades",
  star: "round-star",
  badge: "law-star",
  revolver: "revolver",
  pistols: "crossed-pistols",
  rifle: "winchester-rifle",
  blade: "katana",
  blast: "bright-explosion",
  charge: "sprint",
  words: "conversation",
  yield: "flying-flag",
  wait: "hourglass",
  die: "perspective-dice-six-faces-one",
  dice: "rolling-dices",
  fist: "fist",
  fists: "punch-blast",
  bottle: "broken-bottle",
  chair: "wooden-chair",
  spell: "magic-swirl",
  palm: "open-palm",
  focus: "eye-target",
  eye: "semi-closed-eye",
  dodge: "dodging",
  accept: "check-mark",
  decline: "cross-mark",
  bullet: "bullets",
  jam: "spanner",
  luck: "horseshoe",
  wound: "drop",
  scar: "stitched-wound",
  bite: "fangs",
  zombie: "raise-zombie",
  skull: "death-skull",
  heart: "hearts",
  shield: "shield",
  clock: "pocket-watch",
  bell: "ringing-bell",
  restrain: "manacles",
  unseen: "invisible",
  stunned: "knocked-out-stars",
  sleep: "night-sleep",
  shaken: "terror",
  feet: "cowboy-boot",
  law: "gavel",
  table: "table",
  undo: "anticlockwise-rotation",
  bot: "vintage-robot",
  crowd: "three-friends",
  soul: "ghost",
};

const groups = Object.entries(DRAWINGS).map(
  ([name, drawing]) => `<g id="${name}">${icons[drawing].body}</g>`,
);
writeFileSync(
  new URL("src/art/drawings/icons.svg", client),
  `<svg xmlns="http://www.w3.org/2000/svg"><desc>Icons by the game-icons.net contributors, CC BY 3.0. Written by scripts/icons.mjs.</desc><defs>\n${groups.join("\n")}\n</defs></svg>\n`,
);
