import { has } from "../../engine/character.ts";
import { type Action, type Answer, open, pickOf, textOf } from "../../engine/prompt.ts";
import { refuse } from "../../engine/refusal.ts";
import { LIMITS } from "../../limits.ts";
import type { D6Sheet } from "./sheet.ts";
import type { Gunhand } from "./status.ts";

export function isZombie(character: Gunhand): boolean {
  return character.sheet.kind === "zombie";
}

/** ZB-1: offered wherever there is a Zombie and someone else to bite. */
export function biteActions(characters: Gunhand[]): Action[] {
  const zombies = characters.filter(isZombie).map((each) => pickOf(each));
  const victims = characters
    .filter((each) => !isZombie(each))
    .map((each) => ({
      ...pickOf(each),
      ...(each.sheet.bittenBy && { unavailable: `Already carries ${each.sheet.bittenBy.name}’s mark.` }),
    }));
  if (zombies.length === 0 || victims.length === 0) return [];
  return [
    {
      id: "bite",
      rule: "ZB-1",
      label: "Record a bite",
      line: "Whoever dies bitten rises as a Zombie. Killing the biter lifts the mark.",
      verb: "bites",
      icon: "bite",
      duringPause: true,
      fields: [
        { id: "zombie", label: "Zombie", kind: "one", picks: zombies },
        { id: "target", label: "Bitten", kind: "one", picks: victims },
      ],
      ...(open(victims).length === 0 && { unavailable: "Everyone already carries a mark." }),
    },
  ];
}

export function recordBite(characters: Gunhand[], answer: Answer): { zombie: Gunhand; victim: Gunhand } {
  const picked = (field: string): Gunhand =>
    characters.find(({ id }) => id === textOf(answer, field)) ?? refuse("That character is not here.");
  const [zombie, victim] = [picked("zombie"), picked("target")];
  victim.sheet = { ...victim.sheet, bittenBy: victim.sheet.bittenBy ?? { id: zombie.id, name: zombie.name } };
  return { zombie, victim };
}

/** ZB-3. One turning is all that ZB-4 asks for, so a full list drops its oldest name. */
export function withTurning(sheet: D6Sheet, { id, name }: Gunhand): D6Sheet {
  return { ...sheet, turned: [...sheet.turned, { id, name }].slice(-LIMITS.characters) };
}

export function withoutTurning(sheet: D6Sheet, victim: Gunhand): D6Sheet {
  const latest = sheet.turned.map(({ id }) => id).lastIndexOf(victim.id);
  return { ...sheet, turned: sheet.turned.filter((_, index) => index !== latest) };
}

/** ZB-3: a turning counts for a biter who is not in the duel, and an undo takes it back. */
export function absentBiter(biter: Gunhand, before: Gunhand[], after: Gunhand[]): D6Sheet {
  let { sheet } = biter;
  if (!isZombie(biter) || has(biter, "dead")) return sheet;
  const marked = (each: Gunhand): boolean => each.sheet.bittenBy?.id === biter.id && !isZombie(each);
  const alive = (each: Gunhand): boolean => marked(each) && !has(each, "dead");
  const turned = (each: Gunhand): boolean => isZombie(each) || (marked(each) && has(each, "dead"));
  for (const is of after) {
    const was = before.find(({ id }) => id === is.id);
    if (was && alive(was) && turned(is)) sheet = withTurning(sheet, is);
    if (was && turned(was) && alive(is)) sheet = withoutTurning(sheet, is);
  }
  return sheet;
}
