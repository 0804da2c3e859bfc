import { ABILITIES, AFFLICTIONS } from "../vocabulary.ts";
import { DAMAGE, damageOf } from "./attacks.ts";
import type { BlockEntry } from "./block.ts";
import { type Counter, limitIn, type SaveAction } from "./save-actions.ts";

const ABILITY = `(${ABILITIES.join("|")})`;
const SAVE = new RegExp(
  String.raw`\bDC (\d{1,2}) ${ABILITY} sav(?:ing throw|e)|\b${ABILITY} saving throw: ?DC (\d{1,2})`,
  "gi",
);
const TAKES = new RegExp(String.raw`(?:\btak(?:es?|ing) |^ ?)${DAMAGE}`, "i");
const GIVES = new RegExp(
  String.raw`\b(?:be|becomes?|is|falls?|knocked|has the|and) (?:magically )?(${AFFLICTIONS.join("|")})\b(?: condition\b|(?: and \w+)? conditions)?`,
  "i",
);
const LASTS = /^ (?:for (\d{1,2}) (round|minute)s?|until the (?:start|end) of (?:\S+ ){1,4}next turn)/i;
const HALF = /\bhalf (?:as much |the (?:\w+ )?)?damage|\bhalf on a success/i;
const AREA =
  /\b(?:each|any|all|every|up to \w+) (?!of\b)|\bcreatures\b|\b(?:cone|line|sphere|cube|emanation|radius)\b/i;
/** A bot would use these on anyone. */
const NEEDS_MORE =
  /\bgrappl|\bswallow|\bengulf|\b(?:charmed|frightened|restrained) by\b|\b(?:that has the|is) (?:prone|incapacitated|frightened)|\bincapacitated (?:creature|humanoid|target)/i;
/** The words of a save that say nothing which the power does not. */
const FILLER =
  /\b(?:on a (?:failed save|failure|success(?:ful (?:one|save))?)|failure|success|(?:the|an?) (?:target|creature)|as much|half|damage|only|takes?|taking|and|or|it)\b/gi;
const CHOICE = /\bone of the following\b/i;
const OPTION = /(?<=[.:]) (?=\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){0,3}\. )/u;

function roundsIn([, count, unit]: RegExpExecArray): number {
  return Math.max(1, Number(count ?? 1) * (unit?.toLowerCase() === "minute" ? 10 : 1));
}

/** Undefined unless it calls for exactly one save, and needs nothing of its target. */
function readSave(
  { name, text: prose }: BlockEntry,
  unused: string[],
  notes: string[],
): SaveAction | undefined {
  const text = prose.replace(/(?<=[a-z])- (?=[a-z])/g, "");
  const [call, second] = text.matchAll(SAVE);
  const save = ABILITIES.find((id) => id === (call?.[2] ?? call?.[3])?.toLowerCase());
  if (!call || !save || second) return undefined;
  const after = text.slice(call.index + call[0].length);
  // The 2024 layout names the targets after the save, and the 2014 layout before it.
  const failure = /\bfailure: ?/i.exec(after);
  const aim = text.slice(0, call.index) + (failure ? after.slice(0, failure.index) : "");
  const effect = failure
    ? after.slice(failure.index + failure[0].length)
    : after.replace(/^(?: against [\w ]{1,20})?(?:\. (?=on a fail|a (?:creature|target) takes))?/i, "");
  const [failed = ""] = effect.split(/\.(?: |$)|\bif (?!it fails)/i);
  const [takes, gives] = [TAKES.exec(failed), GIVES.exec(failed)];
  const rolled = takes && damageOf(takes);
  if (NEEDS_MORE.test(`${name} ${aim}`) || !(rolled?.type || gives)) return undefined;

  const action: SaveAction = {
    name,
    many: AREA.test(aim),
    save,
    dc: Number(call[1] ?? call[4]),
    half: HALF.test(after),
    doubtful: [],
  };
  let rest = effect;
  if (takes && rolled?.type) {
    action.damage = { dice: rolled.damage, type: rolled.type };
    if (!rolled.agrees) action.doubtful.push("effect.dice");
    if (takes[6]) action.doubtful.push("effect.type");
    rest = rest.replace(takes[0], " ");
  }
  if (gives) {
    const kind = (gives[1] ?? "").toLowerCase();
    const lasts = LASTS.exec(failed.slice(gives.index + gives[0].length));
    action.condition = { kind, ...(lasts && { rounds: roundsIn(lasts) }) };
    const repeats = /\brepeats? the sav/i.test(effect);
    if (repeats)
      notes.push(
        `Standoff does not repeat the save against ${name}. Take the condition off when one succeeds.`,
      );
    if (repeats || (!lasts && kind !== "prone")) action.doubtful.push("condition.rounds");
    rest = rest.replace(gives[0] + (lasts?.[0] ?? ""), " ");
  }
  if (/\p{L}{3}/u.test(rest.replace(FILLER, ""))) unused.push(`the rest of ${name}`);
  return action;
}

/** A file keeps the options of "one of the following" in one entry, where a text gives each a line. */
export function withOptionsApart(entries: BlockEntry[]): BlockEntry[] {
  return entries.flatMap((entry) => {
    const [text = "", ...options] =
      CHOICE.test(entry.text) && limitIn(entry.name) ? entry.text.split(OPTION) : [];
    const apart = options.map((option) => {
      const stop = option.indexOf(". ");
      return { ...entry, name: option.slice(0, stop), text: option.slice(stop + 2) };
    });
    return apart.length > 0 ? [{ ...entry, text }, ...apart] : entry;
  });
}

/** Takes a stat block's entries in order, into `actions`, and says of each whether it was used. */
export function saveReader(
  actions: SaveAction[],
  unused: string[],
  notes: string[],
): (entry: BlockEntry) => boolean {
  /** "Breath Weapons (Recharge 5–6)" limits the breaths that follow it. */
  let shared: Counter | undefined;
  return (entry) => {
    const { name, text, aside, action: isAction } = entry;
    const own = limitIn(name);
    if (aside || !(isAction ?? own)) return false;
    if (own && CHOICE.test(text) && text.search(SAVE) < 0) {
      shared = own;
      return true;
    }
    const action = readSave(entry, unused, notes);
    const isOption = shared?.name.includes(name.split(" ").at(-1) ?? "");
    if (action) actions.push({ ...action, limit: own ?? (isOption ? shared : undefined) });
    return action !== undefined;
  };
}
