import { copyFileSync } from "node:fs";
import module from "node:module";
import { makeRoom } from "@standoff/shared/room/room";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { testFolder } from "../testing/app.ts";
import { replaceBuiltIn } from "../testing/built-ins.ts";
import { openDatabase } from "./open.ts";
import { databaseFile, openSqlite } from "./sqlite.ts";
import { Store } from "./store.ts";

async function open(dataDir) {
  const { db } = await openDatabase({ dataDir });
  onTestFinished(() => db.destroy());
  return db;
}

test("a driver with no binary for this platform is named as the cause, and the data folder is not", () => {
  replaceBuiltIn(module, "createRequire", () => () => {
    throw new Error("No native build was found for platform=aix\n    loaded from: /somewhere");
  });

  expect(() => openSqlite(testFolder())).toThrow(
    /^SQLite's driver, .* does not load on this computer \(No native build was found for platform=aix\)\. Install/,
  );
});

test("a sync reaches past the drive's cache on macOS", async () => {
  const { rows } = await sql`pragma fullfsync`.execute(await open(testFolder()));

  expect(rows).toEqual([{ fullfsync: 1 }]);
});

test("after a clean stop, the one file holds every room", async () => {
  const [first, second] = [testFolder(), testFolder()];
  const store = new Store(await open(first));
  await store.create(makeRoom("AAAAAA", "gm"), 0);

  await store.close();
  copyFileSync(databaseFile(first), databaseFile(second));

  expect(await new Store(await open(second)).load("AAAAAA")).toMatchObject({ code: "AAAAAA" });
});
