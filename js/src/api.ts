// What the package exports on every platform.

import { core } from "./core.js";

export type * from "./types.js";

export const {
  validate,
  render,
  evaluate,
  fix,
  baseline,
  networks,
  units,
  why,
  rules,
  explain,
  testRules,
  createChecker,
} = core;
