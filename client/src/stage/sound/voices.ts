import type { Voice } from "./synth.ts";

function repeated(voice: Voice, times: number[]): Voice[] {
  return times.map((after) => ({ ...voice, after }));
}

function chord(voice: Voice, pitches: number[], apart = 0): Voice[] {
  return pitches.map((pitch, index) => ({
    ...voice,
    pitch,
    after: index * apart,
    gain: voice.gain / (1 + index / 2),
  }));
}

const CRACK: Voice = { shape: "lowpass", pitch: 6000, to: 300, gain: 1, lasts: 0.5 };
const THUD: Voice = { shape: "sine", pitch: 150, to: 40, gain: 0.9, lasts: 0.35 };
const TICK: Voice = { shape: "bandpass", pitch: 2000, gain: 0.7, lasts: 0.04 };

export const SOUNDS = {
  /** The same for every choice, so that it tells nothing. */
  lock: [
    { shape: "sine", pitch: 90, gain: 0.8, lasts: 0.16 },
    { ...TICK, pitch: 700, gain: 0.3 },
  ],
  // A triangle's overtones are what a small speaker can play of so low a note.
  heartbeat: repeated(
    { shape: "triangle", pitch: 62, to: 45, gain: 0.9, lasts: 0.3, swell: 0.02 },
    [0, 0.19],
  ),
  whistle: [
    { shape: "sine", pitch: 880, gain: 0.12, lasts: 0.4, swell: 0.1, vibrato: 8 },
    { shape: "sine", pitch: 1320, gain: 0.14, lasts: 1.5, after: 0.2, swell: 0.2, vibrato: 16 },
  ],
  flip: [{ shape: "highpass", pitch: 2500, gain: 0.5, lasts: 0.09 }],
  dice: repeated(TICK, [0, 0.05, 0.12, 0.21, 0.33]),
  hammer: [
    { ...TICK, pitch: 3200 },
    { ...TICK, pitch: 1700, gain: 1, after: 0.08 },
  ],
  shot: [CRACK, THUD, { ...CRACK, pitch: 1500, gain: 0.25, lasts: 1, after: 0.28 }],
  blast: [THUD, { shape: "sawtooth", pitch: 1400, to: 90, gain: 0.3, lasts: 0.6 }],
  ricochet: [{ shape: "sine", pitch: 3200, to: 700, gain: 0.18, lasts: 0.6, vibrato: 60 }],
  bell: chord({ shape: "sine", pitch: 0, gain: 0.4, lasts: 3.5 }, [220, 528, 660, 1190]),
  glass: [
    { shape: "highpass", pitch: 4000, gain: 0.6, lasts: 0.3 },
    ...chord({ shape: "sine", pitch: 0, gain: 0.2, lasts: 0.4 }, [3100, 4700, 3900, 5600, 4300], 0.045),
  ],
  unsheathe: [{ shape: "bandpass", pitch: 3000, to: 8000, gain: 0.5, lasts: 0.5, swell: 0.15 }],
  swish: [{ shape: "bandpass", pitch: 500, to: 2600, gain: 0.7, lasts: 0.3, swell: 0.08 }],
  blade: [
    { ...TICK, pitch: 5000 },
    ...chord({ shape: "sine", pitch: 0, gain: 0.22, lasts: 1.3 }, [2090, 3170, 4630]),
  ],
  punch: [
    { ...THUD, lasts: 0.22 },
    { ...CRACK, pitch: 1400, gain: 0.7, lasts: 0.14 },
  ],
  chime: chord({ shape: "sine", pitch: 0, gain: 0.14, lasts: 1.2, swell: 0.05 }, [660, 990], 0.09),
  groan: [{ shape: "sawtooth", pitch: 58, to: 92, gain: 0.3, lasts: 2, swell: 0.5, vibrato: 5 }],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;
