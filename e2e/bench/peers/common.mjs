// The toy peers play the same game: two players each seal a choice, and everyone learns who has locked in.
// The second choice reveals both, with a die rolled on the server. It has no rules beyond that.
import { parseArgs } from "node:util";

export const CHOICES = ["shoot", "wait"];

/** The GM's seat, where boardgame.io plays Standoff's rules. The players have the first two. */
export const GM = "2";

/** The peers take Standoff's flags and print its banner, so that one helper starts them all. */
export function readFlags() {
  const text = { type: "string" };
  const { values } = parseArgs({ options: { host: text, port: text, "data-dir": text } });
  return { host: values.host, port: Number(values.port), dataDir: values["data-dir"] };
}

export function announce(httpServer) {
  const { address, port } = httpServer.address();
  console.log(`This computer  http://${address}:${port}`);
}
