import { ATTACK } from "./attacks.ts";
import type { BlockEntry } from "./block.ts";

const HEADING =
  /^(?:((?:bonus|legendary|lair|mythic|villain) actions?|reactions?|regional effects|description)|traits|special traits|actions?|attacks):?$/i;
const NAME = String.raw`(?:Variant: )?[\p{Lu}+][\p{L}\d'’+/, -]{1,45}?(?: ?\([^()]{1,70}\))?`;
const NAMED = new RegExp(String.raw`^(${NAME}) ?[.:!](?: |$|(?=\p{Lu}))(.*)`, "u");
const ARMED = new RegExp(String.raw`^(${NAME}) ?[.:—–-]{0,2} ?((?:${ATTACK}|[+-]\d{1,2} to hit\b).*)`, "iu");
const OPENS = new RegExp(String.raw`^(?:${ATTACK}|[+-]\d+ to hit\W{1,3}\d*d\d)`, "i");
const SMALL_WORDS = /\b(?:of|the|and|or|in|on|to|an?|with|from|for|by)\b|\(.*/g;
/** These open a sentence inside an entry, or a line above them all. */
const NOT_A_NAME =
  /^(?:hit|miss|failure|success|trigger|response|at will|cantrips?|melee|ranged|(?:first|second) failure|attack|weapon attack|roll|skills|saves|senses|languages|speed|gear|challenge|cr|ac|hp|armou?r class|hit points|initiative|str|dex|con|int|wis|cha|proficiency bonus|passive perception)(?:$| or | \(| (?:weapon |spell )?attack| ?[+\d])|saving throws?$|(?:^|damage |condition )(?:immunities|resistances|vulnerabilities)$/i;

/** The entry that a line opens, if it does. A wrapped line may look like one, but follows no full stop. */
function opened(line: string, next: string, above: string): BlockEntry | undefined {
  const armed = ARMED.exec(`${line} ${next}`);
  const [, name, text = ""] = NAMED.exec(line) ?? [];
  if (
    armed?.[1] &&
    armed[1].length <= line.length &&
    !NOT_A_NAME.test(armed[1]) &&
    !/ (?:melee|or)$/i.test(armed[1]) &&
    /^[\p{Lu}+]/u.test(line)
  )
    if (OPENS.test(armed[2] ?? "") || !/[a-z,]$/.test(above) || HEADING.test(above))
      return { name: armed[1].trim(), text: line.slice(armed[1].length).replace(/^ ?[.:—–-]{0,2} ?/, "") };
  if (!name || NOT_A_NAME.test(name)) return undefined;
  const titled = !/(?:^| )\p{Ll}/u.test(name.replace(SMALL_WORDS, ""));
  // A list of spells ends with no full stop.
  const afterList =
    !/\b(?:the|an?|its|uses?|casts?|of|or|and|with|to|is)$/.test(above) &&
    /^(?:The|If|When|While) /.test(text);
  const follows = /[.:)\d]$|:/.test(above) || HEADING.test(above) || afterList;
  return titled && (follows || /^multi-?attack/i.test(name)) ? { name, text } : undefined;
}

/** Parts the lines of numbers at the top from the traits and actions under them. */
export function splitEntries(lines: string[]): { head: string[]; entries: BlockEntry[] } {
  const head: string[] = [];
  const entries: BlockEntry[] = [];
  let aside: boolean | undefined;
  let action: boolean | undefined;
  let open: BlockEntry | undefined;
  for (const [index, line] of lines.entries()) {
    // A wrapped sentence may leave “attacks” alone on a line.
    const heading = /^\p{Lu}/u.test(line) ? HEADING.exec(line) : null;
    const entry = heading ? undefined : opened(line, lines[index + 1] ?? "", lines[index - 1] ?? "");
    if (heading) [aside, action, open] = [heading[1] !== undefined, /^a/i.test(line), undefined];
    else if (entry) {
      open = { ...entry, aside, action };
      entries.push(open);
    } else if (open) open.text = `${open.text} ${line}`.trim();
    else if (aside === undefined) head.push(line);
  }
  return { head, entries };
}
