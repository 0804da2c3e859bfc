import type { Beat, Card, Outcome } from "@standoff/shared/engine/beat";
import { type CharacterId, GM } from "@standoff/shared/engine/character";
import type { Display } from "@standoff/shared/engine/display";
import { displayAfter, type Passage } from "@standoff/shared/engine/log";
import { PHRASES } from "@standoff/shared/systems/phrases";
import type { Act } from "@standoff/shared/timing";
import { beatsOf, boutAt, type Cut } from "./bout.ts";
import { momentsIn, type Playhead, playedBeats } from "./playhead.ts";
import { type Shot, shotsOf } from "./shots.ts";

/** All that the stage shows, from one change of picture to the next. */
export interface Frame {
  system: string;
  /** The passage on stage, and when it started. */
  step: number;
  startsAt: number;
  /** When this picture began; infinite for one that a scene has long left behind. */
  since: number;
  /** When the next is due; infinite if none is. */
  until: number;
  act: Act | "rest";
  cut: Cut | undefined;
  /** The bout so far. The last of these may be dice still in the air. */
  told: Cut[];
  display: Display;
  played: Beat[];
  /** Whose cards lie face down, until they turn and become `cards`. */
  sealed: CharacterId[];
  cards: Card[];
  final: boolean;
  shots: Shot[];
  flash: boolean;
  /** `faces` is the close-up of eyes; `pair` frames two who are shooting it out. */
  camera: "street" | "faces" | "pair";
  outcome: Outcome | undefined;
}

/** Keeps a quick chain of turns under three flashes a second. */
const BETWEEN_FLASHES_MS = 340;

function mayFlash(passage: Passage, told: Cut[]): boolean {
  const volley = told.findLast((cut) => cut.act === "shot" && cut.fresh);
  if (!volley) return false;
  return momentsIn(passage).every(({ act, at }) => {
    const before = volley.at - passage.startsAt - at;
    return act !== "shot" || before <= 0 || before >= BETWEEN_FLASHES_MS;
  });
}

function isContact(beat: Beat): boolean {
  return beat.type === "hit" || (beat.type === "event" && PHRASES[beat.event]?.cue === "restrain");
}

function isAction(cut: Cut): boolean {
  return ["draw", "fall", "outcome"].includes(cut.act) || cut.beats.some(isContact);
}

function cameraFor(told: Cut[], shots: Shot[], final: boolean): Frame["camera"] {
  if (told.some((cut) => cut.act === "closeUp" && cut.fresh) && !told.some(isAction)) return "faces";
  const involved = new Set(shots.flatMap((shot) => [shot.by, shot.target]));
  const pair =
    final &&
    involved.size === 2 &&
    [...involved].every((id) => id && id !== GM) &&
    !shots.some((shot) => shot.melee);
  // The camera pulls back for a fall, or once the last bullet's moment is over.
  const last = told.at(-1)?.at ?? 0;
  const settled = told.some((cut) => cut.act === "fall") || shots.every(({ ends }) => ends < last);
  return pair && !settled ? "pair" : "street";
}

/** Between the last answer and the hush, the room has stopped saying who has locked in. */
function aboutToTurn(passage: Passage | undefined): Card[] {
  const first = passage?.beats[0];
  return first?.type === "reveal" && !first.open ? first.cards : [];
}

/** The same log and playhead always give the same frame, which is all that sync, skipping and replay need. */
export function frameAt(log: Passage[], playhead: Playhead): Frame | undefined {
  const { index, landed, elapsed } = playhead;
  const played = playedBeats(log, index, landed);
  const display = displayAfter(played);
  const passage = log[Math.max(0, index)];
  if (!display || !passage || played[0]?.type !== "begin") return undefined;

  const since = passage.startsAt + elapsed;
  const bout = boutAt(log, playhead);
  const told = bout.filter((cut) => cut.begun);
  const cut = told.findLast((each) => each.fresh && each.until > since);
  const [reveal] = beatsOf(bout, "reveal");
  const turned = told.some((each) => each.act === "flip");
  const faceDown = reveal && !turned ? reveal.cards : cut ? [] : aboutToTurn(log[index + 1]);
  const final = reveal?.final === true;
  const shots = shotsOf(bout, display);
  return {
    system: played[0].system,
    step: passage.step,
    startsAt: passage.startsAt,
    since,
    until: playhead.next,
    act: cut?.act ?? "rest",
    cut,
    told,
    display,
    played,
    sealed: faceDown.map((card) => card.who),
    cards: reveal && turned ? reveal.cards : [],
    final,
    shots,
    flash: mayFlash(passage, told),
    // The last round's cards must not linger under the next one's.
    camera: !cut && faceDown.length > 0 ? "street" : cameraFor(told, shots, final),
    outcome: beatsOf(told, "outcome").at(-1),
  };
}
