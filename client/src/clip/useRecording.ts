import { type RefObject, useEffect, useRef, useState } from "react";
import { download } from "../ui/download.ts";
import type { Clip } from "./clip.ts";
import { ClipError } from "./clip-error.ts";
import { makeVideo } from "./make-video.ts";
import type { Shape } from "./shapes.ts";

export interface Saved {
  name: string;
  bytes: number;
  frameRate: number;
}

interface State {
  /** `progress` runs from 0 to 1, once the pictures and the sound are ready. */
  recording?: { shape: Shape; progress?: number };
  saved?: Saved;
  problem?: string;
}

/** Records on `canvas`, and downloads the file. Unmounting cancels. */
export function useRecording(
  clip: Clip,
  stem: string,
  canvas: RefObject<HTMLCanvasElement | null>,
): State & { start(shape: Shape): void; cancel(): void } {
  const [state, setState] = useState<State>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(shape: Shape): Promise<void> {
    if (!canvas.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = (progress?: number): void => setState({ recording: { shape, progress } });
    onProgress();
    try {
      const { file, frameRate } = await makeVideo({
        clip,
        shape,
        canvas: canvas.current,
        signal,
        onProgress,
      });
      const name = `${stem}-${shape}.${file.type.replace("video/", "")}`;
      download(name, file);
      setState({ saved: { name, bytes: file.size, frameRate } });
    } catch (error) {
      if (signal.aborted) return;
      const cause = error instanceof Error ? error.message : error;
      setState({
        problem:
          error instanceof ClipError ? error.message : `This browser could not record the clip: ${cause}`,
      });
    }
  }

  function cancel(): void {
    running.current?.abort();
    setState({});
  }
  return { ...state, start, cancel };
}
