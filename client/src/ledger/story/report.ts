import { GM_RULE } from "@standoff/shared/engine/beat";
import type { CharacterId } from "@standoff/shared/engine/character";
import type { Newspaper } from "@standoff/shared/engine/listing";
import type { Arms } from "@standoff/shared/engine/look";
import { type Part, plain } from "@standoff/shared/words/narrate";
import type { Fall, ReportedAttack, StoryFacts } from "./facts.ts";
import { grouped } from "./grouped.ts";
import { capitalised, inWords, kindOf, named, oneOf, say, series } from "./prose.ts";

/** A sentence, and the place among the beats of what it tells. */
interface Item {
  at: number;
  parts: Part[];
}

const MOST_CREDITED = 4;
const MOST_INCIDENTS = 3;
/** After this many reveals with no blow struck, the wait is itself news. */
const LONG_WAIT = 5;

const WEAPONS: Record<Arms | "unnamed", { opened: string; blow: string; shoots?: true }> = {
  unnamed: { opened: "attacked first", blow: "a telling blow" },
  pistol: { opened: "fired first", blow: "a pistol shot", shoots: true },
  rifle: { opened: "fired first", blow: "a rifle shot", shoots: true },
  shotgun: { opened: "fired first", blow: "a shotgun blast", shoots: true },
  bow: { opened: "shot first", blow: "an arrow", shoots: true },
  blade: { opened: "struck first", blow: "a stroke of cold steel" },
  fists: { opened: "threw the first punch", blow: "a punch" },
  bottle: { opened: "struck first", blow: "a bottle" },
  chair: { opened: "struck first", blow: "a chair" },
  power: { opened: "struck first", blow: "an uncanny bolt" },
};

/** A creature with nothing in hand bites or claws. */
function weaponOf(
  { fighters }: StoryFacts,
  { by, arms }: Pick<ReportedAttack, "by" | "arms">,
): (typeof WEAPONS)["unnamed"] {
  const isClawed = arms === "fists" && fighters.some(({ id, look }) => id === by && look.creature);
  return isClawed ? { opened: "sprang first", blow: "a savage blow" } : WEAPONS[arms ?? "unnamed"];
}

function sidesOf({ fighters }: StoryFacts): CharacterId[][] {
  const sides = grouped(fighters, ({ side }) => side);
  return sides.map((side) => side.map(({ id }) => id));
}

function gang(facts: StoryFacts, ids: CharacterId[]): Part[] {
  const { leader } = facts;
  const led = ids.filter((id) => id !== leader);
  if (!leader || led.length === ids.length || led.length < 2) return named(facts, ids, true);
  const followers = named(facts, led, true);
  return say`${[{ who: leader }]} and ${followers.length === 1 ? followers : `a gang of ${inWords(led.length)}`}`;
}

function meeting(facts: StoryFacts, place: string): Part[] {
  const sides = sidesOf(facts);
  const [ours = [], theirs = []] = sides;
  if (sides.length === 2) {
    const met = oneOf(facts, "faced", "stood against", "squared up to");
    return say`${gang(facts, ours)} ${met} ${gang(facts, theirs)} ${place}`;
  }
  const how =
    sides.length === facts.fighters.length
      ? "each against all the rest"
      : `in ${inWords(sides.length)} camps`;
  return say`${named(facts, sides.flat(), true)} met ${place}, ${how}`;
}

function victimOf(facts: StoryFacts, who: CharacterId): Part[] {
  const kind = kindOf(facts, who);
  const fallen = facts.falls.map((fall) => fall.who).filter((id) => kind?.kin.includes(id));
  const wipesOut = fallen.length === kind?.kin.length && fallen.at(-1) === who;
  return wipesOut ? say`the last of ${named(facts, fallen)}` : named(facts, [who]);
}

function felling(facts: StoryFacts, { who, state }: Fall, { by, arms }: ReportedAttack): Part[] {
  const [killer, victim, { blow, shoots }] = [
    named(facts, [by]),
    victimOf(facts, who),
    weaponOf(facts, { by, arms }),
  ];
  if (state === "unconscious") return say`${killer} laid ${victim} out cold with ${blow}`;
  if (state === "dying") return say`${blow} from ${killer} left ${victim} near death`;
  if (state === "beaten") return say`${killer} bested ${victim} with ${blow}`;
  return shoots
    ? oneOf(facts, say`${killer} shot ${victim} dead`, say`${killer} killed ${victim} with ${blow}`)
    : say`${killer} killed ${victim} with ${blow}`;
}

function opening(facts: StoryFacts, { news }: Newspaper, first: ReportedAttack): Item {
  const { by, target, at, wounded } = first;
  const { opened, shoots } = weaponOf(facts, first);
  const fall = facts.falls.find(({ blow }) => blow === first);
  const victim = named(facts, [target]);
  const felled = fall?.state === "dead" ? say`${victim} fell dead` : say`${victim} went down`;
  const hurt = shoots ? "wounded" : "hit";
  const result = fall ? felled : say`${wounded ? hurt : "missed"} ${victim}`;
  const waited =
    facts.beats.slice(0, at).filter((beat) => beat.type === "reveal" && !beat.open).length >= LONG_WAIT;
  const stem = kindOf(facts, by)?.stem;
  const before = facts.beats[at - 1];
  const justNamed = before?.type === "event" && before.who === by && before.event in news;
  const when = waited ? oneOf(facts, "after a long silence, ", "at long last, ") : "";
  return {
    at,
    parts: say`${when}${stem && justNamed ? `the same ${stem}` : named(facts, [by])} ${opened}, ${wounded ? "and" : "but"} ${result}`,
  };
}

/** Two who felled each other at once. */
function pairIn(falls: Fall[]): Fall[] {
  const avenger = (fall: Fall): Fall | undefined =>
    falls.find(({ who, blow, move }) => who === fall.blow?.by && blow?.by === fall.who && move === fall.move);
  const last = falls.findLast(avenger);
  return last ? [avenger(last) as Fall, last] : [];
}

/** A sentence for each of the deadliest, and one for whoever else fell. */
function toll(facts: StoryFacts, falls: Fall[]): Item[] {
  const killerOf = ({ blow }: Fall): CharacterId => blow?.by ?? "";
  const byKiller = grouped(
    falls.filter(({ blow }) => blow),
    (fall) => kindOf(facts, killerOf(fall))?.kin[0] ?? killerOf(fall),
  );
  const told = byKiller.toSorted((a, b) => b.length - a.length).slice(0, MOST_CREDITED);
  function victims(some: Fall[]): Part[] {
    const [{ who = "", at = 0 } = {}, ...more] = some;
    const kind = kindOf(facts, who);
    const toldLater = told.filter((each) => each.some((fall) => fall.at >= at)).flat();
    const follows = facts.falls.some(
      (fall) => fall.at < at && kind?.kin.includes(fall.who) && !toldLater.includes(fall),
    );
    return follows && more.length === 0
      ? [`another ${kind?.stem}`]
      : named(
          facts,
          some.map((fall) => fall.who),
        );
  }
  const items = told.map((some, index): Item => {
    const [killers, fallen] = [named(facts, some.map(killerOf)), victims(some)];
    const wordings = [
      say`${killers} brought down ${fallen}`,
      say`${fallen} fell to ${killers}`,
      say`${killers} accounted for ${fallen}`,
      say`${killers} dropped ${fallen}`,
    ];
    return { at: some.at(-1)?.at ?? 0, parts: wordings[index] ?? [] };
  });
  const rest = falls.filter((fall) => !told.flat().includes(fall));
  const at = rest.at(-1)?.at;
  return at === undefined
    ? items
    : [...items, { at, parts: say`${victims(rest)} went down in the confusion` }];
}

/** Where nobody fell, the wounds after the first attack are the news, a sentence for each side. */
function wounds(facts: StoryFacts, first: ReportedAttack, later: ReportedAttack[]): Item[] {
  const landed = later.filter(({ wounded }) => wounded);
  const [answer] = later;
  if (!answer) return [];
  if (landed.length === 0) return [{ at: answer.at, parts: say`nothing that followed found its mark` }];
  const sideOf = ({ by }: ReportedAttack): unknown => facts.fighters.find(({ id }) => id === by)?.side;
  return grouped(landed, sideOf)
    .slice(0, MOST_CREDITED)
    .map((some) => {
      const [by, hurt] = [
        named(
          facts,
          some.map(({ by }) => by),
        ),
        named(
          facts,
          some.map(({ target }) => target),
        ),
      ];
      const isSameVictim = first.wounded && some.every(({ target }) => target === first.target);
      const again = isSameVictim && some.every((each) => each.by === first.by);
      const answered = some.some((each) => sideOf(each) === sideOf(first)) ? "" : " in reply";
      return {
        at: some[0]?.at ?? 0,
        parts: say`${by} ${isSameVictim && !again ? "also hit" : "hit"} ${hurt}${again ? " again" : answered}`,
      };
    });
}

function fighting(facts: StoryFacts, newspaper: Newspaper): Item[] {
  const { attacks, falls, decider } = facts;
  const [first, ...later] = attacks;
  const pair = pairIn(falls);
  const items: Item[] = [];
  if (first && decider?.blow !== first && !pair.some(({ blow }) => blow === first))
    items.push(opening(facts, newspaper, first));
  if (falls.length === 0) return first ? [...items, ...wounds(facts, first, later)] : [];

  const untold = falls.filter(
    (fall) => fall !== decider && !pair.includes(fall) && !(first && fall.blow === first),
  );
  const notable = untold.filter(
    ({ who, blow }) => blow && ((untold.length === 1 && !decider) || who === facts.leader),
  );
  for (const fall of notable)
    if (fall.blow) items.push({ at: fall.at, parts: felling(facts, fall, fall.blow) });
  items.push(
    ...toll(
      facts,
      untold.filter((fall) => !notable.includes(fall)),
    ),
  );
  if (pair[1]) {
    const both = series(pair.map(({ who }) => named(facts, [who])));
    items.push({ at: pair[1].at, parts: say`${both} brought each other down in the same breath` });
  }
  if (decider?.blow && !pair.includes(decider)) {
    const blow = felling(facts, decider, decider.blow);

    const lead =
      decider.blow === first
        ? attacks.length === 1
          ? "it was over at once: "
          : "the first move settled it: "
        : oneOf(facts, "it ended when ", "the matter was settled when ", "it was over when ");
    items.push({ at: decider.at, parts: say`${lead}${blow}` });
  }
  return items;
}

/** The events that this paper has words for. Several people's like deeds share a sentence. */
function incidents(facts: StoryFacts, { news }: Newspaper): Item[] {
  const events = facts.beats.flatMap((beat, at) =>
    beat.type === "event" && news[beat.event] ? { ...beat, at } : [],
  );
  const items = grouped(events, ({ event }) => event).map((alike): Item => {
    const { event = "", words = "", at = 0 } = alike[0] ?? {};
    const fillings: Record<string, Part[]> = {
      "{who}": named(
        facts,
        alike.flatMap(({ who }) => who ?? []),
      ),
      "{target}": named(
        facts,
        alike.flatMap(({ target }) => target ?? []),
      ),
      "{words}": [{ quote: words }],
    };
    const parts = (news[event] ?? "").split(/(\{\w+\})/).flatMap((piece) => fillings[piece] ?? (piece || []));
    return { at, parts };
  });
  // How it began, and how it ended.
  return items.length > MOST_INCIDENTS ? [...items.slice(0, 1), ...items.slice(1 - MOST_INCIDENTS)] : items;
}

function givingUp(facts: StoryFacts): Item[] {
  const ids = facts.fighters.filter(({ posture }) => posture === "yielded").map(({ id }) => id);
  const at = facts.beats.findLastIndex(({ after }) => ids.some((id) => after?.fighters?.[id]?.posture));
  const how = oneOf(facts, "had seen enough, and gave up", "thought better of it, and gave up");
  return ids.length > 0 ? [{ at, parts: say`${named(facts, ids)} ${how}` }] : [];
}

function ending(facts: StoryFacts): Part[] {
  const { outcome, survivors, attacks, falls, fighters, beats } = facts;
  const { ending, fled = [], surrendered = [] } = outcome ?? {};
  const standing = named(facts, survivors);
  if (fled.length > 0) return say`${named(facts, fled)} turned and ran`;
  if (surrendered.length > 0) return say`${named(facts, surrendered)} surrendered to ${standing}`;
  if (ending === "handedBack") return say`the fight was still going when we went to press`;
  if (ending === "averted") return say`in the end everyone went home`;
  if (ending === "calledOff")
    return say`the affair was broken up before ${attacks.length > 0 ? "it could be settled" : "a blow was struck"}`;
  if (ending === "draw")
    return falls.length < fighters.length ? say`nothing was settled` : say`nobody was left to tell us why`;
  if (beats.findLast(({ type }) => type === "outcome")?.rule === GM_RULE)
    return say`the day went to ${standing}`;
  if (fighters.length === 2 || survivors.length === 0) return [];
  const [alone = "", ...others] = survivors;
  if (others.length === 0) {
    const stem = kindOf(facts, alone)?.stem;
    return say`only ${stem ? `one ${stem}` : standing} was left standing`;
  }
  if (survivors.length < (outcome?.winners.length ?? 0)) return say`${standing} were left standing`;
  return say`${standing} walked away together`;
}

function stopped(parts: Part[]): Part[] {
  const last = parts.at(-1) ?? "";
  const words = typeof last === "string" ? last : "quote" in last ? last.quote : "";
  return /[\p{Sentence_Terminal}…]$/u.test(words) ? parts : [...parts, "."];
}

export function reportOf(facts: StoryFacts, newspaper: Newspaper, stakes: string | undefined): Part[] {
  const body = [...incidents(facts, newspaper), ...fighting(facts, newspaper), ...givingUp(facts)].sort(
    (a, b) => a.at - b.at,
  );
  const sentences = [
    meeting(facts, newspaper.place),
    stakes ? say`At stake: ${stakes}` : [],
    ...body.map(({ parts }) => parts),
    ending(facts),
  ];
  // Two of a group can do the very same thing, and a paper says it once.
  const distinct = new Map(
    sentences.filter((parts) => parts.length > 0).map((parts) => [plain({ parts }, facts.fighters), parts]),
  );
  return [...distinct.values()].flatMap(
    (parts, index) => say`${index > 0 ? " " : ""}${stopped(capitalised(parts))}`,
  );
}
