import { CATALOGUE, SYSTEM_IDS } from "@standoff/shared/systems/catalogue";
import { loaded } from "./support/dice.ts";
import { copied, downloaded, expectToFit, test, within } from "./support/gm.ts";
import { answer, shootItOut } from "./support/seats.ts";
import { button, expectHandBack, region, STILL, watch } from "./support/table.ts";
import { expect, expectAccessible } from "./support/test.ts";

/** Doc shoots a Rowdy dead. */
async function victory(app, table) {
  const set = await table("high-noon", { players: { Doc: "bounty-hunter" }, npcs: { rowdy: 1 } });
  app.dice = loaded({ initiative: [20, 1], attack: 15, damage: 8 });
  await shootItOut(set);
  await expectHandBack([set.gm], "Doc wins");
  return set;
}

test.use({ idleWorkers: true });

test("the hand-back and the log copy on plain HTTP and download, and the duel is listed with its replay @gm", async ({
  app,
  table,
}) => {
  const { gm } = await victory(app, table);
  expect(await gm.evaluate(() => isSecureContext)).toBe(false);
  const handBack = await copied(gm, "Copy the hand-back");
  expect(handBack).toMatch(/^## High Noon Showdown\n\*\*Doc\*\* wins\.\n/);
  expect(handBack).toContain("Stamina 6/6");
  const log = await copied(gm, "Copy the log");
  expect(log).toContain(handBack);
  expect(log).toContain("- **Rowdy** falls dead");
  const markdown = await downloaded(gm, "Download Markdown");
  expect([markdown.name, String(markdown.bytes).trim()]).toEqual([
    "standoff-high-noon-duel-1.md",
    log.trim(),
  ]);
  const json = await downloaded(gm, "Download JSON");
  expect(json.name).toBe("standoff-high-noon-duel-1.json");
  expect(JSON.parse(json.bytes)).toMatchObject({
    standoff: "duel",
    format: 1,
    outcome: { ending: "victory" },
    handBack: { fighters: [{ name: "Doc" }, { name: "Rowdy" }] },
  });

  await button(gm, "Another duel").click();
  await button(gm, "Past duels").click();
  const [replay] = await Promise.all([
    gm.context().waitForEvent("page"),
    gm.getByRole("link", { name: "Replay duel 1" }).click(),
  ]);
  await expect(replay).toHaveTitle(/Replay of duel 1/);
  await expect(region(replay, "The Ledger")).toBeVisible();
});

test("a victory's front page is saved as an image, portrait and all @reveal", async ({ app, table }) => {
  const { gm } = await victory(app, table);
  const sheet = gm.getByRole("article", { name: "Front page" });
  await expect(sheet).toContainText("Doc walks away");
  await expect(sheet).toContainText("Rowdy laid low on Main Street");
  const { name, bytes } = await downloaded(gm, "Save as image");
  expect(name).toBe("standoff-high-noon-duel-1.png");

  // The drawing comes from another file, and without it the portrait is an empty ring.
  const { width, ink } = await sheet.evaluate(async (page, png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const [outer, inner] = [page, page.querySelector("svg")].map((each) => each.getBoundingClientRect());
    const scale = image.width / outer.width;
    const side = inner.width * scale;
    const { data } = pen.getImageData(
      (inner.x - outer.x) * scale + side / 4,
      (inner.y - outer.y) * scale + side / 4,
      side / 2,
      side / 2,
    );
    const dark = data.filter((red, index) => index % 4 === 0 && red < 60 && data[index + 3] === 255);
    return { width: image.width, ink: dark.length / (data.length / 4) };
  }, bytes.toString("base64"));
  expect(width).toBeGreaterThanOrEqual(1399);
  expect(ink).toBeGreaterThan(0.2);
});

test("every system has its rules page, which fits a narrow screen @gm", async ({ table }) => {
  const { gm } = await table("high-noon", {
    players: { Doc: "bounty-hunter" },
    npcs: { rowdy: 1 },
    start: false,
  });
  await gm.setViewportSize({ width: 320, height: 640 });
  for (const id of SYSTEM_IDS) {
    const { name } = CATALOGUE[id];
    await button(gm, name).click();
    await expect(button(gm, name)).toHaveAttribute("aria-pressed", "true");
    await within(gm, "Rules", async (page) => {
      await expect(page.getByRole("heading", { level: 3 }).last()).toContainText(name);
      await expect(page).toContainText("Ruling:");
      await expect(page).not.toContainText(/\*\*|\]\(/);
      await expectToFit(gm);
      if (id === "quickdraw") await expectAccessible(gm);
    });
  }
});

const LONGEST = "W".repeat(32);
/** Each name, and how Markdown must have it to show it as typed. */
const NAMES = {
  "<img src=x onerror=1>": "\\<img src=x onerror=1\\>",
  "=1+1": "=1+1",
  "**Doc**": "\\*\\*Doc\\*\\*",
  "José 🤠": "José 🤠",
  رينغو: "\u2068رينغو\u2069",
  [LONGEST]: LONGEST,
};

test("awkward names stay text on every screen and in every export, and the longest breaks no layout @gm", async ({
  device,
  table,
}) => {
  const names = Object.keys(NAMES);
  const players = Object.fromEntries(names.map((name) => [name, "marshal"]));
  const { gm, host, seats, room, phoneOf } = await table("high-noon", { players, start: false });
  const narrow = { width: 320, height: 640 };
  const phone = await phoneOf(seats.at(-1), { viewport: narrow });
  const tv = await watch(await device("tv", STILL), room);
  async function expectNames(...places) {
    for (const place of places) {
      for (const name of names) await expect(place).toContainText(name);
      await expect(place.page().locator('img[src="x"]')).toHaveCount(0);
      await expectToFit(place.page());
    }
  }
  await expectNames(
    region(gm, "The line-up"),
    region(gm, "Seats"),
    phone.getByRole("main"),
    tv.getByRole("main"),
  );
  await gm.setViewportSize(narrow);
  await expectToFit(gm);

  await host.must({ type: "start" });
  await phone.getByRole("radio", { name: "Targeting" }).click();
  await expectToFit(phone);
  await expectNames(region(gm, "Waiting for"));
  for (const each of seats) await answer(each, "targeting");
  await expectNames(
    region(gm, "The Ledger"),
    region(phone, "What just happened"),
    tv.getByRole("list", { name: "Fighters" }),
  );
  await within(gm, `Edit ${LONGEST}`, () => expectToFit(gm));
  await within(gm, "Room", (opened) => expectNames(opened));

  await host.must({ type: "overrule", change: { type: "end" } });
  await expectNames(
    ...[gm, phone, tv].map((page) => region(page, "Hand-back")),
    phone.getByRole("article", { name: "Front page" }),
  );
  const texts = [
    await copied(gm, "Copy the hand-back"),
    await copied(gm, "Copy the log"),
    String((await downloaded(gm, "Download Markdown")).bytes),
  ];
  for (const text of texts)
    for (const written of Object.values(NAMES)) expect(text).toContain(`- **${written}**`);
  const { handBack } = JSON.parse((await downloaded(gm, "Download JSON")).bytes);
  expect(handBack.fighters.map(({ name }) => name)).toEqual(names);
  const image = await downloaded(phone, "Save as image");
  expect(String(image.bytes.subarray(1, 4))).toBe("PNG");
  await phone.goto(`${room.playerUrl}/duels/1`);
  await expectNames(phone.getByRole("main"));
});
