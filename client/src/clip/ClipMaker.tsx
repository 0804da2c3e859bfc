import { displayAfter } from "@standoff/shared/engine/log";
import { type ReactElement, useMemo, useRef } from "react";
import { RoomLink, useLinkState } from "../connection/context.tsx";
import { useReplay } from "../connection/useReplay.ts";
import { useExportName } from "../ledger/useExportName.ts";
import { usePhotos } from "../photos/usePhotos.ts";
import { Button } from "../ui/Button.tsx";
import { type Clip, clipOf } from "./clip.ts";
import { recordableType } from "./recorder.ts";
import { type Saved, useRecording } from "./useRecording.ts";
import "./clip.css";

/** With fewer frames a second than this, the eye sees the gaps. */
const SMOOTH = 15;

const CHOICES = [
  { shape: "wide", label: "Wide", detail: "For a laptop or a TV" },
  { shape: "upright", label: "Upright", detail: "For a phone" },
] as const;

function Receipt({ name, bytes, frameRate }: Saved): ReactElement {
  return (
    <p role="status">
      Saved as <b>{name}</b>, {(bytes / 1e6).toFixed(1)} MB.
      {frameRate < SMOOTH &&
        ` It is jerky: this device drew only ${Math.floor(frameRate)} frames a second. Close other programs, or use a faster one.`}
    </p>
  );
}

function Recorder({ clip, duel }: { clip: Clip; duel: number }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const name = useExportName(clip.passages[0].beats, duel);
  const { recording, saved, problem, start, cancel } = useRecording(clip, name, canvas);
  const busy = recording !== undefined;
  return (
    <>
      <p>
        The deciding reveal as spectators saw it: {Math.round(clip.length / 1000)} seconds with sound, under
        10 MB. It takes as long to record, in silence. Keep this tab in view.
      </p>
      <canvas ref={canvas} className="clip-preview" hidden={!busy && !saved} />
      {busy && <progress className="clip-progress" aria-label="Recording" value={recording.progress} />}
      {saved && <Receipt {...saved} />}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="clip-buttons">
        {/* The button that was pressed becomes Cancel, and so keeps the focus. */}
        {CHOICES.filter(({ shape }) => !busy || shape === recording.shape).map(({ shape, label, detail }) => (
          <Button
            key={shape}
            kind={busy ? "plain" : "primary"}
            detail={!busy && detail}
            // The second click of a double one would cancel what the first began.
            onClick={({ detail: clicks }) => clicks < 2 && (busy ? cancel() : start(shape))}
          >
            {busy ? "Cancel" : label}
          </Button>
        ))}
      </div>
    </>
  );
}

function Fetched({ duel }: { duel: number }): ReactElement {
  const reply = useReplay(duel);
  const rejection = useLinkState((state) => state.rejection);
  const everyone = reply?.ok ? displayAfter(reply.log.flatMap(({ beats }) => beats))?.fighters : undefined;
  const photos = usePhotos(everyone?.map(({ id }) => id) ?? []);
  const clip = useMemo(() => (reply?.ok ? clipOf(reply.log, photos) : undefined), [reply, photos]);
  if (clip) return <Recorder clip={clip} duel={duel} />;
  if (!reply && !rejection) return <p className="muted">Asking the server for the duel…</p>;
  return (
    <p className="problem" role="alert">
      {reply?.ok ? "The GM has undone the end of this duel." : (reply?.reason ?? rejection?.message)}
    </p>
  );
}

/** It connects again with no token, so the server gives it only what any spectator gets, whoever is saving. */
export function ClipMaker({ code, duel }: { code: string; duel: number }): ReactElement {
  if (!recordableType())
    return (
      <p className="problem" role="alert">
        This browser cannot record video. Open the replay in a current Chrome, Firefox or Safari.
      </p>
    );
  return (
    <RoomLink code={code}>
      <Fetched duel={duel} />
    </RoomLink>
  );
}
