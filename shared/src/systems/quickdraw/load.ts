import { type Field, numberOf, type Pick, type Prompt, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { foesOf } from "../../games/combat/sides.ts";
import { d6 } from "../../games/d6/game.ts";
import type { D6Sheet } from "../../games/d6/sheet.ts";
import type { Duellist, QuickdrawTable } from "./state.ts";
import { tell } from "./tell.ts";

export const TWO_PISTOLS = "two";

const BULLETS: Field = {
  id: "bullets",
  label: "Bullets",
  kind: "one",
  secret: true,
  picks: [{ id: "1", label: "1" }, ...["2", "3", "4", "5", "6"].map((id) => ({ id, label: id }))],
};

function pistolsOf({ guns }: D6Sheet): D6Sheet["guns"] {
  return guns.filter(({ kind }) => kind === "pistol");
}

/** The honourable choice comes first. */
function weaponPicks(sheet: D6Sheet): Pick[] {
  const pistols: Pick[] = [];
  const others: Pick[] = [];
  for (const [index, { name, kind }] of sheet.guns.entries()) {
    if (kind === "pistol") pistols.push({ id: String(index), label: name });
    else others.push({ id: String(index), label: name, line: "No pistol: firing it costs 1 Merit" });
  }
  if (pistols.length > 1)
    pistols.push({ id: TWO_PISTOLS, label: "Two pistols", line: "Cowardly against one foe" });
  return [...pistols, ...others];
}

export function loadPrompt({ id, sheet }: Duellist): Prompt {
  const picks = weaponPicks(sheet);
  return {
    who: id,
    kind: "load",
    title: "Load in secret",
    rule: "QD-8",
    sealed: true,
    noCard: true,
    choices: [
      {
        id: "load",
        label: "Load",
        line: "Honour allows one bullet a pistol. Nobody sees your load, but each extra that you fire costs 1 Merit.",
        verb: "loads",
        icon: "bullet",
        fields: [{ id: "weapon", label: "Gun", kind: "one", picks }, BULLETS],
      },
    ],
    fallback: { choice: "load", values: { weapon: picks[0]?.id ?? "0", bullets: "1" } },
  };
}

/** QD-8: these answers are never revealed. The table sees only which guns are in hand. */
export function load(table: QuickdrawTable, answers: Answers): void {
  const twoFisted: Duellist[] = [];
  for (const [who, answer] of Object.entries(answers)) {
    const fighter = table.fighter(who);
    const weapon = textOf(answer, "weapon");
    const guns =
      weapon === TWO_PISTOLS
        ? pistolsOf(fighter.sheet).slice(0, 2)
        : fighter.sheet.guns.filter((_, index) => String(index) === weapon);
    const bullets = numberOf(answer, "bullets");
    table.state.fists[who] = guns.map(({ name, kind }) => ({
      name,
      kind,
      bullets,
      fired: 0,
      aim: null,
      jammed: null,
    }));
    if (guns.length > 1) twoFisted.push(fighter);
  }
  tell(table, "qd.loaded");
  for (const fighter of twoFisted) {
    const alone = foesOf(d6, table.fighters, fighter).length === 1;
    tell(table, alone ? "qd.coward" : "qd.twoPistols", { who: fighter.id });
  }
}
