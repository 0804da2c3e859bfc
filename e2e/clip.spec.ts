import { dialog, downloaded, test } from "./support/gm.ts";
import { answer } from "./support/seats.ts";
import { button } from "./support/table.ts";
import { expect } from "./support/test.ts";

/** Keeps the clip that each painter is given. */
function overhearWorkers() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.clip) window.clip = message.clip;
    postMessage.call(this, message, ...rest);
  };
}

async function inspect(base64) {
  const file = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const video = Object.assign(document.createElement("video"), {
    src: URL.createObjectURL(new Blob([file])),
  });
  await new Promise((onloadedmetadata, onerror) => Object.assign(video, { onloadedmetadata, onerror }));
  const sound = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(file.buffer);
  const peak = sound.getChannelData(0).reduce((a, b) => Math.max(a, b));
  return { width: video.videoWidth, height: video.videoHeight, seconds: video.duration, peak };
}

test("the GM's clip is a spectator's, has a length and sound, and is not saved if cancelled or hidden @reveal", async ({
  table,
}) => {
  const { gm, host, room, seats } = await table("high-noon", {
    players: { Doc: "marshal" },
    npcs: { bandit: 1 },
  });
  await answer(seats[0], "targeting");
  await answer(host, "targeting");
  await host.must({ type: "overrule", change: { type: "end" } });
  const downloads = [];
  gm.on("download", (file) => downloads.push(file.suggestedFilename()));
  await gm.addInitScript(overhearWorkers);
  await gm.goto(`${room.playerUrl}/duels/1`);
  await button(gm, "Save a clip").click();
  const maker = dialog(gm, "Save a clip");
  const begun = () => expect(maker.getByRole("progressbar", { name: "Recording" })).toHaveAttribute("value");

  await button(maker, "Wide").click();
  await begun();
  await button(maker, "Cancel").click();
  await button(maker, "Wide").click();
  await gm.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await expect(maker.getByRole("alert")).toContainText("when this tab was hidden");

  const { name, bytes } = await downloaded(gm, "Upright");
  expect(downloads).toEqual([name]);
  expect(name).toMatch(/^standoff-high-noon-duel-1-upright\.(mp4|webm)$/);
  const { opening } = await gm.evaluate(() => window.clip);
  expect(opening.display.fighters.map(({ name, meters }) => [name, Boolean(meters)])).toEqual([
    ["Doc", true],
    ["Bandit", false],
  ]);

  // The app's own pages may play no such file.
  await gm.goto("about:blank");
  const { peak, ...video } = await gm.evaluate(inspect, bytes.toString("base64"));
  expect(video).toMatchObject({ width: 720, height: 1280 });
  expect(Number.isFinite(video.seconds) && video.seconds > 0).toBe(true);
  expect(peak).toBeGreaterThan(0.1);
});
