use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// Terragrunt units depend on each other in a circle.
    ///
    /// Both `dependency` and `dependencies` blocks count.
    id: "terragrunt-dependency-cycle",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "cycle detected during queue construction",
        "Found a dependency cycle between modules",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  dependency "network" {
    config_path = "../network"
  }
= live/network/terragrunt.hcl
  dependencies {
-   paths = ["../app"]
+   paths = []
?   paths = [get_env("FIRST")]
  }
"#,
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::Cycle { steps } = TerragruntFault::of(problem)? else { return None };
    const MOST_SHOWN: usize = 12;
    let shown = |folder: &String| cx.project.options.shown_path(folder);
    let way: Vec<_> = steps.iter().take(MOST_SHOWN).chain(steps.first()).map(|(folder, _)| shown(folder)).collect();
    let finding = Finding::new(problem.span, message!("these units wait for each other: {}", Public(way.join(" → "))));
    let others = steps.iter().take(MOST_SHOWN).skip(1);
    let finding = others.fold(finding, |finding, (folder, span)| {
        finding.related(*span, message!("{} needs this", Public(shown(folder))))
    });
    Some(finding.help("remove one of these, or move what both need into a unit of its own"))
}
