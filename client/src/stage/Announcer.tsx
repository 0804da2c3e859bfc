import type { Beat } from "@standoff/shared/engine/beat";
import { type Named, narrate, plain } from "@standoff/shared/words/narrate";
import { type ReactElement, useState } from "react";
import type { Frame } from "./director.ts";
import { useNews } from "./useNews.ts";

/** Enough for a screen reader to be still working through the longest passage. */
const KEPT = 80;

function wordsFor(beat: Beat, fighters: Named[]): string {
  if (beat.type === "phase") return beat.round > 0 ? `${beat.label}, round ${beat.round}.` : `${beat.label}.`;
  const sentences = narrate(beat).flatMap((line) => [
    plain(line, fighters),
    line.sum,
    line.sum && line.stamp,
  ]);
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(" ");
}

/** Worded once, since any later change to the text would be read out again. */
function Said({ beat, fighters }: { beat: Beat; fighters: Named[] }): ReactElement {
  const [words] = useState(() => wordsFor(beat, fighters));
  return <p>{words}</p>;
}

/** Reads each beat once, as the stage tells it. What had played before this screen arrived is left to the log. */
export function Announcer({ frame }: { frame: Frame }): ReactElement {
  const { played, untold, display } = frame;
  const said = useNews(played, KEPT).filter(({ index }) => !untold.includes(index));
  // Where several screens share a window, only one of them speaks.
  const live = frameElement?.hasAttribute("data-quiet") ? "off" : "polite";
  return (
    <div className="sr-only" role="log" aria-live={live} aria-label="Announcements">
      {said.map(({ beat, place }) => (
        <Said key={place} beat={beat} fighters={display.fighters} />
      ))}
    </div>
  );
}
