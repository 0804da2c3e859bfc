import { photosFor } from "@standoff/shared/room/present";
import { viewerOf } from "@standoff/shared/room/viewer";
import type { FastifyInstance } from "fastify";
import { LRUCache } from "lru-cache";
import { hashToken } from "../chance.ts";
import type { Parts } from "../parts.ts";

/** The same whether or not there is one, so that nobody can feel about for the GM's. */
const NO_PHOTO = { message: "This room shows you no such photo." };

export function photos(http: FastifyInstance, { door, store, throttles }: Parts): void {
  // A whole audience asks for the same ones as a duel begins, and shares one read of each.
  const files = new LRUCache<string, { type: string; bytes: Buffer }, { code: string; id: string }>({
    max: 100,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context }) {
      const file = await store.photo(context.code, context.id);
      return file && { type: file.type, bytes: Buffer.from(file.data, "base64") };
    },
  });

  http.get<{ Params: { code: string; id: string } }>(
    "/api/rooms/:code/photos/:id",
    async (request, reply) => {
      const { params, headers } = request;
      const { id } = params;
      const token = /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1];
      const tokenHash = token && hashToken(token);
      const { room } = await door(params.code, throttles.addressOf(request.raw), tokenHash);
      const shown = photosFor(room, viewerOf(room, tokenHash)).some((photo) => photo.id === id);
      const file = shown && (await files.fetch(`${room.code} ${id}`, { context: { code: room.code, id } }));
      if (!file) return reply.code(404).send(NO_PHOTO);
      // A browser asks again each time, so it never shows one that has been removed.
      const etag = `"${id}"`;
      reply.headers({ "cache-control": "private, no-cache", etag });
      return headers["if-none-match"] === etag
        ? reply.code(304).send()
        : reply.type(file.type).send(file.bytes);
    },
  );
}
