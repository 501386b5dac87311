export type * from "./types.js";
export declare const { validate, render, evaluate, fix, baseline, networks, units, why, rules, explain, testRules, createChecker, }: import("./types.js").Core;
