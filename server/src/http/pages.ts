import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import serveStatic from "@fastify/static";
import { doorwayOf } from "@standoff/shared/room/doorway";
import { summaryOf, viewFor } from "@standoff/shared/room/present";
import type { Room } from "@standoff/shared/room/room";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Parts } from "../parts.ts";
import { type JoinPage, loadJoinPage } from "./join-page.ts";
import { previewTags } from "./preview.ts";

const JOIN_ROUTE = "/r/:code";

export interface BuiltClient {
  folder: string;
  html: string;
  /** The path of the entry script, whose name changes with its content. */
  build: string;
}

/** Nothing when the pages have not been built, as under `dev`, where Vite serves them. */
export function readClient(folder: string): BuiltClient | undefined {
  if (!existsSync(join(folder, "index.html"))) return undefined;
  const manifest = JSON.parse(readFileSync(join(folder, ".vite/manifest.json"), "utf8"));
  return {
    folder,
    html: readFileSync(join(folder, "index.html"), "utf8"),
    build: `/${manifest["index.html"].file}`,
  };
}

export async function pages(
  http: FastifyInstance,
  { site, door, throttles }: Parts,
  client: BuiltClient | undefined,
): Promise<void> {
  let joinPage: Promise<JoinPage> | undefined;

  async function htmlFor(
    request: FastifyRequest,
    reply: FastifyReply,
    { folder, html }: BuiltClient,
    room?: Room,
  ): Promise<string> {
    // Until the script has run, a stream would be covered by the page's dark ground.
    if (/\/watch\?(.*&)?overlay\b/.test(request.url)) return html.replace("<html", "$& data-on-air");
    if (!room || room.settings.locked || request.routeOptions.url !== JOIN_ROUTE) return html;
    joinPage ??= loadJoinPage(folder, html);
    const form = await joinPage;
    reply.header("content-security-policy", `${reply.getHeader("content-security-policy")};${form.policy}`);
    return form.html(doorwayOf(viewFor(room, { role: "spectator" })));
  }

  async function page(request: FastifyRequest, reply: FastifyReply, room?: Room): Promise<FastifyReply> {
    if (!client)
      return reply.code(404).send({ message: "The pages have not been built. Run the start script." });
    const origin = site.originOf(request.raw);
    const html = (await htmlFor(request, reply, client, room)).replace("<!--preview-->", () =>
      previewTags(origin, room && summaryOf(room)),
    );
    reply.type("text/html; charset=utf-8").headers({ "cache-control": "no-cache", vary: "accept-encoding" });
    return /\bgzip\b(?!;\s*q=0(\.0*)?(,|$))/.test(request.headers["accept-encoding"] ?? "")
      ? reply.header("content-encoding", "gzip").send(await promisify(gzip)(html))
      : reply.send(html);
  }

  async function roomPage(
    request: FastifyRequest<{ Params: { code: string } }>,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    // Whatever keeps the room shut, the page must load: its socket is told why, and it says so.
    const live = await door(request.params.code, throttles.addressOf(request.raw)).catch(() => undefined);
    return page(request, reply.header("x-robots-tag", "noindex"), live?.room);
  }

  http.get("/", async (request, reply) => page(request, reply));
  http.get(JOIN_ROUTE, roomPage);
  http.get("/r/:code/*", roomPage);
  http.setNotFoundHandler(async (request, reply) =>
    request.method === "GET" && request.headers.accept?.includes("text/html")
      ? page(request, reply.code(404))
      : reply.code(404).send({ message: "There is nothing at this address." }),
  );

  if (!client) return;
  const assets = join(client.folder, "assets") + sep;
  await http.register(serveStatic, {
    root: client.folder,
    index: false,
    dotfiles: "ignore",
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, file) {
      response.setHeader("vary", "accept-encoding");
      response.setHeader(
        "cache-control",
        file.startsWith(assets) ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });
}
