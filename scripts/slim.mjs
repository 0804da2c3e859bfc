// Keeps what the app never uses of its libraries out of the phone's first script.

const TEXT_ONLY = '() => { throw new Error("The protocol has no binary data.") }';

/** What stands in for each module, by its path in `node_modules`. */
const STAND_INS = {
  "engine.io-client/build/esm/transports/webtransport.js": "export const WT = undefined;",
  "engine.io-parser/build/esm/contrib/base64-arraybuffer.js": `export const decode = ${TEXT_ONLY};`,
  "socket.io-parser/build/esm/binary.js": `export const deconstructPacket = ${TEXT_ONLY}, reconstructPacket = deconstructPacket;`,
  // It is for React 17 and older.
  "wouter/src/use-sync-external-store.js": 'export { useSyncExternalStore } from "react";',
};

/** A Vite plugin. */
export function slim() {
  return {
    name: "slim",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: Object.keys(STAND_INS).map((path) => `**/node_modules/${path}`) },
      handler: (id) => STAND_INS[id.split("/node_modules/").at(-1)],
    },
  };
}
