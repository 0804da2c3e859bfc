import { test } from "./support/gm.ts";
import { answer, setTable } from "./support/seats.ts";
import { button, expectRound, lockIn, STILL } from "./support/table.ts";
import { expect, lanUrl } from "./support/test.ts";

test.use({ idleWorkers: true });

test("beside an https public address, a player takes their seat back at one address after another", async ({
  serve,
  socket,
  device,
}) => {
  const server = await serve({ args: ["--public-url", "https://saloon.test"] });
  const players = { Doc: "marshal", Kate: "gambler" };
  const { code, host, seats } = await setTable(socket, server.url, "high-noon", { players, start: false });
  const phone = await device("phone", STILL);
  const wifi = `${lanUrl(server.port)}/r/${code}`;
  async function takeBack(url) {
    await phone.goto(url);
    await phone.getByLabel("What do they call you?").fill("doc ");
    await button(phone, "Take my seat back").click();
    await host.until(({ view }) => view.claims.length > 0);
    await host.must({ type: "answerClaim", claim: host.view.claims[0].id, approve: true });
  }

  await takeBack(wifi);
  await expect(phone.getByText("The Marshal").first()).toBeVisible();
  await host.must({ type: "start" });
  await lockIn(phone, "Targeting");
  await expect(phone.getByText("Waiting on Kate").first()).toBeVisible();

  // Another origin has storage of its own.
  await takeBack(`${server.url}/r/${code}`);
  await expect(phone.getByText("Waiting on Kate").first()).toBeVisible();
  await answer(seats[1], "targeting");
  await expectRound(phone, 2);

  await phone.goto(wifi);
  await expect(phone.getByRole("alert")).toContainText("Your seat was moved to another device or address");
});
