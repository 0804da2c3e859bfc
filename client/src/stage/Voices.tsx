import type { CharacterId } from "@standoff/shared/engine/character";
import type { Display } from "@standoff/shared/engine/display";
import type { ReactElement } from "react";
import { PortraitOf } from "../photos/PortraitOf.tsx";
import { useLasting } from "../ui/useLasting.ts";
import type { Frame } from "./director.ts";
import type { Layout } from "./layout.ts";
import { useNews } from "./useNews.ts";
import "./titles.css";

const LAST_WORDS_MS = 7000;

interface Spoken {
  who: CharacterId;
  words: string | undefined;
  display: Display;
  last?: boolean;
}

function Voice({ who, words, display, last }: Spoken): ReactElement | null {
  const speaker = display.fighters.find(({ id }) => id === who);
  if (!speaker) return null;
  return (
    <div className="voice paper" data-last={last}>
      <PortraitOf who={speaker} setting={display.backdrop} />
      <p>
        <b className="voice-name">
          <bdi>{speaker.name}</bdi>
          {last && "’s last words"}
        </b>{" "}
        <q dir="auto">{words}</q>
      </p>
    </div>
  );
}

/** Nobody waits for last words, so they keep their own time over whatever is playing. */
function Parting(spoken: Spoken): ReactElement | null {
  return useLasting(true, LAST_WORDS_MS) ? null : <Voice {...spoken} last />;
}

/** What people say, over the picture. The live region reads it out separately. */
export function Voices({ frame, layout }: { frame: Frame; layout: Layout }): ReactElement {
  const { played, cards, moment, display } = frame;
  const parting = useNews(played).flatMap(({ beat, place }) =>
    beat.type === "note" && beat.act === "lastWords" ? { ...beat, place } : [],
  );
  const speaking = cards.filter(({ who }) => moment?.speakers?.includes(who));
  return (
    <div
      className="voices"
      style={{ top: layout.heading, bottom: layout.caption + (frame.camera === "faces" ? 0 : layout.plates) }}
      data-several={speaking.length > 1 || undefined}
    >
      {parting.map(({ place, who, words }) => (
        <Parting key={place} who={who} words={words} display={display} />
      ))}
      <div className="voices-speaking">
        {speaking.map(({ who, says }) => (
          <Voice key={who} who={who} words={says} display={display} />
        ))}
      </div>
    </div>
  );
}
