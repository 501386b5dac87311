import { parseArgs } from "node:util";
import { UsageError } from "../errors.js";

const flag = { type: "boolean" } as const;
const value = { type: "string" } as const;
const values = { type: "string", multiple: true } as const;

/** The options that say how to evaluate a project. */
const INPUTS = {
  partial: flag,
  var: values,
  "var-file": values,
  "extra-vars": { ...values, short: "e" },
  inventory: { ...value, short: "i" },
  facts: values,
  schema: values,
  "assume-applied": flag,
  dialect: value,
} as const;

const OF_CHECK = {
  ...INPUTS,
  plan: value,
  format: value,
  "fail-on": value,
  baseline: value,
  "write-baseline": value,
  fix: flag,
  "unsafe-fixes": flag,
  diff: flag,
  staged: flag,
  since: value,
  watch: flag,
} as const;

const OPTIONS = {
  ...OF_CHECK,
  test: flag,
  stdio: flag,
  // Editors that are built on VS Code's library add it.
  clientProcessId: value,
  help: { ...flag, short: "h" },
  version: { ...flag, short: "V" },
} as const;

/** Each command, with the options that it takes. */
const COMMANDS = {
  check: Object.keys(OF_CHECK),
  eval: Object.keys(INPUTS),
  why: [...Object.keys(INPUTS), "plan", "format"],
  networks: [...Object.keys(INPUTS), "plan", "format"],
  units: [...Object.keys(INPUTS), "plan", "format"],
  rules: ["format", "test"],
  explain: [],
  learn: ["dialect"],
  "install-hook": [],
  lsp: ["stdio", "clientProcessId"],
} satisfies Record<string, string[]>;

export type CommandName = keyof typeof COMMANDS;
export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

export interface Invocation {
  command: CommandName;
  operands: string[];
  flags: Flags;
}

function isKey<Table extends object>(table: Table, key: string): key is string & keyof Table {
  return Object.hasOwn(table, key);
}

/** Node's strict mode would make the same checks, but its messages run to several lines. */
function verify(
  command: CommandName,
  option: { name: string; rawName: string; value?: string; inlineValue?: boolean },
) {
  const { name, rawName, value, inlineValue } = option;
  if (!isKey(OPTIONS, name)) throw new UsageError(`unknown option ${rawName}: see preapply --help`);
  if (![...COMMANDS[command], "help", "version"].includes(name)) {
    throw new UsageError(`${rawName} does not apply to preapply ${command}`);
  }
  const hasValue = value !== undefined && (inlineValue || !value.startsWith("--"));
  if (OPTIONS[name].type === "string" && !(hasValue && value)) throw new UsageError(`${rawName} needs a value`);
  if (OPTIONS[name].type === "boolean" && hasValue) throw new UsageError(`${rawName} takes no value`);
}

const split = (args: string[]) => parseArgs({ args, options: OPTIONS, strict: false, tokens: true });

/** Other ways to say the same: Terraform's single dash, `help`, and `--baseline FILE --write-baseline`. */
function inOurSpelling(args: string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const baseline = split(args.filter((arg) => arg !== "--write-baseline")).values.baseline;
  return args.map((arg, index) => {
    if (index >= end) return arg;
    if (/^-(var|var-file|help|version)(=|$)/.test(arg)) return `-${arg}`;
    if (arg === "help" && index === 0) return "--help";
    const lacksFile = arg === "--write-baseline" && (args[index + 1] ?? "--").startsWith("--");
    return lacksFile && typeof baseline === "string" ? `${arg}=${baseline}` : arg;
  });
}

export function parse(args: string[]): Invocation {
  const { values, positionals, tokens } = split(inOurSpelling(args));
  const first = tokens.find((token) => token.kind !== "option");
  const named = first?.kind === "positional" && isKey(COMMANDS, first.value) ? first.value : undefined;
  const command = named ?? "check";
  for (const token of tokens) if (token.kind === "option") verify(command, token);
  return { command, operands: positionals.slice(named ? 1 : 0), flags: values as Flags };
}
