import type { IncomingMessage } from "node:http";
import helmet from "@fastify/helmet";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Site } from "../site.ts";

/** The `Host` header, if it is only a name and a port. */
export function hostOf({ headers: { host } }: IncomingMessage): string | undefined {
  return host && /^[\w.-]+(:\d+)?$/.test(host) ? host : undefined;
}

/** Older Safari does not count WebSockets as 'self'. Behind a proxy, `Host` may not be the page's. */
function ownSockets(request: IncomingMessage, site: Site): string[] {
  const host = hostOf(request);
  const asked = host ? [`ws://${host}`, `wss://${host}`] : [];
  return ["'self'", ...new Set([...asked, site.originOf(request).replace(/^http/, "ws")])];
}

/** What only HTTPS can honour is sent only there: on a table's Wi-Fi it would blank the page. */
function headersFor(request: IncomingMessage, site: Site): Parameters<FastifyReply["helmet"]>[0] {
  const secure = site.isSecure(request);
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": ["'self'"],
        // Saving a front page as an image fetches its tinted photos, which are the page's own blobs.
        "connect-src": [...ownSockets(request, site), "blob:"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'self'"],
        ...(secure && { "upgrade-insecure-requests": [] }),
      },
    },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  };
}

export async function securityHeaders(http: FastifyInstance, site: Site): Promise<void> {
  await http.register(helmet, { global: false });
  http.addHook("onRequest", async (request, reply) => {
    reply.helmet(headersFor(request.raw, site));
  });
}
