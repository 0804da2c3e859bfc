import type { CharacterId } from "../../engine/character.ts";
import { type Action, type Answer, type Pick, pickOf, textOf } from "../../engine/prompt.ts";
import { stillFighting } from "../../games/combat/sides.ts";
import { d6 } from "../../games/d6/game.ts";
import { type Fist, fistsOf, type QuickdrawTable, type Standing } from "./state.ts";
import { tell } from "./tell.ts";

export function jam(table: QuickdrawTable, who: CharacterId, fist: Fist): void {
  fist.jammed = table.state.round;
  tell(table, "qd.jam", { who });
}

/** QD-9: at the end of the round that a gun has sat out. */
export function clearJams(table: QuickdrawTable): void {
  if (table.options.jam === "lasts") return;
  for (const { id } of stillFighting(d6, table.fighters)) {
    for (const fist of fistsOf(table, id)) {
      if (fist.jammed === null || fist.jammed === table.state.round) continue;
      fist.jammed = null;
      tell(table, "qd.cleared", { who: id });
    }
  }
}

function jammable(position: Standing): { who: CharacterId; fist: Fist; pick: Pick }[] {
  return stillFighting(d6, position.fighters).flatMap((fighter) => {
    const fists = fistsOf(position, fighter.id);
    return fists
      .map((fist, place) => {
        const named = { id: `${fighter.id}/${place}`, label: `${fighter.name}: ${fist.name}` };
        return { who: fighter.id, fist, pick: fists.length > 1 ? named : pickOf(fighter) };
      })
      .filter(({ fist }) => fist.jammed === null);
  });
}

export function jamActions(position: Standing): Action[] {
  if (position.state.phase !== "hand") return [];
  const picks = jammable(position).map(({ pick }) => pick);
  if (picks.length === 0) return [];
  return [
    {
      id: "jam",
      rule: "QD-9",
      label: "Call a jam",
      line: "Their real hand held something other than 1d6. No shot is fired, and the bullet is kept.",
      verb: "calls a jam on",
      icon: "jam",
      duringPause: true,
      fields: [{ id: "target", label: "Whose gun", kind: "one", picks }],
    },
  ];
}

export function callJam(table: QuickdrawTable, answer: Answer): void {
  const called = jammable(table).find(({ pick }) => pick.id === textOf(answer, "target"));
  if (called) jam(table, called.who, called.fist);
}
