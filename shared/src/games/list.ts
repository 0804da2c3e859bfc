import type { z } from "zod";
import type { Game } from "../engine/game.ts";
import type { Importer } from "../import/importer.ts";
import { gameModule as d6 } from "./d6/module.ts";
import { gameModule as dnd5e } from "./dnd5e/module.ts";
import type { Editor } from "./editor.ts";
import { gameModule as pathfinder } from "./pathfinder/module.ts";
import { gameModule as sla } from "./sla/module.ts";
import { gameModule as starfinder } from "./starfinder/module.ts";
import { gameModule as universal } from "./universal/module.ts";

const MODULES = { starfinder, pathfinder, dnd5e, sla, d6, universal };

/** What a game's folder offers, beside its listing. */
export interface GameModule {
  game: Game;
  sheet: z.ZodObject;
  editor: Editor;
  /**
   * One of its powers, where it has them. The sheet then takes `powersSchema` and the editor `powerList`, both over
   * a `Vocabulary`, and its `CombatRules` a `PowerRules`, as in `pathfinder/`.
   */
  power?: z.ZodType;
  /** Absent where only Standoff's own files are read. An `import/macro.ts` joins the Foundry macros by being there. */
  importer?: Importer;
}

export type GameId = keyof typeof MODULES;
export type SheetOf<Id extends GameId> = z.infer<(typeof MODULES)[Id]["sheet"]>;

export const GAMES: Record<GameId, GameModule> = MODULES;

export const GAME_IDS = Object.keys(MODULES) as [GameId, ...GameId[]];
