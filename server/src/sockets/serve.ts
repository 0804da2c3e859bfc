import { audienceRequestSchema } from "@standoff/shared/audience/messages";
import { refuse, WouldUnseal } from "@standoff/shared/engine/refusal";
import {
  type ClientEvents,
  earlierRequestSchema,
  envelopeSchema,
  postersRequestSchema,
  type Reply,
  replayRequestSchema,
} from "@standoff/shared/protocol";
import { z } from "zod";
import { checked } from "../explain.ts";
import { failureOf } from "../failure.ts";
import type { Parts } from "../parts.ts";
import type { Connection, Visit } from "./io.ts";
import { gather } from "./links.ts";

type Answer = (reply: Reply<Record<string, unknown>> | number) => void;
type Handler = (parts: Parts, visit: Visit, request: unknown, answer: Answer) => Promise<void>;

/** Every move passes through it, so it is worth compiling. */
const ENVELOPE = z.compile(envelopeSchema);

const HANDLERS: Record<keyof ClientEvents, Handler> = {
  command({ metrics }, visit, request, answer) {
    const began = performance.now();
    const { id, command, replaces } = checked(ENVELOPE, request, "message");
    if (replaces) visit.live.withdraw(visit, replaces);
    return visit.live.command(visit, id, command, (taken) => {
      answer({ ok: true });
      metrics?.command(taken, (performance.now() - began) / 1000);
    });
  },
  async sync(_parts, visit, _request, answer) {
    await visit.live.welcome(visit);
    answer({ ok: true });
  },
  async time({ clock }, _visit, _request, answer) {
    answer(clock.now());
  },
  async history({ store, limits }, { live }, _request, answer) {
    answer({ ok: true, duels: await store.history(live.room.code, limits.pastDuels) });
  },
  async posters(_parts, visit, request, answer) {
    const { through } = checked(postersRequestSchema, request, "request");
    answer({ ok: true, posters: await visit.live.posters(visit, through) });
  },
  async earlier(_parts, visit, request, answer) {
    answer({
      ok: true,
      log: await visit.live.earlier(visit, checked(earlierRequestSchema, request, "request")),
    });
  },
  async replay(_parts, visit, request, answer) {
    const { duel } = checked(replayRequestSchema, request, "request");
    answer({ ok: true, log: await visit.live.replay(visit, duel) });
  },
  async audience(_parts, visit, request, answer) {
    const asked = checked(audienceRequestSchema, request, "request");
    answer({ ok: true, names: await visit.live.askAudience(visit, asked) });
  },
};

/** Their answers can be large, so a socket gets them one at a time, and none once it has gone. */
const READS = new Set<unknown>(["sync", "history", "posters", "earlier", "replay"]);

async function handle(
  parts: Parts,
  socket: Connection,
  event: unknown,
  request: unknown,
  answer: Answer,
): Promise<void> {
  const { throttles, metrics, log } = parts;
  const visit = socket.data;
  const began = performance.now();
  try {
    // The reply to `time` has no way to refuse, and costs no more than a refusal would.
    if (event !== "time") {
      await throttles.messagesBySender.spend(visit.tokenHash ?? visit.id);
      // A hall shares its address with the table, whose moves its cheers must not use up.
      await throttles.messagesByAddress.spend(
        event === "audience" ? `audience ${visit.address}` : visit.address,
      );
    }
    if (typeof event !== "string" || !Object.hasOwn(HANDLERS, event))
      refuse("This server does not know that event.");
    const run = (): Promise<void> => HANDLERS[event as keyof ClientEvents](parts, visit, request, answer);
    if (!READS.has(event)) return await run();
    // A welcome after its leaving would also keep a dead socket in the room.
    const read = Promise.resolve(visit.reading).then(() => (socket.connected ? run() : undefined));
    visit.reading = read.catch(() => {});
    await read;
  } catch (error) {
    const { reason, status } = failureOf(error, log, {
      room: visit.live.room.code,
      step: visit.live.room.step,
    });
    answer({ ok: false, reason, ...(error instanceof WouldUnseal && { unseals: error.characters }) });
    if (event === "command")
      metrics?.command(status < 500 ? "refused" : "failed", (performance.now() - began) / 1000);
  }
}

/** Looks after one admitted socket until it goes. */
export function serve(parts: Parts, socket: Connection): void {
  const visit = socket.data;
  socket.on("disconnect", () => visit.live.leave(visit));
  socket.onAny((event, ...args) => {
    const acknowledge = args.pop();
    // While stopping, silence is kinder than a refusal: the screen reconnects and sends it again.
    if (typeof acknowledge !== "function" || parts.stopping.aborted) return;
    void handle(parts, socket, event, args[0], (reply) => {
      // A command's update follows its answer at once.
      gather(socket.conn);
      acknowledge(reply);
    });
  });
  // The trouble may have ended while this screen was away.
  socket.emit("trouble", parts.store.working ? null : parts.store.trouble);
  visit.live.welcome(visit).catch((error) => {
    socket.emit("trouble", failureOf(error, parts.log, { room: visit.live.room.code }).reason);
    // Closing the transport, unlike `disconnect`, leaves the screen trying again.
    socket.conn.close();
  });
}
