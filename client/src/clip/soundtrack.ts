import { frameAt } from "../stage/director.ts";
import { playheadAt } from "../stage/playhead.ts";
import { signatureOf } from "../stage/signatures.ts";
import { soundsOf } from "../stage/sound/cues.ts";
import { play, type Voice } from "../stage/sound/synth.ts";
import { SOUNDS, type SoundName } from "../stage/sound/voices.ts";
import { type Clip, changesIn } from "./clip.ts";

const SAMPLE_RATE = 48_000;

interface SoundCue {
  at: number;
  sound: SoundName;
  slow: number;
}

export function cuesOf(clip: Clip): SoundCue[] {
  const staged = changesIn(clip).flatMap((at) => {
    const frame = frameAt(clip.passages, playheadAt(clip.passages, at));
    if (!frame) return [];
    const slow = frame.shots.length > 0 ? signatureOf(frame.system).slowMotion : 1;
    return soundsOf(frame).map((sound) => ({ at, sound, slow }));
  });
  return [{ at: 100, sound: "bell", slow: 1 }, ...staged, { at: clip.resultAt, sound: "whistle", slow: 1 }];
}

/** Made ahead of the recording, so that a slow picture delays no sound. */
export function renderSoundtrack(clip: Clip): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil((clip.length / 1000) * SAMPLE_RATE), SAMPLE_RATE);
  for (const { at, sound, slow } of cuesOf(clip)) {
    // `play` stretches a voice's delay along with the rest of it.
    const delayed = SOUNDS[sound].map((voice: Voice) => ({
      ...voice,
      after: (voice.after ?? 0) + at / 1000 / slow,
    }));
    play(context, delayed, slow);
  }
  return context.startRendering();
}
