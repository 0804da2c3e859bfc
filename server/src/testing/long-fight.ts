import { randomAnswer } from "@standoff/shared/engine/testing/random-play";

/** Each shoots when it can. */
const CHOICES = ["fight", "attack", "shoot", "reload"];

/** Starts a duel between two halves of a table's players, too tough to fall. */
export async function startLongFight(table) {
  const { gm } = table;
  await table.settle();
  await gm.must({ type: "changeSettings", settings: { pace: "instant" } });
  for (const { id, name, game, look } of gm.view.roster) {
    const draft = { name, game, look, sheet: { ...gm.view.sheets[id].sheet, hp: 9999 } };
    await gm.must({ type: "editCharacter", character: id, draft });
  }
  const entries = gm.view.roster.map(({ id }, index) => ({ character: id, side: index % 2 }));
  await gm.must({ type: "changeSetup", entries });
  await gm.must({ type: "start", fresh: true });
  await table.settle();
}

/** Makes the next move of that fight. */
export async function fightOn(table, random) {
  const { round } = table.gm.view;
  const { who } = round.asked.find(({ locked }) => !locked);
  const isAsked = (prompt) => prompt.mine && prompt.who === who;
  const client = table.everyone.find(({ view }) => view.prompts.some(isAsked));
  const { id, choices, fallback } = client.view.prompts.find(isAsked);
  const open = choices.filter(({ unavailable }) => !unavailable);
  const [choice] = CHOICES.flatMap((wanted) => open.filter((each) => each.id === wanted));
  await client.must({
    type: "answer",
    prompt: id,
    answer: choice ? randomAnswer([choice], random) : fallback,
  });
  await table.settle();
}
