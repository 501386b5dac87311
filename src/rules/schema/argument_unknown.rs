use terraform::conformance::{MisfitKind, Mismatch, Reach, Written};
use terraform::schema::{Member, Nesting};

use super::verdict::{self, Permanence};
use super::wording::{self, judge, place};
use crate::edits::remove_lines;
use crate::prelude::*;

rule! {
    /// A resource or provider is given an argument or block that it does not take.
    ///
    /// The name is misspelt, stands in the wrong block, belongs to another version of the provider, or names a value
    /// that only the provider sets. Or a block is written as an attribute, with `=`, or the reverse.
    ///
    /// `skip_plan_validation` is often advised for a `kubernetes_manifest` whose CRD does not exist yet. No release of
    /// the provider has it.
    id: "schema-argument-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "An argument named … is not expected here",
        "Blocks of type … are not expected here",
        "Value for unconfigurable attribute",
        "Invalid Configuration for Read-Only Attribute",
        "in resource \"…\" \"…\": … An argument named … is not expected here",
        "in data \"…\" \"…\": … An argument named … is not expected here",
        ": invalid or unknown key:",
        "Error: \"…\" attribute is read-only",
    ],
    check: Problem(check),
    example: r#"
  resource "google_compute_network" "main" {
    name                    = "main"
-   auto_create_subnetwork  = false
+   auto_create_subnetworks = false
  }
"#,
    tests: [
        r#"
  resource "kubernetes_manifest" "team" {
    manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "team" } }
-   skip_plan_validation = true
  }
"#,
        r#"
  provider "kubernetes" {
    config_path      = "~/.kube/config"
-   load_config_file = false
  }
"#,
        r#"
  resource "google_compute_network" "main" {
-   nmae = "main"
+   name = "main"
  }
"#,
        r#"
  resource "google_compute_network" "main" {
    name  = "main"
-   names = ["main", "spare"]
  }
"#,
        r#"
  resource "kubernetes_namespace_v1" "team" {
-   metadata = { name = "team" }
+   metadata { name = "team" }
  }
"#,
        r#"
  resource "aws_security_group" "web" {
-   tags { team = "web" }
+   tags = { team = "web" }
  }
"#,
        r#"
  resource "aws_security_group" "web" {
-   arn = "web"
+   arn = null
?   arn = var.unknown
  }
"#,
        r#"
  resource "aws_security_group" "web" {
    egress = []
    dynamic "ingress" {
      for_each = [443]
      content {
-       form_port = ingress.value
+       from_port = ingress.value
        to_port   = ingress.value
        protocol  = "tcp"
        self      = true
      }
    }
  }
"#,
        r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "oci://example.com/web"
-   set   = [{ name = "replicas", vaule = "2" }]
+   set   = [{ name = "replicas", value = "2" }]
  }
"#,
        r#"
= main.tf.json
  { "resource": { "kubernetes_namespace_v1": { "team": { "//": "a comment", "metadata": [{ "//": "another",
-   "nmae": "team"
+   "name": "team"
  }] } } } }
"#,
    ],
}

/// Arguments that popular advice still recommends: the provider, the name, whether it ever existed, and what works.
const MYTHS: [(&str, &str, bool, &str); 3] = [
    (
        "kubernetes",
        "skip_plan_validation",
        false,
        "remove it: no release has it, and `kubernetes_manifest` always needs its CRD at plan. If this root installs \
         the CRD, use `kubectl_manifest` or a second `helm_release` with `depends_on`, or apply from a second root",
    ),
    (
        "kubernetes",
        "load_config_file",
        true,
        "remove it: since version 2 no kubeconfig is read unless `config_path` names one",
    ),
    (
        "helm",
        "load_config_file",
        true,
        "remove it: since version 2 no kubeconfig is read unless `config_path` names one",
    ),
];

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let mismatch = verdict::mismatch(problem)?;
    match &mismatch.misfit.kind {
        MisfitKind::ArgumentUnknown(written) => unknown(mismatch, written, cx),
        MisfitKind::SyntaxSwapped(written) => swapped(mismatch, written),
        MisfitKind::ReadOnly(written) => {
            let fault = format!("`{}` of {} is read-only", mismatch.misfit.name, place(mismatch));
            let finding = judge(mismatch, verdict::permanence_of_demand(mismatch), fault)?;
            let finding = finding
                .help("remove it: the provider decides its value")
                .real_error("Value for unconfigurable attribute");
            Some(
                finding
                    .fix(removal(written, cx).map(Fix::guess))
                    .warning_unless(!verdict::may_predate_change(mismatch)),
            )
        }
        _ => None,
    }
}

fn unknown(mismatch: &Mismatch, written: &Written, cx: &Context) -> Option<Finding> {
    let (name, provider) = (&*mismatch.misfit.name, mismatch.release.source.name());
    let (noun, phrase) = match written {
        Written::Blocks(_) => ("block", "Blocks of type … are not expected here"),
        _ if mismatch.misfit.reach == Reach::Never => ("argument", ""),
        _ => ("argument", "An argument named … is not expected here"),
    };
    let fault = format!("{} has no {noun} `{name}`", place(mismatch));
    if let Some((.., existed, help)) = MYTHS.iter().find(|myth| (myth.0, myth.1) == (provider, name)) {
        let finding = judge(mismatch, if *existed { Permanence::Lasting } else { Permanence::Never }, fault)?;
        return Some(finding.help(*help).fix(removal(written, cx).map(Fix::safe)));
    }
    let finding = judge(mismatch, verdict::permanence_of_name(mismatch), fault)?.real_error(phrase);

    let settable = || mismatch.scope().members().filter(|member| !member.is_read_only());
    let holds_it =
        |block: &Member| block.schema().and_then(|schema| schema.member(name)).is_some_and(|it| !it.is_read_only());
    let unset = settable().map(Member::name).filter(|name| mismatch.misfit.taken.iter().all(|taken| **taken != **name));
    Some(match (settable().find(holds_it), nearest(name, unset)) {
        (Some(block), _) => finding.help(format!("`{}` takes an argument of that name", block.name())),
        (None, Some(near)) => wording::rename(finding, mismatch, near, cx),
        (None, None) => finding.maybe_help(wording::version_advice(mismatch)),
    })
}

fn swapped(mismatch: &Mismatch, written: &Written) -> Option<Finding> {
    let name = &*mismatch.misfit.name;
    let fault = |is: &str, not: &str| format!("`{name}` of {} is {is}, not {not}", place(mismatch));
    let Written::Blocks(blocks) = written else {
        let finding = judge(mismatch, Permanence::Lasting, fault("a block", "an attribute"))?;
        return Some(finding.help(format!("write `{name} {{ … }}` without `=`, or a `dynamic \"{name}\"` block")));
    };
    let member = mismatch.scope().member(name)?;
    if member.takes_blocks() {
        let finding =
            judge(mismatch, Permanence::Lasting, format!("`{name}` is set both as an attribute and as a block"))?;
        return Some(finding.help("keep one of the two forms"));
    }
    let finding = judge(mismatch, Permanence::Lasting, fault("an attribute", "a block"))?;
    let finding = finding.real_error("Blocks of type … are not expected here").help(format!("write `{name} = …`"));
    let takes_braces = member.nesting() == Nesting::Map || member.holding().as_object().is_some();
    Some(match &blocks[..] {
        [block] if takes_braces && block.labels.is_empty() && block.body.blocks.is_empty() => {
            finding.fix(Fix::safe([Edit::replace(block.kind.span.after(), " =")]))
        }
        _ => finding,
    })
}

fn removal(written: &Written, cx: &Context) -> Option<Vec<Edit>> {
    written.spans().into_iter().map(|span| remove_lines(span, cx)).collect()
}
