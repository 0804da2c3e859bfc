import type { CharacterId, Status } from "../engine/character.ts";
import type { Game } from "../engine/game.ts";
import { type Recruit, unfitness } from "./line-up.ts";
import { systemOf } from "./lookup.ts";
import { type Placeable, place, setEntries } from "./placing.ts";
import type { RosterCharacter, Scene, SeatId, Setup } from "./room.ts";
import { statusOf } from "./status.ts";

/** What a scene takes from the roster, which the GM's view also holds. */
export type SceneMember = Recruit & Placeable & Pick<RosterCharacter, "seat">;

function isIn({ entries }: Setup, { id }: SceneMember): boolean {
  return entries.some(({ character }) => character === id);
}

/** Only what differs from being fresh, so that a full meter is still full after its sheet is edited. */
function harmOf(game: Game, { sheet, status }: SceneMember): Status {
  const fresh = game.fresh(sheet, status).meters;
  const meters = Object.entries(status.meters).filter(([id, value]) => value !== fresh[id]);
  return { meters: Object.fromEntries(meters), conditions: status.conditions };
}

/** The fallen are saved as fresh, or a scene saved after its fight would open on its own corpses. */
export function healthToSave(setup: Setup, roster: SceneMember[]): Record<CharacterId, Status> {
  const system = systemOf(setup.system);
  return Object.fromEntries(
    roster
      .filter((each) => each.npc && isIn(setup, each))
      .map((npc) => [
        npc.id,
        unfitness(system, npc) ? { meters: {}, conditions: [] } : harmOf(system.game, npc),
      ]),
  );
}

function asSaved<T extends SceneMember>({ setup, health }: Scene, npc: T): T {
  const system = systemOf(setup.system);
  const fresh = system.game.fresh(npc.sheet, npc.status);
  const saved = health?.[npc.id];
  // What even a fresh start leaves on a character is there for good, whatever the scene saved.
  if (fresh.conditions.length > 0) return { ...npc, status: fresh };
  if (!saved) return unfitness(system, npc) ? { ...npc, status: fresh } : npc;
  const meters = { ...fresh.meters, ...saved.meters };
  return { ...npc, status: statusOf(system.game, npc.sheet, { ...saved, meters }) };
}

/** The set-up and the roster once the scene is loaded, with the characters of the `present` seats. */
export function openScene<T extends SceneMember>(
  scene: Scene,
  roster: T[],
  present: SeatId[],
): { setup: Setup; roster: T[] } {
  const system = systemOf(scene.setup.system);
  const opened = {
    setup: scene.setup,
    roster: roster.map((each) => (each.npc && isIn(scene.setup, each) ? asSaved(scene, each) : each)),
  };
  const away = roster.filter(({ seat }) => seat && !present.includes(seat));
  setEntries(
    opened,
    scene.setup.entries.filter(({ character }) => !away.some(({ id }) => id === character)),
  );
  for (const each of roster) {
    const comes = each.seat && !away.includes(each) && each.game === system.game.id;
    if (comes && !unfitness(system, each)) place(opened, each);
  }
  return opened;
}
