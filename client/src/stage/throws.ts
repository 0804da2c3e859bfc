import type { Roll } from "@standoff/shared/engine/beat";
import type { CharacterId } from "@standoff/shared/engine/character";
import { VERDICTS_OF_TARGET } from "@standoff/shared/words/format-1";
import type { StagedMoment } from "./bout.ts";

export interface Throw {
  roll: Roll;
  moment: StagedMoment;
}

export function throwsOf(told: StagedMoment[], who?: CharacterId): Throw[] {
  return told.flatMap((moment) =>
    moment.beats.flatMap((roll) =>
      roll.type === "roll" && (!who || roll.who === who) ? [{ roll, moment }] : [],
    ),
  );
}

/** The dice of the exchange that is playing, or between passages those of the last that had any. */
export function onTheTable(told: StagedMoment[], current: StagedMoment | undefined): Throw[] {
  const { exchange } = current ?? throwsOf(told).at(-1)?.moment ?? {};
  return throwsOf(told.filter((moment) => moment.exchange === exchange));
}

export function labelOf({ purpose, label }: Roll): string {
  return ["skill", "save", "other"].includes(purpose) ? label : purpose;
}

/** Throws in a row with one purpose, such as eight targeting dice, lie together under one label. */
export function heapsOf(throws: Throw[]): Throw[][] {
  const labels = throws.map(({ roll }) => labelOf(roll));
  const starts = throws.flatMap(({ roll }, index) =>
    roll.purpose !== "attack" && labelOf(roll) === labels[index - 1] ? [] : index,
  );
  return starts.map((start, index) => throws.slice(start, starts[index + 1]));
}

/** As it is stamped by the roller's name. */
export function verdictOf({ verdict, ofTarget }: Roll): string | undefined {
  return verdict && (ofTarget ?? VERDICTS_OF_TARGET.includes(verdict))
    ? `Foe ${verdict.toLowerCase()}`
    : verdict;
}
