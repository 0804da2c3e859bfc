import { GM } from "../../engine/character.ts";
import type { Phase } from "../../engine/display.ts";
import type { Prompt } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import type { Table } from "../../engine/table.ts";

export const HAND_BACK: Phase = { id: "handBack", label: "A lull in the fight", rule: "NC-2" };

export const HAND_BACK_PROMPT: Prompt = {
  who: GM,
  kind: "handBack",
  title: "The fight is not over. Where does it go on?",
  rule: "NC-2",
  sealed: false,
  choices: [
    {
      id: "table",
      label: "Back to the table",
      line: "End here, and take the turn order, health and conditions to your own map.",
      verb: "takes the fight back to the table",
      icon: "table",
      fields: [],
      grave: true,
    },
    {
      id: "fight",
      label: "Keep fighting here",
      line: "Play on in turns, with no map, until one side is left.",
      verb: "lets the fight go on",
      icon: "dice",
      fields: [],
    },
  ],
  fallback: { choice: "fight", values: {} },
};

/** NC-2: returns only if the fight goes on here. */
export function resolveHandBack(table: Pick<Table, "end">, answers: Answers): void {
  if (answers[GM]?.choice === "table") table.end("NC-2", { ending: "handedBack", winners: [] });
}
