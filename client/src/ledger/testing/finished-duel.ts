import { seeded } from "@standoff/shared/dice/seeded";
import { TEMPERAMENTS } from "@standoff/shared/engine/character";
import { oneOf } from "@standoff/shared/engine/testing/random-play";
import { nextPrompt } from "@standoff/shared/room/testing/random-table";
import { table } from "@standoff/shared/room/testing/table";

const PLAYERS = ["Ada", "Eli", "Doc", "Kate", "Wyatt", "Belle"];
const LONGEST = 400;

/** Bots play it out: some players against a gang and its leader, or with `apart` each against all. */
export function finishedDuel(
  system,
  seed,
  { players = 1, npcs = 1, apart = false, fightOn = true, setup = {} } = {},
) {
  const random = seeded(seed);
  const t = table(system.id, { seed });
  t.gm({ type: "changeSettings", settings: { pace: "instant" } });
  for (const name of PLAYERS.slice(0, players)) t.join(name, Math.floor(random() * 8));
  const add = (among, count) =>
    t.gm({
      type: "addCharacter",
      source: { from: "readyMade", game: system.game.id, id: oneOf(among, random).id },
      count,
    });
  const { readyMade } = system.game;
  add(
    readyMade.filter(({ npcOnly }) => !npcOnly),
    1,
  );
  const leader = t.room.roster.at(-1).id;
  if (npcs > 1)
    add(
      readyMade.filter(({ npcOnly }) => npcOnly),
      npcs - 1,
    );
  const entries = t.room.roster.map(({ id, npc }, index) => ({
    character: id,
    side: apart ? index : Number(npc),
  }));
  t.gm({ type: "changeSetup", entries, ...(npcs > 2 && seed % 2 === 0 && { leader }), ...setup });
  for (const { id } of t.room.roster)
    t.gm({
      type: "setBot",
      characters: [id],
      temperament: oneOf(TEMPERAMENTS, random),
    });
  t.gm({ type: "start" });
  return playOut(t, fightOn);
}

export function playOut(t, fightOn = true) {
  for (let move = 0; !t.room.play.duel.outcome; move++) {
    if (move > LONGEST) t.gm({ type: "overrule", change: { type: "end" } });
    else if (!t.tick()) {
      const prompt = nextPrompt(t);
      const stops = !fightOn && prompt.choices.some(({ id }) => id === "table");
      const choice = stops
        ? "table"
        : (prompt.choices.find(({ id }) => id === "fight")?.id ?? prompt.fallback.choice);
      t.answer("gm", choice, choice === prompt.fallback.choice ? prompt.fallback.values : {}, prompt.who);
    }
  }
  return t;
}
