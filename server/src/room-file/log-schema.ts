import type {
  Beat,
  Card,
  Ending,
  Fame,
  Modifier,
  Note,
  Outcome,
  Premise,
  Purpose,
  Rivalry,
  Roll,
  SheetChange,
  ShownModifier,
} from "@standoff/shared/engine/beat";
import { MODIFIER_KINDS, type NamedModifier } from "@standoff/shared/engine/character";
import type {
  ConditionDisplay,
  Display,
  DisplayChange,
  FighterDisplay,
  Meter,
  Phase,
  Posture,
  Scenery,
  Token,
} from "@standoff/shared/engine/display";
import { PACES, type Passage } from "@standoff/shared/engine/log";
import { ARMS, BACKDROPS, CREATURES, type Form, ICONS, LOOKS, type Look } from "@standoff/shared/engine/look";
import { whole } from "@standoff/shared/games/fields";
import { LIMITS } from "@standoff/shared/limits";
import { ownRuleSchema } from "@standoff/shared/room/command";
import type { DuelSummary } from "@standoff/shared/room/view";
import { SYSTEM_IDS } from "@standoff/shared/systems/catalogue";
import { z } from "zod";
import { allOf, amount, count, type Fields, flag, id, instant, objectOf, text } from "./fields.ts";

// A finished duel, as a file holds it. Screens trust a log, so every beat is checked.

const icon = z.enum(ICONS);
const ids = z.array(id).max(LIMITS.characters);
const rounds = amount.optional();

export const lookFields: Fields<Look> = {
  figure: whole(0, LOOKS - 1),
  face: whole(0, LOOKS - 1),
  colour: whole(0, LOOKS - 1),
  creature: z.enum(CREATURES).optional(),
};

export const premiseFields: Fields<Premise> = {
  title: text.optional(),
  stakes: text.optional(),
  leader: id.optional(),
};

export const optionsSchema = z.record(id, z.union([text, amount]));

const tokens = z.array(
  objectOf<Token>({
    kind: id,
    label: text,
    icon,
    source: text.optional(),
    count: amount.optional(),
    on: id.optional(),
  }),
);

export const namedModifiers = z.array(
  objectOf<NamedModifier>({
    name: text,
    value: amount,
    changes: z.enum(MODIFIER_KINDS),
    rounds,
    of: id.optional(),
  }),
);

const fighterFields: Fields<FighterDisplay> = {
  id,
  name: text,
  look: objectOf<FighterDisplay["look"]>({ ...lookFields, dressedFor: z.enum(ARMS).optional() }),
  form: allOf<Form>()(["mortal", "beast", "zombie"]),
  side: count,
  npc: z.boolean(),
  posture: allOf<Posture>()(["standing", "stunned", "prone", "down", "dead", "yielded", "gone"]),
  health: text,
  conditions: z.array(objectOf<ConditionDisplay>({ id, label: text, icon, rounds })),
  meters: z
    .array(
      objectOf<Meter>({
        id: text,
        label: text,
        min: amount,
        max: amount.nullable(),
        value: amount,
        spare: flag,
        passing: flag,
      }),
    )
    .optional(),
  modifiers: namedModifiers.optional(),
  arms: z.enum(ARMS),
  tokens,
  secrets: tokens.optional(),
  initiative: amount.nullable().optional(),
  next: text.nullable(),
};

const fighter = objectOf<FighterDisplay>(fighterFields);

const sceneryFields: Fields<Scenery> = {
  phase: objectOf<Phase>({ id, label: text, rule: text }),
  round: count,
  backdrop: z.enum(BACKDROPS),
  order: ids,
  turn: id.nullable(),
  tokens,
};

const display = objectOf<Display>({ ...sceneryFields, fighters: z.array(fighter).max(LIMITS.characters) });

const fighterChange = z
  .object(fighterFields)
  .partial()
  .refine((change) => !change.id || fighter.safeParse(change).success, "is a newcomer who is not whole");

const after: z.ZodType<DisplayChange> = z
  .object({ ...sceneryFields, fighters: z.record(id, fighterChange) })
  .partial();

const modifierFields: Fields<Modifier> = { name: text, value: amount, of: id.optional() };
const modifiers = z.array(objectOf<Modifier>(modifierFields)).optional();

const outcomeFields: Fields<Outcome> = {
  ending: allOf<Ending>()(["victory", "draw", "handedBack", "averted", "calledOff"]),
  winners: ids,
  blamed: id.optional(),
  fled: ids.optional(),
  surrendered: ids.optional(),
};

const card = objectOf<Card>({
  who: id,
  choice: text,
  label: text,
  verb: text,
  icon,
  targets: ids,
  details: z.array(text),
  words: text.optional(),
  says: text.optional(),
});

const stat = z.union([amount, text]).optional();

/** `omitted` and `drawn` are only ever sent, in an abridged log. */
type FactFields<Type> = Fields<
  Omit<Extract<Beat, { type: Type }>, "type" | "rule" | "move" | "after" | "omitted" | "drawn">
>;

const FACTS: { [Type in Beat["type"]]: FactFields<Type> } = {
  begin: {
    system: z.enum(SYSTEM_IDS),
    options: optionsSchema,
    sparring: z.boolean(),
    display,
    ownRule: ownRuleSchema.optional(),
    ...premiseFields,
    rivalry: objectOf<Rivalry>({
      between: z.tuple([id, id]),
      met: count,
      wins: z.tuple([count, count]),
    }).optional(),
    leaderFame: objectOf<Fame>({ epithet: text.optional(), bounty: text.optional() }).optional(),
  },
  phase: { label: text, round: count, turn: id.optional() },
  reveal: { cards: z.array(card), final: flag, open: flag },
  roll: {
    who: id,
    purpose: allOf<Purpose>()([
      "attack",
      "targeting",
      "confirm",
      "damage",
      "healing",
      "skill",
      "save",
      "initiative",
      "other",
    ]),
    label: text,
    target: id.optional(),
    dice: z.array(count),
    faces: z.array(count),
    dropped: z.array(count).optional(),
    extra: z.array(count).optional(),
    successOn: amount.optional(),
    modifiers: z.array(objectOf<ShownModifier>({ ...modifierFields, value: amount.optional() })).optional(),
    total: amount.optional(),
    against: objectOf<NonNullable<Roll["against"]>>({
      label: text,
      of: id.optional(),
      value: amount.optional(),
      modifiers,
      goal: flag,
      under: flag,
    }).optional(),
    success: z.boolean().optional(),
    verdict: text.optional(),
    ofTarget: flag,
    typed: flag,
    together: flag,
  },
  hit: {
    who: id,
    by: id.optional(),
    amount,
    kind: text.optional(),
    critical: flag,
    blunted: flag,
    rolled: amount.optional(),
    defences: modifiers,
    halvedFrom: amount.optional(),
  },
  condition: {
    who: id,
    condition: id.optional(),
    label: text,
    icon,
    on: z.boolean(),
    rounds,
    modifier: flag,
  },
  fall: {
    who: id,
    by: id.optional(),
    state: allOf<Extract<Beat, { type: "fall" }>["state"]>()(["dead", "dying", "unconscious", "beaten"]),
  },
  event: {
    event: id,
    who: id.optional(),
    target: id.optional(),
    value: amount.optional(),
    words: text.optional(),
    label: text.optional(),
  },
  note: {
    act: allOf<Note["act"]>()([
      "meter",
      "damage",
      "healing",
      "powerKept",
      "conditionOn",
      "conditionOff",
      "modifierOn",
      "modifierOff",
      "removed",
      "joined",
      "edited",
      "answeredFor",
      "forced",
      "timedOut",
      "handedToGm",
      "handedToPlayer",
      "handedToBot",
      "handedToDevice",
      "lastWords",
      "headline",
    ]),
    who: id,
    label: text.optional(),
    value: amount.optional(),
    replaces: amount.optional(),
    changes: z.enum(MODIFIER_KINDS).optional(),
    rounds,
    player: text.optional(),
    edits: z.array(objectOf<SheetChange>({ label: text, from: stat, to: stat })).optional(),
    words: text.optional(),
  },
  undo: { to: count, label: text, reopened: flag, display },
  outcome: outcomeFields,
};

const beats = Object.entries(FACTS).map(([type, fields]) =>
  z.object({ type: z.literal(type), rule: text, ...fields, move: count, after: after.optional() }),
) as z.ZodObject[] as [z.ZodObject];

/** As a viewer is sent it, with no `keepers`. */
export const passageSchema = objectOf<Omit<Passage, "keepers">>({
  step: count.min(1),
  duel: count.min(1),
  startsAt: instant,
  pace: z.enum(PACES),
  lasts: amount.optional(),
  beats: z
    .array(z.discriminatedUnion("type", beats, "is no kind of beat") as unknown as z.ZodType<Beat>)
    .min(1),
});

export const summarySchema = objectOf<DuelSummary>({
  number: count.min(1),
  system: z.enum(SYSTEM_IDS),
  ruleName: text.optional(),
  endedAt: instant,
  fighters: z
    .array(objectOf<DuelSummary["fighters"][number]>({ id, name: text, side: count, npc: flag }))
    .max(LIMITS.fighters),
  outcome: objectOf<Outcome>(outcomeFields),
  friendly: flag,
  fellings: z
    .array(z.object({ who: id, by: id }))
    .max(LIMITS.fighters)
    .optional(),
});
