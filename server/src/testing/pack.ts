import { execFile } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { cleanEnv, copyCheckout, removeFolder, scratchFolder } from "./process.ts";

/** Runs a program as a user would, and gives what it printed. */
export async function run(file, args, cwd) {
  const options = { cwd, env: cleanEnv({ NODE_ENV: "production" }), shell: process.platform === "win32" };
  return (await promisify(execFile)(file, args, options)).stdout;
}

/**
 * Packs a fresh copy of the checkout, which installs the workspace and builds the app in it. A whole run packs
 * once, names the folder in `STANDOFF_PACKED`, and tests that build throughout.
 */
export async function pack() {
  const given = process.env.STANDOFF_PACKED;
  const folder = given ?? scratchFolder();
  const [clone, packed] = [join(folder, "clone"), join(folder, "packed")];
  if (!given) {
    mkdirSync(packed);
    await run("npm", ["pack", "--pack-destination", packed], copyCheckout(clone));
  }
  const tarball = join(packed, readdirSync(packed)[0]);
  return { folder, clone, tarball, remove: () => void (given || removeFolder(folder)) };
}
