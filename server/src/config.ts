import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { resolve } from "node:path";
import proxyAddr from "@fastify/proxy-addr";
import { z } from "zod";
import { Problem } from "./problem.ts";

/** The repository, when this runs from its source or from a build inside it. */
const checkout = ["..", "../.."]
  .map((up) => resolve(import.meta.dirname, up))
  .find((folder) => existsSync(resolve(folder, "pnpm-workspace.yaml")));

/** Undefined for an account with no home folder, such as a service's, where even loading `env-paths` throws. */
export const DEFAULT_DATA_DIR = checkout
  ? resolve(checkout, "data")
  : await import("env-paths").then(
      (paths) => paths.default("standoff", { suffix: "" }).data,
      () => undefined,
    );

/** A build has its pages beside it. The source borrows the last build's. */
export const CLIENT_DIR = resolve(
  import.meta.dirname,
  import.meta.filename.endsWith(".ts") ? "../../dist/client" : "client",
);

function isProxyList(list: string[]): boolean {
  try {
    return Boolean(proxyAddr.compile(list));
  } catch {
    return false;
  }
}

const port = "--port (PORT) must be a whole number from 0 to 65535";
const publicUrl =
  "--public-url (PUBLIC_URL) must be an address with no path, such as https://standoff.example.com";
const retention = "RETENTION_DAYS must be a whole number of days, 1 or more";

function megabytes(name: string, usual: number): z.ZodDefault<z.ZodCoercedNumber> {
  const error = `${name} must be a whole number of megabytes, from 1 to 1000000000`;
  return z.coerce.number(error).int(error).min(1, error).max(1e9, error).default(usual);
}

const configSchema = z.object({
  port: z.coerce.number(port).int(port).min(0, port).max(65_535, port).default(3000),
  host: z.string().default("0.0.0.0"),
  dataDir: z
    .string()
    .transform((folder) => resolve(folder))
    .default(DEFAULT_DATA_DIR ?? ""),
  publicUrl: z
    .url({ protocol: /^https?$/, error: publicUrl })
    .transform((url) => new URL(url))
    .refine((url) => url.pathname === "/", publicUrl)
    .transform((url) => url.origin)
    .optional(),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "DATABASE_URL must start with postgres://")
    .optional(),
  trustProxy: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      isProxyList,
      "TRUST_PROXY must list the proxies' addresses or ranges, such as loopback or 10.0.0.0/8",
    )
    .default([]),
  retentionDays: z.coerce.number(retention).int(retention).min(1, retention).optional(),
  roomLimitMb: megabytes("ROOM_LIMIT_MB", 200),
  storageLimitMb: megabytes("STORAGE_LIMIT_MB", 10_000),
  metricsToken: z.string().optional(),
  logLevel: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["silent", "error", "warn", "info"], "LOG_LEVEL must be silent, error, warn or info"))
    .optional(),
});

export type Config = z.output<typeof configSchema> & { share: boolean };
export type Flags = Partial<Record<"port" | "host" | "dataDir" | "publicUrl", string>> & { share?: boolean };

/** The tunnel connects from this computer: from loopback, or from the one address that Standoff listens on. */
function withTunnel(config: Config): Config {
  if (config.publicUrl)
    throw new Problem(
      "--share gets an address of its own. Leave out either --share or --public-url (PUBLIC_URL).",
    );
  const own = isIP(config.host) ? [config.host] : [];
  return { ...config, trustProxy: [...config.trustProxy, "loopback", ...own] };
}

/** A flag wins over its variable, and a blank value is no value. */
export function readConfig(flags: Flags, env: NodeJS.ProcessEnv): Config {
  const given = {
    port: flags.port ?? env.PORT,
    host: flags.host ?? env.HOST,
    dataDir: flags.dataDir ?? env.DATA_DIR,
    publicUrl: flags.publicUrl ?? env.PUBLIC_URL,
    databaseUrl: env.DATABASE_URL,
    trustProxy: env.TRUST_PROXY,
    retentionDays: env.RETENTION_DAYS,
    roomLimitMb: env.ROOM_LIMIT_MB,
    storageLimitMb: env.STORAGE_LIMIT_MB,
    metricsToken: env.METRICS_TOKEN,
    logLevel: env.LOG_LEVEL,
  };
  const result = configSchema.safeParse(
    Object.fromEntries(Object.entries(given).map(([name, value]) => [name, value?.trim() || undefined])),
  );
  if (!result.success) throw new Problem(`${result.error.issues[0]?.message}.`);
  if (!result.data.dataDir && !result.data.databaseUrl)
    throw new Problem("This account has no home folder to keep rooms in. Name a folder with --data-dir.");
  // It has no variable, so that nothing inherited can put a table on the internet.
  const config = { ...result.data, share: flags.share === true };
  return config.share ? withTunnel(config) : config;
}
