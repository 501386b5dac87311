use knowledge::Constraints;
use syntax::Span;
use terraform::Root;
use terraform::module::ModuleCall;
use terraform::registry::Bound;

use super::wording::version_span;
use crate::prelude::*;

rule! {
    /// The chosen version of a registry module cannot run with the provider that the root gets.
    ///
    /// A module declares the provider versions that it takes, and `terraform init` fails if no version suits them all.
    /// An old module often declares no upper bound, and then fails on an argument that a later major of the provider
    /// has removed. That is a warning where `init` would take such a major only because nothing holds it back.
    id: "registry-provider-conflict",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "no available releases match the given constraints",
        "does not match configured version constraint",
        "Blocks of type \"elastic_gpu_specifications\" are not expected here",
        "An argument named \"enable_classiclink\" is not expected here",
    ],
    check: Project(check),
    example: r#"
  terraform {
    required_providers {
-     aws = { source = "hashicorp/aws", version = "~> 6.0" }
+     aws = { source = "hashicorp/aws", version = "~> 5.95" }
    }
  }

  module "eks" {
    source  = "terraform-aws-modules/eks/aws"
    version = "20.37.0"
  }
"#,
    tests: [
        r#"
  module "eks" {
    source  = "terraform-aws-modules/eks/aws"
    version = "~> 20.0"
  }
  module "vpc" {
    source  = "terraform-aws-modules/vpc/aws"
-   version = "~> 6.0"
+   version = "~> 5.0"
  }
"#,
        r#"
  provider "aws" {}
  module "vpc" {
    source  = "terraform-aws-modules/vpc/aws"
-   version = "~> 6.0"
+   version = "~> 5.0"
  }
= .terraform.lock.hcl
  provider "registry.terraform.io/hashicorp/aws" {
    version = "5.100.0"
  }
"#,
        r#"
  provider "aws" {
    region = "eu-west-1"
  }
  terraform {
    required_providers {
      aws = { source = "hashicorp/aws", version = ">= 4.0" }
    }
  }
  module "vpc" {
    source  = "terraform-aws-modules/vpc/aws"
-   version = "3.19.0"
+   version = "5.21.0"
  }
"#,
    ],
}

/// Something that limits the versions of one provider.
struct Limit {
    versions: Constraints,
    span: Span,
    label: Message,
    is_lock: bool,
}

fn check(project: &Project, cx: &mut Context) {
    if let Some(root) = project.terraform.root.as_ref().filter(|_| !project.unit.is_callee()) {
        let calls =
            root.tree.iter().flat_map(|node| node.remote.iter().map(|(name, it)| (&*node.module.calls[name], it)));
        let (mut bounds, mut is_any_unknown) = (Vec::new(), false);
        for (call, interface) in calls.filter_map(|(call, module)| Some((call, module.unseen()?))) {
            let (own, is_certain) = interface.bounds();
            is_any_unknown |= own.is_empty();
            bounds.extend(own.into_iter().map(|bound| (call, bound, is_certain)));
        }
        for (index, (call, bound, is_certain)) in bounds.iter().enumerate() {
            let others = if bound.failure.is_some() { &bounds[..] } else { &bounds[..index] };
            let declared =
                others.iter().filter(|(_, other, _)| other.provider == bound.provider && other.failure.is_none());
            let declared = declared.map(|(call, other, _)| {
                let label = message!("this version needs {}", Public(&other.written));
                Limit { versions: other.versions.clone(), span: version_span(call), label, is_lock: false }
            });
            let limits: Vec<_> = own_limits(root, &bound.provider).into_iter().chain(declared).collect();
            let name = bound.provider.rsplit('/').next().unwrap_or_default();
            let is_run_here = !root.is_partial && !root.may_be_module && root.module().providers.contains_key(name);
            let finding = match &bound.failure {
                // A newer release may lift a cap, and none lowers what it needs.
                None => conflict(call, bound, &limits)
                    .map(|it| it.warning_unless(*is_certain || bound.versions.newest_major().is_none())),
                Some(why) => failure(call, bound, why, &limits, is_run_here && !is_any_unknown),
            };
            cx.report(finding.map(|finding| finding.in_root(&root.folder)));
        }
    }
}

fn own_limits(root: &Root, provider: &str) -> Vec<Limit> {
    let Some(selection) = root.providers.all().find(|selection| selection.source.as_str() == provider) else {
        return Vec::new();
    };
    let required = selection.requirements.iter().filter(|each| each.version.is_some() && !each.span.is_builtin());
    let required =
        required.map(|each| (each.constraints.clone(), each.span, "the provider's version is required here", false));
    let locked = selection.locked.filter(|(version, _)| selection.required.allows(*version));
    let locked = locked.map(|(version, span)| (Constraints::exactly(version), span, "this version is locked", true));
    required
        .chain(locked)
        .map(|(versions, span, label, is_lock)| Limit { versions, span, label: label.into(), is_lock })
        .collect()
}

fn conflict(call: &ModuleCall, bound: &Bound, limits: &[Limit]) -> Option<Finding> {
    let rival = limits.iter().find(|limit| !limit.versions.overlaps(&bound.versions))?;
    let (module, provider, needed) = (Public(&call.name), Public(&bound.provider), Public(&bound.written));
    let message = message!("this version of module `{module}` needs {provider} {needed}, which the root rules out");
    let finding = Finding::new(version_span(call), message).related(rival.span, rival.label.clone());
    Some(match rival.is_lock {
        true => finding
            .help("run `terraform init -upgrade` and commit the lock file, or keep to the module's earlier version")
            .real_error("does not match configured version constraint"),
        false => finding.help("move the module and the provider to majors that go together"),
    })
}

/// `is_all_seen` tells that nothing else may hold the provider back.
fn failure(call: &ModuleCall, bound: &Bound, why: &str, limits: &[Limit], is_all_seen: bool) -> Option<Finding> {
    let allowed = limits.iter().fold(Constraints::default(), |all, limit| all.and(&limit.versions));
    let is_certain = allowed.is_within(&bound.versions);
    if !allowed.overlaps(&bound.versions) || !is_certain && (!is_all_seen || limits.is_empty()) {
        return None;
    }
    let (module, provider, failing) = (Public(&call.name), Public(&bound.provider), Public(&bound.written));
    let message = message!("this version of module `{module}` fails with {provider} {failing}, as {}", Public(why));
    let forcing = limits.iter().find(|limit| limit.versions.is_within(&bound.versions)).or(limits.first());
    let finding = Finding::new(version_span(call), message).without_real_error().warning_unless(is_certain);
    let finding = forcing.into_iter().fold(finding, |finding, limit| finding.related(limit.span, limit.label.clone()));
    Some(finding.help("move to a newer major of the module, or keep the provider below that version"))
}
