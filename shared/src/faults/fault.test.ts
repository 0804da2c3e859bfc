import { expect, test } from "vitest";
import { z } from "zod";
import { earlierRequestSchema, envelopeSchema, handshakeSchema, newRoomSchema } from "../protocol.ts";
import { draft } from "../room/testing/street.ts";
import { parseWith } from "./fault.ts";
import { fieldName } from "./field-names.ts";

const edit = (sheet) => ({ type: "editCharacter", character: "doc", draft: draft("Doc", sheet) });
const [pistol] = draft("Doc").sheet.weapons;

test.each([
  [
    { type: "overrule", change: { type: "meter", who: "doc", meter: "hp", to: 2.5 } },
    "The new value must be a whole number.",
  ],
  [edit({ senseMotive: 1000 }), "The Sense Motive bonus must be at most 999."],
  [edit({ weapons: [pistol, { ...pistol, range: -1 }] }), "The range (weapon 2) must be at least 0."],
  [
    edit({ weapons: [{ ...pistol, types: [] }] }),
    "The list of damage types (weapon 1) must have at least 1 entry.",
  ],
  [
    { type: "roll", rolls: [{ need: "a", faces: [1, "x"] }] },
    "The value for die 2 (roll 1) must be a number.",
  ],
  [{ type: "changeSetup", options: { hp: true } }, "The option is not in a form that Standoff reads."],
])("a fault is told in people's words: %#", (command, error) => {
  expect(parseWith(envelopeSchema, { id: "1", command }, "message")).toEqual({ ok: false, error });
});

test("a key without a name goes by what holds it", () => {
  const schema = z.object({ sheet: z.object({ gritPool: z.number() }) });
  expect(parseWith(schema, { sheet: { gritPool: "x" } }, "message").error).toBe(
    "The character sheet must be a number.",
  );
});

function fieldsOf(schema, parent?) {
  const inner = [schema.items, schema.anyOf, schema.oneOf, schema.allOf].flat().filter(Boolean);
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, field]) => [
      [key, parent],
      ...fieldsOf(field, key),
    ]),
    ...inner.flatMap((each) => fieldsOf(each, parent)),
  ];
}

test("every field of every command, sheet and request has a name, in field-names.ts or its game's listing", () => {
  const fields = [envelopeSchema, handshakeSchema, newRoomSchema, earlierRequestSchema].flatMap((schema) =>
    fieldsOf(z.toJSONSchema(schema, { io: "input" })),
  );
  expect(fields).toContainEqual(["twoHanded", "weapons"]);
  expect([...new Set(fields.filter(([key, parent]) => !fieldName(key, parent)).map(([key]) => key))]).toEqual(
    [],
  );
});
