import { GM_RULE } from "../../../engine/beat.ts";
import { refuse } from "../../../engine/refusal.ts";
import { LIMITS } from "../../../limits.ts";
import type { Combat } from "../combat.ts";
import { shortfallOf } from "./choices.ts";
import { type Power, powersOf, withPower } from "./power.ts";
import { applyPower, type PowerUse } from "./use.ts";

function keep<Sheet, State extends Combat>({ table, user }: PowerUse<Sheet, State>, power: Power): void {
  user.sheet = withPower(user.sheet, power);
  if (powersOf(user.sheet).length > LIMITS.powers)
    refuse(`${user.name} already has ${LIMITS.powers} powers, which is the most.`);
  table.emit({ type: "note", rule: GM_RULE, act: "powerKept", who: user.id, label: power.name });
}

/** PW-8: stops for the GM, who enters the effect by hand or answers with a power. */
export function askRuling<Sheet, State extends Combat>(
  acting: PowerUse<Sheet, State>,
  rule: string,
  words: string,
): void {
  const { table, rules, user } = acting;
  const ruled = table.ruling({ who: user.id, rule, words });
  if (!ruled) return;
  // The room has checked it against this game's schema.
  const power = ruled.power as Power;
  const shortfall = shortfallOf(rules.game, user, power);
  if (shortfall) refuse(shortfall);
  if (ruled.keep) keep(acting, power);
  const targets = ruled.targets.map(
    (id) =>
      table.fighters.find((each) => each.id === id && !each.removed) ??
      refuse("One of those targets is not in the duel."),
  );
  applyPower(acting, power, targets, false);
}
