import { expect, test } from "vitest";
import { AUDIO_BITS_A_SECOND, withinLimit } from "./budget.ts";

/** An encoder that writes `over` times what it is asked for. */
async function recorded(seconds, over) {
  const rates = [];
  const { file } = await withinLimit(seconds * 1000, async (rate) => {
    rates.push(rate);
    return { file: { size: ((rate * over + AUDIO_BITS_A_SECOND) * seconds) / 8 } };
  });
  return { size: file.size, rates };
}

test.each([8, 25, 45, 120])(
  "%d seconds fit in 10 MB at the first try, though the encoder runs a fifth over",
  async (seconds) => {
    const { size, rates } = await recorded(seconds, 1.2);
    expect(size).toBeLessThan(10_000_000);
    expect(rates).toHaveLength(1);
    expect(rates[0]).toBeGreaterThan(400_000);
  },
);

test("a clip that comes out too large is recorded again with less", async () => {
  const { size, rates } = await recorded(45, 2);
  expect(size).toBeLessThan(10_000_000);
  expect(rates).toHaveLength(2);
});

test("an encoder that ignores its rate gives a sentence, and no file", async () => {
  await expect(withinLimit(30_000, async () => ({ file: { size: 10_000_000 } }))).rejects.toThrow(
    "under 10 MB",
  );
});
