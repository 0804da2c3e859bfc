import { CATALOGUE, type SystemId } from "@standoff/shared/systems/catalogue";

/** How a system words and times its passage. What it adds to the picture is in its `staging`. */
export interface Signature {
  revealTitle: string;
  /** How many times longer movements and sounds last. */
  slowMotion: number;
}

export function signatureOf(system: string): Signature {
  const { revealTitle = "Cards on the table", slowMotion = 1 } = CATALOGUE[system as SystemId] ?? {};
  return { revealTitle, slowMotion };
}
