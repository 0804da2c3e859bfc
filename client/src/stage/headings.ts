import type { Frame } from "./director.ts";
import { crosses } from "./shots.ts";
import { signatureOf } from "./signatures.ts";

const ENDINGS = {
  victory: "The dust settles",
  draw: "Nobody wins",
  handedBack: "The fight is on",
  averted: "No fight today",
  calledOff: "Called off",
};

function titleOf(frame: Frame): string | undefined {
  const { act, shots, outcome } = frame;
  if (outcome) return ENDINGS[outcome.ending];
  if (act === "hush" || act === "closeUp") return "Nobody moves";
  if (frame.camera === "faces") return signatureOf(frame.system).revealTitle;
  const [first] = shots;
  if (!first || act === "rest" || !frame.final) return undefined;
  if (act === "draw") return "Draw!";
  if (first.melee) return first.arms === "blade" ? "Steel flashes" : "The blow falls";
  if (first.arms === "bow") return frame.attacks > 1 ? "Arrows fly" : "One arrow";
  if (first.arms === "power") return "Power is loosed";
  if (shots.some((shot) => !shot.melee && crosses(shot, shots))) return "The bullets cross";
  return frame.attacks > 1 ? "Shots ring out" : "One shot";
}

/** The phase and round have the top line until there is something to say, and then go `beneath` it. */
export function headingOf(frame: Frame): { title: string; beneath?: string } {
  const { phase, round } = frame.display;
  const where = round > 0 ? `${phase.label} · Round ${round}` : phase.label;
  const title = titleOf(frame);
  if (title === undefined) return { title: where };
  return { title, beneath: frame.act !== "rest" && !frame.outcome ? where : undefined };
}
