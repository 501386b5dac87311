use crate::prelude::*;

rule! {
    /// The lock file holds a version of a provider that a constraint refuses.
    ///
    /// This follows a change to a constraint, or a new module, without `terraform init -upgrade`. The rule is silent
    /// where a script or a workflow passes `-upgrade`. A stale `constraints` line in the lock file does no harm.
    id: "lock-file-mismatch",
    severity: Error,
    fails_at: Validate,
    real_errors: ["does not match configured version constraint"],
    check: Project(check),
    example: r#"
  terraform {
    required_providers {
      google = { source = "hashicorp/google", version = "~> 7.0" }
    }
  }
= .terraform.lock.hcl
  provider "registry.terraform.io/hashicorp/google" {
-   version     = "6.49.2"
+   version     = "7.33.0"
    constraints = "~> 6.0"
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      google = { source = "hashicorp/google", version = "~> 7.0" }
    }
  }
= .terraform.lock.hcl
  provider "registry.terraform.io/hashicorp/google" {
    version = "6.49.2"
  }
= .github/workflows/apply.yml
  jobs:
    apply:
      steps:
        - run: terraform init -upgrade
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for root in project.terraform.root.iter() {
        for selection in root.providers.all().filter(|selection| !selection.required.is_empty()) {
            let Some((version, span)) = selection.locked else { continue };
            let Some(refusal) = selection.requirements.iter().find(|each| !each.constraints.allows(version)) else {
                continue;
            };
            if refusal.span.is_builtin() {
                continue;
            }
            let constraint = refusal.version.as_deref().unwrap_or_default();
            let message =
                format!("the lock file selects {} {version}, and `{constraint}` refuses that", selection.source);
            let finding = Finding::new(span, message).related(refusal.span, "the version is constrained here");
            let finding = finding.in_root(&root.folder);
            cx.report(
                finding
                    .help("run `terraform init -upgrade` and commit the lock file")
                    .assuming([Assumption::NotUpgraded]),
            );
        }
    }
}
