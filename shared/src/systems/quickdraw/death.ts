import { type CharacterId, clearCondition, has, setCondition } from "../../engine/character.ts";
import { isZombie, withoutTurning, withTurning } from "../../games/d6/bite.ts";
import { type Duellist, duellist, type QuickdrawTable } from "./state.ts";
import { tell } from "./tell.ts";

export interface Kill {
  by: CharacterId;
  target: CharacterId;
}

/** ZB-2: every lethal shot is its shooter's kill, even the second to strike. */
function liftMarks(table: QuickdrawTable, kills: Kill[]): void {
  for (const { by, target } of kills) {
    const killer = table.fighter(by);
    if (killer.sheet.bittenBy?.id !== target || !isZombie(table.fighter(target))) continue;
    killer.sheet = { ...killer.sheet, bittenBy: null };
    tell(table, "qd.unmarked", { who: by, target });
  }
}

/** ZB-3. A biter that dies in this same instant has no fate yet, so the turning still counts for it. */
function turn(table: QuickdrawTable, victim: Duellist): void {
  const { bittenBy } = victim.sheet;
  table.state.fates[victim.id] = bittenBy ? "rises" : "rests";
  if (!bittenBy) return;
  const biter = duellist(table, bittenBy.id);
  if (biter && isZombie(biter) && !table.state.fates[biter.id])
    biter.sheet = withTurning(biter.sheet, victim);
  tell(table, "qd.turning", { who: victim.id });
}

/** ZB-4. */
function judge(table: QuickdrawTable, zombie: Duellist): void {
  const saved = zombie.sheet.turned.length > 0;
  table.state.fates[zombie.id] = saved ? "returns" : "rests";
  if (saved) return;
  setCondition(zombie, "soulless");
  tell(table, "qd.soulLost", { who: zombie.id });
}

/** ZB-2 gives the order for deaths in one instant: marks, then turnings, then Zombies. */
function bury(table: QuickdrawTable, dead: Duellist[], kills: Kill[]): void {
  if (table.sparring) return;
  liftMarks(table, kills);
  for (const each of dead) if (!isZombie(each)) turn(table, each);
  for (const each of dead) if (isZombie(each)) judge(table, each);
}

/** The kills of one instant. */
export function kill(table: QuickdrawTable, rule: string, kills: Kill[]): void {
  // Whoever the GM struck dead while real dice were awaited died before these.
  settleDeaths(table);
  const dead: Duellist[] = [];
  for (const { by, target } of kills) {
    const victim = table.fighter(target);
    if (has(victim, "dead")) continue;
    setCondition(victim, "dead");
    dead.push(victim);
    table.emit({ type: "fall", rule, who: target, by, state: "dead" });
  }
  bury(table, dead, kills);
}

/** A death that the GM takes back never happened, so neither did what followed from it. */
function revive(table: QuickdrawTable, fighter: Duellist): void {
  const biter = duellist(table, fighter.sheet.bittenBy?.id ?? null);
  if (biter && table.state.fates[fighter.id] === "rises") {
    biter.sheet = withoutTurning(biter.sheet, fighter);
  }
  delete table.state.fates[fighter.id];
  clearCondition(fighter, "soulless");
}

/** Catches up with deaths and revivals by the GM's hand. */
export function settleDeaths(table: QuickdrawTable): void {
  const { fates } = table.state;
  for (const each of table.fighters) if (fates[each.id] && !has(each, "dead")) revive(table, each);
  const dead = table.fighters.filter((each) => has(each, "dead") && !fates[each.id]);
  if (dead.length > 0) bury(table, dead, []);
}

/** ZB-3 and ZB-4: the dead get up only when the duel is over. */
export function raiseDead(table: QuickdrawTable): void {
  settleDeaths(table);
  for (const fighter of table.fighters) {
    const fate = table.state.fates[fighter.id];
    if (fate !== "rises" && fate !== "returns") continue;
    const { kind, formerKind } = fighter.sheet;
    const living = kind === "zombie" ? (formerKind ?? "mortal") : kind;
    const body =
      fate === "rises"
        ? ({ kind: "zombie", formerKind: living } as const)
        : { kind: living, formerKind: null };
    fighter.sheet = { ...fighter.sheet, ...body, bittenBy: null, turned: [] };
    clearCondition(fighter, "dead");
    delete table.state.fates[fighter.id];
    tell(table, fate === "rises" ? "qd.rises" : "qd.returns", { who: fighter.id });
  }
}
