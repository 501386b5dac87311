use std::collections::HashMap;

use terraform::Root;
use terraform::module::provider_key;
use terraform::tree::TreeNode;

use crate::prelude::*;

rule! {
    /// A resource or a call names a provider alias that nothing configures.
    ///
    /// An alias is never inherited: a module has it only from a `provider` block of its own or from its call's `providers`.
    /// Nothing is said where `providers.tf` is absent and git ignores it.
    id: "provider-alias-undeclared",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Provider configuration not present", "missing provider provider["],
    check: Root(check),
    example: r#"
  provider "google" {
    alias   = "shared"
    project = "shared-network"
  }

  resource "google_compute_network" "main" {
-   provider = google.share
+   provider = google.shared
    name     = "main"
  }
"#,
    tests: [r#"
= modules/zone/main.tf
  variable "name" {}
  resource "google_compute_network" "main" {
    provider = google.from_a_caller
    name     = var.name
  }
"#],
}

fn check(root: &Root, cx: &mut Context) {
    let nodes = root.tree.iter().filter(|node| !node.module.is_incomplete);
    nodes.for_each(|node| check_node(node, &root.folder, cx));
}

fn check_node(TreeNode { module, caller, .. }: &TreeNode, root: &str, cx: &mut Context) {
    let passed = caller.iter().flat_map(|(_, call)| call.passed_providers().map(|(key, _)| key));
    let asked_for = module.configuration_aliases().map(|(key, _)| key);
    let available: Vec<_> = module.providers.keys().map(|key| key.to_string()).chain(passed).chain(asked_for).collect();
    let own = module.resources.values().filter_map(|resource| resource.block.body.expr("provider"));
    let is_lacking = |key: &String| key.contains('.') && !available.contains(key);
    let mut first_use = HashMap::new();
    for expr in own.chain(module.calls.values().flat_map(|call| call.passed_providers().map(|(_, expr)| expr))) {
        if let Some(key) = provider_key(expr).filter(is_lacking) {
            let finding = Finding::new(expr.span, format!("no `provider` block configures `{key}` here"));
            let finding =
                finding.help("add a `provider` block with this `alias`, or pass it in the call's `providers`");
            let finding = finding.suggest(&key, expr.span, available.iter().map(String::as_str));
            // A slip is mended where it stands, and a missing block once for all.
            let cause = finding.fix.is_none().then(|| *first_use.entry(key).or_insert(expr.span));
            cx.report(finding.caused_by(cause).in_root(root).assuming([Assumption::Whole, Assumption::Unconfigured]));
        }
    }
}
