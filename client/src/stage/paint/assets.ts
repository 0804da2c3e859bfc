import { createElement, type ReactElement, type ReactNode } from "react";
import { parse, type TNode } from "txml/txml";
import cardBack from "../../art/drawings/card-back.svg?url";
import creatures from "../../art/drawings/creatures.svg?url";
import eyes from "../../art/drawings/eyes.svg?url";
import figures from "../../art/drawings/figures.svg?url";
import fist from "../../art/drawings/fist.svg?url";
import icons from "../../art/drawings/icons.svg?url";
import palm from "../../art/drawings/palm.svg?url";
import props from "../../art/drawings/props.svg?url";
import seal from "../../art/drawings/seal.svg?url";
import { FONT_FILES, fetchFont } from "./fonts.ts";

const parts = new Map<string, ReactElement>();
const stills = new Map<string, ImageBitmap>();
const asked = new Set<string>();
const missed = new Set<string>();
let ready = false;

/** A piece of a sprite, by the `href` that a `<use>` gives. */
export function partAt(href: string): ReactElement | undefined {
  return parts.get(href);
}

/** A whole drawing. The page is asked for one that has not come yet. */
export function stillAt(url: string): ImageBitmap | undefined {
  if (!asked.has(url)) postMessage(url);
  asked.add(url);
  return stills.get(url);
}

/** One that could not be had is asked for again with a later picture. */
export function receiveStill(url: string, bitmap: ImageBitmap | undefined): void {
  if (bitmap) stills.set(url, bitmap);
  else missed.add(url);
}

function elementOf(node: TNode | string, sprite: string): ReactNode {
  if (typeof node === "string") return node;
  const attributes = Object.entries(node.attributes).map(([name, value]) => [
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    value,
  ]);
  const children = node.children.map((child) => elementOf(child, sprite));
  const element = createElement(node.tagName, Object.fromEntries(attributes), ...children);
  if (node.attributes.id) parts.set(`${sprite}#${node.attributes.id}`, element);
  return element;
}

async function fetchSprite(url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  for (const node of parse(await response.text())) elementOf(node, url);
}

/** Until the first fetch is over, faces would have no features and words the wrong letters. */
export function areAssetsReady(): boolean {
  return ready;
}

export function isAnyAssetMissing(): boolean {
  return missed.size > 0;
}

/**
 * Fetches whatever is still lacking, so that a link that was down for a moment costs one picture. Cards and
 * fists are on for an instant, and would miss their cue if they waited to be needed. True if there was any.
 */
export async function fetchAssets(): Promise<boolean> {
  for (const url of missed) asked.delete(url);
  missed.clear();
  for (const url of [cardBack, seal, fist, palm]) stillAt(url);
  const lacking = [figures, creatures, icons, eyes, props, ...FONT_FILES].filter((url) => !asked.has(url));
  if (lacking.length === 0) return false;
  const fetches = lacking.map((url) => {
    asked.add(url);
    return (FONT_FILES.includes(url) ? fetchFont(url) : fetchSprite(url)).catch(() => missed.add(url));
  });
  await Promise.all(fetches);
  ready = true;
  return true;
}
