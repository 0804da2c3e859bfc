import { conditionSpec } from "@standoff/shared/engine/condition";
import type { Passage } from "@standoff/shared/engine/log";
import { gameOf, systemOf } from "@standoff/shared/room/lookup";
import { viewFor } from "@standoff/shared/room/present";
import type { Room, Setup } from "@standoff/shared/room/room";
import { characterOf, type Viewer } from "@standoff/shared/room/viewer";
import { checkDistinct, misfit } from "./container.ts";

// What no one line's schema can show: that the parts of a file belong together.

/** A scene or a shelved set-up may still name someone who has left the roster. */
function checkSetup(room: Room, { system, entries }: Setup): void {
  const { game } = systemOf(system);
  checkDistinct(
    entries.map(({ character }) => character),
    "someone in a line-up",
  );
  for (const entry of entries) {
    const character = characterOf(room, entry.character);
    if (character && character.game !== game.id) misfit(`${character.name} is lined up for another game`);
  }
}

function checkRoster({ roster, seats }: Room): void {
  for (const { name, game, seat, status } of roster) {
    if (seat && !seats.some(({ id }) => id === seat)) misfit(`the seat that runs ${name} is missing`);
    if (status.conditions.some(({ id }) => !conditionSpec(gameOf(game), id)))
      misfit(`${name} has a condition that their game does not`);
  }
}

function checkViews(room: Room): void {
  const players = room.seats.map(({ id }): Viewer => ({ role: "player", seat: id }));
  try {
    for (const viewer of [{ role: "gm" } as const, { role: "spectator" } as const, ...players])
      viewFor(room, viewer);
  } catch {
    misfit("its rules cannot show it as it stands");
  }
}

/** `photos` are the ids of those whose bytes the file holds. */
export function checkRoom(room: Room, photos: string[]): void {
  const { seats, roster, scenes, shelf = [], photos: listed = [] } = room;
  const lists = { "a seat": seats, "a character": roster, "a scene": scenes };
  for (const [what, list] of Object.entries(lists))
    checkDistinct(
      list.map(({ id }) => id),
      what,
    );
  checkDistinct(photos, "a photo");
  checkDistinct(
    listed.map(({ character }) => character),
    "a character’s photo",
  );
  if (listed.some(({ id }) => !photos.includes(id))) misfit("a photo is missing");
  if (photos.some((id) => !listed.some((photo) => photo.id === id))) misfit("a photo is nobody’s");
  checkRoster(room);
  for (const { setup } of [room, ...scenes, ...shelf]) checkSetup(room, setup);
  checkViews(room);
}

/** Follows a room's passages, in the order of their steps. */
export class LogCheck {
  readonly #begun = new Set<number>();
  #latest = { duel: 0, step: 0 };

  get step(): number {
    return this.#latest.step;
  }

  add({ duel, step, beats }: Passage): void {
    if (step <= this.#latest.step || duel < this.#latest.duel) misfit(`step ${step} is out of order`);
    if (!this.#begun.has(duel) && beats[0]?.type !== "begin") misfit(`duel ${duel} has no beginning`);
    this.#begun.add(duel);
    this.#latest = { duel, step };
  }

  /** `finished` are the numbers of the duels that have summaries. */
  end(room: Room, finished: number[]): void {
    checkDistinct(finished, "a duel");
    if (this.#latest.duel > room.duels) misfit(`it has had ${room.duels} duels, and holds a later one`);
    const lost = finished.find((duel) => !this.#begun.has(duel));
    if (lost) misfit(`the log of duel ${lost} is missing`);
  }
}
