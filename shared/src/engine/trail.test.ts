import { expect, test } from "vitest";
import { seeded } from "../dice/seeded.ts";
import { SYSTEMS } from "../systems/list.ts";
import { botAnswer, playOut } from "./playout.ts";
import { lineUpOf } from "./testing/stage.ts";
import { Trail } from "./trail.ts";

function endings(system, trail) {
  const random = seeded(7);
  const [a, b] = system.game.readyMade.map(({ sheet }) => ({ sheet }));
  const lineUp = lineUpOf(system, { a, b });
  const mind = { temperament: "hothead", random, isHidden: () => false };
  const player = (prompt, position) => botAnswer(system, position, prompt, mind);
  return Array.from({ length: 60 }, () => playOut(system, lineUp, player, random, trail));
}

test.each(SYSTEMS)("$id: playouts end the same with a trail, a full one or none", (system) => {
  const plain = endings(system);
  expect(endings(system, new Trail(10_000))).toEqual(plain);
  expect(endings(system, new Trail(12))).toEqual(plain);
});

test("a move is worked out once for each way that its dice fall, and they are thrown every time", () => {
  const trail = new Trail(10);
  const faces = [6, 2, 3, 6, 2, 3, 6, 5];
  let worked = 0;
  function explode(dice) {
    worked += 1;
    const first = dice(6);
    return first === 6 ? first + dice(6) : first;
  }
  const totals = Array.from(
    { length: 5 },
    () => trail.follow(undefined, "", () => faces.shift(), explode).duel,
  );
  expect({ totals, worked, faces }).toEqual({ totals: [8, 3, 8, 3, 11], worked: 3, faces: [] });
});
