import { expect, onTestFinished, test, vi } from "vitest";
import { STRANDED_MS } from "../../client/src/ui/Banners.tsx";
import { expectText, find, press, screen, table, waitFor, within } from "../support/dom.ts";

const TUNNEL = "https://dusty-trail.trycloudflare.com";

async function sharedTable(options = { start: false }) {
  const interfaces = () => ({ wlan0: [{ address: "192.168.1.23", family: "IPv4", internal: false }] });
  const server = { flags: { share: true, host: "0.0.0.0" }, interfaces };
  const room = await table("high-noon", { ...options, server });
  return { ...room, wifi: `http://192.168.1.23:${room.app.port}/r/${room.code}` };
}

test("the invitation gains the tunnel's link beside the Wi-Fi's, and says when it is gone", async () => {
  const { app, code, wifi, openGm } = await sharedTable();
  await openGm();
  const invite = await find("region", "Invite");
  await find("button", "Copy player link", invite);

  app.site.share({ url: TUNNEL });
  await expectText(invite, `On this Wi-Fi (the QR code)${wifi}From anywhere${TUNNEL}/r/${code}`);
  await find("button", "Copy internet link", invite);

  app.site.share({ notice: "It has ended." });
  await expectText(await within(invite).findByRole("status"), "It has ended.");
  await waitFor(() => expect(invite.textContent).not.toContain(TUNNEL));
  await find("img", `QR code for ${wifi}`, invite);
});

test("a GM in mid-duel is told each time that the tunnel fails, and can dismiss it", async () => {
  const { app, openGm } = await sharedTable({ players: { Doc: "gambler" }, npcs: { bandit: 1 } });
  await openGm();

  app.site.share({ url: TUNNEL, notice: "It is down." });
  await press("Dismiss", (await screen.findByText("It is down.")).parentElement);
  expect(screen.queryByText("It is down.")).toBeNull();

  app.site.share({ notice: "It has ended." });
  await screen.findByText("It has ended.");
  app.site.share({ url: TUNNEL });
  await waitFor(() => expect(screen.queryByText("It has ended.")).toBeNull());

  app.site.share({ url: TUNNEL, notice: "It is down." });
  await screen.findByText("It is down.");
});

test("a player whose address stays dead is told to ask for the new link, and the GM is not", async () => {
  const { app, seats, sideBySide } = await table("high-noon", { players: { Doc: "gambler" }, start: false });
  const [gm, doc] = await sideBySide(seats[0]);
  await find("region", "Invite", gm);
  await expectText(doc, "Waiting for the GM");
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());

  await app.close();
  for (const each of [gm, doc]) await expectText(each, "Reconnecting…");
  expect(doc.textContent).not.toContain("ask the GM");
  for (const [fire, ms] of timers.mock.calls) if (ms === STRANDED_MS) fire();

  await expectText(doc, "ask the GM whether the link has changed");
  expect(gm.textContent).not.toContain("ask the GM");
});

test("the TV's lobby names both addresses", async () => {
  const { app, open } = await sharedTable();
  app.site.share({ url: TUNNEL });
  await open("/watch");

  await expectText(
    await find("region", "How to join"),
    /at 192.168.1.23:\d+Not on this Wi-Fi\? Use dusty-trail/,
  );
});

test("a GM with no link is told how to get one", async () => {
  const { code, open } = await table("high-noon", { start: false });
  await open("/gm");

  await expectText(document.body, `standoff gm-link ${code} prints a new one.`);
});
