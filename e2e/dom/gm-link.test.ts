import { cleanup, render } from "@testing-library/react";
import { createElement } from "react";
import { expect, onTestFinished, test } from "vitest";
import { knownRoom } from "../../client/src/connection/tokens.ts";
import { GmScreen } from "../../client/src/screens/gm/GmScreen.tsx";
import { find, table } from "../support/dom.ts";

test("a GM link that has left the address bar outlives a reload before the server has answered", async () => {
  const { code, gmToken, visit } = await table("high-noon", { start: false });
  await visit("/");
  cleanup();
  history.replaceState(null, "", `/r/${code}/gm#${gmToken}`);
  render(createElement(GmScreen, { code }));
  expect([location.hash, knownRoom(code)]).toEqual(["", undefined]);

  cleanup();
  render(createElement(GmScreen, { code }));

  await find("region", "The line-up");
  expect([knownRoom(code).gmToken, history.state.offered]).toEqual([gmToken, undefined]);
});

test("a GM link is stored by the time the desk can be seen", async () => {
  const { code, gmToken, openGm } = await table("high-noon", { start: false });
  const stored = [];
  const watcher = new MutationObserver(() => {
    if (document.querySelector(".gm")) stored.push(knownRoom(code)?.gmToken);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  onTestFinished(() => watcher.disconnect());

  await openGm();
  await find("region", "The line-up");

  expect(stored[0]).toBe(gmToken);
});
