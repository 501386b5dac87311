use syntax::hcl::{Expr, ExprKind};
use terraform::expression::is_dotted_name;
use terraform::module::{Module, Reference, Target};

use crate::prelude::*;

rule! {
    /// An object's key has dots or a slash in it and no quotes, so Terraform reads it as a reference.
    ///
    /// Quote a literal key, and put parentheses around one that is meant as a reference. In the map of a
    /// `templatefile()` call quotes do not help: its keys are plain names that the template uses as `${name}`, not
    /// paths into the YAML.
    id: "object-key-not-quoted",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Ambiguous attribute key",
        "kubernetes.io/… = … A managed resource … has not been declared",
        "kubernetes.io/… = … There is no managed resource … definition in",
    ],
    supersedes: ["reference-undeclared"],
    check: Module(check),
    example: r#"
  locals {
    labels = {
-     app.kubernetes.io/name   = "ingress"
+     "app.kubernetes.io/name" = "ingress"
?     (var.unknown)            = "ingress"
    }
  }
"#,
    tests: [
        r#"
  locals {
    key = "team"
    labels = {
-     local.key   = "web"
+     (local.key) = "web"
      with-hyphen = "yes"
    }
  }
"#,
        r#"
  output "values" {
    value = templatefile("values.yaml", {
-     controller.service.annotations.aws/ssl-cert = "arn"
+     certificate = "arn"
    })
  }
= values.yaml
  certificate: ${certificate}
"#,
    ],
}

fn check(module: &Module, cx: &mut Context) {
    module.each_expression(&mut |usage, expr| {
        let mut template_maps = Vec::new();
        expr.walk(&mut |expr, bound| match &expr.kind {
            ExprKind::Call(call) if &*call.name.text == "templatefile" => {
                template_maps.extend(call.arguments.get(1).map(|map| map.span))
            }
            ExprKind::Object(entries) => {
                for (key, _) in
                    entries.iter().filter(|(key, _)| matches!(key.kind, ExprKind::Traversal(..) | ExprKind::Binary(..)))
                {
                    let is_bound = |name: &str| bound.contains(&name) || usage.iterators.contains(&name);
                    judge(key, is_declared(key, module, is_bound), template_maps.contains(&expr.span), cx);
                }
            }
            _ => {}
        });
    });
}

fn is_declared(key: &Expr, module: &Module, is_bound: impl Fn(&str) -> bool) -> bool {
    let mut is_declared = false;
    key.free_variables(&mut |variable| {
        is_declared |= is_bound(variable.name)
            || match Reference::new(variable).target {
                Target::Resource(address) => module.resources.contains_key(address.as_str()),
                target => !matches!(target, Target::Incomplete(_)),
            };
    });
    is_declared
}

fn judge(key: &Expr, is_reference: bool, is_for_template: bool, cx: &mut Context) {
    let text = cx.text(key.span);
    let is_path = text.contains('/')
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || "./-_".contains(c));
    if !is_dotted_name(key) && (!is_path || is_reference) {
        return;
    }
    let finding = Finding::new(key.span, format!("the key `{text}` has no quotes, so it is read as a reference"))
        .real_error("A managed resource … has not been declared");
    cx.report(if is_reference {
        Finding::new(key.span, format!("the key `{text}` could be a reference or a name, and Terraform will not guess"))
            .help("put parentheses around a reference, or quotes around a name")
            .fix(Fix::guess(Edit::wrap(key.span, "(", ")")))
    } else if is_for_template {
        finding.help(
            "choose a plain name and write `${that_name}` at this path in the template; quoting the key fails too",
        )
    } else {
        // Without a slash, it may as well be a misspelt reference.
        let fix = (!text.contains('"')).then(|| Fix { safe: is_path, edits: Edit::wrap(key.span, "\"", "\"").into() });
        finding.help("quote it").fix(fix)
    });
}
