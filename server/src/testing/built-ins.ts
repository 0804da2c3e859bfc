import { syncBuiltinESMExports } from "node:module";
import { onTestFinished, vi } from "vitest";

/** Replaces a function of one of Node's modules until the test ends. `vi.mock` would load the whole server afresh. */
export function replaceBuiltIn(module, name, replacement) {
  const spy = vi.spyOn(module, name).mockImplementation(replacement);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}
