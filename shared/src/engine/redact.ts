import type { Beat, Hit, Roll, ShownModifier } from "./beat.ts";
import type { CharacterId } from "./character.ts";
import type { Display, DisplayChange, FighterDisplay } from "./display.ts";

/** What one viewer may know of each character. */
export interface Sight {
  stats(id: CharacterId): boolean;
  secrets(id: CharacterId): boolean;
}

/** Every key must be placed here, so a new one cannot leave the server by accident. */
const AUDIENCE: Record<keyof FighterDisplay, "everyone" | keyof Sight> = {
  id: "everyone",
  name: "everyone",
  look: "everyone",
  form: "everyone",
  side: "everyone",
  npc: "everyone",
  posture: "everyone",
  health: "everyone",
  conditions: "everyone",
  arms: "everyone",
  tokens: "everyone",
  next: "everyone",
  meters: "stats",
  modifiers: "stats",
  initiative: "stats",
  secrets: "secrets",
};

/** The list itself if no item changes, so that viewers who may see all of it share one copy. */
export function mapOrKeep<T>(items: T[], change: (item: T) => T): T[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

function redactFighter<T extends Partial<FighterDisplay>>(id: CharacterId, fighter: T, sight: Sight): T {
  const shown = {} as T;
  let whole = true;
  for (const key in fighter) {
    const audience = AUDIENCE[key as keyof FighterDisplay];
    if (audience === "everyone" || (audience && sight[audience](id))) shown[key] = fighter[key];
    else whole = false;
  }
  const modifiers = shown.modifiers?.filter(({ of }) => of === undefined || sight.stats(of));
  if (modifiers?.length !== shown.modifiers?.length) return { ...shown, modifiers };
  return whole ? fighter : shown;
}

export function redactDisplay(display: Display, sight: Sight): Display {
  return { ...display, fighters: display.fighters.map((each) => redactFighter(each.id, each, sight)) };
}

/** An empty change is dropped, since even that would say that something secret had moved. */
function redactChange(change: DisplayChange, sight: Sight): DisplayChange | undefined {
  if (!change.fighters) return change;
  let shown: DisplayChange["fighters"];
  let whole = true;
  for (const [id, fighter] of Object.entries(change.fighters)) {
    const redacted = redactFighter(id, fighter, sight);
    whole &&= redacted === fighter;
    if (Object.keys(redacted).length === 0) continue;
    shown ??= {};
    shown[id] = redacted;
  }
  if (shown) return whole ? change : { ...change, fighters: shown };
  const { fighters: _, ...scenery } = change;
  return Object.keys(scenery).length > 0 ? scenery : undefined;
}

function redactRoll<T extends Roll>(roll: T, sight: Sight): T {
  const { who, modifiers, against } = roll;
  const isHidden = ({ of }: { of?: CharacterId }): boolean => of !== undefined && !sight.stats(of);
  let shown = roll;
  if (!sight.stats(who)) shown = { ...shown, modifiers: undefined, total: undefined };
  else if (modifiers?.some(isHidden)) {
    const named = modifiers.map((each): ShownModifier => (isHidden(each) ? { name: each.name } : each));
    shown = { ...shown, modifiers: named, total: undefined };
  }
  if (against && (isHidden(against) || against.modifiers?.some(isHidden))) {
    shown = { ...shown, against: { label: against.label, of: against.of } };
  }
  return shown;
}

function redactHit(hit: Beat & Hit, sight: Sight): Beat {
  // It is the total of the damage roll, which is left out for a hidden roller.
  const { halvedFrom: _total, ...unhalved } = hit;
  const told = hit.by === undefined || sight.stats(hit.by) ? hit : unhalved;
  if (sight.stats(hit.who)) return told;
  // The damage roll is public, so the amount that got through would give the defence away.
  const { rolled = hit.amount, defences: _, ...shown } = told;
  return { ...shown, amount: rolled };
}

function redactFact(beat: Beat, sight: Sight): Beat {
  switch (beat.type) {
    case "begin":
    case "undo":
      return { ...beat, display: redactDisplay(beat.display, sight) };
    case "roll":
      return redactRoll(beat, sight);
    case "note":
      if (sight.stats(beat.who)) return beat;
      return {
        ...beat,
        value: undefined,
        replaces: undefined,
        edits: beat.edits?.map(({ label }) => ({ label })),
      };
    case "hit":
      return redactHit(beat, sight);
    case "phase":
    case "reveal":
    case "condition":
    case "fall":
    case "event":
    case "outcome":
      return beat;
  }
}

/** Every viewer gets every beat, so that all screens keep the same time. It may be the beat itself. */
export function redactBeat(beat: Beat, sight: Sight): Beat {
  const shown = redactFact(beat, sight);
  const after = beat.after && redactChange(beat.after, sight);
  return after === beat.after ? shown : { ...shown, after };
}
