import type { Role, Setting } from "../../engine/setting.ts";

export const CHALLENGER: Role = {
  id: "challenger",
  label: "Challenger",
  line: "Issues the challenge, which the other may decline. Unless you say, it is the first in the line-up.",
  single: true,
};

export const SETTINGS: Setting[] = [
  {
    id: "distance",
    label: "Distance",
    rule: "SD-1",
    kind: "number",
    initial: 20,
    min: 5,
    max: 200,
    step: 5,
    unit: "ft",
  },
  {
    id: "reading",
    label: "Reading the foe",
    rule: "SD-6",
    line: "Sense Motive against Bluff. The winner sees the foe’s stance, and may think again.",
    kind: "pick",
    values: [
      { id: "on", label: "Every round" },
      { id: "off", label: "Off" },
    ],
  },
  {
    id: "saps",
    label: "A foe is sapped by",
    rule: "SD-5",
    kind: "pick",
    values: [
      { id: "last", label: "Taking Focus from 1 to 0" },
      { id: "any", label: "Any failed save that leaves it at 0" },
    ],
  },
  {
    id: "extraRolls",
    label: "Aim True’s extra rolls",
    rule: "SD-10",
    kind: "pick",
    values: [
      { id: "bonus", label: "With the flat damage bonus" },
      { id: "dice", label: "Weapon dice only" },
    ],
  },
  {
    id: "dodgeDc",
    label: "The DC of Dodge’s save",
    rule: "SD-11",
    kind: "pick",
    values: [
      { id: "attack", label: "The attack roll’s total" },
      { id: "level", label: "10 + half the attacker’s level + Focus" },
    ],
  },
];
