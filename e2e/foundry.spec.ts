import { operative, raider, SFRPG } from "../shared/src/foundry/testing/sfrpg.ts";
import { token, world } from "../shared/src/foundry/testing/world.ts";
import { copied, test } from "./support/gm.ts";
import { button } from "./support/table.ts";
import { expect } from "./support/test.ts";

test.use({ idleWorkers: true });

test("the macros that the GM copies take tokens into a duel, and their wounds back out", async ({
  table,
}) => {
  const { gm, host, idOf } = await table("high-noon", { start: false });
  const tokens = [token("Iris", operative()), token("Raider", raider())];
  const foundry = world(SFRPG, tokens);
  await button(gm, "Make or import a character").click();
  await gm.getByRole("radio", { name: "Paste or import" }).check();
  await gm.getByText("Foundry VTT macros").click();
  foundry.macros = {
    send: await copied(gm, "Copy the macro that sends tokens"),
    apply: await copied(gm, "Copy the macro that applies a hand-back"),
  };

  await foundry.run("send");
  await gm.getByRole("textbox", { name: "Paste a stat block" }).fill(foundry.clipboard);
  await button(gm, "Read it").click();
  await button(gm, "Add 2 to the roster").click();
  await expect.poll(() => host.view.roster.length).toBe(2);
  const entries = ["Iris", "Raider"].map((name, side) => ({ character: idOf(name), side }));
  await host.must({ type: "changeSetup", entries });
  await host.must({ type: "start" });
  await host.must({ type: "overrule", change: { type: "meter", who: idOf("Raider"), meter: "hp", to: 0 } });

  await foundry.run("apply", await copied(gm, "Copy for Foundry"));
  const { system, conditions } = tokens[1].actor;
  expect([system.attributes.hp.value, [...conditions]]).toEqual([0, ["dead"]]);
});
