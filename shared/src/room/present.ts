import { dequal } from "dequal/lite";
import { askId, type Duel, needId, openPrompts, promptId, type Sealed } from "../engine/duel.ts";
import type { Game } from "../engine/game.ts";
import type { Passage } from "../engine/log.ts";
import { memo, memoLatest } from "../engine/memo.ts";
import type { Action, Prompt } from "../engine/prompt.ts";
import { mapOrKeep, redactBeat } from "../engine/redact.ts";
import { refuse } from "../engine/refusal.ts";
import type { Filed } from "../import/file.ts";
import { LIMITS } from "../limits.ts";
import { CATALOGUE } from "../systems/catalogue.ts";
import { neededPass } from "./bars.ts";
import { type Careers, recordOf } from "./career.ts";
import { lineUpOf, problemOf } from "./line-up.ts";
import { gameOf, isFighting, running, seatOf, systemOf } from "./lookup.ts";
import { ownRuleOf } from "./own-rule.ts";
import { awaitsCue } from "./progress.ts";
import { restingViews } from "./resting.ts";
import type { Entry, Photo, Play, Room, RosterCharacter, Seat } from "./room.ts";
import { mayStillSpeak, takesWords } from "./speech.ts";
import type {
  Billing,
  CharacterView,
  DuelView,
  GmPlayView,
  GmView,
  Offer,
  PosterView,
  PromptView,
  RoomSummary,
  RoomView,
  RoundView,
  SeatView,
} from "./view.ts";
import { characterOf, keeps, runs, sightOf, type Viewer, viewerKey } from "./viewer.ts";

// Everything that leaves the server is built here, key by key, for one viewer.

type People = Pick<RoomView, "seats" | "claims" | "roster" | "photos" | "sheets" | "offers" | "entries">;
type PositionView = Pick<RoomView, "statuses" | "resting" | "prompts" | "askable" | "gmPlay">;

const NO_PHOTOS: Photo[] = [];

const INSIGHT_WITHHELD = "What was read stays with whoever ran this character before";

// What every viewer sees alike is built once, and they share it.
const offersOf = memo((game: Game): Offer[] =>
  game.readyMade
    .filter(({ npcOnly }) => !npcOnly)
    .map(({ id, title, line, look, sheet }) => ({ id, title, line, look, ...outlineOf(game, sheet) })),
);

const billingOf = memo(({ name, game, backdrop }: Billing): Billing => ({ name, game, backdrop }));

const billingIn = memo((setup: Room["setup"]): Billing => {
  const billing = billingOf(CATALOGUE[setup.system]);
  const rule = ownRuleOf(setup);
  const usual = rule ? { ...billing, name: rule.name, backdrop: rule.setting } : billing;
  return setup.backdrop ? { ...usual, backdrop: setup.backdrop } : usual;
});

const seatViews = memo((seats: Seat[]): SeatView[] =>
  seats.map(({ id, name, realDice }) => ({ id, name, realDice })),
);

const entryView = memo(({ character, side }: Entry): Entry => ({ character, side, roles: [] }));

function outlineOf(game: Game, sheet: unknown): Pick<Offer, "form" | "arms"> {
  return { form: game.form?.(sheet) ?? "mortal", arms: game.arms(sheet) };
}

const characterView = memo((character: RosterCharacter): CharacterView => {
  const { id, name, game, look, sheet, title, readyMade, npc, seat, hidden, bot } = character;
  const { form, arms } = outlineOf(gameOf(game), sheet);
  const { epithet, bounty } = character;
  const optional = {
    ...(readyMade && { readyMade }),
    ...(epithet && { epithet }),
    ...(bounty && { bounty }),
  };
  return { id, name, game, look, form, arms, title, ...optional, npc, seat, hidden, bot };
});

const duelView = memoLatest(
  ({ play, setup }: Room): DuelView | null =>
    play && {
      number: play.duel.number,
      system: setup.system,
      sparring: play.duel.position.sparring,
      over: play.duel.outcome !== undefined,
      skippedThrough: play.skippedThrough,
    },
);

const roundView = memoLatest((room: Room): RoundView | null => {
  const play = running(room);
  if (!play) return null;
  const { duel, deadline, held } = play;
  const asked = openPrompts(systemOf(duel.system), duel).map(({ who }) => ({
    who,
    locked: who in duel.answers,
  }));
  return {
    ask: askId(duel),
    asked,
    needs: duel.pause?.needs.map((need) => ({ ...need, key: needId(duel, need) })) ?? [],
    awaitsCue: awaitsCue(room, play),
    deadline,
    held,
  };
});

function withoutGm(prompt: Prompt): Prompt {
  return { ...prompt, choices: prompt.choices.filter(({ needsGm }) => !needsGm) };
}

function promptView(room: Room, { duel }: Play, viewer: Viewer, prompt: Prompt, mine: boolean): PromptView {
  const { who, kind, title, rule, sealed, midMove, choices, fallback, insight } = prompt;
  const shown: PromptView = {
    id: promptId(duel, who),
    mine,
    who,
    kind,
    title,
    rule,
    sealed,
    choices,
    fallback,
  };
  if (midMove) shown.midMove = true;
  if (takesWords(room, prompt)) shown.takesWords = true;
  if (!mine || !insight) return shown;
  const earned = keeps(room, viewer, who, duel.keepers?.[who]);
  return earned ? { ...shown, insight } : { ...shown, title: INSIGHT_WITHHELD };
}

function promptViews(room: Room, play: Play, viewer: Viewer): PromptView[] {
  if (viewer.role === "spectator") return [];
  const own = viewer.role === "player" ? viewer.seat : null;
  const isMine = ({ who }: Prompt): boolean => seatOf(room, who) === own;
  return openPrompts(systemOf(play.duel.system), play.duel)
    .filter((prompt) => viewer.role === "gm" || isMine(prompt))
    .map((prompt) =>
      promptView(room, play, viewer, room.settings.practice ? withoutGm(prompt) : prompt, isMine(prompt)),
    );
}

/** An answer stays with whoever sealed it, so taking over a character shows nothing. */
function answerViews(room: Room, { duel }: Play, viewer: Viewer): RoomView["answers"] {
  const shown: RoomView["answers"] = {};
  for (const who in duel.answers) {
    const { answer, by, keeper } = duel.answers[who] as Sealed;
    const isOwn =
      viewer.role === "gm"
        ? by === "gm" || by === "order"
        : keeps(room, viewer, who, keeper) && [viewerKey(viewer), "gm", "bot", "default"].includes(by);
    if (isOwn) shown[who] = answer;
  }
  return shown;
}

function gmView(room: Room): GmView {
  const { setup, scenes, gm } = room;
  const refusals = room.refused?.length ?? 0;
  const quiet = {
    realDice: gm.realDice,
    refusals,
    pass: neededPass(room),
    setup,
    scenes,
    ownRules: room.ownRules ?? [],
    problem: null,
    warnings: [],
    rosterActions: [],
  };
  if (running(room)) return quiet;
  const system = systemOf(setup.system);
  const lineUp = lineUpOf(setup, room.roster);
  return {
    ...quiet,
    problem: problemOf(system, lineUp) ?? null,
    warnings: system.warnings?.(lineUp) ?? [],
    rosterActions: system.game.actions?.(room.roster.filter(({ game }) => game === system.game.id)) ?? [],
  };
}

const actionsOf = memoLatest((duel: Duel): Action[] =>
  duel.outcome ? [] : (systemOf(duel.system).actions?.(duel.position) ?? []),
);

function gmPlayView({ duel, orders }: Play): GmPlayView {
  const system = systemOf(duel.system);
  const actions = actionsOf(duel);
  const hasRoom = duel.position.fighters.length < LIMITS.fighters;
  return {
    actions: duel.pause ? actions.filter(({ duringPause }) => duringPause) : actions,
    undo: duel.depth > 0 ? { ask: askId(duel), depth: duel.depth, label: duel.lastMove } : null,
    admits: hasRoom && !duel.outcome && !duel.pause && (system.admits?.(duel.position) ?? false),
    orders,
  };
}

function askable({ duel }: Play): RoomView["askable"] {
  const actions = duel.pause ? [] : actionsOf(duel);
  return actions
    .filter((each) => each.askable && !each.unavailable)
    .map(({ id, label, line }) => ({ id, label, line }));
}

/** Names all that `peopleView` reads. */
function sameCast(a: Room, b: Room): boolean {
  return (
    a.roster === b.roster &&
    a.photos === b.photos &&
    a.seats === b.seats &&
    a.claims === b.claims &&
    a.setup === b.setup
  );
}

/** Names all that `positionView` reads, beyond the cast and the settings. Every move and undo makes a new position or pause. */
function samePosition(a: Play | null, b: Play | null): boolean {
  if (!a || !b) return a === b;
  const [was, is] = [a.duel, b.duel];
  return (
    was.position === is.position && was.pause === is.pause && was.ask === is.ask && a.orders === b.orders
  );
}

/** TB-9: these are all that the viewer is told of, and all that it can fetch. */
export function photosFor(room: Room, viewer: Viewer): Photo[] {
  if (!room.photos || viewer.role === "gm") return room.photos ?? NO_PHOTOS;
  const seen = room.photos.filter(({ character: id, met }) => {
    const character = characterOf(room, id);
    return met || (character && (!character.npc || runs(viewer, character)));
  });
  return seen.map(({ character, id }) => ({ character, id }));
}

function peopleView(room: Room, viewer: Viewer): People {
  const isGm = viewer.role === "gm";
  const own = room.roster.filter((character) => isGm || runs(viewer, character));
  const roster = room.roster.filter((character) => isGm || !character.npc || runs(viewer, character));
  const entries = room.setup.entries.filter(({ character }) =>
    roster.some(({ id, npc }) => id === character && !npc),
  );
  const { game } = systemOf(room.setup.system);
  const arms = ownRuleOf(room.setup)?.arms;
  return {
    seats: seatViews(room.seats),
    claims: room.claims.map(({ id, seat, word }) =>
      isGm || (viewer.role === "spectator" && viewer.claim === id) ? { id, seat, word } : { id, seat },
    ),
    roster: roster
      .map(characterView)
      .map((each) => (arms && each.game === game.id ? { ...each, arms } : each)),
    photos: photosFor(room, viewer),
    sheets: Object.fromEntries(
      own.map(({ id, sheet, estimates, original }) => [
        id,
        { sheet, estimates, ...(original && { original }) },
      ]),
    ),
    offers: arms ? offersOf(game).map((offer) => ({ ...offer, arms })) : offersOf(game),
    entries: entries.map(entryView),
  };
}

function positionView(room: Room, viewer: Viewer): PositionView {
  const isGm = viewer.role === "gm";
  const live = running(room);
  const resting = room.roster.filter((each) => (isGm || runs(viewer, each)) && !isFighting(room, each.id));
  return {
    statuses: Object.fromEntries(resting.map(({ id, status }) => [id, status])),
    resting: viewer.role === "player" ? restingViews(room, viewer.seat) : {},
    prompts: live ? promptViews(room, live, viewer) : [],
    askable: live && viewer.role === "player" && !room.settings.practice ? askable(live) : [],
    gmPlay: isGm && room.play ? gmPlayView(room.play) : null,
  };
}

/**
 * Given this viewer's `earlier` view, it keeps the sections whose sources are the same objects as before.
 * A room is never changed once made, so they need be neither built nor compared again.
 */
export function viewFor(room: Room, viewer: Viewer, earlier?: { room: Room; view: RoomView }): RoomView {
  const { play, setup } = room;
  const live = running(room);
  const kept = earlier && sameCast(earlier.room, room) ? earlier : undefined;
  const cast = kept?.view ?? peopleView(room, viewer);
  const position =
    kept?.room.settings === room.settings && samePosition(kept.room.play, play)
      ? kept.view
      : positionView(room, viewer);
  return {
    code: room.code,
    name: room.name ?? null,
    you: viewer,
    settings: room.settings,
    system: setup.system,
    billing: billingIn(setup),
    ownRule: ownRuleOf(setup) ?? null,
    seats: cast.seats,
    claims: cast.claims,
    roster: cast.roster,
    photos: cast.photos,
    sheets: cast.sheets,
    statuses: position.statuses,
    resting: position.resting,
    offers: cast.offers,
    entries: cast.entries,
    duel: duelView(room),
    round: roundView(room),
    prompts: position.prompts,
    answers: live ? answerViews(room, live, viewer) : {},
    lastWords: mayStillSpeak(room, viewer),
    nudges: live?.nudges ?? {},
    askable: position.askable,
    requests: live?.requests ?? [],
    gm: viewer.role === "gm" ? gmView(room) : null,
    gmPlay: position.gmPlay,
  };
}

const withoutKeepers = memoLatest(
  ({ step, duel, startsAt, pace, lasts, beats }: Passage): Passage => ({
    step,
    duel,
    startsAt,
    pace,
    lasts,
    beats,
  }),
);

/** Viewers from whom nothing in it is withheld get the same object. */
export function passageFor(room: Room, passage: Passage, viewer: Viewer): Passage {
  const sight = sightOf(room, viewer, passage.keepers);
  const whole = withoutKeepers(passage);
  const beats = mapOrKeep(passage.beats, (beat) => redactBeat(beat, sight));
  return beats === whole.beats ? whole : { ...whole, beats };
}

export function changesBetween(before: RoomView, after: RoomView): Partial<RoomView> {
  const changes: Record<string, unknown> = {};
  for (const key in after) {
    const was = before[key as keyof RoomView];
    const is = after[key as keyof RoomView];
    if (was !== is && !dequal(was, is)) changes[key] = is;
  }
  return changes;
}

/** TB-5: an NPC's poster is the GM's own until the table has met it, under the name that it has now. */
export function postersFor(room: Room, careers: Careers, viewer: Viewer): PosterView[] {
  return room.roster.flatMap((character) => {
    const { id, name, look, form, arms, title, npc, epithet, bounty } = characterView(character);
    const isWanted = (epithet || bounty) && careers(id)?.name === name;
    if (npc && !isWanted && viewer.role !== "gm" && !runs(viewer, character)) return [];
    // A ready-made NPC's title would say whose numbers it has.
    const known = { id, name, look, form, arms, title: npc ? null : title, npc, epithet, bounty };
    return [{ ...known, record: recordOf(careers, id) }];
  });
}

/** For the GM to take to another room: all of an NPC that travels. Its wounds and its record stay here. */
export function npcsFor(room: Room, viewer: Viewer): Filed[] {
  if (viewer.role !== "gm") refuse("That is not this room’s GM link. It may have been replaced.");
  return room.roster
    .filter(({ npc }) => npc)
    .map(({ id, game, name, npc, hidden, look, sheet, estimates, original, status, epithet, bounty }) => {
      const rested = gameOf(game).fresh(sheet, status);
      return {
        id,
        game,
        name,
        npc,
        hidden,
        look,
        sheet,
        estimates,
        original,
        status: rested,
        epithet,
        bounty,
      } as Filed;
    });
}

export function summaryOf(room: Room): RoomSummary {
  const { code, name, setup, settings, seats } = room;
  return {
    code,
    ...(name && { name }),
    system: setup.system,
    locked: settings.locked,
    seats: seats.length,
    playing: running(room) !== undefined,
  };
}
