import { z } from "zod";
import type { AudienceRequest, AudienceView, CallerView, Noise, Scorer } from "./audience/messages.ts";
import { TEMPERAMENTS } from "./engine/character.ts";
import type { Passage } from "./engine/log.ts";
import { type CommandInput, commandSchema, ownRuleSchema, tokenSchema } from "./room/command.ts";
import type { SeatId } from "./room/room.ts";
import type { DuelSummary, PosterView, RoomView } from "./room/view.ts";
import { SYSTEM_IDS } from "./systems/catalogue.ts";

/** Later releases only add to the protocol, so this number changes only if that promise cannot be kept. */
export type ProtocolVersion = 1;

/** Socket.IO's `auth`. A browser makes its own token, and `join` gives that token a seat. */
export const handshakeSchema = z.object({
  protocol: z.literal(1 satisfies ProtocolVersion),
  code: z.string().max(200),
  token: tokenSchema.optional(),
  /** Welcomes then hold only the end of a long log, and `earlier` gives the rest. */
  log: z.literal("end").optional(),
});

const commandId = z.string().regex(/^[\w.-]{1,64}$/);

/** The sender makes the id. Sending the same one again is acknowledged, and does nothing more. */
export const envelopeSchema = z.object({
  id: commandId,
  command: commandSchema,
  replaces: z.array(commandId).max(16).optional(),
});

export const replayRequestSchema = z.object({
  duel: z
    .int()
    .min(1)
    .max(2 ** 31 - 1),
});

export const earlierRequestSchema = replayRequestSchema.extend({
  step: z.int().min(1),
  most: z.int().min(1).optional(),
});

export const postersRequestSchema = z.object({ through: z.int().min(0).optional() }).default({});

/** The body of `POST /api/rooms/CODE/npcs`. */
export const npcsRequestSchema = z.object({ token: tokenSchema });

/** The body of `POST /api/rooms`. */
export const newRoomSchema = z.object({
  system: z.enum(SYSTEM_IDS).optional(),
  /** Opens it as a practice room, with a seat for `token` and a duel under way. */
  practice: z
    .object({
      token: tokenSchema,
      temperament: z.enum(TEMPERAMENTS),
      twoOnTwo: z.boolean().optional(),
      ownRule: ownRuleSchema.optional(),
    })
    .optional(),
});

export type NewRoomRequest = z.input<typeof newRoomSchema>;

export type Handshake = z.input<typeof handshakeSchema>;

export type EarlierRequest = z.input<typeof earlierRequestSchema>;

export interface Envelope {
  id: string;
  command: CommandInput;
  /** Ids of the sender's unanswered commands, which are refused if they arrive after this one. */
  replaces?: string[];
}

/** `unseals` answers a command's `warn`: the characters who would have to lock in again. */
export type Reply<T = object> = ({ ok: true } & T) | { ok: false; reason: string; unseals?: string[] };

/** The `data` of a refused connection's error, whose message is fit to show. */
export interface Rejection {
  cause: "noRoom" | "outdated" | "newerData" | "invalid" | "busy" | "unavailable";
}

export interface Welcome {
  step: number;
  /** The server's clock, as a first guess until `time` has measured it. */
  now: number;
  view: RoomView;
  /** The duel in play, or nothing between duels. It is whole unless the handshake asked for its end. */
  log: Passage[];
  /** Origins at which the room can be joined, the likeliest first. `local` ones work only on this network. */
  addresses: { url: string; label: string; local: boolean }[];
  /** The path of the page's entry script in the server's build. A page with another is offered a reload. */
  build: string | null;
}

/** From a server that has both a public address and its own network's. It stands in for the welcome's addresses. */
export interface Reach {
  /** The private ones are sent only to screens on that network. */
  addresses: Welcome["addresses"];
  /** Which of them works from anywhere; null while a tunnel has given none. */
  publicUrl: string | null;
  /** For the GM: what is wrong with the tunnel, and what to do. */
  notice: string | null;
}

/** One for every step, so a gap in the numbers means that something was missed. */
export interface Update {
  step: number;
  changes: Partial<RoomView>;
  passage?: Passage;
}

export interface Presence {
  gm: boolean;
  seats: SeatId[];
  spectators: number;
}

export interface ServerEvents {
  /** On every connect, and whenever the viewer's role or sight changes. It replaces all that came before. */
  welcome(welcome: Welcome): void;
  update(update: Update): void;
  presence(presence: Presence): void;
  /** The server cannot store moves; null once it can again. */
  trouble(message: string | null): void;
  reach(reach: Reach): void;
  /** The room has been deleted. */
  closed(): void;
  /** These three go only to a socket that attends. */
  audience(audience: AudienceView): void;
  caller(caller: CallerView): void;
  noise(noise: Noise): void;
}

export interface ClientEvents {
  command(envelope: Envelope, reply: (reply: Reply) => void): void;
  /** Asks for a fresh `welcome`, which arrives before the reply. */
  sync(reply: (reply: Reply) => void): void;
  time(reply: (now: number) => void): void;
  /** Finished duels, newest first. */
  history(reply: (reply: Reply<{ duels: DuelSummary[] }>) => void): void;
  /** The duel that has just ended is on their records only if its number is given as `through`. */
  posters(request: { through?: number }, reply: (reply: Reply<{ posters: PosterView[] }>) => void): void;
  /** What replaces the stand-in with this `duel` and `step`. It may begin with another. */
  earlier(request: EarlierRequest, reply: (reply: Reply<{ log: Passage[] }>) => void): void;
  /** None of these is a step. `names` answers `listNames`. */
  audience(request: AudienceRequest, reply: (reply: Reply<{ names?: Scorer[] }>) => void): void;
  /** A duel's whole log, undone beats included, as this viewer may see it. */
  replay(request: { duel: number }, reply: (reply: Reply<{ log: Passage[] }>) => void): void;
}
