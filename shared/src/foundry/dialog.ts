import type { Foundry } from "./api.ts";
import { causeOf } from "./prepared.ts";

export interface DialogSection {
  heading: string;
  lines: string[];
}

interface Question {
  lead: string;
  sections?: DialogSection[];
  /** What a box of text holds at first. There is no box without it. */
  text?: string;
  button?: string;
}

function literal(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Resolves to the text in the box, or to null if the dialog was closed instead. */
export function ask({ foundry }: Foundry, question: Question): Promise<string | null> {
  const { lead, sections = [], text, button = "Close" } = question;
  const lists = sections.map(({ heading, lines }) => {
    const items = lines.map((line) => `<li>${literal(line)}</li>`).join("");
    return `<p><strong>${literal(heading)}</strong></p><ul>${items}</ul>`;
  });
  const box = text === undefined ? "" : `<textarea name="text" rows="5">${literal(text)}</textarea>`;
  return foundry.applications.api.DialogV2.prompt({
    window: { title: "Standoff" },
    position: { width: 520 },
    content: `<p>${literal(lead)}</p><div style="max-height: 50vh; overflow: auto">${lists.join("")}</div>${box}`,
    rejectClose: false,
    ok: { label: button, callback: (_, { form }) => form.elements.text?.value ?? "" },
  });
}

/** Foundry would say only that the macro has an error. */
export async function explained(foundry: Foundry, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    await ask(foundry, { lead: causeOf(error) });
  }
}
