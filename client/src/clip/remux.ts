import {
  BlobSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  MATROSKA,
  MP4,
  Mp4OutputFormat,
  Output,
  WEBM,
  WebMOutputFormat,
} from "mediabunny";

/**
 * A recorder writes a stream, with no duration or index, which a chat shows as 0:00. This copies it into a file.
 * The library's `Conversion` would do so too, and would bring its transcoders along.
 */
export async function remux(recorded: Blob): Promise<Blob> {
  const input = new Input({ source: new BlobSource(recorded), formats: [MP4, WEBM, MATROSKA] });
  const [video, audio] = await Promise.all([input.getPrimaryVideoTrack(), input.getPrimaryAudioTrack()]);
  const [videoCodec, audioCodec] = await Promise.all([video?.getCodec(), audio?.getCodec()]);
  if (!video || !audio || !videoCodec || !audioCodec)
    throw new Error("its recording lacks the picture or the sound.");
  const isMp4 = (await input.getFormat()) === MP4;
  const format = isMp4 ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const pictures = new EncodedVideoPacketSource(videoCodec);
  const sound = new EncodedAudioPacketSource(audioCodec);
  output.addVideoTrack(pictures);
  output.addAudioTrack(sound);
  await output.start();
  for await (const packet of new EncodedPacketSink(video).packets())
    await pictures.add(packet, { decoderConfig: (await video.getDecoderConfig()) ?? undefined });
  for await (const packet of new EncodedPacketSink(audio).packets())
    await sound.add(packet, { decoderConfig: (await audio.getDecoderConfig()) ?? undefined });
  await output.finalize();
  return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
}
