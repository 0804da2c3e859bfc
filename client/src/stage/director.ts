import type { Beat, Card, Outcome, Past, Premise } from "@standoff/shared/engine/beat";
import type { CharacterId } from "@standoff/shared/engine/character";
import type { Display } from "@standoff/shared/engine/display";
import { displayAfter, type Passage } from "@standoff/shared/engine/log";
import { type RecapLine, recapOf } from "@standoff/shared/script/recap";
import { isAttack, isCued } from "@standoff/shared/script/threads";
import type { Act } from "@standoff/shared/timing";
import { beatsOf, boutAt, revealBefore, type StagedMoment } from "./bout.ts";
import { momentsIn, type Playhead, playedBeats, untoldDice } from "./playhead.ts";
import { type Shot, shotsOf } from "./shots.ts";

/** All that the stage shows, from one change of picture to the next. */
export interface Frame {
  system: string;
  premise: Premise & Past;
  /** The passage on stage, and when it started. */
  step: number;
  startsAt: number;
  /** When this picture began; infinite for one that a passage has long left behind. */
  since: number;
  /** When the next is due; infinite if none is. */
  until: number;
  act: Act | "rest";
  moment: StagedMoment | undefined;
  /** The bout so far. The last of these may be dice still in the air. */
  told: StagedMoment[];
  display: Display;
  played: Beat[];
  /** The places in `played` of dice that the stage has yet to come to. */
  untold: number[];
  /** Whose cards lie face down, until they turn and become `cards`. */
  sealed: CharacterId[];
  cards: Card[];
  final: boolean;
  shots: Shot[];
  /** How many the bout has, shown or not. */
  attacks: number;
  /** `faces` is the close-up of eyes. A `cut` frames the two in `focus`, and `pair` fills the frame with them. */
  camera: "street" | "faces" | "cut" | "pair";
  focus: CharacterId[];
  /** What the last reveal came to, between passages. */
  recap: RecapLine[];
  outcome: Outcome | undefined;
}

function isAction(moment: StagedMoment): boolean {
  const touches = moment.beats.some((beat) => beat.type === "hit" || isCued(beat, "restrain"));
  return touches || moment.deciding || ["draw", "fall", "outcome"].includes(moment.act);
}

type Footage = Pick<Frame, "told" | "moment" | "shots" | "final" | "focus" | "display">;

function cameraFor({ told, moment, shots, final, focus, display }: Footage): Frame["camera"] {
  if (told.some((each) => each.act === "closeUp" && each.fresh) && !told.some(isAction)) return "faces";
  if (!moment || focus.length !== 2) return "street";
  const crowd = display.fighters.length > 3;
  // So close, a blow would have no room to swing, and a body none to fall.
  const roomy =
    shots.some(({ melee }) => melee) || beatsOf(told, "fall").some(({ who }) => focus.includes(who));
  if (shots.length > 0 && !roomy && (moment.deciding || (final && !crowd))) return "pair";
  return crowd || moment.deciding ? "cut" : "street";
}

/** Between the last answer and the hush, the room has stopped saying who has locked in. */
function aboutToTurn(passage: Passage | undefined): Card[] {
  const first = passage?.beats[0];
  return first?.type === "reveal" && !first.open ? first.cards : [];
}

/** A title is up before the street is, or the leader would be seen before the entrance. */
function firstActOf(passage: Passage): Frame["act"] {
  const [first] = momentsIn(passage);
  return first?.until && (first.act === "title" || first.act === "entrance") ? first.act : "rest";
}

/** The same log and playhead always give the same frame, which is all that sync, skipping and replay need. */
export function frameAt(log: Passage[], playhead: Playhead): Frame | undefined {
  const { index, landed, elapsed } = playhead;
  const played = playedBeats(log, index, landed);
  const display = displayAfter(played);
  const passage = log[Math.max(0, index)];
  if (!display || !passage || played[0]?.type !== "begin") return undefined;

  const { system, title, stakes, leader, rivalry, leaderFame } = played[0];
  const since = passage.startsAt + elapsed;
  const bout = boutAt(log, playhead);
  const told = bout.filter((moment) => moment.begun);
  const moment = told.findLast((each) => each.fresh && each.until > since);
  const [reveal] = beatsOf(bout, "reveal");
  const turned = told.some((each) => each.act === "flip");
  const faceDown = reveal && !turned ? reveal.cards : moment ? [] : aboutToTurn(log[index + 1]);
  const final = reveal?.final === true;
  const shots = shotsOf(bout, moment, display);
  const isOnStage = (id: CharacterId): boolean =>
    display.fighters.some((each) => each.id === id && each.posture !== "gone");
  const footage = { told, moment, shots, final, display, focus: moment?.focus.filter(isOnStage) ?? [] };
  const recent = moment ? [] : log.slice(revealBefore(log, index + 1), index + 1);
  return {
    system,
    premise: { title, stakes, leader, rivalry, leaderFame },
    step: passage.step,
    startsAt: passage.startsAt,
    since,
    until: playhead.next,
    act: moment?.act ?? (index < 0 ? firstActOf(passage) : "rest"),
    ...footage,
    played,
    untold: untoldDice(log, playhead).map((place) => played.length - landed + place),
    sealed: faceDown.map((card) => card.who),
    cards: reveal && turned ? reveal.cards : [],
    attacks: beatsOf(bout, "roll").filter(isAttack).length,
    recap: recapOf(recent.flatMap(({ beats }) => beats)),
    // The last round's cards must not linger under the next one's.
    camera: !moment && faceDown.length > 0 ? "street" : cameraFor(footage),
    outcome: beatsOf(told, "outcome").at(-1),
  };
}

/** What a ledger beside the stage may show. */
export function toldBeats({ played, untold }: Frame): Beat[] {
  return played.filter((_, place) => !untold.includes(place));
}
