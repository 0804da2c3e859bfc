import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Doorway } from "@standoff/shared/room/doorway";

/** The room's page with its join form drawn, and all that it takes to type and tap: a phone needs one request. */
export interface JoinPage {
  html(doorway: Doorway): string;
  /** Directives that let in its own style and script, and nothing else inline. */
  policy: string;
}

const STYLE_LINK = /<link rel="stylesheet"[^>]* href="([^"]+)">/g;

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

export async function loadJoinPage(folder: string, page: string): Promise<JoinPage> {
  const read = (path: string): string => readFileSync(join(folder, path), "utf8");
  const { renderRoot } = await import(pathToFileURL(join(folder, ".first-paint/render.mjs")).href);
  const script = read(".first-paint/early.js");
  const style = [...page.matchAll(STYLE_LINK)].map(([, path = ""]) => read(path)).join("");
  const shell = page
    // Vite would fetch a sheet whose link is missing, and put it after the others.
    .replace(STYLE_LINK, (link) => link.replace("<link", "<link disabled"))
    .replace("</head>", (end) => `<style>${style}</style><script>${script}</script>${end}`);
  return {
    html: (doorway) => shell.replace('<div id="root"></div>', () => renderRoot(doorway)),
    policy: `script-src 'self' ${hashOf(script)};style-src 'self' ${hashOf(style)}`,
  };
}
