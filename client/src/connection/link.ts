import { omittedFrom, rejoined } from "@standoff/shared/engine/abridge";
import type { Passage } from "@standoff/shared/engine/log";
import type {
  ClientEvents,
  Envelope,
  Handshake,
  Presence,
  Reach,
  Rejection,
  Reply,
  ServerEvents,
  Update,
  Welcome,
} from "@standoff/shared/protocol";
import type { CommandInput } from "@standoff/shared/room/command";
import type { DuelSummary, PosterView, RoomView } from "@standoff/shared/room/view";
import { io, type Socket } from "socket.io-client";
import { createStore, type StoreApi } from "zustand";
import { ServerClock, watchDeviceClock } from "./clock.ts";
import { Outbox } from "./outbox.ts";
import { pollAfterSilence, TRANSPORTS } from "./transports.ts";
import { quietAt, unspoiled } from "./unspoiled.ts";

const ANSWER_WITHIN_MS = 3000;
const DEAD_AFTER_MS = 5000;
const RETRY_AFTER_MS = 2000;

const DROPPED =
  "The page was reloaded before your last tap was answered. If it did not count, make it again.";

export interface LinkState {
  online: boolean;
  /** Why this room cannot be shown. `busy` and `unavailable` clear by themselves. */
  rejection: { cause: Rejection["cause"] | "deleted"; message: string } | null;
  /** Safe to show now: while a passage plays, it has no round, no prompts and no outcome. */
  view: RoomView | undefined;
  /** The duel or its end, the passage in progress included. Show it only through the stage's hooks. */
  log: Passage[];
  /** A passage is playing, or about to. */
  playing: boolean;
  /** Counts the times that the clock was set, after each of which a passage must find its place again. */
  clockSettings: number;
  presence: Presence;
  addresses: Welcome["addresses"];
  /** Only from a server that has a public address beside its own. */
  reach: Reach | null;
  /** The server cannot store moves. */
  trouble: string | null;
  /** The server has a newer build than this page. */
  outdated: boolean;
  /** The latest refusal, to be shown. */
  refusal: { id: string; reason: string } | null;
  /** The commands that await the server's answer. */
  unanswered: CommandInput[];
}

/** One connection to one room, and all that it has been told. */
export class Link {
  readonly clock = new ServerClock();
  readonly store: StoreApi<LinkState> = createStore<LinkState>(() => ({
    online: false,
    rejection: null,
    view: undefined,
    log: [],
    playing: false,
    clockSettings: 0,
    presence: { gm: false, seats: [], spectators: 0 },
    addresses: [],
    reach: null,
    trouble: null,
    outdated: false,
    refusal: null,
    unanswered: [],
  }));
  /** For what is loaded later and has events of its own. */
  readonly socket: Socket<ServerEvents, ClientEvents>;
  private readonly outbox: Outbox;
  private latest?: { step: number; view: RoomView; log: Passage[] };
  private paging?: { first: Passage; reply: Promise<Reply> };
  private passageEnd?: number;
  private retry?: number;
  private stopWatching?: () => void;

  constructor(
    readonly code: string,
    readonly token?: string,
  ) {
    this.outbox = new Outbox(`${code} ${token}`);
    const auth: Handshake = { protocol: 1, code, token, log: "end" };
    this.socket = io({ ...TRANSPORTS, auth, autoConnect: false, forceNew: true, reconnectionDelayMax: 2000 });
    pollAfterSilence(this.socket.io);
    this.socket
      .on("connect", () => {
        // The server may have been started again without its tunnel.
        this.store.setState({ reach: null });
        for (const envelope of this.outbox.envelopes) this.transmit(envelope);
      })
      .on("disconnect", (reason) => {
        this.store.setState({ online: false });
        if (reason === "io server disconnect") this.connectLater();
      })
      .on("connect_error", (error: Error & { data?: Rejection }) => this.rejected(error))
      .on("welcome", (welcome) => this.welcomed(welcome))
      .on("update", (update) => this.updated(update))
      .on("presence", (presence) => this.store.setState({ presence }))
      .on("reach", (reach) => this.store.setState({ reach }))
      .on("trouble", (trouble) => this.store.setState({ trouble }))
      .on("closed", () => {
        this.store.setState({ rejection: { cause: "deleted", message: "The GM has deleted this room." } });
        this.close();
      });
  }

  /** The room as it really stands, even while a passage plays. For acting on, never for showing. */
  get trueView(): RoomView | undefined {
    return this.latest?.view;
  }

  open(): void {
    this.showOutbox(this.outbox.restore() ? {} : { refusal: { id: "reload", reason: DROPPED } });
    this.stopWatching = watchDeviceClock(() => this.measureClock());
    this.socket.connect();
    document.addEventListener("visibilitychange", this.wake);
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.wake);
    this.stopWatching?.();
    clearTimeout(this.passageEnd);
    clearTimeout(this.retry);
    this.socket.disconnect();
  }

  /**
   * Kept, and sent again under the same id, until the server answers or a later command on the same subject takes
   * its place. The server's refusal is also put in the store.
   */
  send(command: CommandInput): Promise<Reply> {
    return new Promise((resolve) => {
      const envelope = this.outbox.add(command, resolve);
      this.showOutbox();
      if (this.socket.connected) this.transmit(envelope);
    });
  }

  history(): Promise<Reply<{ duels: DuelSummary[] }>> {
    return new Promise((resolve) => this.socket.emit("history", resolve));
  }

  posters(through?: number): Promise<Reply<{ posters: PosterView[] }>> {
    return new Promise((resolve) => this.socket.emit("posters", { through }, resolve));
  }

  replay(duel: number): Promise<Reply<{ log: Passage[] }>> {
    return new Promise((resolve) => this.socket.emit("replay", { duel }, resolve));
  }

  /** Puts one more page in place of the log's stand-in. It rejects if the connection is lost. */
  fetchEarlier(most?: number): Promise<Reply> {
    const first = this.latest?.log[0];
    if (!first || !omittedFrom(first.beats)) return Promise.resolve({ ok: true });
    if (this.paging?.first !== first) this.paging = { first, reply: this.replace(first, most) };
    return this.paging.reply;
  }

  private async replace(first: Passage, most?: number): Promise<Reply> {
    const reply = await this.socket.emitWithAck("earlier", { duel: first.duel, step: first.step, most });
    // A welcome may have replaced the log meanwhile.
    if (this.latest?.log[0] !== first) return { ok: true };
    this.paging = undefined;
    if (reply.ok) this.latest.log = [...reply.log, ...this.latest.log.slice(1)];
    this.present();
    return reply;
  }

  private showOutbox(also: Partial<LinkState> = {}): void {
    this.store.setState({ ...also, unanswered: this.outbox.envelopes.map(({ command }) => command) });
  }

  private transmit(envelope: Envelope): void {
    this.outbox.markLeft(envelope);
    this.socket.timeout(ANSWER_WITHIN_MS).emit("command", envelope, (error, given) => {
      if (error) return this.chase(envelope);
      const reply = this.outbox.answer(envelope, given);
      if (!reply) return;
      // A warning is a question, which its sender asks.
      this.showOutbox({
        refusal: reply.ok || reply.unseals ? null : { id: envelope.id, reason: reply.reason },
      });
    });
  }

  /** A server that is only busy still tells the time. If it does not, the link is dead, and a new one is made. */
  private chase(envelope: Envelope): void {
    const { connected, id } = this.socket;
    if (!connected) return;
    this.socket.timeout(DEAD_AFTER_MS).emit("time", (error) => {
      if (this.socket.id !== id) return;
      if (error) this.socket.io.engine.close();
      else if (this.outbox.envelopes.includes(envelope)) this.transmit(envelope);
    });
  }

  private measureClock(): void {
    // A measurement cut off by a disconnect is made again on the next connect.
    this.clock.measure(() => this.socket.emitWithAck("time")).then(this.clockSet, () => {});
  }

  private readonly clockSet = (): void => {
    this.present();
    this.store.setState(({ clockSettings }) => ({ clockSettings: clockSettings + 1 }));
  };

  /** A phone that slept may hold a socket that is dead without knowing it. */
  private readonly wake = (): void => {
    if (document.hidden || !this.socket.connected) return;
    this.socket.timeout(ANSWER_WITHIN_MS).emit("sync", (error) => {
      if (error) this.socket.io.engine.close();
    });
  };

  private connectLater(): void {
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => this.socket.connect(), RETRY_AFTER_MS);
  }

  private rejected({ message, data }: Error & { data?: Rejection }): void {
    if (!data) return;
    this.store.setState({ rejection: { cause: data.cause, message } });
    // Socket.IO does not try again after the server itself has said no.
    if (data.cause === "busy" || data.cause === "unavailable") this.connectLater();
  }

  private welcomed({ step, now, view, log, addresses, build }: Welcome): void {
    this.clock.guess(now);
    this.latest = { step, view, log: rejoined(this.latest?.log ?? [], log) };
    this.paging = undefined;
    const scripts = [...document.scripts].map((script) => script.src);
    const outdated = import.meta.env.PROD && build !== null && !scripts.some((src) => src.endsWith(build));
    this.clockSet();
    this.store.setState({ online: true, rejection: null, addresses, outdated });
    this.measureClock();
  }

  private updated({ step, changes, passage }: Update): void {
    if (!this.latest || step <= this.latest.step) return;
    if (step > this.latest.step + 1) {
      this.socket.emit("sync", () => {});
      return;
    }
    // Unless it waits for another, a passage starts at once. So one clock or the other may have been set.
    if (passage && this.clock.doubts(passage.startsAt)) this.measureClock();
    const view = { ...this.latest.view, ...changes };
    const kept = this.latest.log[0]?.duel === view.duel?.number ? this.latest.log : [];
    this.latest = { step, view, log: passage ? [...kept, passage] : kept };
    this.present();
  }

  private readonly present = (): void => {
    if (!this.latest) return;
    const { view, log } = this.latest;
    const wait = quietAt(log, view) - this.clock.now();
    clearTimeout(this.passageEnd);
    if (wait > 0) this.passageEnd = window.setTimeout(this.present, wait);
    this.store.setState((state) => ({
      log,
      playing: wait > 0,
      view: wait > 0 ? unspoiled(view, state.view) : view,
    }));
  };
}
