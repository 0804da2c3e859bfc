import type { Beat, Rivalry } from "../engine/beat.ts";
import type { CharacterId, Fighter } from "../engine/character.ts";
import { displayAfter } from "../engine/log.ts";
import { stemOf } from "./copies.ts";
import { fellingsIn, tollAfter } from "./toll.ts";
import type { CharacterRecord, DuelSummary, Foe } from "./view.ts";

/** What has passed between a character and one other. */
interface Account {
  met: number;
  /** Of those meetings, how many had nobody else in them. */
  alone: number;
  won: number;
  felled: number;
  fell: number;
  /** The number of the latest duel with both in it. */
  last: number;
}

/** One character's duels, added up. Careers are never stored: the duels are. */
export interface Career {
  /** That under which it last fought, which the whole table has therefore seen. */
  name: string;
  npc: boolean;
  fought: number;
  won: number;
  against: Map<CharacterId, Account>;
}

export type Careers = (id: CharacterId) => Career | undefined;

const MOST_FOES = 3;

/** A summary of format 1 lacks what a record needs, all of which is in its duel's log. */
export function completed(summary: DuelSummary, beats: Beat[]): DuelSummary {
  const shown = displayAfter(beats)?.fighters ?? [];
  return {
    ...summary,
    fighters: summary.fighters.map((each) =>
      shown.some(({ id, npc }) => id === each.id && npc) ? { ...each, npc: true } : each,
    ),
    ...(beats.some((beat) => beat.type === "begin" && beat.sparring) && { friendly: true }),
    fellings: fellingsIn(tollAfter(beats, [])),
  };
}

/** TB-2. */
function counts({ friendly, outcome: { ending }, fellings = [] }: DuelSummary): boolean {
  return !friendly && (fellings.length > 0 || (ending !== "calledOff" && ending !== "averted"));
}

export function addDuel(careers: Map<CharacterId, Career>, duel: DuelSummary): void {
  if (!counts(duel)) return;
  const { number, fighters, outcome, fellings = [] } = duel;
  const felled = (by: CharacterId, who: CharacterId): number =>
    Number(fellings.some((each) => each.by === by && each.who === who));
  for (const { id, name, side, npc = false } of fighters) {
    const { fought, won, against } = careers.get(id) ?? { fought: 0, won: 0, against: new Map() };
    const wins = Number(outcome.winners.includes(id));
    careers.set(id, { name, npc, fought: fought + 1, won: won + wins, against });
    for (const other of fighters) {
      const [gave, took] = [felled(id, other.id), felled(other.id, id)];
      const meets = Number(other.side !== side);
      if (meets + gave + took === 0) continue;
      const was: Account = against.get(other.id) ?? { met: 0, alone: 0, won: 0, felled: 0, fell: 0, last: 0 };
      against.set(other.id, {
        met: was.met + meets,
        alone: was.alone + Number(fighters.length === 2),
        won: was.won + (outcome.winners.includes(other.id) ? 0 : wins * meets),
        felled: was.felled + gave,
        fell: was.fell + took,
        last: number,
      });
    }
  }
}

/** Leaves `settled` as it is, since the `latest` duel may yet be undone. */
export function careersWith(settled: Map<CharacterId, Career>, latest?: DuelSummary): Careers {
  const moved = new Map<CharacterId, Career>();
  for (const { id } of latest?.fighters ?? []) {
    const career = settled.get(id);
    if (career) moved.set(id, { ...career, against: new Map(career.against) });
  }
  if (latest) addDuel(moved, latest);
  return (id) => moved.get(id) ?? settled.get(id);
}

/** TB-4: the most often first, and of those the latest. */
function foesOf(
  careers: Careers,
  { against }: Career,
  how: "felled" | "fell",
): { total: number; foes: Foe[] } {
  const kinds = new Map<string, Foe & { last: number }>();
  let total = 0;
  for (const [id, { [how]: times, last }] of against) {
    const foe = times > 0 && careers(id);
    if (!foe) continue;
    total += times;
    const key = foe.npc ? `npc ${stemOf(foe.name)}` : id;
    const kin = kinds.get(key);
    kinds.set(
      key,
      kin
        ? { name: stemOf(foe.name), times: kin.times + times, last: Math.max(kin.last, last) }
        : { id, name: foe.name, times, last },
    );
  }
  const ranked = [...kinds.values()].sort((a, b) => b.times - a.times || b.last - a.last);
  return { total, foes: ranked.slice(0, MOST_FOES).map(({ last: _, ...foe }) => foe) };
}

export function recordOf(careers: Careers, id: CharacterId): CharacterRecord | undefined {
  const career = careers(id);
  if (!career) return undefined;
  const { fought, won } = career;
  return {
    fought,
    won,
    felled: foesOf(careers, career, "felled"),
    felledBy: foesOf(careers, career, "fell"),
  };
}

/** TB-6. */
export function rivalryOf(careers: Careers, fighters: Fighter[], leader?: CharacterId): Rivalry | undefined {
  const isExtra = ({ id, npc, name }: Fighter): boolean =>
    npc && id !== leader && fighters.length > 2 && stemOf(name) !== name;
  // A new name may be a disguise, which the card must not lift.
  const isKnown = ({ id, npc, name }: Fighter): boolean => !npc || careers(id)?.name === name;
  const people = fighters.filter((each) => !isExtra(each) && isKnown(each));
  const pairs = people.flatMap((one, place) =>
    people.slice(place + 1).flatMap((other) => {
      const account = one.side !== other.side && careers(one.id)?.against.get(other.id);
      if (!account || account.met === 0) return [];
      const history = account.alone + account.felled + account.fell;
      const leads = Number(one.id === leader || other.id === leader);
      return history > 0 ? [{ one: one.id, other: other.id, account, history, leads }] : [];
    }),
  );
  const [best] = pairs.sort(
    (a, b) => b.leads - a.leads || b.history - a.history || b.account.last - a.account.last,
  );
  if (!best) return undefined;
  const { one, other, account } = best;
  const lost = careers(other)?.against.get(one)?.won ?? 0;
  return { between: [one, other], met: account.met, wins: [account.won, lost] };
}
