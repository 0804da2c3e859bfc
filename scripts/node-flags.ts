/** For the processes that run tests. No core is idle to collect their garbage or to optimise their code. */
export const NODE_FLAGS = [
  // The rules make much short-lived garbage.
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=512",
  "--single-threaded-gc",
  "--no-flush-bytecode",
  // Few tests run one function for long enough to repay the time that inlining takes.
  "--no-turbo-inlining",
  // Most code runs too briefly to repay the top compiler. Later versions have a middle one, and no such flag.
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=1000000"] : []),
];
