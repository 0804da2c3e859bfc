import { shorten, tidy } from "../games/tidy.ts";
import { speciesOf } from "../import/foundry-actor.ts";
import { lookFor } from "../import/look.ts";
import { LIMITS } from "../limits.ts";
import type { Foundry, FoundryToken } from "./api.ts";
import { ask, type DialogSection, explained } from "./dialog.ts";
import { idFor, keyOf, NONCE_LENGTH } from "./link.ts";
import { readEach, tallyAt, totalAt } from "./prepared.ts";
import { FATES, type FoundrySystem, type Remarks, type SendingShare, systemIn } from "./system.ts";

type System = FoundrySystem & SendingShare;

function readToken(foundry: Foundry, system: System, token: FoundryToken, remarks: Remarks): object {
  const { actor } = token;
  const role = actor && system.actorTypes[actor.type];
  if (!actor || !role) throw new Error("It is not a character or an NPC.");
  const sheet = system.sheet(actor, remarks, foundry);
  const meters = Object.entries(system.pools)
    .filter(([, { playersOnly }]) => role === "player" || !playersOnly)
    .map(([id, { value, max }]) => [id, (max ? totalAt : tallyAt)(actor.system, value)]);
  const active = system.active(actor, foundry);
  const fate = FATES.find((id) => active.includes(system.conditions[id] ?? "")) ?? system.fate(actor);
  if (active.length > 0) remarks.notes.push(`Its totals include its conditions: ${active.join(", ")}.`);
  const name = shorten(tidy(token.name), LIMITS.name) || "Stranger";
  const species = speciesOf({ system: actor.system, items: [...actor.items] });
  return {
    id: idFor(token, foundry.foundry.utils.randomID(NONCE_LENGTH)),
    game: system.game,
    name,
    npc: role === "npc",
    look: lookFor({ name, npc: role === "npc", species }, system.species),
    sheet,
    estimates: remarks.estimates,
    status: { meters: Object.fromEntries(meters), conditions: fate ? [{ id: fate }] : [] },
  };
}

/** The macro that gives the selected tokens as Standoff's own file. It changes nothing in Foundry. */
export function send(foundry: Foundry, systems: System[]): Promise<void> {
  return explained(foundry, async () => {
    const system = systemIn(foundry, systems);
    const selected = foundry.canvas.tokens?.controlled.map(({ document }) => document) ?? [];
    const tokens = [...new Map(selected.map((token) => [keyOf(token), token])).values()];
    if (tokens.length === 0) throw new Error("Select the tokens that will fight, and run this again.");

    const sections: DialogSection[] = [];
    const failures: string[] = [];
    const characters = readEach(tokens, failures, (token) => {
      const remarks: Remarks = { estimates: [], notes: [] };
      const character = readToken(foundry, system, token, remarks);
      sections.push({ heading: token.name, lines: remarks.notes });
      return character;
    });
    if (failures.length > 0) sections.unshift({ heading: "Not sent", lines: failures });
    if (characters.length === 0) return void (await ask(foundry, { lead: "Nobody can be sent.", sections }));

    const text = JSON.stringify({ app: "standoff", format: 1, characters });
    const lead = "Copy this, and paste it in Standoff under “Make or import a character”.";
    if ((await ask(foundry, { lead, sections, text, button: "Copy" })) === null) return;
    await foundry.game.clipboard.copyPlainText(text);
    foundry.ui.notifications.info(`Copied ${characters.length} of ${tokens.length} for Standoff.`);
  });
}
