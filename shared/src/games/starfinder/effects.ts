import type { Modifier } from "../../engine/beat.ts";
import type { CharacterId } from "../../engine/character.ts";
import type { Token } from "../../engine/display.ts";
import { tellerOf } from "../../engine/phrase.ts";
import type { StarfinderTable } from "./conditions.ts";
import { STARFINDER_PHRASES } from "./phrases.ts";
import type { ABILITY_EFFECTS } from "./sheet.ts";

const tell = tellerOf(STARFINDER_PHRASES);

/** What an ability (SF-12) does to one character. */
export interface AbilityEffect {
  name: string;
  /** Effects of one source never stack. Those of format 1 have only a name. */
  source?: string;
  by: CharacterId;
  /** Whom the ability was aimed at, if at one character. */
  on?: CharacterId;
  /** Whose roll or AC it changes. */
  holder: CharacterId;
  /** It counts only in attacks between the holder and this character. */
  versus?: CharacterId;
  changes: (typeof ABILITY_EFFECTS)[number] | "flatFooted";
  value: number;
  rounds: number;
  /** The value comes from the user's sheet, and not from the rule book. */
  custom?: true;
  /** NC-7: its rounds run out as its user's turn comes up, and not as rounds end. */
  inTurn?: true;
}

/** The names in the rule book, which format 1 stored and a custom ability may borrow. No screen shows these. */
const BOOK = new Map([
  ["Get 'Em", "getEm"],
  ["Clever Feint", "cleverFeint"],
  ["Not in the Face", "notInTheFace"],
]);

export function sourceOf({ source, name }: Pick<AbilityEffect, "source" | "name">): string {
  return source ?? BOOK.get(name) ?? `custom:${name}`;
}

function shareSource(one: AbilityEffect, other: AbilityEffect): boolean {
  return sourceOf(one) === sourceOf(other);
}

/** HN-5: a repeat adds only its duration. */
export function addEffect(effects: AbilityEffect[], effect: AbilityEffect): void {
  const alike = ["holder", "versus", "changes", "value", "inTurn"] as const;
  const earlier = effects.find(
    (each) =>
      shareSource(each, effect) &&
      alike.every((key) => each[key] === effect[key]) &&
      (!each.inTurn || each.by === effect.by),
  );
  if (earlier) earlier.rounds += effect.rounds;
  else effects.push(effect);
}

/** The strongest effect of each source. */
export function modifiersFrom(
  effects: AbilityEffect[],
  holder: CharacterId,
  changes: AbilityEffect["changes"],
  versus?: CharacterId,
): Modifier[] {
  return effects
    .filter(
      (each) => each.holder === holder && each.changes === changes && (each.versus ?? versus) === versus,
    )
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
    .filter((effect, index, all) => all.findIndex((each) => shareSource(each, effect)) === index)
    .map(({ name, value, by, custom }) => ({ name, value, ...(custom && by !== holder && { of: by }) }));
}

/** The longest-lasting effect of each use, which stands for the rest. */
function usesOf(effects: AbilityEffect[]): AbilityEffect[] {
  return effects
    .toSorted((a, b) => b.rounds - a.rounds)
    .filter(
      (effect, index, all) =>
        all.findIndex(
          (each) => shareSource(each, effect) && each.by === effect.by && each.on === effect.on,
        ) === index,
    );
}

/** As a round ends, or else as `turn` begins. */
export function ageEffects(
  table: StarfinderTable,
  state: { effects?: AbilityEffect[] },
  turn?: CharacterId,
): void {
  if (!state.effects?.length) return;
  const isDue = ({ inTurn, by }: AbilityEffect): boolean => (inTurn ? by === turn : turn === undefined);
  const ending = usesOf(state.effects).filter((each) => isDue(each) && each.rounds === 1);
  state.effects = state.effects.flatMap((each) => {
    if (!isDue(each)) return each;
    return each.rounds > 1 ? { ...each, rounds: each.rounds - 1 } : [];
  });
  for (const { by, name } of ending) tell(table, "sf.abilityEnds", { who: by, words: name });
}

export function effectTokens(effects: AbilityEffect[], user: CharacterId): Token[] {
  return usesOf(effects.filter(({ by }) => by === user)).map(({ name, source, on, rounds }) => ({
    kind: "ability",
    label: `${name}, ${rounds} ${rounds === 1 ? "round" : "rounds"}`,
    icon: "star",
    source: sourceOf({ source, name }),
    ...(on && { on }),
  }));
}
