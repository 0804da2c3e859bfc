// The real screens on a real server and sockets, in Vitest's stand-in for a browser. It has no styles, layout
// or canvas, so it shows what controls do and say, and nothing of how they look.
import { seeded } from "@standoff/shared/dice/seeded";
import { diceFrom } from "@standoff/shared/dice/source";
import { cleanup, configure, render, screen, waitFor, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { createElement } from "react";
import { expect, onTestFinished, vi } from "vitest";
import { App } from "../../client/src/App.tsx";
import { useEditing } from "../../client/src/characters/editing.ts";
import { useRemembered } from "../../client/src/characters/remembered.ts";
import { rememberRoom, useKnownRooms } from "../../client/src/connection/tokens.ts";
import { useWarning } from "../../client/src/connection/warned.ts";
import { setCovered } from "../../client/src/screens/gm/cover.ts";
import { GmScreen } from "../../client/src/screens/gm/GmScreen.tsx";
import { PlayerScreen } from "../../client/src/screens/player/PlayerScreen.tsx";
import { WatchScreen } from "../../client/src/screens/watch/WatchScreen.tsx";
import { testApp } from "../../server/src/testing/app.ts";
import { makeToken } from "../../server/src/testing/client.ts";
import { starting } from "./labels.ts";
import { setTable, storedSeat } from "./seats.ts";

export { screen, waitFor, within };

// The limit only ends a hung test.
configure({ asyncUtilTimeout: 60_000 });

class IdleWorker extends EventTarget {
  postMessage() {}
  terminate() {}
}
vi.stubGlobal("Worker", IdleWorker);
vi.stubGlobal("frameElement", null);
// It never lets the page play. The app keeps the first that it makes, so a test spies on this one.
vi.stubGlobal(
  "AudioContext",
  class {
    state = "suspended";
    async resume() {}
  },
);

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

/**
 * Finding a control by name asks for the style of all that is in it, which took a fifth of these tests' time.
 * With no style sheets, what it reads depends on the element alone.
 */
const styles = new Map();
const computeStyle = window.getComputedStyle.bind(window);
vi.stubGlobal("getComputedStyle", (element) => {
  const key = [
    element.tagName,
    element.isConnected,
    element.hidden,
    element.open,
    element.getAttribute("style"),
  ].join();
  if (!styles.has(key)) {
    const { display, visibility } = computeStyle(element);
    styles.set(key, {
      display,
      visibility,
      getPropertyValue: (name) => ({ display, visibility })[name] ?? "",
    });
  }
  return styles.get(key);
});

/** Nothing here has a size, and a stage without one stays empty. */
function sizeTvStage() {
  const usual = ResizeObserver;
  onTestFinished(() => void vi.stubGlobal("ResizeObserver", usual));
  vi.stubGlobal(
    "ResizeObserver",
    class extends usual {
      constructor(notify) {
        super(notify);
        this.observe = (element) => {
          if (!element.matches(".watch .stage-box")) return;
          Object.defineProperties(element, { clientWidth: { value: 1920 }, clientHeight: { value: 1020 } });
          queueMicrotask(notify);
        };
      }
    },
  );
}

function closeScreens() {
  cleanup();
  // The files share the app's modules, and these stores are not keyed by room.
  for (const store of [useRemembered, useKnownRooms, useEditing, useWarning])
    store.setState(store.getInitialState(), true);
  setCovered(false);
  localStorage.clear();
  sessionStorage.clear();
}

async function mount(Screen, props?) {
  onTestFinished(closeScreens);
  const { container } = render(createElement(Screen, props));
  await within(container).findByRole("main");
  return container;
}

/**
 * A room as `setTable` makes it. Set `dice` to script its rolls, and open screens on it with `sideBySide`, or the whole app once: `openGm()`,
 * `openPhone(seats[0])`, `open(path)` for any other of the room's, or `visit(path)`.
 */
export async function table(system, options) {
  const chance = { dice: (...roll) => room.dice(...roll), random: seeded(2) };
  const room = { dice: options?.dice ?? diceFrom(seeded(1)) };
  const app = await testApp({ chance, ...options?.server, ...(options?.clock && { clock: options.clock }) });
  window.happyDOM.setURL(app.url);
  const socket = (_url, code, token = makeToken()) => app.connect(code, token);
  const made = await setTable(socket, app.url, system, options);

  /** Whatever was open is closed first, and the browser's storage is kept. */
  function visit(path) {
    cleanup();
    window.happyDOM.setURL(`${app.url}${path}`);
    return mount(App);
  }
  const open = (path = "") => visit(`/r/${made.code}${path}`);
  async function openPhone({ token }) {
    const { name, value } = storedSeat(made.code, token);
    localStorage.setItem(name, value);
    await open();
  }
  /** The GM's screen, and a phone for each of these seats. They share one browser's storage, as tabs would. */
  async function sideBySide(...seats) {
    const { code, gmToken } = made;
    rememberRoom(code, { gmToken });
    const screens = [await mount(GmScreen, { code })];
    for (const { token } of seats) {
      rememberRoom(code, { seatTokens: { 1: token } });
      screens.push(await mount(PlayerScreen, { code }));
    }
    return screens;
  }
  return Object.assign(room, made, {
    sideBySide,
    /** A TV, beside whatever else is open. */
    watch() {
      sizeTvStage();
      return mount(WatchScreen, { code: made.code });
    },
    connect: () => socket(app.url, made.code),
    app,
    visit,
    open,
    openPhone,
    openGm: () => open(`/gm#${made.gmToken}`),
  });
}

function nameOf(label) {
  return typeof label === "string" ? starting(label) : label;
}

/** Waits for a control, by its label or first line. */
export function find(role, label, scope = document.body) {
  return within(scope).findByRole(role, { name: nameOf(label) });
}

export function findEnabled(label, scope = document.body, role = "button") {
  return waitFor(() => {
    const found = within(scope).getByRole(role, { name: nameOf(label) });
    expect(found.matches(":disabled, [aria-disabled=true]")).toBe(false);
    return found;
  });
}

/** Waits until a control is there and enabled, and clicks it. */
export async function press(label, scope?, role?) {
  const control = await findEnabled(label, scope, role);
  await user.click(control);
  return control;
}

export async function fill(field, text) {
  await user.clear(field);
  await user.paste(text);
}

export function expectText(scope, text) {
  return waitFor(() => expect(scope.textContent).toMatch(text));
}

export function expectGone(role, name) {
  return waitFor(() => expect(screen.queryByRole(role, { name })).toBeNull());
}

/** Waits until the GM's ledger has a line that holds all of these. */
export async function expectLine(...texts) {
  const ledger = await find("region", "The Ledger");
  const line = (text) => texts.every((each) => (each.test ? each.test(text) : text.includes(each)));
  await waitFor(() =>
    expect([...ledger.querySelectorAll("li")].map(({ textContent }) => textContent)).toContainEqual(
      expect.toSatisfy(line, `a line with ${texts.join(" and ")}`),
    ),
  );
}
