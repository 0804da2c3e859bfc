import { startPostgres } from "../server/src/testing/postgres.ts";
import { test as base } from "./support/gm.ts";
import { answer, holdSeat, setTable } from "./support/seats.ts";
import {
  button,
  choose,
  expectHandBack,
  expectLine,
  expectRound,
  join,
  lockIn,
  openRoom,
  plateOf,
  region,
  STILL,
  setOptions,
  startDuel,
  submit,
  via,
  watch,
} from "./support/table.ts";
import { expect, expectAccessible, lanUrl } from "./support/test.ts";

const players = { Doc: "marshal", Kate: "gambler" };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  postgres: async ({}, use) => {
    const postgres = await startPostgres();
    await use(postgres);
    await postgres.stop();
  },
});

test.use({ idleWorkers: true });

test("the GM and the players are on different nodes, and the duel outlives the players' @cluster", async ({
  postgres,
  serve,
  relay,
  socket,
  device,
}) => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const [east, west] = await Promise.all([serve({ env }), serve({ env })]);
  const balancer = await relay(west.port);
  const gm = await device("laptop", STILL);
  const room = await openRoom(gm, lanUrl(east.port), "quickdraw");
  const doc = await join(await device("phone", STILL), via(balancer, room), "Doc", "The Marshal");
  const kate = await join(await device("phone", STILL), via(balancer, room), "Kate", "The Gambler");
  await expect(region(gm, "Seats").getByRole("listitem")).toContainText(["Here", "Here"]);
  // These servers roll for themselves, so the shot waits until any face kills.
  await setOptions(gm, { Pace: "Instant", "A natural 1 in a Quickdraw": "Counts like any face" });
  await startDuel(gm, 2);
  for (const phone of [doc, kate]) await lockIn(phone, "Load");
  for (const phone of [doc, kate]) await lockIn(phone, "Wait");
  await expectLine(gm, "Kate waits");
  const host = await socket(east.url, room.code, room.gmToken);
  for (let round = 2; round <= 5; round++) await host.must({ type: "reveal", ask: host.view.round.ask });
  await expectRound(doc, 6);
  await lockIn(doc, "Shoot");
  await expect(gm.getByText("1 of 2 locked in")).toBeVisible();

  await west.kill("SIGKILL");
  for (const phone of [doc, kate]) await expect(phone.getByText("Reconnecting…")).toBeVisible();
  await button(kate, "Same again").click();
  balancer.target = east.port;

  await expectLine(gm, "Doc attacks Kate", "+ 5 Die of Reckoning");
  await expectHandBack([gm, doc, kate], "Doc wins");
});

test("while the database is down every screen says so, and play resumes when it is back @cluster", async ({
  postgres,
  serve,
  device,
  table,
}) => {
  const server = await serve({ env: { DATABASE_URL: await postgres.newDatabase() } });
  const at = { url: lanUrl(server.port), direct: server.url };
  const { gm, room, seats, phoneOf } = await table("quickdraw", { at, players });
  const tv = await watch(await device("tv", STILL), room);
  const [doc, kate] = [await phoneOf(seats[0]), seats[1]];
  const banners = [gm, tv, doc].map((page) =>
    page.getByText("The server cannot store moves right now").first(),
  );
  await lockIn(doc, "Load");
  await answer(kate, "load");
  await answer(kate, "palm");
  await choose(doc, "Wait");

  await postgres.kill();
  await button(doc, "Lock in").click();
  await expect(doc.getByRole("alert")).toContainText("Nothing is lost");
  for (const banner of banners) await expect(banner).toBeVisible();
  await postgres.start();
  for (const banner of banners) await expect(banner).toBeHidden();
  await expect(doc.getByRole("alert")).toContainText("Your last tap did not count");

  await submit(doc);
  await expectLine(gm, "Kate held something other than one honest die");
  await expect(plateOf(tv, "Kate")).toContainText("Jammed");
  await expectRound(doc, 2);
});

test("a page that crashes in mid-duel shows a way back, to the same seat and sealed answer @cluster", async ({
  app,
  device,
  socket,
}) => {
  const { code, seats } = await setTable(socket, app.direct, "quickdraw", { players });
  const [doc, kate] = [await device("phone", STILL), seats[1]];
  await holdSeat(doc, code, seats[0].token);
  await doc.goto(`${app.url}/r/${code}`);
  await lockIn(doc, "Load");
  await answer(kate, "load");
  await lockIn(doc, "Palm a die");

  // Until the page is loaded again, opening any dialog throws.
  await doc.evaluate(() => delete HTMLDialogElement.prototype.showModal);
  await button(doc, "Menu").click();
  await expect(doc.getByRole("alert")).toContainText("Your seat and the duel are safe");
  await expect(doc.getByRole("main")).not.toContainText("showModal", { useInnerText: true });
  await expectAccessible(doc);
  await button(doc, "Reload").click();

  await expect(doc.getByRole("heading", { name: "Locked in" })).toBeVisible();
  await answer(kate, "wait");
  await expect(doc.getByRole("banner")).toContainText("Jammed");
});
