export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** Of the runs themselves, or of one `key` of each. */
export function median(runs, key?) {
  return percentile(key ? runs.map((run) => run[key]) : runs, 50);
}

export function figure(value) {
  return value.toLocaleString(
    "en-GB",
    value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** The median, and the lowest and highest run. */
export function spread(runs, key?) {
  const values = key ? runs.map((run) => run[key]) : runs;
  return `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

export function atLeast(name, value, limit, unit) {
  return { name, value, unit, target: `at least ${figure(limit)}${unit}`, met: value >= limit };
}

export function atMost(name, value, limit, unit) {
  return { name, value, unit, target: `at most ${figure(limit)}${unit}`, met: value <= limit };
}

export function untargeted(name, value, unit) {
  return { name, value, unit, target: "none" };
}

export function printTable(title, [head, ...rows]) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
