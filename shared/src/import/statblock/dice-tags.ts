import { damageTypesOf } from "../talents.ts";

/** A forum's die roller. Players leave its last bracket off, so that their own page does not roll it. */
const tag = (dice: string): string => String.raw`\[ ?dice ?=? ?([^[\]\n]{0,100})\] ?(${dice})[ ]?\[\/dice\]?`;
const CHECK = tag(String.raw`1?d20(?: ?[+-] ?\d{1,2}){0,6}`);
const DAMAGE = tag(String.raw`(?!1?d20)\d{0,2}d\d[\dd +-]{0,30}`);
/** The line beneath a gun's rolls, as in “analog, 30ft., 7/9 rounds, usage 1”. */
const GUN = String.raw`\s{1,4}(?:[a-z]{1,20}, ){0,3}(\d{1,4}) ?ft\.?,? (?:\d{1,3}\/)?(\d{1,3}) (?:charges|rounds|shells|darts|petrol)\b(?:, usage (\d{1,2}))?`;
const ROLL = new RegExp(String.raw`${CHECK}(?:[\s.;,]{0,8}${DAMAGE})?(?:${GUN})?`, "gi");
const AT_ARMOUR = /,? ?\b(?:(?:vs?\.?|versus) ?(?:[ek]?ac|touch)\b|to[ -]hit\b).*/i;

/** Writes rolls as a stat block would: “pistol +4 (1d6)”, or “Bluff +3”. */
export function withoutDiceTags(text: string): string {
  return text.replace(ROLL, (_, label: string, check: string, ...more: (string | undefined)[]) => {
    const [kind, damage, range, capacity, usage] = more;
    const terms = check.replace(/ /g, "").match(/[+-]\d+/g) ?? [];
    const total = terms.reduce((sum, term) => sum + Number(term), 0);
    const bonus = `${total < 0 ? "" : "+"}${total}`;
    const name = label.replace(AT_ARMOUR, "").trim();
    const types = damageTypesOf(kind?.split(/[^a-z]+/i) ?? []) ?? [];
    const nonlethal = /non-?lethal/i.test(kind ?? "") ? " nonlethal" : "";
    const details = [
      damage && `${damage.trim()} ${types.join(" & ")}${nonlethal}`,
      range && `range ${range}; capacity ${capacity}`,
      usage && `usage ${usage}`,
    ].filter(Boolean);
    if (details.length > 0) return `\n${name} ${bonus} to hit (${details.join("; ")})\n`;
    return AT_ARMOUR.test(label) ? `\n${name} ${bonus} to hit\n` : `${name} ${bonus}`;
  });
}
