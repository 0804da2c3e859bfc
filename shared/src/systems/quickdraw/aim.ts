import { type Prompt, pickOf, textOf } from "../../engine/prompt.ts";
import type { Answers } from "../../engine/system.ts";
import { foesOf } from "../../games/combat/sides.ts";
import { d6 } from "../../games/d6/game.ts";
import { type Duellist, fistsOf, type QuickdrawTable, readyFists, type Standing } from "./state.ts";

function fieldFor(place: number): string {
  return place === 0 ? "target" : "second";
}

export function mustAim(position: Standing, { id }: Duellist): boolean {
  return readyFists(position, id).some(({ aim }) => aim === null);
}

/** QD-2: a fist with one foe to point at needs no asking, and one whose foe has left must point again. */
export function settleAims(table: QuickdrawTable, fighter: Duellist): void {
  const foes = foesOf(d6, table.fighters, fighter);
  for (const fist of fistsOf(table, fighter.id)) {
    if (fist.jammed !== null) fist.aim = null;
    else if (foes.length === 1) fist.aim = foes[0]?.id ?? null;
    else if (!foes.some(({ id }) => id === fist.aim)) fist.aim = null;
  }
}

export function aimPrompt(position: Standing, fighter: Duellist): Prompt {
  const picks = foesOf(d6, position.fighters, fighter).map((foe) => pickOf(foe));
  const fists = readyFists(position, fighter.id);
  const fields = fists.map(({ name }, place) => ({
    id: fieldFor(place),
    label: fists.length > 1 ? name : "Target",
    kind: "one" as const,
    picks,
  }));
  return {
    who: fighter.id,
    kind: "aim",
    title: "Point your fist",
    rule: "QD-2",
    sealed: true,
    choices: [
      {
        id: "aim",
        label: "Aim",
        line: "Everyone’s aim is shown. Only then do you decide whether to shoot.",
        verb: "points at",
        icon: "target",
        fields,
      },
    ],
    fallback: { choice: "aim", values: Object.fromEntries(fields.map(({ id }) => [id, picks[0]?.id ?? ""])) },
  };
}

export function aim(table: QuickdrawTable, answers: Answers): void {
  for (const [who, answer] of Object.entries(answers)) {
    for (const [place, fist] of readyFists(table, who).entries()) fist.aim = textOf(answer, fieldFor(place));
  }
  table.reveal("QD-2", answers);
}
