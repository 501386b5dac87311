//! What Terraform's own blocks take, as a provider's schema says it of the rest.

use diagnostic::nearest;
use syntax::Span;
use syntax::hcl::{Block, Expr, ExprKind, Name, is_identifier};

use crate::{Fault, Problem};

struct Grammar {
    kinds: &'static [&'static str],
    required: &'static [&'static str],
    /// Read before anything is evaluated, by OpenTofu too.
    constant: &'static [&'static str],
    optional: &'static [&'static str],
    blocks: &'static [&'static str],
}

const EMPTY: Grammar = Grammar { kinds: &[], required: &[], constant: &[], optional: &[], blocks: &[] };

const GRAMMARS: [Grammar; 6] = [
    Grammar {
        kinds: &["variable"],
        constant: &["default", "description", "sensitive", "nullable", "ephemeral"],
        optional: &["type", "const", "deprecated"],
        blocks: &["validation"],
        ..EMPTY
    },
    Grammar {
        kinds: &["output"],
        required: &["value"],
        constant: &["description", "sensitive", "ephemeral"],
        optional: &["depends_on", "type", "deprecated"],
        blocks: &["precondition", "postcondition"],
    },
    Grammar {
        kinds: &["validation", "precondition", "postcondition", "assert"],
        required: &["condition", "error_message"],
        ..EMPTY
    },
    Grammar {
        kinds: &["lifecycle"],
        constant: &["create_before_destroy"],
        optional: &["prevent_destroy", "ignore_changes", "replace_triggered_by", "enabled", "destroy"],
        blocks: &["precondition", "postcondition", "action_trigger"],
        ..EMPTY
    },
    Grammar {
        kinds: &["terraform"],
        optional: &["required_version", "experiments", "language"],
        blocks: &["required_providers", "backend", "cloud", "provider_meta", "encryption", "state_store"],
        ..EMPTY
    },
    Grammar { kinds: &["moved"], required: &["from", "to"], ..EMPTY },
];

/// A newer release may take more than we know of, so a name is a fault only if it is nearly right or one of these.
const OFTEN_MISPLACED: [&str; 5] = ["count", "for_each", "default", "required", "value"];
const RESERVED_NAMES: [&str; 8] =
    ["count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version"];

/// Where a top-level block is not made as Terraform requires, and why. Unless it `is_whole`, nothing is missing.
pub fn flaws(block: &Block, is_whole: bool) -> Vec<Problem> {
    let mut check = Check { is_whole, found: Vec::new() };
    // JSON does not tell blocks from arguments, nor text from expressions.
    if !block.body.is_json {
        check.top_level(block);
    }
    check.found
}

struct Check {
    is_whole: bool,
    found: Vec<Problem>,
}

impl Check {
    fn top_level(&mut self, block: &Block) {
        let kind = &*block.kind.text;
        if let Some(name) =
            block.labels.last().filter(|name| self.is_whole && kind != "provider" && !is_identifier(&name.text))
        {
            self.report(
                name.span,
                "a name starts with a letter or `_`, and has only letters, digits, `_` and `-`".into(),
            );
        }
        match kind {
            "resource" | "data" | "ephemeral" => self.lifecycle_of(block),
            "variable" => self.variable_name(&block.labels[0]),
            "module" => self.source_of(block),
            "locals" => block.body.blocks.iter().for_each(|nested| self.needs_equals(&nested.kind)),
            _ => {}
        }
        self.block(block);
    }

    fn variable_name(&mut self, Name { text, span }: &Name) {
        if RESERVED_NAMES.contains(&&**text) {
            let why = format!("a variable cannot be named `{text}`, which has a meaning in a `module` block");
            self.found.push(*Fault::invalid(why, "Invalid variable name").at(*span));
        }
    }

    fn source_of(&mut self, call: &Block) {
        let is_local =
            |source: &Expr| source.as_str().is_some_and(|path| path.starts_with("./") || path.starts_with("../"));
        match (call.body.expr("source"), call.body.attribute("version")) {
            (None, _) if self.is_whole => self.report(call.header(), "a `module` block needs `source`".into()),
            (Some(source), Some(version)) if is_local(source) && version.value.as_str().is_some() => {
                self.report(version.span(), "a local module has no `version`: remove it".into());
            }
            _ => {}
        }
    }

    fn lifecycle_of(&mut self, resource: &Block) {
        if let Some(attribute) = resource.body.attribute("lifecycle") {
            self.takes_no_equals(&attribute.name);
        }
        if let Some(dynamic) =
            resource.body.blocks("dynamic").find(|each| each.label(0).is_some_and(|kind| &**kind == "lifecycle"))
        {
            self.report(dynamic.header(), "`lifecycle` cannot be dynamic".into());
        }
        if let Some(second) = resource.body.blocks("lifecycle").nth(1) {
            self.report(second.header(), "a resource has one `lifecycle` block; merge the two".into());
        }
        for lifecycle in resource.body.blocks("lifecycle") {
            self.block(lifecycle);
            if let Some(ignored) = lifecycle.body.expr("ignore_changes").filter(|ignored| !is_list_of_ignored(ignored))
            {
                self.report(
                    ignored.span,
                    "`ignore_changes` takes `all`, or a list of arguments that is written out".into(),
                );
            }
        }
    }

    fn block(&mut self, block: &Block) {
        let kind = &*block.kind.text;
        let Some(grammar) = GRAMMARS.iter().find(|grammar| grammar.kinds.contains(&kind)) else { return };
        let arguments = [grammar.required, grammar.constant, grammar.optional].concat();
        let found_before = self.found.len();
        for attribute in &block.body.attributes {
            match &*attribute.name.text {
                name if grammar.constant.contains(&name) => self.constant(name, &attribute.value),
                name if arguments.contains(&name) => {}
                name if grammar.blocks.contains(&name) => self.takes_no_equals(&attribute.name),
                _ => self.unknown(&attribute.name, kind, &arguments),
            }
        }
        for nested in &block.body.blocks {
            match &*nested.kind.text {
                name if grammar.blocks.contains(&name) => self.block(nested),
                name if arguments.contains(&name) => self.needs_equals(&nested.kind),
                _ => self.unknown(&nested.kind, kind, grammar.blocks),
            }
        }
        // What is missing may be what is misspelt.
        if let Some(missing) = grammar.required.iter().find(|name| block.body.attribute(name).is_none())
            && self.is_whole
            && self.found.len() == found_before
        {
            self.report(block.header(), format!("this `{kind}` block needs `{missing}`"));
        }
    }

    fn unknown(&mut self, Name { text, span }: &Name, kind: &str, known: &[&str]) {
        let hint = nearest(text, known.iter().copied()).map(|meant| format!("; did you mean `{meant}`?"));
        if hint.is_some() || OFTEN_MISPLACED.contains(&&**text) {
            self.report(*span, format!("`{kind}` blocks take no `{text}`{}", hint.unwrap_or_default()));
        }
    }

    fn constant(&mut self, name: &str, expr: &Expr) {
        self.found.extend(Fault::not_constant(&format!("`{name}` must be a constant, and"), expr).map(|it| *it));
    }

    fn needs_equals(&mut self, name: &Name) {
        self.report(name.span, format!("`{}` is an argument, not a block: add `=`", name.text));
    }

    fn takes_no_equals(&mut self, name: &Name) {
        self.report(name.span, format!("`{}` is a block, not an argument: remove the `=`", name.text));
    }

    fn report(&mut self, span: Span, why: String) {
        self.found.push(*Fault::invalid(why, "").at(span));
    }
}

fn is_list_of_ignored(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Variable(word) => &**word == "all",
        ExprKind::Tuple(items) => items.iter().all(|item| item.as_str() != Some("*")),
        _ => false,
    }
}
