import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export function findProgram(program) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  ];
  return folders
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)])
    .find(existsSync);
}

/** Tests run side by side, and apt-get fails if another is at work, so they take turns under one lock. */
export function install(debianPackage) {
  const aptGet = "DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300";
  const script = `${aptGet} update && ${aptGet} install -y --no-install-recommends ${debianPackage}`;
  const command = ["flock", "/etc/apt", "sh", "-c", script];
  const [file, ...rest] = process.getuid?.() === 0 ? command : ["sudo", "-n", ...command];
  execFileSync(file, rest, { stdio: "pipe" });
}

/** The path of a program that a test needs, installed from Debian's package where it is missing. */
export function needProgram(program, debianPackage) {
  try {
    if (!findProgram(program)) install(debianPackage);
  } catch (cause) {
    throw new Error(`Install ${debianPackage} and put ${program} on the PATH.`, { cause });
  }
  return findProgram(program);
}
