import type { CharacterId } from "@standoff/shared/engine/character";
import type { Frame } from "../director.ts";
import type { Layout } from "../layout.ts";
import type { Seal } from "../seals.ts";

/** What to paint. With the time, it is all that the painter knows. */
export interface Picture {
  frame: Frame;
  layout: Layout;
  size: "strip" | "full" | "overlay";
  /** The close-up covers the street and the plates. */
  closeUp: boolean;
  seals: Map<CharacterId, Seal>;
  you: CharacterId[];
  /** The URLs of the fighters' photos, for their plates. */
  photos?: Record<CharacterId, string>;
}

export interface Viewing {
  /** On the stage's clock, as the picture was sent. */
  now: number;
  paused: boolean;
  take: number;
  /** The viewer has asked for reduced motion. */
  calm: boolean;
}

export interface PaintRequest {
  picture: Picture;
  viewing: Viewing;
  pixelRatio: number;
}

/** From the page to the worker. The worker sends back only the URL of a still that it needs. */
export type PainterMessage =
  | { type: "open"; id: number; canvas: OffscreenCanvas }
  | ({ type: "paint"; id: number } & PaintRequest)
  | { type: "close"; id: number }
  | { type: "still"; url: string; bitmap?: ImageBitmap };
