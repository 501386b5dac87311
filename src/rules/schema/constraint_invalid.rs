use terraform::module::Module;
use terraform::versions::{Constraints, Requirement};

use crate::prelude::*;

rule! {
    /// A provider's version constraint is not in Terraform's syntax.
    ///
    /// Terraform has the operators `=`, `!=`, `>`, `>=`, `<`, `<=` and `~>`, and commas between terms. It has no `^`,
    /// no wildcard and no `latest`.
    id: "provider-constraint-invalid",
    severity: Error,
    fails_at: Validate,
    real_errors: ["does not use correct version constraint syntax"],
    check: Module(check),
    example: r#"
  terraform {
    required_providers {
-     google = { source = "hashicorp/google", version = "^7.0" }
+     google = { source = "hashicorp/google", version = "~> 7.0" }
    }
  }
"#,
}

fn check(module: &Module, cx: &mut Context) {
    for requirement in Requirement::all_of(module) {
        if let Some(text) = requirement.version.filter(|text| is_malformed(text)) {
            let finding = Finding::new(requirement.span, format!("`{text}` is not a version constraint"));
            cx.report(finding.help("write terms such as `~> 7.0` or `>= 6.1, < 8`"));
        }
    }
}

/// A module's version may start with `v`, and a provider's may not.
fn is_malformed(text: &str) -> bool {
    let has_prefix = |term: &str| term.trim_start_matches(['<', '>', '=', '!', '~', ' ']).starts_with('v');
    Constraints::parse(text).is_none() || text.split(',').any(has_prefix)
}
