import { table } from "@standoff/shared/room/testing/table";

/** A High Noon duel of four players against eight NPCs, in memory. */
export function twelveFighters() {
  const t = table("high-noon");
  for (let index = 0; index < 4; index++) t.join(`player${index}`, index);
  for (let index = 0; index < 8; index++) t.npc(index);
  t.gm({ type: "start" });
  return t;
}

/** The GM sets one fighter's Hit Points to another number. */
export function correction({ roster, step }) {
  const change = { type: "meter", who: roster[step % roster.length].id, meter: "hp", to: 1 + (step % 5) };
  return { type: "overrule", change };
}

export const correct = (t) => t.gm(correction(t.room));

/** Stores a room, and gives a function that stores each later step of it. */
export async function keeperOf(store, room) {
  let before = room;
  await store.create(room, 0);
  return async (step) => {
    const at = step.room.step;
    if (!(await store.append({ before, step, commandId: `c${at}`, command: {}, faces: [], at })))
      throw new Error(`Step ${at} was refused.`);
    before = step.room;
  };
}
