#!/usr/bin/env node
import { createRequire } from "node:module";
import { version } from "../../../package.json";
import { describe } from "../errors.js";
import { loadCore } from "../load-core.js";
import { type CommandName, type Invocation, parse } from "./arguments.js";
import { check } from "./check.js";
import { HELP } from "./help.js";
import { evaluate, explain, networks, rules, units, why } from "./questions.js";
import { stderr, stdout } from "./terminal.js";

/** Each gives its exit code. What starts git is imported late, as loading Node's `child_process` slows every run. */
const COMMANDS: Record<CommandName, (invocation: Invocation) => number | Promise<number>> = {
  check,
  eval: evaluate,
  why,
  networks,
  units,
  rules,
  explain,
  learn: async (invocation) => (await import("./learn.js")).learn(invocation),
  "install-hook": async (invocation) => (await import("./install-hook.js")).installHook(invocation),
  lsp: () => {
    createRequire(__filename)("./lsp.cjs");
    // The editor says when to exit.
    return new Promise(() => {});
  },
};

async function main(): Promise<number> {
  try {
    const invocation = parse(process.argv.slice(2));
    if (invocation.flags.help || invocation.flags.version) {
      stdout.print(invocation.flags.help ? HELP : `preapply ${version}\n`);
      return 0;
    }
    if (invocation.command !== "lsp") loadCore(invocation.flags.watch ? "lasting" : "short");
    return await COMMANDS[invocation.command](invocation);
  } catch (error) {
    stderr.print(`preapply: ${describe(error)}\n`);
    return 2;
  }
}

// Left to end by itself, Node would wait for the engine to finish optimising code that will never run again.
main().then((code) => process.exit(code));
