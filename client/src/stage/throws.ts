import type { Roll } from "@standoff/shared/engine/beat";
import type { CharacterId } from "@standoff/shared/engine/character";
import type { Cut } from "./bout.ts";

export interface Throw {
  roll: Roll;
  cut: Cut;
}

export function throwsOf(told: Cut[], who?: CharacterId): Throw[] {
  return told.flatMap((cut) =>
    cut.beats.flatMap((roll) => (roll.type === "roll" && (!who || roll.who === who) ? [{ roll, cut }] : [])),
  );
}

/** Initiative has done its work once someone attacks, and a long volley is shown an attack at a time. */
export function onTheTable(told: Cut[]): Throw[] {
  const attacks = told.filter((cut) => cut.act === "attack");
  const first = attacks.at(attacks.length > 2 ? -1 : 0);
  return throwsOf(first ? told.slice(told.indexOf(first)) : told);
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
