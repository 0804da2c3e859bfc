import { newRoomSchema, npcsRequestSchema } from "@standoff/shared/protocol";
import { npcsFor, photosFor, summaryOf } from "@standoff/shared/room/present";
import { viewerOf } from "@standoff/shared/room/viewer";
import type { FastifyInstance } from "fastify";
import { hashToken } from "../chance.ts";
import { checked } from "../explain.ts";
import type { Parts } from "../parts.ts";
import { startPractice } from "../rooms/practice.ts";
import { photos } from "./photos.ts";

export async function api(http: FastifyInstance, parts: Parts): Promise<void> {
  const { rooms, door, store, throttles, metrics, config } = parts;
  http.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });

  http.post("/api/rooms", async (request, reply) => {
    const { system, practice } = checked(newRoomSchema, request.body, "body");
    await throttles.newRooms.spend(throttles.addressOf(request.raw));
    const opened = await rooms.create(system);
    if (practice) await startPractice(rooms, opened, practice);
    return reply.code(201).send(opened);
  });

  http.get<{ Params: { code: string } }>("/api/rooms/:code", async (request) => {
    const live = await door(request.params.code, throttles.addressOf(request.raw));
    return summaryOf(live.room);
  });

  // A socket would wake that room's bots and timers. The token is in the body, which no proxy logs.
  http.post<{ Params: { code: string } }>("/api/rooms/:code/npcs", async (request) => {
    const tokenHash = hashToken(checked(npcsRequestSchema, request.body, "body").token);
    const { room } = await door(request.params.code, throttles.addressOf(request.raw), tokenHash);
    const viewer = viewerOf(room, tokenHash);
    return { characters: npcsFor(room, viewer), photos: photosFor(room, viewer) };
  });

  photos(http, parts);

  http.get("/healthz", async () => {
    await store.check();
    return { ok: true };
  });

  if (!metrics) return;
  // Comparing hashes leaks nothing through timing.
  const expected = hashToken(`Bearer ${config.metricsToken}`);
  http.get("/metrics", async (request, reply) => {
    if (hashToken(request.headers.authorization ?? "") !== expected) {
      return reply
        .code(401)
        .header("www-authenticate", "Bearer")
        .send({ message: "Send METRICS_TOKEN as a bearer token." });
    }
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
