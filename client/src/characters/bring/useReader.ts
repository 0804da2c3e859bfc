import { readHeroLab } from "@standoff/shared/import/hero-lab/open";
import { FILE_TOO_LARGE } from "@standoff/shared/import/json";
import { type OpenedFile, openText, toOpened } from "@standoff/shared/import/open";
import { LIMITS } from "@standoff/shared/limits";
import { useState } from "react";

export interface Reader {
  problem: string | undefined;
  refuse(problem: string): void;
  readText(text: string): Promise<void>;
  readFiles(files: File[]): Promise<void>;
}

const UNFETCHED = {
  ok: false,
  error: "The reader for Hero Lab could not be fetched. Check the connection, and reload the page.",
} as const;

export function useReader(onOpen: (opened: OpenedFile) => void): Reader {
  const [problem, refuse] = useState<string>();

  async function readText(text: string, from = "", bytes?: Uint8Array): Promise<void> {
    const heroLab = await readHeroLab(text, bytes).catch(() => UNFETCHED);
    const opened = heroLab?.ok ? { ...heroLab, value: toOpened(heroLab.value) } : (heroLab ?? openText(text));
    refuse(opened.ok ? undefined : from + opened.error);
    if (opened.ok) onOpen(opened.value);
  }

  async function readFiles([file, ...more]: File[]): Promise<void> {
    if (!file) return;
    if (more.length > 0) return refuse("Drop one file at a time: each gets its own review.");
    const from = `${file.name}: `;
    if (file.size > LIMITS.portfolioBytes) return refuse(from + FILE_TOO_LARGE);
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) refuse(`${from}The browser could not open it. Pick a file, not a folder.`);
    else await readText(new TextDecoder().decode(buffer), from, new Uint8Array(buffer));
  }

  return { problem, refuse, readText, readFiles };
}
