use terraform::versions::{Constraints, Requirement};

use crate::prelude::*;

rule! {
    /// No version of a provider satisfies all the constraints of a root and its modules.
    ///
    /// A root gets one version of each provider for all its modules. Give reusable modules only a lower bound, and
    /// leave the upper bound to the root.
    id: "provider-constraints-conflict",
    severity: Error,
    fails_at: Validate,
    real_errors: ["no available releases match the given constraints"],
    check: Project(check),
    example: r#"
  terraform {
    required_providers {
-     aws = { source = "hashicorp/aws", version = "~> 5.0" }
+     aws = { source = "hashicorp/aws", version = "~> 6.0" }
    }
  }

  module "network" {
    source = "./network"
  }
= network/main.tf
  terraform {
    required_providers {
      aws = { source = "hashicorp/aws", version = ">= 6.0" }
    }
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
-     aws = ">= 6.0, < 6"
+     aws = ">= 6.0, < 7"
    }
  }
"#,
        r#"
  terraform {
    required_providers {
      aws = { source = "hashicorp/aws", version = "~> 5.0" }
    }
  }
  provider "aws" {
    version = "~> 6.0"
  }
= versions_override.tf
+ terraform {
+   required_providers {
+     aws = { source = "hashicorp/aws", version = "~> 6.0" }
+   }
+ }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for (root, selection) in
        project.terraform.root.iter().flat_map(|root| root.providers.all().map(move |each| (root, each)))
    {
        let mut so_far = Constraints::default();
        let empties = |each: &Requirement| {
            so_far = std::mem::take(&mut so_far).and(&each.constraints);
            so_far.is_empty()
        };
        let Some(index) = selection.requirements.iter().position(empties) else { continue };
        let last = &selection.requirements[index];
        let rival = selection.requirements[..index].iter().find(|each| !each.constraints.overlaps(&last.constraints));
        let text = |requirement: &Requirement| requirement.version.clone().unwrap_or_default();
        let start = format!("no version of {} satisfies", selection.source);
        let finding = match rival.filter(|_| !last.constraints.is_empty()) {
            Some(rival) => Finding::new(rival.span, format!("{start} both `{}` and `{}`", text(rival), text(last)))
                .related(last.span, "the other constraint"),
            None if last.constraints.is_empty() => Finding::new(last.span, format!("{start} `{}`", text(last))),
            None => Finding::new(last.span, format!("{start} `{}` and the root's other constraints", text(last))),
        };
        cx.report(finding.help("widen a constraint until they have a version in common").in_root(&root.folder));
    }
}
