// Runs from inside the join page, before the form is drawn, and minds the form until the app takes it over.
// It delays the first paint, so it imports next to nothing.
import { inkOf } from "@standoff/shared/ink";
import { parseCode } from "@standoff/shared/room/code";
import { KNOWN_ROOMS_KEY } from "../connection/storage-keys.ts";
import { openEarlySocket } from "./early-socket.ts";
import type { SentForm } from "./sent-form.ts";

function hasBeenHere(): boolean {
  const code = parseCode(location.pathname.split("/")[2] ?? "") ?? "";
  const slot = new URLSearchParams(location.search).get("seat") || "1";
  try {
    const known = JSON.parse(localStorage.getItem(KNOWN_ROOMS_KEY) ?? "null");
    return known?.state.rooms[code]?.seatTokens?.[slot] !== undefined;
  } catch {
    // A browser that forbids storage holds no seat.
    return false;
  }
}

function mindForm(): SentForm {
  const sent: SentForm = { typed: "", release };
  function type({ target }: Event): void {
    if (target instanceof HTMLInputElement) sent.typed = target.value;
  }
  function tap(event: Event): void {
    event.preventDefault();
    // React may be listening already, and would take it for a second tap.
    event.stopPropagation();
    const form = event.target as HTMLFormElement;
    const field = form.querySelector("input") as HTMLInputElement;
    const named = inkOf(field.value) !== "";
    sent.tapped = field.value;
    form.querySelector("[type=submit]")?.setAttribute("aria-busy", String(named));
    if (!named) field.focus();
  }
  function release(): void {
    removeEventListener("input", type, true);
    removeEventListener("submit", tap, true);
    window.sentForm = undefined;
  }
  addEventListener("input", type, true);
  addEventListener("submit", tap, true);
  return sent;
}

// Only the socket can tell whether this device still has its seat.
if (hasBeenHere()) document.documentElement.dataset.returning = "";
else window.sentForm = mindForm();
openEarlySocket();
