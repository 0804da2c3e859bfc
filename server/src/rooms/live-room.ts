import { setImmediate as letOthersRun } from "node:timers/promises";
import type { AudienceRequest, Scorer } from "@standoff/shared/audience/messages";
import type { Passage } from "@standoff/shared/engine/log";
import { Refusal, refuse } from "@standoff/shared/engine/refusal";
import type { EarlierRequest } from "@standoff/shared/protocol";
import type { Command } from "@standoff/shared/room/command";
import { needsCareers } from "@standoff/shared/room/commands/setup";
import { fireDue, nextDue } from "@standoff/shared/room/due";
import { postersFor } from "@standoff/shared/room/present";
import { isAhead, JUMP_MS, retime } from "@standoff/shared/room/retime";
import type { Room } from "@standoff/shared/room/room";
import { type Step, snapshotFor, step } from "@standoff/shared/room/step";
import type { PosterView } from "@standoff/shared/room/view";
import { viewerOf } from "@standoff/shared/room/viewer";
import { Audience } from "../audience/audience.ts";
import { hashToken } from "../chance.ts";
import { originOf } from "../clock.ts";
import { photoFileOf } from "../photo-file.ts";
import { Unavailable } from "../store/store.ts";
import type { PhotoFile } from "../store/writes.ts";
import { Attendance } from "./attendance.ts";
import { Chronicle } from "./chronicle.ts";
import { type News, Screens } from "./screens.ts";
import type { Member, Services } from "./services.ts";

type Context = Parameters<typeof fireDue>[1];

export type Taken = "accepted" | "repeated";

/** How long the timer waits once someone is back in an empty room, so that the others can return too. */
export const GRACE_MS = 10_000;

const DELETED = "This room has been deleted.";

/** A withdrawn command is at most seconds behind the one that replaced it, so only the latest matter. */
const MOST_WITHDRAWN = 64;

/** The sender is part of the id, so that nobody can spend another's. */
function commandIdOf({ tokenHash }: Member, id: string): string {
  return `${tokenHash?.slice(0, 16) ?? ""}:${id}`;
}

/** Commands are kept for good, so they hold neither a token nor a photo's bytes. */
function asStored(sent: Command, photo?: PhotoFile): Command {
  if (sent.type === "replaceGmLink") return { ...sent, token: hashToken(sent.token) };
  return sent.type === "setPhoto" && photo ? { ...sent, photo: photo.id } : sent;
}

/** A room in this node's memory. Its work is done one task at a time, in order of arrival. */
export class LiveRoom {
  readonly screens: Screens;
  readonly attendance: Attendance;
  /** There is none until a screen asks about it. */
  audience: Audience | undefined;
  room: Room;
  deleted = false;
  usedAt: number;
  readonly #services: Services;
  readonly #chronicle: Chronicle;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelDue: (() => void) | undefined;
  /** The step at which a timer or a bot last failed. It is not tried again until the room changes. */
  #stuckAt = -1;
  #stopped = false;
  #graceEndsAt = 0;
  #clockOrigin: number;
  #withdrawn: string[] = [];

  constructor(room: Room, services: Services) {
    this.room = room;
    this.#services = services;
    this.#chronicle = new Chronicle(services.store);
    this.usedAt = services.clock.now();
    this.#clockOrigin = originOf(services.clock);
    this.screens = new Screens(services);
    this.attendance = new Attendance(room.code, this.screens, services);
  }

  /** On connecting, and whenever the screen asks. */
  welcome(member: Member): Promise<void> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      if (this.deleted) return this.#services.transport.send([member], "closed");
      await this.#keepTime();
      if (this.screens.empty) this.#graceEndsAt = this.#services.clock.now() + GRACE_MS;
      await this.screens.welcome(member, this.room);
      this.attendance.greet(member);
      this.schedule();
    });
  }

  leave(member: Member): Promise<void> {
    this.audience?.leave(member);
    return this.#inTurn(async () => {
      this.screens.remove(member);
      this.usedAt = this.#services.clock.now();
      if (this.#stopped) return;
      this.attendance.changedHere();
      if (this.screens.empty) this.schedule();
    });
  }

  /** `acknowledge` is called after the commit and before the broadcast. Otherwise this throws, and nothing changed. */
  command(member: Member, id: string, sent: Command, acknowledge: (taken: Taken) => void): Promise<void> {
    const photo = sent.type === "setPhoto" && sent.photo !== null ? photoFileOf(sent.photo) : undefined;
    const command = asStored(sent, photo);
    const { tokenHash } = member;
    const commandId = commandIdOf(member, id);
    return this.#inTurn(async () => {
      await this.#keepTime();
      const { store } = this.#services;
      for (;;) {
        if (this.deleted) refuse(DELETED);
        let failure: unknown;
        try {
          if (this.#withdrawn.includes(commandId)) refuse("A later tap has taken this one’s place.");
          const key = snapshotFor(this.room, command);
          const snapshot = key && (await store.snapshot(this.room.code, key));
          const careers = needsCareers(this.room, command)
            ? await this.#chronicle.careers(this.room)
            : undefined;
          const make = (context: Context): Step =>
            step(
              this.room,
              { tokenHash },
              command,
              snapshot || careers ? { ...context, snapshot, careers } : context,
            );
          if (await this.#commit(commandId, command, make, () => acknowledge("accepted"), photo)) return;
        } catch (error) {
          if (error instanceof Unavailable) throw error;
          failure = error;
        }
        // Before refusing: this node may be behind, or the command may have been carried out already.
        const moved = await this.#catchUp();
        if (await store.hasCommand(this.room.code, commandId)) return acknowledge("repeated");
        if (!moved) throw failure ?? new Refusal("The room changed at the same moment. Try again.");
      }
    });
  }

  /** A command left in a dying connection can arrive after the one that replaced it on a new one. */
  withdraw(member: Member, ids: string[]): void {
    this.#withdrawn = [...this.#withdrawn, ...ids.map((id) => commandIdOf(member, id))].slice(
      -MOST_WITHDRAWN,
    );
  }

  replay({ tokenHash }: Member, duel: number): Promise<Passage[]> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      return this.screens.logs.replay(this.room, viewerOf(this.room, tokenHash), duel);
    });
  }

  /** Out of turn, like posters. */
  earlier({ tokenHash }: Member, request: EarlierRequest): Promise<Passage[]> {
    return this.screens.logs.earlier(() => [this.room, viewerOf(this.room, tokenHash)], request);
  }

  /** Out of turn, so that a crowd asking for them delays no step. */
  async posters({ tokenHash }: Member, through = 0): Promise<PosterView[]> {
    const { room } = this;
    return postersFor(room, await this.#chronicle.careers(room, through), viewerOf(room, tokenHash));
  }

  /** Out of turn, as the posters are. */
  askAudience(member: Member, request: AudienceRequest): Promise<Scorer[] | undefined> {
    this.audience ??= new Audience(this, this.#services);
    return this.audience.ask(member, request);
  }

  /** For each arrival. A crowd is let in one at a time, so that other rooms play on meanwhile. */
  open(): Promise<void> {
    return this.#inTurn(async () => {
      await letOthersRun();
      await this.#catchUp();
    });
  }

  /** Takes up whatever other nodes have committed, unless this one has reached step `heard` by then. */
  refresh(heard: number): Promise<void> {
    return this.#inTurn(async () => {
      if (heard > this.room.step) await this.#catchUp();
    });
  }

  /** If the clock has been set, puts the room and its screens on the new time. */
  keepTime(): Promise<void> {
    return this.#inTurn(() => this.#keepTime());
  }

  /** Sets the alarm for the next timer, bot or standing order. An empty room waits for its people. */
  schedule(): void {
    this.#cancelDue?.();
    this.#cancelDue = undefined;
    if (this.#stopped || this.deleted || this.screens.empty || this.#stuckAt === this.room.step) return;
    const { clock } = this.#services;
    try {
      const due = this.#nextDue();
      if (due)
        this.#cancelDue = clock.after(Math.max(0, due.at - clock.now()), () =>
          this.#inTurn(() => this.#fire()),
        );
    } catch (error) {
      this.#stick(error);
    }
  }

  /** Resolves once the work in hand is done. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.schedule();
    await this.#queue;
    this.attendance.stop();
    await this.audience?.stop();
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  #nextDue(): ReturnType<typeof nextDue> {
    const due = nextDue(this.room);
    if (!due || due.at !== this.room.play?.deadline) return due;
    return { ...due, at: Math.max(due.at, this.#graceEndsAt) };
  }

  async #keepTime(): Promise<void> {
    const { clock, log } = this.#services;
    const origin = originOf(clock);
    const jumped = Math.abs(origin - this.#clockOrigin) > JUMP_MS || isAhead(this.room, clock.now());
    if (!jumped || this.deleted || this.#stopped) return;
    this.#graceEndsAt = 0;
    try {
      const id = `retime/${this.room.step}`;
      if (await this.#commit(id, { type: "retime" }, (context) => retime(this.room, context)))
        this.#clockOrigin = origin;
    } catch (error) {
      // The room can still be shown, and the next pulse tries again.
      if (!(error instanceof Unavailable)) log.error({ err: error, room: this.room.code }, "Retiming failed");
    }
  }

  async #fire(): Promise<void> {
    await this.#keepTime();
    try {
      const due = this.#nextDue();
      if (!due || due.at > this.#services.clock.now() || this.screens.empty) return this.schedule();
      const fired = await this.#commit(`due/${due.id}`, { type: "due" }, (context) =>
        fireDue(this.room, context),
      );
      if (!fired && !(await this.#catchUp())) throw new Error(`${due.id} fell due a second time.`);
    } catch (error) {
      // Every room is scheduled again when the store comes back.
      if (!(error instanceof Unavailable)) this.#stick(error);
    }
  }

  #stick(error: unknown): void {
    this.#stuckAt = this.room.step;
    this.#services.log.error(
      { err: error, room: this.room.code, step: this.room.step },
      "A timer or a bot failed",
    );
  }

  /** False if another writer got there first, or the command is a repeat. */
  async #commit(
    commandId: string,
    command: unknown,
    make: (context: Context) => Step,
    done?: () => void,
    photo?: PhotoFile,
  ): Promise<boolean> {
    const { store, clock, chance, transport } = this.#services;
    const faces: number[] = [];
    const at = clock.now();
    const next = make({
      random: chance.random,
      newId: chance.newId,
      now: at,
      dice(sides, who, why) {
        const face = chance.dice(sides, who, why);
        faces.push(face);
        return face;
      },
    });
    const news = next.deleted ? undefined : await this.screens.prepare(this.room, next);
    if (!(await store.append({ before: this.room, step: next, commandId, command, faces, at, photo })))
      return false;
    done?.();
    if (news) this.#advance(next.room, news);
    else this.#close();
    transport.announceStep(next.room.code, next.room.step);
    return true;
  }

  /** True if the stored room was not the one in memory. */
  async #catchUp(): Promise<boolean> {
    const { store } = this.#services;
    const { step } = this.room;
    const room = this.deleted ? this.room : await store.latest(this.room);
    if (room === this.room) return false;
    if (room) {
      // The steps in between left no states to make updates from, so a longer gap is closed with a welcome.
      const last = room.step === step + 1 ? await store.lastStep(room) : { resync: true };
      this.#advance(room, await this.screens.prepare(this.room, { room, ...last, stored: true }));
    } else this.#close();
    return true;
  }

  #advance(room: Room, news: News): void {
    this.room = room;
    news.adopt();
    // Presence first, or a new seat would look like one whose player has gone.
    if (news.regrouped) this.attendance.seatsChanged();
    news.send();
    this.audience?.roomChanged();
    this.schedule();
  }

  #close(): void {
    this.deleted = true;
    this.#services.transport.send(this.screens.members(), "closed");
    this.schedule();
  }
}
