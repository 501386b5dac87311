// The commands that answer a question and judge nothing.

import { core } from "../core.js";
import { UsageError } from "../errors.js";
import { oneOf } from "../options.js";
import { Project } from "../project/project.js";
import type { Config, Rule } from "../types.js";
import type { Flags, Invocation } from "./arguments.js";
import { optionsOf } from "./config.js";
import { withProgress } from "./progress.js";
import { stderr, stdout } from "./terminal.js";

function configOf(paths: string[], flags: Flags): Config {
  const project = new Project(paths);
  return { ...optionsOf(flags, project), ...project.config() };
}

function soleOperand(operands: string[], usage: string): string {
  const [operand] = operands;
  if (operand === undefined || operands.length > 1) throw new UsageError(`usage: preapply ${usage}`);
  return operand;
}

function wantsJson(flags: Flags): boolean {
  return oneOf("--format", flags.format ?? "text", ["text", "json"]) === "json";
}

/** A `#` is escaped where a workflow runner would take it for the start of a command. */
function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[")}\n`;
}

export function evaluate({ operands, flags }: Invocation): number {
  const { ok, text } = core.evaluate(soleOperand(operands, "eval -- EXPRESSION"), configOf([], flags));
  (ok ? stdout : stderr).print(text);
  return ok ? 0 : 1;
}

export function networks({ operands, flags }: Invocation): number {
  const isJson = wantsJson(flags);
  const { rendered, ...plan } = withProgress(configOf(operands, flags), core.networks);
  stdout.print(isJson ? json(plan) : rendered);
  return 0;
}

export function units({ operands, flags }: Invocation): number {
  const format = oneOf("--format", flags.format ?? "text", ["text", "json", "hcl"]);
  const { rendered, configuration, ...list } = withProgress(configOf(operands, flags), core.units);
  stdout.print({ text: rendered, json: json(list), hcl: configuration }[format]);
  return 0;
}

function table(rules: Rule[]): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const rows = rules.map(({ id, family, severity, summary }, index) => {
    const heading = family === rules[index - 1]?.family ? "" : `\n${family}\n`;
    return `${heading}  ${id.padEnd(width)}  ${severity.padEnd("warning".length)}  ${summary}\n`;
  });
  return rows.join("").trimStart();
}

export function rules({ operands, flags }: Invocation): number {
  if (operands.length > 0) throw new UsageError("usage: preapply rules [--test]");
  if (flags.test) {
    const { rendered, ...tests } = core.testRules(configOf([], flags));
    stdout.print(wantsJson(flags) ? json(tests) : rendered);
    return tests.failed.length > 0 ? 1 : 0;
  }
  stdout.print((wantsJson(flags) ? json : table)(core.rules(configOf([], flags))));
  return 0;
}

export function explain({ operands, flags }: Invocation): number {
  stdout.print(core.explain(soleOperand(operands, "explain RULE"), configOf([], flags)));
  return 0;
}

async function pastedText(): Promise<string> {
  if (process.stdin.isTTY) stderr.print("Paste the error or the log, then press Ctrl-D on a line of its own.\n");
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  // Windows PowerShell saves redirected output as UTF-16.
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

export async function why({ operands, flags }: Invocation): Promise<number> {
  const isJson = wantsJson(flags);
  const config = configOf(operands, flags);
  const log = await pastedText();
  if (log.trim() === "") throw new UsageError("preapply why reads an error or a log from standard input, and got none");
  const { rendered, ...diagnosis } = withProgress(config, (config) => core.why(log, config));
  stdout.print(isJson ? json(diagnosis) : rendered);
  return diagnosis.errors.some(({ causes, outside }) => causes.length > 0 || outside) ? 0 : 1;
}
