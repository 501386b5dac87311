use syntax::hcl::{Block, Expr, ExprKind, FreeVariable, Step};

use super::Check;
use super::table::PROVISIONERS;
use crate::module::{Reference, Target, provider_key};

pub(super) const NOT_STATIC: &str = "A single static variable reference is required";
const OF_MANAGED_ONLY: [&str; 4] =
    ["create_before_destroy", "ignore_changes", "prevent_destroy", "replace_triggered_by"];
const KEYWORDS: [(&str, [&str; 2]); 2] = [("when", ["create", "destroy"]), ("on_failure", ["continue", "fail"])];

impl Check {
    pub(super) fn resource(&mut self, resource: &Block) {
        let body = &resource.body;
        for attribute in ["lifecycle", "provisioner"].iter().filter_map(|name| body.attribute(name)) {
            self.takes_no_equals(&attribute.name);
        }
        for dynamic in body.blocks("dynamic") {
            if let Some(kind) = dynamic.label(0).filter(|kind| matches!(&***kind, "lifecycle" | "provisioner")) {
                self.report(dynamic.header(), format!("`{kind}` cannot be dynamic"), "");
            }
        }
        if let Some(second) = body.blocks("lifecycle").nth(1) {
            self.report(
                second.header(),
                "a resource has one `lifecycle` block; merge the two",
                "Duplicate lifecycle block",
            );
        }
        if let Some(provider) = body.expr("provider").filter(|it| provider_key(it).is_none() && !is_wrapped(it)) {
            let why = "`provider` is written out, as in `aws.east`, and cannot be chosen by an expression";
            self.report(provider.span, why, "Invalid provider configuration reference");
        }
        let is_managed = &*resource.kind.text == "resource";
        body.blocks("lifecycle").for_each(|lifecycle| self.lifecycle(lifecycle, is_managed));
        body.blocks("provisioner").for_each(|provisioner| self.provisioner(provisioner, resource));
    }

    fn lifecycle(&mut self, lifecycle: &Block, is_managed: bool) {
        self.block(lifecycle, "lifecycle");
        for attribute in
            OF_MANAGED_ONLY.iter().filter(|_| !is_managed).filter_map(|name| lifecycle.body.attribute(name))
        {
            let why = format!("only a managed resource has `{}`", attribute.name.text);
            self.report(attribute.name.span, why, "Invalid data resource lifecycle argument");
        }
        let ignored = lifecycle.body.expr("ignore_changes");
        if let Some(ignored) = ignored.filter(|ignored| !is_list_of_ignored(ignored)) {
            self.report(ignored.span, "`ignore_changes` takes `all`, or a list of arguments that is written out", "");
        }
        let is_static = |item: &&Expr| item.as_traversal().is_some_and(|(_, steps)| steps.iter().all(Step::is_static));
        for item in ignored
            .into_iter()
            .flat_map(Expr::as_items)
            .filter(|it| !is_static(it) && it.as_str().is_none() && !is_wrapped(it))
        {
            self.report(item.span, "`ignore_changes` cannot evaluate anything, and takes no `[*]`", NOT_STATIC);
        }
        for trigger in lifecycle.body.expr("replace_triggered_by").into_iter().flat_map(Expr::as_items) {
            let target = trigger
                .as_traversal()
                .map(|(name, steps)| Reference::new(FreeVariable { name, steps, span: trigger.span }).target);
            if matches!(target, Some(Target::Variable(_) | Target::Local(_) | Target::Call(_))) {
                let why =
                    "`replace_triggered_by` takes only resources; keep the value in a `terraform_data`, and name that";
                self.report(trigger.span, why, "Invalid reference in replace_triggered_by expression");
            }
        }
    }

    fn provisioner(&mut self, provisioner: &Block, resource: &Block) {
        if &*resource.kind.text != "resource" {
            return self.report(
                provisioner.header(),
                "only a managed resource has provisioners",
                "Unsupported block type",
            );
        }
        self.one_of(provisioner, &PROVISIONERS, "Missing required provisioner plugin");
        let kind = provisioner.label(0).map_or("", |kind| kind);
        self.block(provisioner, kind);
        for (name, words @ [first, second]) in KEYWORDS {
            if let Some(given) =
                provisioner.body.expr(name).filter(|it| it.as_keyword().is_none_or(|it| !words.contains(&it)))
            {
                self.report(
                    given.span,
                    format!("`{name}` is `{first}` or `{second}`"),
                    "argument requires one of the following keywords",
                );
            }
        }
        let connections = || [provisioner, resource].into_iter().flat_map(|block| block.body.blocks("connection"));
        match connections().next() {
            _ if !self.is_whole || !matches!(kind, "file" | "remote-exec") => {}
            None => {
                let why = format!("`{kind}` needs a `connection` block, here or in its resource");
                self.report(provisioner.header(), why, "Missing connection configuration for provisioner");
            }
            Some(connection) if connections().all(|it| it.body.attribute("host").is_none()) => {
                self.report(connection.header(), "this `connection` block needs `host`", "Missing required argument");
            }
            Some(_) => {}
        }
    }
}

fn is_list_of_ignored(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Variable(word) => &**word == "all",
        ExprKind::Tuple(items) => items.iter().all(|item| item.as_str() != Some("*")),
        _ => false,
    }
}

/// Terraform takes `"${a.b}"` for `a.b` in some places.
fn is_wrapped(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Template(parts) if parts.len() == 1)
}
