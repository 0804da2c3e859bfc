import { COMBAT_COACHING } from "../../games/combat/coaching.ts";

export const COACHING: Record<string, string> = {
  ...COMBAT_COACHING,
  prequel: "Nobody strikes yet. Each round buys you an edge, and buys your foe one too.",
  "prequel/aim": "It never fails, and the dice pile up. But they all ride on your first attack.",
  "prequel/menace": "Best against a foe with a lot of aim, since one miss wastes it all.",
  "prequel/feint": "It protects your aim, which counts only if your first attack hits.",
  "prequel/steady": "The cure for fear, and your best chance of striking first.",
  "prequel/end": "End it while you are ahead. Your foes may lose a turn to surprise.",
  draw: "Everyone gets one action. Attack whoever your aim is on.",
  "draw/attack": "Even if you are dropped, you still strike when your initiative is within 5.",
  "draw/dodge": "For when a foe has far more aim on you than you have on anyone.",
  "draw/advance": "A blade is no use from this far.",
  "turn/attack": "Finish the wounded first. A bow has disadvantage while a foe is in melee with you.",
  "turn/dodge": "It buys time for your friends, and wins nothing alone.",
  "turn/advance": "A blade is no use from this far.",
};
