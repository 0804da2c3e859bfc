// The GM's and the players' controls in the DOM, as table.ts has them for a browser. A `scope` is a screen or a dialog.
import { expect, vi } from "vitest";
import { expectText, fill, find, findEnabled, press, user, waitFor, within } from "./dom.ts";
import { FIGHTERS } from "./labels.ts";

export const SUBMIT = /^(Lock in|Do it|Decide|Make it happen|Record it)/;
export const SAME_AGAIN = /^Same again/;

export function region(scope, name) {
  return within(scope).findByRole("region", { name });
}

export function rowOf(gm, name) {
  return within(gm).findByRole("listitem", { name });
}

/** Waits until the first element with this role and name holds the text. It may be replaced meanwhile. */
export function expectIn(scope, role, name, text) {
  return waitFor(() => expect(within(scope).getAllByRole(role, { name })[0].textContent).toMatch(text));
}

export function expectHeader(phone, text) {
  return expectIn(phone, "banner", undefined, text);
}

/** Waits until a fighter's plate under the TV's stage holds the text, and gives it. */
export function expectPlate(tv, name, text) {
  return waitFor(() => {
    const plates = within(within(tv).getByRole("list", { name: "Fighters" })).getAllByRole("listitem");
    const { textContent } = plates.find((plate) => plate.querySelector(".plate-name").textContent === name);
    expect(textContent).toMatch(text);
    return textContent;
  });
}

export async function expectHandBack(screens, text) {
  for (const each of screens) await expectIn(each, "region", "Hand-back", text);
}

/** Waits until the elements with this role have these texts, in order. */
export function expectEach(scope, role, texts, options = {}) {
  const wanted = texts.map((text) => (typeof text === "string" ? text : expect.stringMatching(text)));
  return waitFor(() =>
    expect(
      within(scope)
        .getAllByRole(role, options)
        .map(({ textContent }) => textContent),
    ).toEqual(wanted),
  );
}

export function expectMeter(gm, name, value) {
  return waitFor(() => expect(within(gm).getByRole("spinbutton", { name }).value).toBe(String(value)));
}

export async function setMeter(gm, name, value) {
  await fill(await find("spinbutton", name, gm), String(value));
  await user.keyboard("{Enter}");
}

export async function flip(scope, label) {
  const toggle = await find("switch", label, scope);
  const isOn = () => toggle.matches(":checked, [aria-checked=true]");
  const before = isOn();
  await user.click(toggle);
  await waitFor(() => expect(isOn()).toBe(!before));
}

export async function select(scope, label, option) {
  await user.selectOptions(await find("combobox", label, scope), option);
}

/** Opens a dialog by its button, does something in it, and closes it. */
export async function inDialog(scope, opener, work) {
  await press(opener, scope);
  const opened = await within(scope).findByRole("dialog");
  await work(opened);
  await press("Close", opened);
}

export async function startDuel(gm, fighters) {
  await expectText(gm, `${fighters} ready to fight`);
  await press("Start the duel", gm);
  await region(gm, FIGHTERS);
}

/** Fills in the open prompt: `choose(phone, "Fire", { Target: "Doc" })`. */
export async function choose(scope, label, fields = {}) {
  const choices = () => within(within(scope).getByRole("radiogroup", { name: "Choices" }));
  await user.click(await waitFor(() => choices().getByRole("radio", { name: label })));
  for (const [name, pick] of Object.entries(fields))
    await press(pick, await find("group", name, scope), "radio");
}

/** Sends the open prompt, and waits until the server has taken it. */
export async function submit(scope, label = SUBMIT) {
  const button = await findEnabled(label, scope);
  const form = button.closest("form") ?? button;
  await user.click(button);
  // Its button goes with the answer, but the form only with the update that follows.
  await waitFor(() => expect(form.isConnected).toBe(false));
}

export async function lockIn(scope, label, fields = {}) {
  await choose(scope, label, fields);
  await submit(scope);
}

/** Answers a question that the rules put to the GM. */
export async function call(gm, label) {
  await submit(await region(gm, "Your call"), label);
}

/** Presses a button that saves a file, and gives the file's name and text. */
export async function downloaded(label) {
  const made = vi.spyOn(URL, "createObjectURL");
  const saved = vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  await press(label);
  await waitFor(() => expect(saved).toHaveBeenCalledOnce());
  return { name: saved.mock.contexts[0].download, text: await made.mock.lastCall[0].text() };
}
