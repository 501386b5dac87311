import { resolve } from "node:path";
import { core, renderLast } from "../core.js";
import { printable, UsageError } from "../errors.js";
import { failureTest, oneOf } from "../options.js";
import { guardBaselineFile } from "../project/baseline.js";
import { Project } from "../project/project.js";
import { writeFiles } from "../project/write.js";
import type { Config, Fixed, Format } from "../types.js";
import type { Flags, Invocation } from "./arguments.js";
import { optionsOf } from "./config.js";
import { withProgress } from "./progress.js";
import { count, stderr, stdout } from "./terminal.js";

const FORMATS: Format[] = ["text", "line", "json", "sarif", "github", "gitlab", "rdjson", "markdown"];
/** Their readers resolve paths from the repository's root, whatever the working folder was. */
const FROM_THE_ROOT: Format[] = ["sarif", "github", "gitlab"];

const CONFLICTS: Partial<Record<keyof Flags, (keyof Flags)[]>> = {
  staged: ["fix", "unsafe-fixes", "diff", "write-baseline", "since"],
  since: ["fix", "unsafe-fixes", "diff", "write-baseline"],
  "write-baseline": ["fix", "unsafe-fixes", "diff", "format"],
  diff: ["format"],
  watch: ["fix", "unsafe-fixes", "diff", "write-baseline", "staged", "since"],
};

function refuseConflicts(flags: Flags): void {
  for (const [flag, others] of Object.entries(CONFLICTS)) {
    const other = flag in flags && others.find((name) => name in flags);
    if (other) throw new UsageError(`--${flag} cannot be combined with --${other}`);
  }
}

function tellOfFixes(verb: string, { applied, files, withheld }: Fixed): void {
  const rest = withheld > 0 ? `; --unsafe-fixes has ${withheld} more` : "";
  stderr.print(`${verb} ${count(applied, "fix", "fixes")} in ${count(Object.keys(files).length, "file")}${rest}\n`);
}

async function writeBaseline(file: string, project: Project, config: Config): Promise<number> {
  guardBaselineFile(file, project.root);
  const { text, findings } = withProgress(config, core.baseline);
  await writeFiles([[file, text]]);
  stderr.print(`recorded ${count(findings, "finding")} in ${printable(file)}\n`);
  return 0;
}

async function configOf(project: Project, { operands, flags }: Invocation): Promise<Config> {
  // The baseline that is about to be written need not exist.
  const options = optionsOf(flags["write-baseline"] ? { ...flags, baseline: undefined } : flags, project);
  if (!flags.staged && !flags.since) return { ...options, ...project.config() };
  const { since, staged } = await import("../project/history.js");
  const files = flags.since ? since(project, flags.since, "--since") : staged(project, operands.length === 0);
  return files.fs ? { ...options, ...files } : files;
}

export async function check(invocation: Invocation): Promise<number> {
  const { operands, flags } = invocation;
  refuseConflicts(flags);
  const format = oneOf("--format", flags.format ?? "text", FORMATS);
  const fails = failureTest("--fail-on", flags["fail-on"]);
  const project = new Project(operands);
  const view = FROM_THE_ROOT.includes(format) ? { working_folder: undefined, path_prefix: undefined } : {};
  if (flags.watch)
    return (await import("./watch.js")).watch(project, { ...optionsOf(flags, project), ...view, format });
  const config = await configOf(project, invocation);

  if (flags["write-baseline"]) return writeBaseline(flags["write-baseline"], project, config);
  if (flags.fix || flags["unsafe-fixes"] || flags.diff) {
    const fixed = withProgress(config, (config) => core.fix(config, flags["unsafe-fixes"]));
    if (flags.diff) {
      stdout.print(fixed.diff);
      tellOfFixes("would apply", fixed);
      return fixed.applied > 0 && flags["fail-on"] !== "never" ? 1 : 0;
    }
    await writeFiles(Object.entries(fixed.files).map(([file, text]) => [resolve(project.root, file), text]));
    tellOfFixes("applied", fixed);
  }

  const { outputs, summary } = withProgress({ ...config, ...view }, (config) => renderLast(config, [format]));
  if (format === "github") stdout.write(outputs.join(""));
  else stdout.print(outputs.join(""));
  return fails(summary) ? 1 : 0;
}
