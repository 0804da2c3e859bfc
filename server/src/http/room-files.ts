import { refuse } from "@standoff/shared/engine/refusal";
import { LIMITS } from "@standoff/shared/limits";
import { npcsRequestSchema } from "@standoff/shared/protocol";
import type { FastifyInstance } from "fastify";
import { hashToken } from "../chance.ts";
import { checked } from "../explain.ts";
import type { Parts } from "../parts.ts";
import { openSavedRoom } from "../room-file/open.ts";
import { checkGm, saveRoom } from "../room-file/save.ts";
import { Full } from "../store/store.ts";
import { SERVER_FULL } from "../store/usage.ts";
import { Busy } from "../throttle.ts";

const BYTES = "application/octet-stream";

export async function roomFiles(http: FastifyInstance, parts: Parts): Promise<void> {
  const { door, store, throttles, limits } = parts;
  let inHand = 0;

  /** A file is held whole in memory, so only a few are worked on at once. */
  async function inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (inHand >= limits.roomFilesAtOnce)
      throw new Busy("The server is busy with other rooms’ files. Try again in a moment.");
    inHand++;
    try {
      return await work();
    } finally {
      inHand--;
    }
  }

  http.addContentTypeParser(BYTES, { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  http.post<{ Params: { code: string } }>("/api/rooms/:code/file", async (request, reply) => {
    const tokenHash = hashToken(checked(npcsRequestSchema, request.body, "body").token);
    const address = throttles.addressOf(request.raw);
    const { room } = await door(request.params.code, address, tokenHash);
    checkGm(room, tokenHash);
    await throttles.roomFiles.spend(address);
    return reply.type(BYTES).send(await inTurn(() => saveRoom(store, room.code, limits)));
  });

  http.post(
    "/api/room-files",
    {
      bodyLimit: LIMITS.roomFileBytes,
      // Before the body is taken in.
      async onRequest({ raw }) {
        await throttles.roomFiles.spend(throttles.addressOf(raw));
        await throttles.newRooms.spend(throttles.addressOf(raw));
        if (store.crowded) throw new Full(SERVER_FULL);
      },
    },
    async ({ body }, reply) => {
      const file = Buffer.isBuffer(body) ? body : refuse(`Send the file itself as the body, as ${BYTES}.`);
      return reply.code(201).send(await inTurn(() => openSavedRoom(parts, file)));
    },
  );
}
