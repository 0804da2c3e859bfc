import { ARMS } from "../../engine/look.ts";
import { type Editor, type EditorField, named, type Values } from "../editor.ts";
import { isEditable, type Trait } from "./sheet.ts";

function fieldsFor(sheet: Values): EditorField[] {
  return (sheet.traits as Trait[]).flatMap((trait, place): EditorField[] => {
    const { name, usual, meter, unused } = trait;
    if (unused || !isEditable(trait)) return [];
    const type = meter ? "count" : typeof usual === "string" ? "dice" : "bonus";
    return [{ key: `traits.${place}.value`, label: name, type, hint: `Usually ${usual}` }];
  });
}

export const editor: Editor = {
  fields: [
    { key: "arms", label: "In hand", type: "one", options: named(ARMS), hint: "Only for the picture" },
  ],
  fieldsFor,
  lists: [],
  quick: {
    keys: ["arms"],
    sheet: () => ({ arms: "pistol", traits: [] }),
    note: () => "Any numbers start as the rule has them. Edit the character afterwards to change them.",
  },
};
