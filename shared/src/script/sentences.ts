// What the stage says of each thread. No sentence has its last full stop, since it may yet grow.
import { dequal } from "dequal/lite";
import type { Card } from "../engine/beat.ts";
import { type CharacterId, GM } from "../engine/character.ts";
import { doing, type Said, type Sentence, sentences, wordsIn } from "../words/groups.ts";
import { joiner } from "../words/joiner.ts";
import { narrate, rollWords } from "../words/narrate.ts";
import {
  attackIn,
  effectsOf,
  isPlainMiss,
  markedBy,
  only,
  type Placed,
  phraseOf,
  type Thread,
} from "./threads.ts";

/** The faces show every card, so the caption can stop at about this many words. */
const ENOUGH_WORDS = 12;
const MOST_LABELS = 3;
const MOST_TOLD_APART = 3;
const MOST_WINNERS = 4;

export function alike<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function group(ids: (CharacterId | undefined)[]): Said {
  return { group: [...new Set(ids.filter((id) => id !== undefined))] };
}

export function cardsIn(threads: Thread[]): Card[] {
  const cards: Card[] = [];
  for (const { beats } of threads)
    for (const beat of beats) if (beat.type === "reveal") cards.push(...beat.cards);
  return cards;
}

/** Of cards with one verb: "Five Bandits take aim at Ada". */
export function playedAlike(cards: [Card, ...Card[]]): Sentence {
  const [{ verb, words }] = cards;
  const targets = cards.flatMap((card) => card.targets);
  const players = cards.map(({ who }) => who);
  const mutual = players.length > 1 && targets.every((id) => players.includes(id));
  // "Eli and Wyatt draw on Wyatt and Kate" would have Wyatt draw on himself.
  const tangled = !mutual && targets.some((id) => players.includes(id));
  if (tangled && cards.length > 1 && cards.length <= MOST_TOLD_APART)
    return sentences(...cards.map((card) => playedAlike([card])));
  // "Ten fighters draw on five fighters" would count some of them twice.
  const whom = mutual ? "each other" : tangled && cards.length > 1 ? "their targets" : group(targets);
  return [
    ...doing(players, ` ${verb}`),
    ...(targets.length > 0 ? [" ", whom] : []),
    ...(words && cards.length === 1 ? [": ", { quote: words }] : []),
  ];
}

/** The commonest choices first, and those who do nothing last. */
export function cardsSentence(cards: Card[]): Sentence {
  const played = cards.filter(({ who }) => who !== GM);
  const interest = (same: Card[]): number => (same[0]?.icon === "wait" ? 0 : same.length);
  const kinds = alike(played, ({ verb }) => verb).sort((a, b) => interest(b) - interest(a));
  const lines = kinds.map(playedAlike);
  const tooMany = lines.findIndex(
    (_, last) => last > 0 && wordsIn(lines.slice(0, last + 1).flat()) > ENOUGH_WORDS,
  );
  return sentences(...(tooMany < 0 ? lines : lines.slice(0, tooMany)));
}

/** Who rolls what, and then who succeeded. Each die is on the stage, and each sum in the log. */
export function checksSentences({ beats }: Thread): [Sentence, Sentence] {
  const rolls = only(beats, "roll");
  const rollers = rolls.map(({ who }) => who);
  if (rolls.every(({ purpose }) => purpose === "initiative"))
    return [doing(rollers, " rolls initiative"), []];
  const labels = [...new Set(rolls.map(rollWords))].slice(0, MOST_LABELS);
  const what = labels.map((label, index) => joiner(index, labels.length) + label).join("");
  const good = rolls.flatMap(({ who, success }) => (success ? who : []));
  return [[...doing(rollers, " rolls"), ` ${what}`], good.length > 0 ? doing(good, " succeeds") : []];
}

/** `whole` keeps what the table must do by hand. */
function lineOf(beat: Placed, whole = false): Sentence {
  const told = beat.type === "hit" && !beat.blunted ? { ...beat, amount: beat.taken ?? beat.amount } : beat;
  return sentences(...narrate(told).map(({ parts, news }) => (!whole && news) || parts));
}

/** Where each sentence says the same of somebody else, it is said once of them all. */
function together(lines: Sentence[]): Sentence | undefined {
  const [[, deed, ...rest] = []] = lines;
  const subjects = lines.flatMap(([subject]) =>
    typeof subject === "object" && "who" in subject ? subject.who : [],
  );
  const same =
    subjects.length === lines.length && lines.every((line) => dequal(line.slice(1), [deed, ...rest]));
  return same && typeof deed === "string" && deed.startsWith(" ")
    ? [...doing(subjects, deed), ...rest]
    : undefined;
}

export function newsSentence({ beats }: Thread, whole = false): Sentence {
  const [first] = beats;
  if (beats.length === 1) return lineOf(first, whole);
  // A condition laid on someone twice is told as it ends up.
  const latest = alike(beats, (beat) => (beat.type === "condition" ? beat.who : beat)).flatMap((same) =>
    same.slice(-1),
  );
  const lines = latest.map((beat) => lineOf(beat, whole));
  const marked = only(beats, "event").map(markedBy);
  const shared = lines.length > 1 && together(lines);
  if (shared) return shared;
  if (whole && lines.length === 2) return sentences(...lines);
  if (new Set(marked).size > 1) return [`${phraseOf(first)?.stamp}: `, group(marked)];
  return sentences(...(first.type === "event" ? lines.slice(0, 1) : lines));
}

export function endingSentence({ beats }: Thread): Sentence {
  const [outcome] = only(beats, "outcome");
  const [result = [], ...more] = narrate(beats[0]).map(({ parts }) => parts);
  const { fled = [], surrendered = [], winners = [] } = outcome ?? {};
  if (fled.length > 0) return sentences(doing(fled, " flees"), doing(winners, " wins"), ...more);
  if (surrendered.length > 0)
    return sentences(doing(surrendered, " surrenders"), doing(winners, " wins"), ...more);
  const won = outcome?.ending === "victory" && outcome.winners.length > MOST_WINNERS;
  return sentences(won ? doing(outcome.winners, " wins") : result, ...more);
}

/** How a blow's sentence begins: in the words of its card, where that names the target. */
export function blowOpening(blow: Thread, cards: Card[]): Sentence {
  const { by, target, beats } = blow;
  if (!by) return [];
  if (!target) return [{ who: by }, " attacks"];
  const card = cards.find(({ who, targets }) => who === by && targets.includes(target));
  if (attackIn(blow)) return [{ who: by }, ` ${card?.verb ?? "attacks"} `, { who: target }];
  if (only(beats, "hit").length > 0) return [{ who: by }, " hits ", { who: target }];
  return effectsOf(blow)[0]?.type === "fall" ? [{ who: by }, " brings down ", { who: target }] : [];
}

/** DM-5. It has as many words whatever the viewer knows, so that all screens keep one time. */
function damageWords({ amount, blunted, taken = amount }: Placed<"hit">): string {
  if (!blunted) return String(taken);
  return taken < amount ? `${amount}, but blunted to ${taken || "nothing"}` : `${taken}, but it is blunted`;
}

/** What one of a blow's beats adds to the sentence. A clause that begins with a space carries it on. */
export function clauseOf(beat: Placed, blow: Thread): Sentence {
  const attack = attackIn(blow);
  if (beat === attack) return [attack.success === false ? " and misses" : " and hits"];
  if (!effectsOf(blow).includes(beat)) return [];
  if (beat.type === "hit" && blow.by && attack?.success !== false) {
    const word = only(blow.beats, "hit")[0] === beat ? "for" : "and";
    return [` ${word} ${beat.critical ? "a critical " : ""}${damageWords(beat)}`];
  }
  if (beat.type === "condition" && beat.who !== blow.target) return [];
  const repeats = attack?.verdict !== undefined && phraseOf(beat)?.stamp === attack.verdict;
  return repeats ? [] : lineOf(beat);
}

/** "Doc hits Kate for 9. Kate falls dead", with nothing of how. */
export function blowInBrief(blow: Thread): Sentence {
  const attack = attackIn(blow);
  const { by, target } = blow;
  const verb = attack?.success === false ? " misses" : " hits";
  const aimed: Sentence = target ? [" ", { who: target }] : [];
  const opening = attack && by ? [{ who: by }, verb, ...aimed] : blowOpening(blow, []);
  return sentences(opening, ...effectsOf(blow).map((beat) => clauseOf(beat, blow)));
}

/** "Doc kills Kate", where there is time for nothing more. */
export function fallInBrief(blow: Thread): Sentence {
  const { by, target, beats } = blow;
  if (!by || !target) return blowInBrief(blow);
  const dead = only(beats, "fall").some(({ state }) => state === "dead");
  return [{ who: by }, dead ? " kills " : " brings down ", { who: target }];
}

/** Those of a volley who hit nothing, or those whom a lone attacker missed. */
export function missesSentence(blows: Thread[]): Sentence {
  const misses = blows.filter(isPlainMiss);
  const [by] = misses.map((miss) => miss.by);
  if (by && blows.every((blow) => blow.by === by))
    return [{ who: by }, " misses ", group(misses.map(({ target }) => target))];
  const idle = misses.flatMap((miss) =>
    miss.by && blows.every((blow) => blow.by !== miss.by || isPlainMiss(blow)) ? miss.by : [],
  );
  return idle.length > 0 ? doing(idle, " misses") : [];
}
