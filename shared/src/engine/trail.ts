import type { DiceSource } from "../dice/source.ts";
import type { Duel } from "./duel.ts";

/** By the answers given, or by the face thrown. */
type Ways = Map<string | number, Fork | Toss>;

/** A duel that a playout has reached, and where others have gone from it. */
export interface Fork {
  duel: Duel;
  ways: Ways;
}

/** A die that a move is known to call for next. */
interface Toss {
  die: Parameters<DiceSource>;
  ways: Ways;
}

/**
 * The moves that playouts of one line-up have made. The rules are pure, so the same answers and faces always
 * lead to the same duel, and are worked out once. Every die is still thrown.
 */
export class Trail {
  private readonly openings: Ways = new Map();

  /** `room` is how many moves it may keep. */
  constructor(private room: number) {}

  /** Where `move` leads with these answers. With no fork to leave `from`, it is the move that opens the duel. */
  follow(from: Fork | undefined, answers: string, dice: DiceSource, move: (dice: DiceSource) => Duel): Fork {
    let ways = from?.ways ?? this.openings;
    let key: string | number = answers;
    const thrown: number[] = [];
    for (let way = ways.get(key); way; way = ways.get(key)) {
      if ("duel" in way) return way;
      key = dice(...way.die);
      thrown.push(key);
      ways = way.ways;
    }

    const kept = this.room > 0;
    this.room -= 1;
    const duel = move((...die) => {
      const face = thrown.shift();
      if (face !== undefined) return face;
      if (!kept) return dice(...die);
      const toss: Toss = { die, ways: new Map() };
      ways.set(key, toss);
      ways = toss.ways;
      key = dice(...die);
      return key;
    });
    const fork: Fork = { duel, ways: new Map() };
    if (kept) ways.set(key, fork);
    return fork;
  }
}
