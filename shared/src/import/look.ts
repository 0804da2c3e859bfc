import { LOOKS, type Look } from "../engine/look.ts";
import { creatureOf, type Identity, type Species } from "./species.ts";

/** The same name always gets the same look, and a gang of imports gets different ones. */
export function lookFor(identity: Identity, words: Species): Look {
  const hash = [...identity.name.toLowerCase()].reduce(
    (total, letter) => (total * 31 + letter.charCodeAt(0)) % 1_000_003,
    0,
  );
  const creature = creatureOf(identity, words);
  return {
    figure: hash % LOOKS,
    face: Math.floor(hash / LOOKS) % LOOKS,
    colour: Math.floor(hash / LOOKS ** 2) % LOOKS,
    ...(creature && { creature }),
  };
}
