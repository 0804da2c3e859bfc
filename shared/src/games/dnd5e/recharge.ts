import { meter } from "../../engine/character.ts";
import { tellerOf } from "../../engine/phrase.ts";
import { counterId } from "../combat/meters.ts";
import { posture } from "./health.ts";
import { DND5E_PHRASES } from "./phrases.ts";
import type { Dnd5eFighter, Dnd5eTable } from "./sheet.ts";

const tell = tellerOf(DND5E_PHRASES);

/** FE-14. The die is scripted as `recharge`. */
export function rollRecharges(table: Dnd5eTable, me: Dnd5eFighter): void {
  const isOut = (): boolean => Boolean(me.removed) || ["down", "dead", "yielded"].includes(posture(me));
  for (const { name, max, recharge } of me.sheet.counters ?? []) {
    if (!recharge || isOut() || meter(me, counterId(name)) >= max) continue;
    const { success } = table.roll({
      who: me.id,
      why: "recharge",
      rule: "FE-14",
      purpose: "other",
      label: "Recharge die",
      dice: [6],
      against: { label: "DC", base: recharge, of: me.id },
      unless: isOut,
      judge: ({ natural }) => ({
        success: natural >= recharge,
        verdict: natural >= recharge ? "Ready" : "Not yet",
      }),
    });
    if (!success) continue;
    me.status.meters[counterId(name)] = max;
    tell(table, "fe.recharged", { who: me.id, words: name });
  }
}
