import { AUDIO_BITS_A_SECOND } from "./budget.ts";

/** From what the most chats play. Chromium on Linux has no AAC to record with, and Firefox no MP4. */
const TYPES = [
  "video/mp4;codecs=avc1.42E01F,mp4a.40.2",
  "video/mp4;codecs=avc1.42E01F,opus",
  "video/webm;codecs=vp8,opus",
  "video/mp4",
];

export function recordableType(): string | undefined {
  return "MediaRecorder" in globalThis
    ? TYPES.find((type) => MediaRecorder.isTypeSupported(type))
    : undefined;
}

interface Sources {
  canvas: HTMLCanvasElement;
  context: AudioContext;
  soundtrack: AudioBuffer;
}

/** Records the canvas and the sound for as long as `perform` takes. Nothing goes to the loudspeaker. */
export async function record(
  { canvas, context, soundtrack }: Sources,
  videoBitsPerSecond: number,
  perform: () => Promise<void>,
): Promise<Blob> {
  const sound = new AudioBufferSourceNode(context, { buffer: soundtrack });
  const heard = sound.connect(context.createMediaStreamDestination()) as MediaStreamAudioDestinationNode;
  const tracks = [...canvas.captureStream().getTracks(), ...heard.stream.getTracks()];
  const recorder = new MediaRecorder(new MediaStream(tracks), {
    mimeType: recordableType(),
    videoBitsPerSecond,
    audioBitsPerSecond: AUDIO_BITS_A_SECOND,
  });
  const chunks: Blob[] = [];
  recorder.ondataavailable = ({ data }) => chunks.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  try {
    recorder.start();
    sound.start();
    await perform();
    if (recorder.state !== "recording") throw new Error("its recorder stopped part of the way through.");
  } finally {
    recorder.stop();
    for (const track of tracks) track.stop();
  }
  await stopped;
  return new Blob(chunks);
}
