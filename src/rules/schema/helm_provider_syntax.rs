use terraform::conformance::{MisfitKind, Mismatch, Reach, Written};

use super::helm_rewrite::blocks_to_attribute;
use super::verdict::{self, Permanence};
use super::wording;
use crate::prelude::*;

rule! {
    /// The helm provider's version 2 syntax is used with version 3, or the reverse.
    ///
    /// Version 3 turned the blocks `kubernetes`, `exec`, `registry`, `experiments`, `set`, `set_list`, `set_sensitive`
    /// and `postrender` into attributes. Without a lock file or an upper bound, `terraform init` takes version 3, so
    /// a configuration that worked for years fails on a fresh checkout. The fix rewrites the blocks, `dynamic` ones
    /// too, and keeps their comments.
    id: "helm-provider-syntax",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Blocks of type \"set\" are not expected here",
        "Blocks of type \"kubernetes\" are not expected here",
        "An argument named \"set\" is not expected here",
        "An argument named \"kubernetes\" is not expected here",
        "in resource \"helm_release\" … Blocks of type \"…\" are not expected here",
        "in provider \"helm\": … is not expected here",
        "in resource \"helm_release\" … An argument named \"set\" is not expected here",
    ],
    supersedes: ["schema-argument-unknown"],
    check: Problem(check),
    example: r#"
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = "~> 3.0" }
    }
  }

  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://example.com/charts/web"
-   set {
+   set = [{
      name  = "replicaCount"
      value = "2"
-   }
+   }]
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = ">= 2.9" }
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://example.com/charts/web"
    dynamic "set" {
      for_each = { replicaCount = "2" }
      content {
        name  = set.key
        value = set.value
      }
    }
  }
= .terraform.lock.hcl
+ provider "registry.terraform.io/hashicorp/helm" {
+   version = "2.12.1"
+ }
"#,
        r#"
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = "~> 2.9" }
    }
  }
  provider "helm" {
-   kubernetes = { config_path = "~/.kube/config" }
+   kubernetes { config_path = "~/.kube/config" }
  }
"#,
        r#"
  terraform {
    required_providers {
-     helm = { source = "hashicorp/helm", version = "~> 3.0" }
+     helm = { source = "hashicorp/helm", version = "~> 2.17" }
    }
  }
  module "web" { source = "./modules/web" }
= modules/web/main.tf
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = ">= 2.0" }
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://example.com/charts/web"
    postrender { binary_path = "kustomize" }
  }
"#,
    ],
}

/// Each block of version 2, and its attribute in version 3.
const CHANGED: [(&str, &str); 8] = [
    ("exec", "exec"),
    ("experiments", "experiments"),
    ("kubernetes", "kubernetes"),
    ("postrender", "postrender"),
    ("registry", "registries"),
    ("set", "set"),
    ("set_list", "set_list"),
    ("set_sensitive", "set_sensitive"),
];

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem).filter(|each| each.release.source.as_str() == "hashicorp/helm")?;
    let (MisfitKind::SyntaxSwapped(written) | MisfitKind::ArgumentUnknown(written)) = &mismatch.misfit.kind else {
        return None;
    };
    let name = &*mismatch.misfit.name;
    let (block, attribute) = CHANGED.into_iter().find(|(block, attribute)| name == *block || name == *attribute)?;
    let Written::Blocks(blocks) = written else {
        mismatch.scope().block(block)?;
        let message = format!("`{name}` is an attribute only in helm 3, and {}", selected(mismatch));
        let help =
            format!("write `{block} {{ … }}` blocks, or require helm `~> 3.0` and run `terraform init -upgrade`");
        let finding = wording::finding(mismatch, message).real_error("An argument named … is not expected here");
        return Some(finding.help(help).at_most(severity(mismatch)?));
    };
    let member = mismatch.scope().attribute(attribute)?;
    let message =
        format!("`{name}` is a block only in helm 2, and {}{}", selected(mismatch), wording::caveat(mismatch));
    let form = if member.holding().element().is_some() { "[{ … }]" } else { "{ … }" };
    let allows_2 = verdict::is_valid_in_allowed_major(mismatch);
    let fix = blocks_to_attribute(blocks, member, cx).map(if allows_2 { Fix::guess } else { Fix::safe });
    let finding = wording::finding(mismatch, message).real_error("Blocks of type … are not expected here").fix(fix);
    Some(finding.help(format!("write `{attribute} = {form}`, or stay on helm `~> 2.17`")).at_most(severity(mismatch)?))
}

fn selected(mismatch: &Mismatch) -> String {
    if mismatch.release.version.is_some() {
        wording::selected(mismatch)
    } else {
        "your schema file is of the other".into()
    }
}

/// Elsewhere, that an allowed major accepts the text is a reason for doubt. Here it is the usual way to fail.
fn severity(mismatch: &Mismatch) -> Option<Severity> {
    if !verdict::is_valid_in_allowed_major(mismatch) {
        return verdict::severity(mismatch, Permanence::Lasting);
    }
    let is_proven = mismatch.has_all_constraints && mismatch.misfit.reach == Reach::Always;
    (!mismatch.is_fragment).then_some(if is_proven { Severity::Error } else { Severity::Warning })
}
