import { existsSync } from "node:fs";
import { getInput, getMultilineInput, setFailed, setOutput, summary as stepSummary } from "@actions/core";
import { core } from "./core.js";
import { describe } from "./errors.js";
import { loadCore } from "./load-core.js";
import { failureTest } from "./options.js";
import { since } from "./project/history.js";
import { Project } from "./project/project.js";
import { writeAtomically } from "./project/write.js";
import type { Config, Format } from "./types.js";
import { inert } from "./workflow-commands.js";

/** One path a line. A line that names nothing may be a list with spaces or commas. */
function paths(input: string): string[] {
  return getMultilineInput(input).flatMap((line) => (existsSync(line) ? [line] : (line.match(/[^\s,]+/g) ?? [])));
}

function configFromInputs(): Config {
  const project = new Project(paths("paths"));
  const baseline = getInput("baseline");
  const plan = getInput("plan");
  const revision = getInput("since");
  return {
    var_files: paths("var-files").map((file) => project.admit(file)),
    facts: paths("facts").map((file) => project.admit(file)),
    plan: plan ? project.admit(plan) : undefined,
    baseline: baseline ? project.admit(baseline) : undefined,
    ...(revision ? since(project, revision, "since") : project.config()),
    // GitHub wants paths from the repository's root, wherever in the workspace it was checked out.
    working_folder: undefined,
    path_prefix: undefined,
    color: true,
  };
}

async function main(): Promise<void> {
  const fails = failureTest("fail-on", getInput("fail-on") || undefined);
  const sarifFile = getInput("sarif-file");
  const formats: Format[] = ["text", "github", "markdown"];
  loadCore();
  const { outputs, summary } = core.render(configFromInputs(), sarifFile ? [...formats, "sarif"] : formats);
  const [text = "", annotations = "", markdown = "", sarif = ""] = outputs;

  process.stdout.write(inert(text) + annotations);
  setOutput("errors", summary.errors);
  setOutput("warnings", summary.warnings);
  if (sarifFile) writeAtomically(sarifFile, sarif);
  if (process.env.GITHUB_STEP_SUMMARY) await stepSummary.addRaw(markdown).write();
  // `setFailed` would add an annotation that points nowhere.
  if (fails(summary)) process.exitCode = 1;
}

main().catch((error) => setFailed(describe(error)));
