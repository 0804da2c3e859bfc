import { expect, test } from "vitest";
import { expectText, find, table, waitFor, within } from "../support/dom.ts";

const TUNNEL = "https://dusty-trail.trycloudflare.com";

async function sharedTable() {
  const interfaces = () => ({ wlan0: [{ address: "192.168.1.23", family: "IPv4", internal: false }] });
  const server = { flags: { share: true, host: "0.0.0.0" }, interfaces };
  const room = await table("high-noon", { start: false, server });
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
