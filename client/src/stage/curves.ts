/** Turns a share of the time into a share of the way. Both run from 0 to 1. */
export type Curve = (time: number) => number;

export const easeIn: Curve = (time) => time ** 2;
export const easeOut: Curve = (time) => 1 - (1 - time) ** 2;
export const whip: Curve = (time) => 1 - (1 - time) ** 4;
export const overshoot: Curve = (time) => 1 + 3.6 * (time - 1) ** 3 + 2.6 * (time - 1) ** 2;

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The value at `time` on straight lines through these pairs of time and value. */
export function through(time: number, ...keys: [number, number][]): number {
  const [from, start] = keys.findLast(([at]) => at <= time) ?? keys[0] ?? [0, 0];
  const [until, end] = keys.find(([at]) => at > time) ?? [from, start];
  return until > from ? mix(start, end, (time - from) / (until - from)) : start;
}

/** From -1 to 1 and back, taking `ms` each way. */
export function swing(time: number, ms: number): number {
  return -Math.cos((Math.PI * time) / ms);
}
