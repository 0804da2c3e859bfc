import type { Beat } from "@standoff/shared/engine/beat";
import { GM } from "@standoff/shared/engine/character";
import type { Display } from "@standoff/shared/engine/display";
import type { ReactElement } from "react";
import { useView } from "../../../connection/context.tsx";
import { usePlaceWords } from "../../../connection/usePlaceWords.ts";
import { HandBack } from "../../../ledger/HandBack.tsx";
import { useCovered } from "../cover.ts";
import { GmCall } from "./GmCall.tsx";
import { Hand } from "./Hand.tsx";
import { Needs } from "./Needs.tsx";
import { StandingOrders } from "./Orders.tsx";
import { Sealed } from "./Sealed.tsx";
import { useMissing } from "./useMissing.ts";
import { Waiting } from "./Waiting.tsx";

/** Whatever the duel wants of the GM now, the most pressing first. */
export function ToDo({ display, beats }: { display: Display; beats: Beat[] }): ReactElement {
  const { round, prompts, roster } = useView("round", "prompts", "roster");
  const { watching } = usePlaceWords();
  const covered = useCovered();
  const missing = useMissing();
  const { fighters } = display;
  const call = prompts.find(({ who }) => who === GM);
  const hands = prompts.filter(({ who, mine }) => mine && roster.some(({ id, bot }) => id === who && !bot));
  const open = hands.filter((prompt) => missing.includes(prompt));
  const sealed = hands.filter((prompt) => !missing.includes(prompt));
  return (
    <div key={round?.ask} className="gm-duel-right gm-scroll">
      {!round && <p className="gm-panel gm-idle">{watching}</p>}
      {round && <Needs needs={round.needs} fighters={fighters} />}
      {call && <GmCall key={call.id} prompt={call} fighters={fighters} />}
      {call && display.phase.id === "handBack" && (
        <HandBack display={display} beats={beats} covered={covered} />
      )}
      {open.length > 0 && <Hand prompts={open} fighters={fighters} />}
      <Waiting prompts={missing.filter((prompt) => !hands.includes(prompt))} fighters={fighters} />
      <StandingOrders fighters={fighters} />
      {sealed.length > 0 && <Sealed prompts={sealed} fighters={fighters} />}
    </div>
  );
}
