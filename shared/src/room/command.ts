import { z } from "zod";
import { MODIFIER_KINDS, TEMPERAMENTS } from "../engine/character.ts";
import { PACES } from "../engine/log.ts";
import { BACKDROPS } from "../engine/look.ts";
import { draftSchema, GAME_IDS, key } from "../games/draft.ts";
import { bonus, fame, label, line, whole } from "../games/fields.ts";
import { LIMITS } from "../limits.ts";
import { checkRule, faultWords } from "../own-rule/checks.ts";
import { SYSTEM_IDS } from "../systems/catalogue.ts";

/** 128 bits or more, as base64url or hex. */
export const tokenSchema = z.string().regex(/^[\w-]{22,128}$/, "is not a token");

const name = line(LIMITS.name);
const count = z.int().min(0);
const ids = z.array(key).max(LIMITS.characters);
const side = whole(0, LIMITS.characters);
/** Refuses the command, and names them, if it would unseal anybody. */
const warn = z.boolean().optional();

const rounds = whole(1, 999).optional();

export const ownRuleSchema = z.unknown().transform((input, context) => {
  const checked = checkRule(input);
  if (checked.ok) return checked.value;
  context.addIssue(`cannot be played. ${faultWords(checked.faults)}`);
  return z.NEVER;
});

const answer = z.object({
  choice: key,
  values: z
    .record(key, z.union([z.number(), z.array(key).max(LIMITS.fighters), line(LIMITS.words, 0)]))
    .default({}),
});

/** Where a new character comes from. `character` is an unclaimed one already on the roster. */
const source = z.discriminatedUnion("from", [
  z.object({ from: z.literal("readyMade"), game: z.enum(GAME_IDS), id: key }),
  z.object({ from: z.literal("draft"), draft: draftSchema }),
  z.object({ from: z.literal("roster"), character: key }),
]);

const change = z.discriminatedUnion("type", [
  z.object({ type: z.literal("meter"), who: key, meter: key, to: whole(-LIMITS.number) }),
  /** On a meter of health, `by` is healing, or damage if it is negative. */
  z.object({ type: z.literal("shift"), who: key, meter: key, by: whole(-LIMITS.number) }),
  z.object({
    type: z.literal("condition"),
    who: key,
    /** One of the game's, or `own:` and a name. */
    condition: label,
    on: z.boolean(),
    rounds,
  }),
  z.object({
    type: z.literal("addModifier"),
    who: key,
    modifier: z.object({ name: label, value: bonus, changes: z.enum(MODIFIER_KINDS), rounds }),
  }),
  /** Without `changes`, it drops every modifier of that name. */
  z.object({
    type: z.literal("dropModifier"),
    who: key,
    name: label,
    changes: z.enum(MODIFIER_KINDS).optional(),
  }),
  z.object({ type: z.literal("remove"), who: key }),
  /** `winner` is a side. Without one, the duel is called off. */
  z.object({
    type: z.literal("end"),
    winner: side.optional(),
    losers: z.enum(["fled", "surrendered"]).optional(),
  }),
]);

export const settingsSchema = z.object({
  pace: z.enum(PACES),
  cue: z.boolean(),
  timer: z.union([z.literal(0), whole(5, 3600)], "must be 0, or from 5 to 3600 seconds"),
  online: z.boolean(),
  locked: z.boolean(),
  showQr: z.boolean(),
  address: z
    .url({ protocol: /^https?$/ })
    .max(LIMITS.words)
    .nullable(),
  practice: z.boolean(),
  words: z.boolean(),
  audience: z.boolean(),
});

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape }) as z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape>;
}

/** Who may send which is in `permission.ts`. */
export const commandSchema = z.discriminatedUnion(
  "type",
  [
    /** Gives the handshake's token a seat. A ready-made character takes the player's name. */
    command("join", { name, source: source.optional() }),
    /** The GM's `pass` lets a barred device ask. */
    command("claimSeat", { seat: key, pass: label.optional() }),
    command("answerClaim", { claim: key, approve: z.boolean() }),
    /** Lets the phones that were refused or removed ask again. */
    command("forgetRefusals", {}),
    command("renameSeat", { seat: key, name }),
    /** A player may remove their own, to step back and watch. */
    command("removeSeat", { seat: key }),
    /** For the sender's own seat, unless the GM names one. */
    command("setRealDice", { on: z.boolean(), seat: key.optional() }),
    /** The GM's browser makes the new token, and reconnects with it. */
    command("replaceGmLink", { token: tokenSchema }),
    command("changeSettings", { settings: settingsSchema.partial() }),
    /** A blank one leaves the room with only its code. */
    command("nameRoom", { name: line(LIMITS.label, 0) }),
    command("deleteRoom", {}),
    /**
     * Starts a practice room's duel afresh, against foes of this temperament. In an empty room it first seats the
     * sender among the system's cast. `ownRule` is played from then on, where the system plays the GM's own.
     */
    command("practise", {
      temperament: z.enum(TEMPERAMENTS),
      twoOnTwo: z.boolean().optional(),
      ownRule: ownRuleSchema.optional(),
    }),

    /**
     * A player's joins their seat, in place of `replace` if given. The GM's are NPCs unless `npc` is false.
     * Between duels, a character of the chosen system's game is also placed in the set-up.
     */
    command("addCharacter", {
      source,
      count: whole(1, LIMITS.fighters).optional(),
      npc: z.boolean().optional(),
      replace: key.optional(),
      /** Any id. Sent again, it replaces whoever it added before. */
      pickId: key.optional(),
    }),
    /** An `id` is kept where it is free, so that bites still name the right biter. */
    command("importRoster", {
      characters: z
        .array(
          z.object({
            draft: draftSchema,
            npc: z.boolean(),
            hidden: z.boolean(),
            id: key.optional(),
            ...fame,
          }),
        )
        .max(LIMITS.characters),
      /** Those of the chosen system's game are also placed in the set-up. */
      place: z.boolean().optional(),
    }),
    command("editCharacter", { character: key, draft: draftSchema, warn }),
    command("removeCharacter", { character: key }),
    command("assignCharacter", { character: key, seat: key.nullable() }),
    command("setHidden", { character: key, hidden: z.boolean() }),
    /** For its poster. A blank one is taken off, and one left out stays. */
    command("setFame", { character: key, ...fame }),
    /** A JPEG, PNG or WebP file, as base64. Null takes theirs away. */
    command("setPhoto", { characters: ids.min(1), photo: z.base64("is not base64").nullable() }),
    command("setBot", { characters: ids, temperament: z.enum(TEMPERAMENTS).nullable() }),
    /** "Everyone fresh", for the chosen system's game. */
    command("freshen", {}),
    command("rosterAction", { answer }),

    command("chooseSystem", { system: z.enum(SYSTEM_IDS) }),
    /** For a system that plays the GM's own rule. The room keeps it, in place of any of the same name. */
    command("chooseRule", { ownRule: ownRuleSchema }),
    /** The set-up and the scenes keep their copies. */
    command("forgetRule", { name: label }),
    /** `options` are merged into those already set. A blank `title` or `stakes`, or a null `leader`, clears it. */
    command("changeSetup", {
      entries: z
        .array(z.object({ character: key, side, roles: z.array(key).max(8).default([]) }))
        .max(LIMITS.characters)
        .optional(),
      options: z.record(key, z.union([key, z.number()])).optional(),
      sparring: z.boolean().optional(),
      title: line(LIMITS.label, 0).optional(),
      stakes: line(LIMITS.stakes, 0).optional(),
      leader: key.nullable().optional(),
      /** The setting. Null gives the system its own back. */
      backdrop: z.enum(BACKDROPS).nullable().optional(),
    }),
    /** Saves the set-up as a new scene, or over `scene`. */
    command("saveScene", { name: label, scene: key.optional() }),
    command("duplicateScene", { scene: key }),
    command("deleteScene", { scene: key }),
    /** Makes the scene the set-up, with the characters of the `present` seats, and starts it if asked. */
    command("loadScene", { scene: key, present: z.array(key).max(LIMITS.seats), start: z.boolean() }),
    /** Also a rematch, once a duel is over. `fresh` heals those taking part first. */
    command("start", { fresh: z.boolean().optional() }),
    /** Leaves a finished duel for the set-up. */
    command("closeDuel", {}),

    command("answer", { prompt: key, answer: answer.extend({ says: line(LIMITS.spoken, 0).optional() }) }),
    command("unseal", { prompt: key }),
    /** Answers for these characters now, and again at every prompt of this kind. */
    command("order", { characters: ids.min(1), kind: key, answer, spread: z.boolean() }),
    command("cancelOrders", { characters: ids }),
    /** The GM's cue. Whoever has not answered takes the prompt's default. */
    command("reveal", { ask: key }),
    /** The server rolls each face that is null, or all of them if there is no `faces`. */
    command("roll", {
      rolls: z
        .array(
          z.object({
            need: z.string().max(LIMITS.words),
            faces: z.array(z.number().nullable()).max(10_000).optional(),
          }),
        )
        .min(1)
        .max(1000),
    }),
    /** The GM has entered the effect that the duel was waiting for, or gives it here as a power of the duel's game. */
    command("ruled", {
      need: z.string().max(LIMITS.words),
      as: z
        .object({
          power: z.unknown(),
          targets: z.array(key).min(1).max(LIMITS.fighters),
          keep: z.boolean().optional(),
        })
        .optional(),
    }),
    command("act", { ask: key, answer, warn }),
    /** A player asks the GM for an action, or takes the request back; the GM's `on: false` dismisses it. */
    command("request", { action: key, on: z.boolean() }),
    /** A meter or a condition can also be changed between duels. */
    command("overrule", { change, warn }),
    command("addFighter", { character: key, side, warn }),
    /** Both are the view's, so that a double click undoes once, and a late one nothing. */
    command("undo", { ask: key, depth: count }),
    /** Lets bots, orders and the timer go on after an undo. */
    command("resume", {}),
    command("skip", {}),
    command("nudge", { character: key }),

    /** Once in a duel, for a character in the view's `lastWords`. */
    command("lastWords", { character: key, says: line(LIMITS.spoken) }),
    /** For the duel that has just ended. A blank one gives the paper its own back. */
    command("rewriteHeadline", { headline: line(LIMITS.label, 0) }),
  ],
  "is not a command that this server knows",
);

export type Command = z.output<typeof commandSchema>;
export type CommandInput = z.input<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
export type Source = z.output<typeof source>;
