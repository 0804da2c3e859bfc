import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "./testing/app.ts";
import { copyCheckout, ROOT } from "./testing/process.ts";

test("starting again builds only after the source has changed", () => {
  const clone = copyCheckout(testFolder());
  for (const folder of ["", "server", "shared"])
    symlinkSync(join(ROOT, folder, "node_modules"), join(clone, folder, "node_modules"), "junction");
  const cli = join(clone, "dist/cli.js");
  function build() {
    execFileSync(process.execPath, [join(clone, "scripts/build.mjs"), "--server-only", "--if-stale"]);
    return readFileSync(cli, "utf8");
  }

  build();
  writeFileSync(cli, "kept");
  expect(build()).toBe("kept");

  appendFileSync(join(clone, "server/src/cli.ts"), 'console.log("a new line");');
  expect(build()).toContain("a new line");

  writeFileSync(cli, "kept");
  appendFileSync(join(clone, "docs/rules/table.md"), "A new rule.");
  expect(build()).not.toBe("kept");
});

test("a checkout keeps LF where git would write CRLF, as on Windows", () => {
  const cwd = testFolder();
  const git = (...args) => execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd, stdio: "pipe" });
  const file = join(cwd, "source.ts");
  copyFileSync(join(ROOT, ".gitattributes"), join(cwd, ".gitattributes"));
  writeFileSync(file, "one\ntwo\n");
  git("init");
  git("add", ".");

  rmSync(file);
  git("checkout", "source.ts");

  expect(readFileSync(file, "utf8")).toBe("one\ntwo\n");
});
