import { setImmediate as letOthersRun } from "node:timers/promises";

/** Runs tasks one at a time, each in a turn of the event loop of its own, so that a crowd's starve nobody. */
export function line(): <T>(task: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(() => letOthersRun()).then(task);
    last = result.catch(() => {});
    return result;
  };
}
