import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { forecastTimes } from "../bots.ts";
import { atMost, figure, median, printTable, spread } from "../figures.ts";

export function forecast() {
  const runs = [forecastTimes(), forecastTimes(), forecastTimes()];
  printTable("The forecast", [
    ["System", "Duels", "Time, ms"],
    ...runs[0].map(({ system, duels }, index) => [
      CATALOGUE[system].name,
      figure(duels),
      spread(runs.map((run) => run[index].ms)),
    ]),
  ]);
  const quickdraws = runs.map((run) => run.find(({ system }) => system === "quickdraw"));
  return [atMost("A forecast of 2,000 Quickdraws", median(quickdraws, "ms"), 1000, " ms")];
}
