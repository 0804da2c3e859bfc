import { refuse } from "../engine/refusal.ts";
import type { Draft } from "../games/draft.ts";
import { LIMITS } from "../limits.ts";
import type { Source } from "./command.ts";
import { distinctLook, distinctName } from "./distinct.ts";
import { gameOf, needSeat, systemOf } from "./lookup.ts";
import { fitSheet } from "./own-rule.ts";
import { inheritPhoto } from "./photos.ts";
import { place } from "./placing.ts";
import type { RosterCharacter, SeatId } from "./room.ts";
import { statusOf } from "./status.ts";
import { characterOf } from "./viewer.ts";
import { updateCharacter, type Work } from "./work.ts";

export interface Terms {
  npc: boolean;
  seat: SeatId | null;
  hidden?: boolean;
  id?: string;
  title?: string;
  readyMade?: string;
  pickId?: string;
  /** Numbers the name even if it is free. */
  numbered?: boolean;
}

/** Ids key plain objects, where digits would jump the queue and `constructor` is already there. */
function isPlainKey(id: string): boolean {
  return /^[a-z][a-z\d]{3,23}$/.test(id) && !(id in {});
}

export function enrol({ room, context }: Work, draft: Draft, terms: Terms): RosterCharacter {
  const { npc, seat } = terms;
  if (room.roster.length >= LIMITS.characters)
    refuse(`A room holds at most ${LIMITS.characters} characters.`);
  if (seat && room.roster.filter((each) => each.seat === seat).length >= LIMITS.fighters) {
    refuse(`A seat runs at most ${LIMITS.fighters} characters.`);
  }
  const game = gameOf(draft.game);
  const sheet = fitSheet(room.setup, draft.game, npc && game.asNpc ? game.asNpc(draft.sheet) : draft.sheet);
  // A player's name never gives way to an NPC's, which would tell them that it exists.
  const peers = room.roster.filter((each) => each.game === draft.game && (npc || !each.npc));
  const keepsId = terms.id !== undefined && isPlainKey(terms.id) && !characterOf(room, terms.id);
  const character: RosterCharacter = {
    id: (keepsId && terms.id) || context.newId(),
    name: distinctName(draft.name, peers, terms.numbered ? 1 : undefined),
    look: draft.look,
    game: draft.game,
    npc,
    hidden: terms.hidden ?? npc,
    sheet,
    status: statusOf(game, sheet, draft.status),
    seat,
    broughtBy: seat,
    ...(terms.pickId && { pickId: terms.pickId }),
    bot: null,
    title: terms.title ?? null,
    ...(terms.readyMade && { readyMade: terms.readyMade }),
    estimates: draft.estimates ?? [],
    ...(npc && draft.original && { original: draft.original }),
  };
  room.roster = [...room.roster, character];
  return character;
}

function adopt(work: Work, id: string, { seat, pickId }: Terms): RosterCharacter {
  const character = characterOf(work.room, id);
  if (!character || character.npc || character.seat !== null) refuse("That character is not free to take.");
  updateCharacter(work.room, id, { seat, bot: null, pickId });
  work.resync = true;
  return character;
}

function draftOf(
  { room }: Work,
  source: Extract<Source, { from: "readyMade" }>,
  terms: Terms,
): Draft & { title: string } {
  const made = gameOf(source.game).readyMade.find(
    ({ id, npcOnly }) => id === source.id && !(npcOnly && terms.seat),
  );
  if (!made) refuse("There is no such ready-made character.");
  const isFirst = !room.roster.some(({ seat, game }) => seat === terms.seat && game === source.game);
  const name = terms.seat && isFirst ? needSeat(room, terms.seat).name : made.name;
  return { game: source.game, name, look: made.look, sheet: made.sheet, title: made.title } as Draft & {
    title: string;
  };
}

/** Brings a character into the room, and into the next duel. */
export function recruit(work: Work, source: Source, terms: Terms): void {
  const { room } = work;
  if (source.from === "roster") {
    place(room, adopt(work, source.character, terms));
    return;
  }
  const { title, ...draft } =
    source.from === "draft" ? { ...source.draft, title: undefined } : draftOf(work, source, terms);
  const company = room.roster.filter(
    ({ id, npc }) => (terms.npc || !npc) && room.setup.entries.some(({ character }) => character === id),
  );
  const free =
    draft.game === systemOf(room.setup.system).game.id ? distinctLook(draft.look, company) : draft.look;
  const look = terms.npc ? free : { ...draft.look, colour: free.colour };
  const readyMade = source.from === "readyMade" ? source.id : undefined;
  const character = enrol(work, { ...draft, look }, { ...terms, title, readyMade });
  inheritPhoto(room, character);
  place(room, character);
}
