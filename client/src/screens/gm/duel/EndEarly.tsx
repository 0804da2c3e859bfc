import { type FighterDisplay, isFallen } from "@standoff/shared/engine/display";
import type { EarlyEnd } from "@standoff/shared/engine/overrule";
import { type ReactElement, useState } from "react";
import { useLink } from "../../../connection/context.tsx";
import { BarButton } from "../BarButton.tsx";
import { type Option, Select } from "../Select.tsx";
import { sidesOf } from "../setup/entries.ts";

interface Way extends Option {
  end: EarlyEnd;
}

const CALLED_OFF: Way = { id: "off", label: "Nobody wins: it is called off", end: { type: "end" } };

function waysToEnd(fighters: FighterDisplay[]): Way[] {
  const upright = fighters.filter(({ posture }) => posture !== "gone" && !isFallen(posture));
  const sides = sidesOf(upright);
  function nameOf(side: number): string {
    const [first, ...others] = upright.filter((each) => each.side === side);
    return others.length > 0 ? `${first?.name}’s side` : (first?.name ?? "");
  }
  return sides.flatMap((winner) => {
    const [other, ...more] = sides.filter((side) => side !== winner);
    const lose = (one: string, many: string): string =>
      other !== undefined && more.length === 0
        ? `${nameOf(other)} ${one}`
        : `${nameOf(winner)} wins, and the rest ${many}`;
    return [
      { id: `${winner}`, label: `${nameOf(winner)} wins`, end: { type: "end", winner } },
      { id: `${winner} fled`, label: lose("flees", "flee"), end: { type: "end", winner, losers: "fled" } },
      {
        id: `${winner} surrendered`,
        label: lose("surrenders", "surrender"),
        end: { type: "end", winner, losers: "surrendered" },
      },
    ];
  });
}

export function EndEarly({ fighters, onDone }: { fighters: FighterDisplay[]; onDone(): void }): ReactElement {
  const link = useLink();
  const [picked, setPicked] = useState(CALLED_OFF.id);
  const ways = [CALLED_OFF, ...waysToEnd(fighters)];
  const { id, label, end } = ways.find((way) => way.id === picked) ?? CALLED_OFF;
  return (
    <>
      <Select label="If it ends here, how?" value={id} options={ways} onChange={setPicked} />
      <BarButton
        icon="yield"
        label="End the duel"
        line={`${label}. You can undo this.`}
        onClick={() => link.send({ type: "overrule", change: end }).then(onDone)}
      />
    </>
  );
}
