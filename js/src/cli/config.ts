import { UsageError } from "../errors.js";
import { oneOf } from "../options.js";
import type { Project } from "../project/project.js";
import type { Config } from "../types.js";
import type { Flags } from "./arguments.js";
import { wantsColor } from "./terminal.js";

function assignment(text: string): [string, string] {
  const sign = text.indexOf("=");
  // The text is not shown, as it may be a secret that lost its name.
  if (sign < 1) throw new UsageError("--var takes NAME=VALUE");
  return [text.slice(0, sign), text.slice(sign + 1)];
}

/** The flags as the core takes them. One that is not given stays undefined, so that `.preapply.hcl` decides. */
export function optionsOf(flags: Flags, project: Project): Config {
  const admit = (file: string) => project.admit(file);
  return {
    partial: flags.partial,
    assume_applied: flags["assume-applied"],
    dialect: flags.dialect ? oneOf("--dialect", flags.dialect, ["terraform", "opentofu"]) : undefined,
    vars: flags.var && Object.fromEntries(flags.var.map(assignment)),
    var_files: flags["var-file"]?.map(admit),
    extra_vars: flags["extra-vars"]?.map((vars) => (vars.startsWith("@") ? `@${admit(vars.slice(1))}` : vars)),
    inventory: flags.inventory && admit(flags.inventory),
    facts: flags.facts?.map(admit),
    plan: flags.plan && admit(flags.plan),
    schemas: flags.schema?.map(admit),
    baseline: flags.baseline && admit(flags.baseline),
    color: wantsColor(),
  };
}
