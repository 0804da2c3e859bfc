import type { Foundry, FoundryActor, FoundryToken } from "./api.ts";
import type { Returned } from "./hand-back.ts";
import { readEach, tallyAt, totalAt } from "./prepared.ts";
import { FATES, type FoundrySystem } from "./system.ts";

export interface ActorChange {
  line: string;
  make(): Promise<unknown>;
}

export interface ChangePlan {
  changes: ActorChange[];
  /** What the GM must see to by hand. */
  notes: string[];
}

function poolChanges(
  { pools }: FoundrySystem,
  actor: FoundryActor,
  { meters }: Returned,
  notes: string[],
): ActorChange[] {
  if (!meters) throw new Error("The hand-back holds none of its numbers.");
  for (const { id, label, value, max } of meters)
    if (!pools[id] && value !== max) notes.push(`Set by hand: ${label} ${value}.`);
  const named = Object.entries(pools).map(([id, pool]) => ({ ...pool, id, name: pool.label }));
  return readEach(named, notes, ({ id, label, value: path, max }): ActorChange[] => {
    const meter = meters.find((each) => each.id === id);
    // A hand-back leaves out a tally that stands at 0, and a pool that the sheet lacks.
    if (!meter && max) return [];
    const value = meter?.value ?? 0;
    if (!Number.isInteger(value)) throw new Error("The hand-back has no whole number for it.");
    const most = max && totalAt(actor.system, max);
    if (max && most !== meter?.max)
      throw new Error(`Standoff has ${value} of ${meter?.max}, but the maximum here is ${most}.`);
    const was = (max ? totalAt : tallyAt)(actor.system, path);
    const make = (): Promise<unknown> => actor.update({ [`system.${path}`]: value });
    return was === value ? [] : [{ line: `${label} ${was} → ${value}`, make }];
  }).flat();
}

/** Only a fate is ever taken away, since no other condition went to Standoff. */
function conditionChanges(
  foundry: Foundry,
  system: FoundrySystem,
  actor: FoundryActor,
  { conditions }: Returned,
  notes: string[],
): ActorChange[] {
  const active = system.active(actor, foundry);
  const wanted = new Set<string>();
  for (const { id, label, rounds } of conditions) {
    const theirs = system.conditions[id];
    if (!theirs) notes.push(`Set by hand: ${label}.`);
    else wanted.add(theirs);
    if (theirs && rounds)
      notes.push(`End by hand: ${label}, which lasts ${rounds} more round${rounds === 1 ? "" : "s"}.`);
  }
  const down = conditions.some(({ id }) => FATES.includes(id));
  const over = FATES.filter((id) => !(down && id === "unconscious"))
    .flatMap((id) => system.conditions[id] ?? [])
    .filter((id) => active.includes(id) && !wanted.has(id));
  const change = (id: string, on: boolean): ActorChange => ({
    line: `${on ? "Becomes" : "Stops being"} ${id}`,
    make: () => system.setCondition(actor, id, on),
  });
  const gained = [...wanted].filter((id) => !active.includes(id));
  return [...over.map((id) => change(id, false)), ...gained.map((id) => change(id, true))];
}

function initiativeChanges(token: FoundryToken, { initiative }: Returned): ActorChange[] {
  if (typeof initiative !== "number" || token.combatant?.initiative === initiative) return [];
  const line = token.combatant
    ? `Initiative ${token.combatant.initiative ?? "none"} → ${initiative}`
    : `Joins the combat tracker at ${initiative}`;
  async function make(): Promise<void> {
    if (!token.combatant) await token.toggleCombatant({ active: true });
    if (!token.combatant) throw new Error("Foundry did not add it to the tracker.");
    await token.combatant.update({ initiative: initiative as number });
  }
  return [{ line, make }];
}

/** What would bring a token to where its fighter stands. Nothing is changed yet. */
export function planFor(
  foundry: Foundry,
  system: FoundrySystem,
  token: FoundryToken,
  fighter: Returned,
): ChangePlan {
  const { actor } = token;
  if (!actor) throw new Error("Its token has no actor.");
  const notes: string[] = [];
  const changes = [
    ...poolChanges(system, actor, fighter, notes),
    ...conditionChanges(foundry, system, actor, fighter, notes),
    ...initiativeChanges(token, fighter),
  ];
  return { changes, notes };
}
