import { pino } from "pino";
import { onTestFinished } from "vitest";
import { createApp } from "../app.ts";
import { readConfig } from "../config.ts";
import { openDatabase } from "../store/open.ts";
import { ROOM_TABLES } from "../store/schema.ts";
import { connect } from "./client.ts";
import { seatTable } from "./play.ts";
import { removeFolder, scratchFolder } from "./process.ts";

export const NO_LIMIT = { points: Number.MAX_SAFE_INTEGER, duration: 60 };

/** A folder that goes when the test ends. */
export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A server in this process, on loopback, for one test. The rest of the options are `createApp`'s surroundings. */
export async function testApp({ env = {}, flags = {}, ...surroundings } = {}) {
  const config = readConfig(flags, {
    HOST: "127.0.0.1",
    PORT: "0",
    DATA_DIR: env.DATA_DIR ?? testFolder(),
    ...env,
  });
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const database = surroundings.database ?? (await openDatabase(config));
  const app = await createApp(config, { log, database, clientDir: config.dataDir, ...surroundings });
  const url = `http://127.0.0.1:${app.port}`;
  onTestFinished(() => app.close());
  function closeLater(client) {
    onTestFinished(() => client.close());
    return client;
  }
  return {
    ...app,
    url,
    config,
    logged,
    db: database.db,
    connect: async (code, token?, options?) => closeLater(await connect(url, code, token, options)),
    table: async (options?) => closeLater(await seatTable([url], options)),
    /** Every row of every table, to show that nothing has changed. */
    async dump() {
      const tables = ["rooms", ...ROOM_TABLES];
      return JSON.stringify(
        await Promise.all(tables.map((name) => database.db.selectFrom(name).selectAll().execute())),
      );
    },
  };
}
