#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../package.json";
import { type Config, DEFAULT_DATA_DIR, readConfig } from "./config.ts";
import { Problem } from "./problem.ts";

const SETTINGS = `
Environment:
  PORT, HOST, DATA_DIR, PUBLIC_URL  the options above
  DATABASE_URL    keep rooms in PostgreSQL, which several nodes can share
  TRUST_PROXY     addresses of the proxies whose X-Forwarded-For is believed
  RETENTION_DAYS  delete a room this long after its last move (default: never)
  ROOM_LIMIT_MB, STORAGE_LIMIT_MB  the most that a room and all rooms may store (default: 200, 10000)
  METRICS_TOKEN   serve /metrics to this bearer token
  LOG_LEVEL       silent, error, warn or info`;

// Each command loads only what it needs: the server and the rules take most of a second.
const program: Command = new Command("standoff")
  .description(description)
  .version(version)
  .option("--port <number>", "the port to listen on (default: 3000)")
  .option("--host <address>", "the address to listen on (default: 0.0.0.0, every network)")
  .option("--data-dir <folder>", `where rooms are kept (default: ${DEFAULT_DATA_DIR ?? "none"})`)
  .option("--public-url <url>", "the address that players use, behind a proxy or a tunnel")
  .option("--share", "open a tunnel with cloudflared, for players who are elsewhere")
  .configureHelp({ showGlobalOptions: true })
  .addHelpText("after", SETTINGS)
  .helpCommand(true)
  .action(serve);

async function serve(): Promise<void> {
  const [word] = program.args;
  if (word === undefined) return (await import("./commands/serve.ts")).serveCommand(config());
  const names = program.commands.map((command) => command.name()).join(", ");
  throw new Problem(
    `“${word}” is not one of the commands: ${names}. To serve, give only options; see --help.`,
  );
}

/** The options belong to the program, so every command finds the rooms where the server would. */
function config(): Config {
  return readConfig(program.opts(), process.env);
}

program
  .command("rooms")
  .description("list the rooms, the latest played first")
  .action(async () => (await import("./commands/rooms.ts")).roomsCommand(config()));

program
  .command("gm-link <code...>")
  .description("print a new GM link for a room, in place of its old one")
  .action(async (code: string[]) =>
    (await import("./commands/gm-link.ts")).gmLinkCommand(config(), code.join(" ")),
  );

program
  .command("import <file>")
  .description("print what Standoff reads from a character file, as JSON")
  .option("--sheet", "print Standoff's own file, with the sheet that the review would save")
  .action(async (file: string, options: { sheet?: boolean }) =>
    (await import("./commands/import.ts")).importCommand(file, options),
  );

program
  .command("backup <file>")
  .description("copy the SQLite database, even while it is in use")
  .action(async (file: string) => (await import("./commands/backup.ts")).backupCommand(config(), file));

program
  .command("export <code> <file>")
  .description("write one room to a new file, with its links, seats and any duel in progress")
  .action(async (code: string, file: string) =>
    (await import("./commands/export.ts")).exportCommand(config(), code, file),
  );

program
  .command("restore <file>")
  .description("add an exported room to SQLite or PostgreSQL, under its own code")
  .action(async (file: string) => (await import("./commands/restore.ts")).restoreCommand(config(), file));

// For `serve` to explain. Set last, or the commands would inherit it.
program.allowExcessArguments();

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  program.error(error.message);
}
