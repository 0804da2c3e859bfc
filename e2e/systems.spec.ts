import { loaded } from "./support/dice.ts";
import { answer, holdSeat, setTable } from "./support/seats.ts";
import { region, STILL } from "./support/table.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

test("a Stare Down's private read passes axe @systems", async ({ app, device, socket }) => {
  const players = { Doc: "gunslinger", Ren: "ronin" };
  const { code, seats } = await setTable(socket, app.direct, "stare-down", { players });
  const [doc, ren] = seats;
  await answer(ren, "accept");
  app.dice = loaded({ senseMotive: [20, 1], bluff: 10 });
  await answer(doc, "focus");
  await answer(ren, "draw");

  const phone = await device("phone", STILL);
  await holdSeat(phone, code, doc.token);
  await phone.goto(`${app.url}/r/${code}`);
  await expect(region(phone, "What you read")).toContainText("Means to Draw");
  await expectAccessible(phone);
});
