import type { Parsed } from "../dice/notation.ts";
import type { Ledger } from "./fill.ts";
import type { Element } from "./hero-lab/element.ts";
import type { Attack, AttackFacts, Facts, ReadDamageType, Reading } from "./reading.ts";
import type { Species } from "./species.ts";
import type { Sightings } from "./statblock/numbers.ts";

/** A stat block names a weapon but leaves out what the equipment tables say. The first match wins. */
export type Armoury = [name: RegExp, usual: AttackFacts][];

/** Another program's JSON file, which serves one game only. */
export interface FileFormat {
  /** The program, as a refusal names it. */
  name: string;
  recognises(json: unknown): boolean;
  read(json: unknown): Parsed<Reading>;
  /** The characters in the program's list of several, if `json` is one. */
  within?(json: unknown): unknown[];
}

/** One `<character>` of Hero Lab's XML, which differs from game to game. */
export interface HeroLabFormat {
  recognises(character: Element): boolean;
  read(
    character: Element,
    metric: boolean,
    importer: Importer,
  ): Pick<Reading, "npc" | "species" | "read" | "attacks" | "notes" | "unused">;
}

/** One game's share of importing: how its characters are known, guessed at, and put on its sheet. */
export interface Importer {
  /** As a refusal names it, with its edition. */
  edition: string;
  statBlock: {
    /** The number that only this game's stat blocks give, as a refusal names it. */
    sign: string;
    /** Undefined unless the text is this game's. The first game in the list to claim a block has it. */
    defences(text: string): Sightings | undefined;
    /** For a game with a layout of its own: every character of this game in a text. It is asked first. */
    read?(text: string): Reading[];
    /** Cuts its own layout apart from other games' in one text, so that each piece can be read. */
    cut?(text: string): string[];
    /** Whether a text shows signs of its own layout, readable or not. */
    isIn?(text: string): boolean;
    /** Low ability numbers with no signs are modifiers, and not scores. */
    bareModifiers?: true;
    /** Attacks that a comma joins are one full attack. Otherwise only a Multiattack line gives one. */
    listsFullAttack?: true;
    /** Whatever else an attack's bracket says. `rest` is what follows the dice. */
    afterDamage?(rest: string, bracket: string): AttackFacts;
    /** What a weapon's name says for certain, such as what it is made of. */
    inName?(name: string): AttackFacts;
  };
  foundry: {
    systemId: string;
    /** Paths that give away an actor whose file names no system. */
    signs: string[];
    /** Adds to what every actor has. */
    read(reading: Reading, actor: unknown): void;
  };
  formats?: FileFormat[];
  heroLab?: HeroLabFormat;
  species: Species;
  armoury: Armoury;
  /** What is assumed of a weapon that the armoury does not know. */
  plainWeapon: AttackFacts;
  /** For a game whose stat blocks leave a weapon's damage types unsaid. */
  usualTypes?(name: string): ReadDamageType[] | undefined;
  /** What follows from the values read. `level` is the level, or else the CR. */
  guess?(reading: Reading, attacks: Attack[], level: number | undefined): Facts;
  /** Always a valid sheet. Each value's mark goes in the ledger. */
  sheet(reading: Reading, ledger: Ledger): unknown;
  /** What `standoff import` prints beside the keys that all games share. */
  summary: {
    system: string;
    defences(read: Facts): object;
    extras(read: Facts): object;
    attack?(read: AttackFacts): object;
    /** Printed last, over any shared key of the same name. */
    own?(reading: Reading): object;
  };
}
