import type { SystemId } from "../systems/catalogue.ts";
import { unfitness } from "./line-up.ts";
import { systemOf } from "./lookup.ts";
import { fitRoster } from "./own-rule.ts";
import { place, setEntries } from "./placing.ts";
import type { Entry, Room, Shelved } from "./room.ts";
import { characterOf } from "./viewer.ts";

/** Keeps the set-up for when the GM comes back to its system. */
export function shelve(room: Room): void {
  const { setup, roster, shelf = [] } = room;
  const { game } = systemOf(setup.system);
  const seated = roster.filter((each) => each.seat && each.game === game.id).map(({ id }) => id);
  room.shelf = [...shelf.filter((each) => each.setup.system !== setup.system), { setup, seated }];
}

function stillStands(room: Room, { seated }: Shelved, entry: Entry): boolean {
  const character = characterOf(room, entry.character);
  return character !== undefined && (character.seat !== null || !seated.includes(character.id));
}

/** The systems of one game share their line-up. Options, roles and the setting are each system's own. */
export function changeSystem(room: Room, id: SystemId): void {
  const before = room.setup;
  shelve(room);
  const system = systemOf(id);
  const own = room.shelf?.find(({ setup }) => setup.system === id)?.setup;
  const latest = room.shelf?.findLast(({ setup }) => systemOf(setup.system).game === system.game);
  // NPCs who fell in an earlier fight would only keep a new kind of fight from starting.
  const isNewFight = latest?.setup !== own && latest?.setup !== before;
  const fallen = room.roster.filter(
    (each) => isNewFight && each.npc && each.game === system.game.id && unfitness(system, each),
  );
  room.setup = {
    ...before,
    system: id,
    entries: [],
    options: own?.options ?? {},
    backdrop: own?.backdrop,
    arranged: latest?.setup.arranged ?? false,
  };
  room.roster = fitRoster(room.setup, room.roster);
  const kept = latest?.setup.entries.filter(
    (entry) => stillStands(room, latest, entry) && !fallen.some((npc) => npc.id === entry.character),
  );
  const rolesOf = ({ character }: Entry): string[] =>
    own?.entries.find((entry) => entry.character === character)?.roles ?? [];
  setEntries(room, kept?.map((entry) => ({ ...entry, roles: rolesOf(entry) })) ?? []);
  for (const character of room.roster)
    if (character.seat && !latest?.seated.includes(character.id)) place(room, character);
}
