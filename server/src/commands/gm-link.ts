import { parseCode } from "@standoff/shared/room/code";
import { step } from "@standoff/shared/room/step";
import { ownUrl } from "../addresses.ts";
import { hashToken, newToken, realChance } from "../chance.ts";
import type { Config } from "../config.ts";
import { Problem } from "../problem.ts";
import type { Store } from "../store/store.ts";
import { placeOf, withStore } from "./stored.ts";

/** Takes the step that the GM's own "Replace GM link" takes. False if there is no such room. */
export async function replaceGmLink(store: Store, code: string, token: string): Promise<boolean> {
  const command = { type: "replaceGmLink", token: hashToken(token) } as const;
  // A server may move the room on meanwhile.
  for (;;) {
    const listed = (await store.list()).find((each) => each.code === code);
    const before = listed && (await store.load(code));
    if (!before) return false;
    if (before.step !== listed.step) continue;
    const next = step(before, before.gm, command, { ...realChance, now: Date.now() });
    // This is no move, so the room expires when it would have.
    const at = listed.touchedAt;
    if (
      await store.append({ before, step: next, commandId: `gm-link/${before.step}`, command, faces: [], at })
    )
      return true;
  }
}

export async function gmLinkCommand(config: Config, typed: string): Promise<void> {
  const code = parseCode(typed);
  const token = newToken();
  if (!code) throw new Problem(`“${typed}” is not a room's code. “standoff rooms” lists them.`);
  if (!(await withStore(config, (store) => replaceGmLink(store, code, token))))
    throw new Problem(
      `There is no room ${code} in ${placeOf(config)}. “standoff rooms” lists those there are.`,
    );
  // The link alone goes to standard output, for a script to take.
  console.log(`${config.publicUrl ?? ownUrl(config.host, config.port)}/r/${code}/gm#${token}`);
  console.error(
    `Open this link to run room ${code}. The room's earlier GM link has stopped working.\n` +
      "If Standoff is at another address, put that in front of /r/.",
  );
}
