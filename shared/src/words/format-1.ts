// Beats of format 1 hold a label where later ones also hold a fact. These labels are as they were stored, and
// never follow a rewording.

/** The ids of the conditions that have words of their own. */
export const CONDITIONS_BY_LABEL: ReadonlyMap<string, string> = new Map([
  ["Yielded", "yielded"],
  ["Gun broken", "broken"],
  ["Weapon dropped", "dropped"],
  ["Soul lost", "soulless"],
]);

/** The one number to meet that was a goal. */
export const GOAL_LABEL = "To kill";

/** The verdicts that said what became of the target. */
export const VERDICTS_OF_TARGET = ["Fooled", "Not fooled", "Rattled", "Unmoved", "Held off"];
