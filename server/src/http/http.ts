import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { failureOf } from "../failure.ts";
import type { Parts } from "../parts.ts";
import { api } from "./api.ts";
import { securityHeaders } from "./headers.ts";
import { type BuiltClient, pages } from "./pages.ts";
import { roomFiles } from "./room-files.ts";

export async function makeHttp(parts: Parts, client: BuiltClient | undefined): Promise<FastifyInstance> {
  const { config, limits, log } = parts;
  const http = fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30_000,
    trustProxy: config.trustProxy.length > 0 && config.trustProxy,
  });
  http.setErrorHandler<FastifyError>(async (error, request, reply) => {
    // Fastify's own refusals, such as of a body that is not JSON, name their cause well enough.
    const { status, reason } =
      error.statusCode && error.statusCode < 500
        ? { status: error.statusCode, reason: error.message }
        : failureOf(error, log, { route: request.routeOptions.url });
    return reply.code(status).send({ message: reason });
  });
  await securityHeaders(http, parts.site);
  await http.register((scope) => api(scope, parts));
  await http.register((scope) => roomFiles(scope, parts));
  await pages(http, parts, client);
  return http;
}
