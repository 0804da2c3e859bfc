import type { Foundry, FoundryToken } from "./api.ts";
import { type ChangePlan, planFor } from "./changes.ts";
import { ask, explained } from "./dialog.ts";
import { parseHandBack, type Returned } from "./hand-back.ts";
import { keyIn, keyOf } from "./link.ts";
import { causeOf, readEach } from "./prepared.ts";
import { type FoundrySystem, systemIn } from "./system.ts";

/** The token that it was sent from. One that came another way takes the only unclaimed token of its name. */
function tokenFor(fighter: Returned, all: Returned[], tokens: FoundryToken[]): FoundryToken {
  const key = keyIn(fighter.id);
  const claimed = all.map(({ id }) => keyIn(id));
  if (key && claimed.filter((each) => each === key).length > 1)
    throw new Error("Another fighter came from the same token.");
  const found = tokens.filter((token) =>
    key ? keyOf(token) === key : token.name === fighter.name && !claimed.includes(keyOf(token)),
  );
  const token = found.find(({ combatant }) => combatant) ?? found[0];
  if (!token) throw new Error(key ? "Its token is not on this scene." : "No token here has that name.");
  if (new Set(found.map(keyOf)).size > 1) throw new Error("Several tokens here have that name.");
  return token;
}

/** The macro that takes a hand-back, shows what it would change, and changes that if the GM agrees. */
export function apply(foundry: Foundry, systems: FoundrySystem[]): Promise<void> {
  return explained(foundry, async () => {
    const system = systemIn(foundry, systems);
    if (!foundry.game.user.isGM) throw new Error("Only the GM can apply a hand-back.");
    const lead = "In Standoff, press “Copy for Foundry”, and paste it here.";
    const text = await ask(foundry, { lead, text: "", button: "Show what will change" });
    if (text === null) return;
    const { game, fighters } = parseHandBack(text);
    if (game !== system.game) throw new Error(`That duel was not played in ${foundry.game.system.title}.`);

    const tokens = [...(foundry.canvas.scene?.tokens ?? [])];
    const skipped: string[] = [];
    const plans = readEach(fighters, skipped, (fighter): ChangePlan & { heading: string } => {
      const token = tokenFor(fighter, fighters, tokens);
      const how = keyIn(fighter.id) ? `the token ${token.name}` : "matched by name";
      const plain = keyIn(fighter.id) && token.name === fighter.name;
      return {
        ...planFor(foundry, system, token, fighter),
        heading: fighter.name + (plain ? "" : ` (${how})`),
      };
    });
    const sections = plans.map(({ heading, changes, notes }) => ({
      heading,
      lines: [...(changes.length > 0 ? changes.map(({ line }) => line) : ["No change"]), ...notes],
    }));
    if (skipped.length > 0) sections.unshift({ heading: "Not applied", lines: skipped });
    if (plans.every(({ changes }) => changes.length === 0))
      return void (await ask(foundry, { lead: "There is nothing to change.", sections }));
    if ((await ask(foundry, { lead: "This will change:", sections, button: "Apply" })) === null) return;

    const failures: string[] = [];
    for (const { heading, changes } of plans) {
      for (const { line, make } of changes) {
        try {
          await make();
        } catch (error) {
          failures.push(`${heading}: ${line}. ${causeOf(error)}`);
        }
      }
    }
    if (failures.length === 0) return foundry.ui.notifications.info("The hand-back is applied.");
    await ask(foundry, { lead: "The rest is applied.", sections: [{ heading: "Failed", lines: failures }] });
  });
}
