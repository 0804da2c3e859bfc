import type { Envelope, Reply } from "@standoff/shared/protocol";
import type { CommandInput } from "@standoff/shared/room/command";
import { createJSONStorage } from "zustand/middleware";
import { randomHex } from "./tokens.ts";

const REPLACED = "A later tap has taken this one’s place.";
const TOO_LATE = "Your earlier tap had already left, and may be what was played.";

/** Each names the moment that it belongs to, so the server refuses one that comes too late. */
const SAFE_AFTER_RELOAD: CommandInput["type"][] = [
  "answer",
  "unseal",
  "roll",
  "ruled",
  "act",
  "reveal",
  "undo",
];

/** The protocol's limit. */
const MOST_REPLACED = 16;

interface Waiting {
  envelope: Envelope;
  /** It has been given to a socket, and so cannot be recalled for certain. */
  left: boolean;
  settle?(reply: Reply): void;
}

/** Two commands with one subject are a change of mind, and only the later is meant. */
function subjectOf(command: CommandInput): string | undefined {
  switch (command.type) {
    case "answer":
    case "unseal":
      return `prompt ${command.prompt}`;
    case "roll":
      return `roll ${command.rolls.map(({ need }) => need)}`;
    case "join":
      return "join";
    case "addCharacter":
      return command.pickId && `pick ${command.pickId}`;
    case "editCharacter":
      return `edit ${command.character}`;
    case "setPhoto":
      return `photo ${command.characters}`;
    case "act":
      return `act ${command.ask}`;
    case "order":
      return `order ${command.kind} ${command.characters}`;
    case "rosterAction":
      return `rosterAction ${command.answer.choice}`;
    default:
      return undefined;
  }
}

/** The commands that the server has not answered, oldest first. They outlive a reload of their tab. */
export class Outbox {
  private waiting: Waiting[] = [];
  private readonly key: string;
  /** Absent in a browser that forbids storage. A null stands for a command that is not kept. */
  private readonly storage = createJSONStorage<(Waiting | null)[]>(() => sessionStorage);

  /** `owner` names the room and the sender. */
  constructor(owner: string) {
    this.key = `standoff.outbox ${owner}`;
  }

  get envelopes(): Envelope[] {
    return this.waiting.map(({ envelope }) => envelope);
  }

  /** Takes up what an earlier page left. False if any of it was not safe to send, and has been dropped. */
  restore(): boolean {
    if (this.waiting.length > 0) return true;
    const stored = this.storage?.getItem(this.key);
    const kept = stored && "state" in stored ? stored.state : [];
    this.keep(kept.filter((each) => each !== null));
    return !kept.includes(null);
  }

  add(command: CommandInput, settle: (reply: Reply) => void): Envelope {
    const subject = subjectOf(command);
    const earlier = this.waiting.find(({ envelope }) => subject && subjectOf(envelope.command) === subject);
    const envelope: Envelope = { id: randomHex(8), command };
    const replaces = [...(earlier?.envelope.replaces ?? []), ...(earlier?.left ? [earlier.envelope.id] : [])];
    if (replaces.length > 0) envelope.replaces = replaces.slice(-MOST_REPLACED);
    this.keep([...this.waiting.filter((each) => each !== earlier), { envelope, left: false, settle }]);
    earlier?.settle?.({ ok: false, reason: REPLACED });
    return envelope;
  }

  markLeft(envelope: Envelope): void {
    this.keep(this.waiting.map((each) => (each.envelope === envelope ? { ...each, left: true } : each)));
  }

  /** Gives the reply as it should be shown, or nothing if the command has been answered or replaced already. */
  answer(envelope: Envelope, reply: Reply): Reply | undefined {
    const answered = this.waiting.find((each) => each.envelope === envelope);
    if (!answered) return undefined;
    this.keep(this.waiting.filter((each) => each !== answered));
    answered.settle?.(reply);
    return reply.ok || !envelope.replaces ? reply : { ...reply, reason: `${reply.reason} ${TOO_LATE}` };
  }

  private keep(waiting: Waiting[]): void {
    this.waiting = waiting;
    const kept = waiting.map((each) =>
      SAFE_AFTER_RELOAD.includes(each.envelope.command.type) ? each : null,
    );
    if (kept.length > 0) this.storage?.setItem(this.key, { state: kept });
    else this.storage?.removeItem(this.key);
  }
}
