import type { CharacterId } from "@standoff/shared/engine/character";
import type { Draft, GameId } from "@standoff/shared/games/draft";
import { CATALOGUE, GAME_NAMES } from "@standoff/shared/systems/catalogue";
import { dequal } from "dequal";
import { useLink, useView } from "../../connection/context.tsx";
import { usePlaceWords } from "../../connection/usePlaceWords.ts";
import { recall, remember } from "../remembered.ts";
import { useAdding } from "../useAdding.ts";

/** Why the dialog was opened. */
export interface BringOptions {
  /** What the player has called themselves. */
  name?: string;
  /** The character that the new one takes over from. */
  replace?: CharacterId;
  /** The files whose dropping opened it. */
  dropped?: File[];
}

export interface BringingTerms {
  npc?: boolean;
  count?: number;
  /** Its id among the remembered characters. */
  kept?: string;
}

export interface Bringing {
  gm: boolean;
  /** The game that the room is playing. */
  game: GameId;
  labelFor(game: GameId): string;
  /** What becomes of a character of this game, if it cannot fight in the chosen system. */
  caveatFor(game: GameId): string | undefined;
  /** Resolves to whether the character was taken. */
  bring(draft: Draft, terms?: BringingTerms): Promise<boolean>;
}

/** The same stat block, pasted in a second room, is not a second character. */
function twinOf({ name, sheet }: Draft): string | undefined {
  return recall().find(({ draft }) => draft.name === name && dequal(draft.sheet, sheet))?.id;
}

/** How a character gets into the room, for the GM, a player, or someone who has yet to join. */
export function useArrival({ name, replace }: BringOptions, onDone: (news?: string) => void): Bringing {
  const link = useLink();
  const add = useAdding();
  const { code, you, system } = useView("code", "you", "system");
  const { game } = CATALOGUE[system];
  const { enter } = usePlaceWords();
  const gm = you.role === "gm";

  function labelFor(of: GameId): string {
    if (gm) return "Add to the roster";
    if (of !== game) return "Keep for later";
    return you.role === "player" ? "Play this character" : enter;
  }

  function caveatFor(of: GameId): string | undefined {
    if (of === game) return undefined;
    const clash = `This character is for ${GAME_NAMES[of]}, and the room is playing ${GAME_NAMES[game]}.`;
    return gm
      ? `${clash} It will wait on the roster until you choose ${systemsOf(of)}.`
      : `${clash} This browser can keep it until a GM chooses ${systemsOf(of)}.`;
  }

  async function bring(
    draft: Draft,
    { npc, count, kept = twinOf(draft) }: BringingTerms = {},
  ): Promise<boolean> {
    const fate = gm ? "waits on the roster" : "is kept";
    const news = draft.game === game ? undefined : `${draft.name} ${fate} for ${systemsOf(draft.game)}.`;
    if (!gm && news) {
      remember(draft, undefined, kept);
    } else {
      const source = { from: "draft", draft } as const;
      const reply =
        you.role === "spectator"
          ? await link.send({ type: "join", name: name?.trim() || draft.name, source })
          : await add({ source, npc, count, replace });
      if (!reply.ok) return false;
      if (!gm) remember(draft, { code }, kept);
    }
    onDone(news);
    return true;
  }

  return { gm, game, labelFor, caveatFor, bring };
}

export function systemsOf(game: GameId): string {
  return Object.values(CATALOGUE)
    .filter((listing) => listing.game === game)
    .map(({ name }) => name)
    .join(" or ");
}
