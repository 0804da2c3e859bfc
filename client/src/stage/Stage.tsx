import type { CharacterId } from "@standoff/shared/engine/character";
import type { RoundView } from "@standoff/shared/room/view";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { usePhotos } from "../photos/usePhotos.ts";
import { Announcer } from "./Announcer.tsx";
import { Canvas } from "./Canvas.tsx";
import { Caption } from "./Caption.tsx";
import type { Frame } from "./director.ts";
import { Fighters } from "./Fighters.tsx";
import { Heading } from "./Heading.tsx";
import { layoutOf } from "./layout.ts";
import type { Picture } from "./paint/messages.ts";
import { crowdOf, lineUp } from "./placing.ts";
import { Recap } from "./Recap.tsx";
import { sealsOf } from "./seals.ts";
import { signatureOf } from "./signatures.ts";
import { useSoundtrack } from "./sound/useSoundtrack.ts";
import { Titles } from "./Titles.tsx";
import type { StageClock } from "./usePlayhead.ts";
import { useSize } from "./useSize.ts";
import { Voices } from "./Voices.tsx";
import "./stage.css";

export interface StageProps {
  frame: Frame;
  clock: StageClock;
  /** An `overlay` is the full stage with no scenery, for laying over a stream. */
  size?: Picture["size"];
  you?: CharacterId[];
  /** Who is being waited for, in a live duel. */
  round?: RoundView | null;
  /** Shown on either side of the heading. */
  corners?: ReactNode;
  /** Without them the camera stays on the street, and a stream beneath it stays in sight. */
  closeUps?: boolean;
}

const NOBODY: CharacterId[] = [];

/** Draws, sounds and announces one frame, filling its box. */
export function Stage({
  frame: directed,
  clock,
  size = "full",
  you = NOBODY,
  round,
  corners,
  closeUps = true,
}: StageProps): ReactElement {
  const frame = useMemo(
    (): Frame => (closeUps ? directed : { ...directed, camera: "street" }),
    [directed, closeUps],
  );
  const [ref, box] = useSize();
  const seals = useMemo(() => sealsOf(frame, round), [frame, round]);
  const { fighters } = frame.display;
  const photos = usePhotos(fighters.map(({ id }) => id));
  const full = size !== "strip";
  const fitsAStrip = frame.act !== "rest" && crowdOf(fighters.length) === "few";
  const closeUp = frame.camera === "faces" && (full || fitsAStrip);
  const count = lineUp(fighters).length;
  const layout = useMemo(() => box && layoutOf(box, count, full), [box, count, full]);
  // The whole duel's beats would be copied to the painter with every picture, and it needs none of them.
  const picture = useMemo(
    () => layout && { frame: { ...frame, played: [], recap: [] }, layout, size, closeUp, seals, you, photos },
    [frame, layout, size, closeUp, seals, you, photos],
  );

  const band = { minHeight: layout?.caption, bottom: closeUp ? 0 : layout?.plates };

  useSoundtrack(frame, clock, seals, signatureOf(frame.system).slowMotion);
  return (
    <section ref={ref} className="stage-box" aria-label="Stage">
      <div
        className="stage"
        style={{ fontSize: layout?.em }}
        data-step={frame.step}
        data-act={frame.act}
        data-starts-at={clock.paused ? undefined : Math.round(frame.startsAt - (clock.now() - Date.now()))}
        data-size={size}
        data-narrow={layout?.narrow || undefined}
        data-short={layout?.short || undefined}
      >
        {picture && <Canvas picture={picture} clock={clock} />}
        {layout && (
          <>
            <Heading frame={frame} round={round} corners={corners} height={layout.heading} />
            {frame.recap.length > 0 ? (
              <Recap frame={frame} layout={layout} style={band} />
            ) : (
              <Caption frame={frame} style={band} />
            )}
            <Fighters fighters={fighters} seals={seals} you={you} />
            {full && <Voices key={clock.take} frame={frame} layout={layout} />}
            {full && <Titles frame={frame} closeUps={closeUps} />}
          </>
        )}
      </div>
      <Announcer key={clock.take} frame={frame} />
    </section>
  );
}
