import { copied, downloaded, flip, test, within } from "./support/gm.ts";
import { answer } from "./support/seats.ts";
import { button, expectHandBack, expectLine, lockIn, region, rowOf, STILL } from "./support/table.ts";
import { expect } from "./support/test.ts";

/** No die or other figure comes near this, so it can be looked for anywhere. */
const SECRET = "7351";

async function withSecretModifier(host, who) {
  const modifier = { name: "Grudge", value: 73, changes: "skills" };
  await host.must({ type: "overrule", change: { type: "addModifier", who, modifier } });
}

/** A Hired Gun with `SECRET` Hit Points faces Doc. */
async function ambush(table) {
  const set = await table("high-noon", {
    players: { Doc: "marshal" },
    npcs: { "hired-gun": 1 },
    start: false,
  });
  const { host, idOf } = set;
  const character = idOf("Hired Gun");
  const { name, game, look } = host.view.roster.find(({ id }) => id === character);
  const sheet = { ...host.view.sheets[character].sheet, hp: Number(SECRET) };
  await host.must({ type: "editCharacter", character, draft: { name, game, look, sheet } });
  await host.must({ type: "start", fresh: true });
  return set;
}

test.use({ idleWorkers: true });

test("a late player's reload, an undo, the exports and the replay hold no sealed answer or hidden stat @gm", async ({
  app,
  device,
  table,
}) => {
  const { gm, host, seats, room } = await ambush(table);
  const [doc] = seats;
  app.dice = (sides) => Math.min(sides, 12);
  await answer(doc, "end");
  await lockIn(gm, "Demoralize");
  await expectLine(gm, "Hired Gun rolls Intimidate", / \+ \d+ Intimidate/);
  const words = "lights the dynamite";
  await region(gm, "Your hand").getByRole("radio", { name: "Something else" }).click();
  await region(gm, "Your hand").getByRole("textbox").fill(words);
  await button(gm, "Lock in").click();
  await expect(region(gm, "Your sealed cards")).toBeVisible();
  expect(JSON.stringify(host.view)).toContain(SECRET);

  const late = await device("phone", STILL);
  const seen = [];
  late.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => seen.push(String(payload))));
  // A connection may begin by polling.
  await late.route("**/socket.io/**", async (route) => {
    const response = await route
      .fetch({ url: route.request().url().replace(app.url, app.direct) })
      .catch(() => null);
    if (!response) return;
    seen.push(await response.text());
    await route.fulfill({ response });
  });
  await late.goto(room.playerUrl);
  await late.getByLabel("What do they call you?").fill("Kate");
  await button(late, "Step into the street").click();
  await expect(late.getByRole("banner")).toContainText("The draw");
  await late.reload();
  await expect(late.getByRole("banner")).toContainText("The draw");
  await button(gm, "Undo").click();
  await expect(late.getByRole("banner")).toContainText("Prequel");
  await host.must({ type: "overrule", change: { type: "end" } });
  await expectHandBack([late], "The GM calls it off");

  const log = await copied(late, "Copy the log");
  expect(log).toContain("**Hired Gun** rolls Intimidate");
  seen.push(log, String((await downloaded(late, "Download JSON")).bytes));
  await late.goto(`${room.playerUrl}/duels/1`);
  await expect(region(late, "The Ledger")).toBeVisible();
  const all = seen.join("\n");
  expect(all).toContain('"welcome"');
  expect(all).not.toContain(words);
  expect(all).not.toMatch(new RegExp(`(?<![\\w.-])${SECRET}(?![\\w-])`));
  expect(log).not.toMatch(/\+ \d+ Intimidate/);

  // The GM's own copy is for sharing too, so the figures go in only when asked for.
  expect(await copied(gm, "Copy the hand-back")).not.toContain(SECRET);
  await flip(gm, "Include hidden stats");
  expect(await copied(gm, "Copy the hand-back")).toContain(`Hit Points ${SECRET}/${SECRET}`);
});

test("an NPC's locked choice is face down, and one switch covers every GM-only figure @gm", async ({
  app,
  table,
}) => {
  const { gm, host, seats, idOf } = await ambush(table);
  const hitPoints = gm.getByRole("spinbutton", { name: "Hired Gun’s Hit Points" });
  app.dice = (sides) => Math.min(sides, 12);
  await withSecretModifier(host, idOf("Hired Gun"));
  await lockIn(gm, "Demoralize");
  await expect(region(gm, "Your sealed cards")).toContainText("Hired Gun");
  await expect(gm.locator("body")).not.toContainText(/demorali/i);

  await answer(seats[0], "targeting");
  await expectLine(gm, "Hired Gun rolls Intimidate", "+ 73 Grudge");
  await expect(button(gm, "Same again")).toContainText("Demoralize");
  await expect(hitPoints).toHaveValue(SECRET);

  await flip(gm, "Cover my secrets");
  async function expectCovered() {
    await expect(rowOf(gm, "Hired Gun")).toContainText("figures covered");
    await expectLine(gm, "Hired Gun rolls Intimidate", "Rolled 12");
    await expect(gm.locator("body")).not.toContainText(/\b73(51)?\b/);
    await expect(hitPoints).toBeHidden();
  }
  await expectCovered();
  await expect(button(gm, "Same again")).not.toContainText("Demoralize");
  await expect(region(gm, "Your hand")).not.toContainText(/\+\d/);
  await gm.reload();
  await expectCovered();
  await within(gm, "Edit Hired Gun", (sheet) => expect(sheet).not.toContainText(/AC \d|\b73/));

  // A player's character whose stats are hidden is covered in the same way.
  await host.must({ type: "setHidden", character: idOf("Doc"), hidden: true });
  await withSecretModifier(host, idOf("Doc"));
  await expectLine(gm, "The GM gives Doc a modifier");
  await expectCovered();

  await host.must({ type: "overrule", change: { type: "end" } });
  await expectHandBack([gm], "The GM calls it off");
  await expect(gm.locator("body")).not.toContainText(/\b73(51)?\b/);
  await button(gm, "Another duel").click();
  await expect(rowOf(gm, "Hired Gun")).toContainText("figures covered");
  await expect(region(gm, "The line-up")).not.toContainText(SECRET);
  await expect(hitPoints).toBeHidden();
});
