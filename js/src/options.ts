import { UsageError } from "./errors.js";
import type { Summary } from "./types.js";

const THRESHOLDS = ["error", "warning", "gap", "never"] as const;

export function oneOf<Choice extends string>(option: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new UsageError(`${option} must be one of ${choices.join(", ")}, not "${value}"`);
  return choice;
}

/** Reads the value of a `fail-on` option, and gives the test of whether a run fails under it. */
export function failureTest(option: string, value: string | undefined): (summary: Summary) => boolean {
  const threshold = oneOf(option, value ?? "error", THRESHOLDS);
  return ({ errors, warnings, gaps }) =>
    ({ error: errors, warning: errors + warnings, gap: errors + warnings + gaps, never: 0 })[threshold] > 0;
}
