use terraform::module::{Module, Reference, Usage};

use crate::context::reached;
use crate::prelude::*;

rule! {
    /// A reference reads an attribute of a resource that has `count` or `for_each`, without saying of which instance.
    ///
    /// Terraform checks this before it evaluates, so `try()` does not excuse it.
    id: "instance-key-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Missing resource instance key"],
    check: References(check),
    example: r#"
  resource "terraform_data" "cache" {
    count = 1
  }

  output "cache" {
-   value = terraform_data.cache.id
+   value = terraform_data.cache[0].id
?   value = terraform_data.cache[var.unknown].id
  }
"#,
    tests: [
        r#"
  resource "terraform_data" "team" {
    for_each = toset(["web"])
  }
  output "team" {
-   value = try(terraform_data.team.id, null)
+   value = try(terraform_data.team["web"].id, null)
  }
"#,
        r#"
  resource "terraform_data" "cache" {
    count = 1
  }
  output "all" {
    value = [terraform_data.cache, terraform_data.cache[*].id, terraform_data.cache.*.id, terraform_data.cache.0.id]
  }
"#,
    ],
}

fn check(module: &Module, references: &[(Usage, Reference)], cx: &mut Context) {
    for (usage, reference) in references {
        let Some(repeater) = module.lacks_instance_key(reference).filter(|_| usage.part != "depends_on") else {
            continue;
        };
        let (resource, argument) = (cx.text(reference.span), &repeater.name.text);
        let message = format!("`{resource}` has `{argument}`, so its attributes belong to its instances");
        let finding =
            Finding::new(reference.span.to(reference.rest[0].span), message).related(repeater.span(), "it is set here");
        let finding = finding.assuming(reached(usage, module));
        cx.report(if &**argument == "count" {
            finding
                .help("pick one with `[0]`, or all with `[*]`")
                .fix(Fix::guess([Edit::replace(reference.span.after(), "[0]")]))
        } else {
            finding.help("pick one by its key, as in `[each.key]`")
        });
    }
}
