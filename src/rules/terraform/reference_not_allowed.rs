use syntax::hcl::Block;
use terraform::module::{Module, Reference, Target, Usage};

use crate::context::reached;
use crate::prelude::*;

rule! {
    /// A reference stands where Terraform does not provide it.
    ///
    /// `self` exists only in a provisioner, a connection or a postcondition. `count` and `for_each` cannot use the
    /// instance that they are to make. `count`, `each`, `path` and `terraform` have few attributes. A provisioner that
    /// runs on destroy sees only `self`, `count.index`, `each.key` and those of `path` and `terraform`.
    id: "reference-not-allowed",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Invalid reference from destroy provisioner",
        "Invalid \"self\" reference",
        "object does not have an attribute named",
        "Reference to \"count\" in non-counted context",
        "each.value cannot be used in this context",
    ],
    check: References(check),
    example: r#"
  variable "cluster" {}

  resource "terraform_data" "credentials" {
    input = var.cluster

    provisioner "local-exec" {
      when    = destroy
-     command = "kubectl config delete-context ${var.cluster}"
+     command = "kubectl config delete-context ${self.input}"
    }
  }
"#,
    tests: [
        r#"
  resource "terraform_data" "team" {
    for_each = { web = { name = "Web" } }
-   input    = each.name
+   input    = each.value.name
  }
"#,
        r#"
  resource "terraform_data" "marker" {
-   input = self.id
    provisioner "local-exec" {
      command = "echo ${self.id} ${var.unknown}"
    }
  }
"#,
        r#"
  resource "terraform_data" "node" {
-   count = count.index
+   count = 2
  }
"#,
    ],
}

const BUILTINS: [(&str, &[&str]); 4] = [
    ("count", &["index"]),
    ("each", &["key", "value"]),
    ("path", &["module", "root", "cwd"]),
    ("terraform", &["workspace", "applying"]),
];

fn check(module: &Module, references: &[(Usage, Reference)], cx: &mut Context) {
    if module.is_for_early_terraform() {
        return;
    }
    for (usage, reference) in references {
        if let Some(finding) = misplaced(usage, reference) {
            cx.report(finding.assuming(reached(usage, module)));
        }
    }
    for resource in module.resources.values() {
        let on_destroy: Vec<_> =
            resource.block.body.blocks("provisioner").filter(|each| runs_on_destroy(each)).collect();
        let shared = resource.block.body.blocks("connection").filter(|_| !on_destroy.is_empty());
        let own = on_destroy.iter().flat_map(|provisioner| provisioner.body.blocks("connection"));
        let mut spans = Vec::new();
        for attribute in on_destroy.iter().copied().chain(shared).chain(own).flat_map(|block| &block.body.attributes) {
            attribute.value.free_variables(&mut |variable| {
                let reference = Reference::new(variable);
                spans.extend((!outlives_configuration(&reference.target)).then_some(reference.span));
            });
        }
        if let [first, others @ ..] = &spans[..] {
            let finding =
                Finding::new(*first, format!("a provisioner that runs on destroy cannot use `{}`", cx.text(*first)))
                    .help("keep the value in the resource, as in `triggers` or `input`, and read it from `self`");
            cx.report(others.iter().fold(finding, |finding, other| finding.related(*other, "nor this")));
        }
    }
}

fn misplaced(usage: &Usage, Reference { target, span, .. }: &Reference) -> Option<Finding> {
    let (message, real_error) = match (target, usage.part) {
        (Target::SelfObject, _) if usage.is_configuration() => (
            "`self` exists only in a provisioner, a connection or a postcondition".into(),
            "Invalid \"self\" reference",
        ),
        (Target::Builtin("count", _), "count") => {
            ("`count` cannot use `count.index`".into(), "Reference to \"count\" in non-counted context")
        }
        (Target::Builtin("each", _), "for_each") => {
            ("`for_each` cannot use `each`".into(), "each.value cannot be used in this context")
        }
        (Target::Builtin(object, name), _) => {
            let (_, names) = BUILTINS.iter().find(|(builtin, names)| builtin == object && !names.contains(name))?;
            (
                format!("`{object}` has no attribute `{name}`, only `{}`", names.join("`, `")),
                "object does not have an attribute named",
            )
        }
        _ => return None,
    };
    Some(Finding::new(*span, message).real_error(real_error))
}

fn runs_on_destroy(provisioner: &Block) -> bool {
    provisioner.body.expr("when").and_then(|when| when.as_keyword()) == Some("destroy")
}

/// A bare word is a keyword here, as in `when = destroy`.
fn outlives_configuration(target: &Target) -> bool {
    matches!(target, Target::SelfObject | Target::Builtin(..) | Target::Incomplete(_))
        && *target != Target::Builtin("each", "value")
}
