import { copied, downloaded, flip, test } from "./support/gm.ts";
import { answer } from "./support/seats.ts";
import { ambush, SECRET } from "./support/secrets.ts";
import { button, expectHandBack, expectLine, lockIn, region, rowOf, STILL } from "./support/table.ts";
import { expect } from "./support/test.ts";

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

  // A reload must not uncover what the GM has covered.
  await host.must({ type: "start", fresh: true });
  await flip(gm, "Cover my secrets");
  await gm.reload();
  await expect(rowOf(gm, "Hired Gun")).toContainText("figures covered");
  await expect(gm.locator("body")).not.toContainText(SECRET);
});
