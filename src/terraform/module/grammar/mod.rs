//! Where a block is not made as Terraform requires.

mod calls;
mod refactoring;
mod resources;
mod settings;
mod table;

use diagnostic::{Assumption, nearest};
use syntax::Span;
use syntax::hcl::{Block, Expr, ExprKind, Name, is_identifier};
use table::{GRAMMARS, OFTEN_MISPLACED, RESERVED_NAMES};

use super::{Reference, Target, constant_flag};
use crate::{Fault, Problem};

/// Unless the top-level block `is_whole`, nothing is missing from it.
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
        let name = block.labels.last().filter(|_| self.is_whole && kind != "provider");
        if let Some(name) = name.filter(|name| !is_identifier(&name.text)) {
            self.report(name.span, "a name starts with a letter or `_`, and has only letters, digits, `_` and `-`", "");
        }
        match kind {
            "resource" | "data" | "ephemeral" => self.resource(block),
            "variable" => self.variable(block),
            "module" => self.call(block),
            "provider" => self.provider(block),
            "terraform" => self.settings(block),
            "import" | "moved" | "removed" => self.refactoring(block),
            "locals" => block.body.blocks.iter().for_each(|nested| self.needs_equals(&nested.kind)),
            _ => {}
        }
        self.block(block, kind);
    }

    fn variable(&mut self, block: &Block) {
        let Name { text: name, span } = &block.labels[0];
        if RESERVED_NAMES.contains(&&**name) {
            let why = format!("a variable cannot be named `{name}`, which has a meaning in a `module` block");
            self.report(*span, why, "Invalid variable name");
        }
        let null = block.body.expr("default").filter(|default| matches!(default.kind, ExprKind::Null));
        if let Some(null) = null.filter(|_| constant_flag(&block.body, "nullable") == Some(false)) {
            let why = "the default is null, and `nullable` is false";
            self.report(null.span, why, "A null default value is not valid when nullable=false");
        }
        for condition in block.body.blocks("validation").filter_map(|check| check.body.expr("condition")) {
            if !refers_to(condition, |target| *target == Target::Variable(name)) {
                let why = format!("the condition must use `var.{name}`, which it validates");
                self.report(condition.span, why, "Invalid variable validation condition");
            }
        }
    }

    /// Holds `block` against the grammar of `kind`.
    fn block(&mut self, block: &Block, kind: &str) {
        let Some(grammar) = GRAMMARS.iter().find(|grammar| grammar.kinds.contains(&kind)) else { return };
        let arguments = [grammar.required, grammar.constant, grammar.optional].concat();
        let found_before = self.found.len();
        for attribute in &block.body.attributes {
            match &*attribute.name.text {
                name if grammar.constant.contains(&name) => self.constant(name, &attribute.value),
                name if arguments.contains(&name) => {}
                name if grammar.blocks.contains(&name) => self.takes_no_equals(&attribute.name),
                _ => self.unknown(&attribute.name, kind, &arguments, "Unsupported argument"),
            }
        }
        for nested in &block.body.blocks {
            match &*nested.kind.text {
                name if grammar.blocks.contains(&name) => self.block(nested, name),
                name if arguments.contains(&name) => self.needs_equals(&nested.kind),
                _ => self.unknown(&nested.kind, kind, grammar.blocks, "Unsupported block type"),
            }
        }
        // What is missing may be what is misspelt.
        if let Some(missing) = grammar.required.iter().find(|name| block.body.attribute(name).is_none())
            && self.is_whole
            && self.found.len() == found_before
        {
            self.report(block.header(), format!("this `{kind}` block needs `{missing}`"), "Missing required argument");
        }
        let condition = block.body.expr("condition").filter(|_| matches!(kind, "precondition" | "postcondition"));
        if let Some(condition) = condition.filter(|condition| !refers_to(condition, |_| true)) {
            let why = "a condition must refer to something, even if it is always false";
            self.report(condition.span, why, "The condition expression must refer to at least one object");
        }
    }

    /// A newer release may take more than we know of, so only a name that is nearly right is certainly wrong.
    fn unknown(&mut self, Name { text, span }: &Name, kind: &str, known: &[&str], real_error: &'static str) {
        let hint = did_you_mean(text, known);
        let is_certain = !hint.is_empty() || OFTEN_MISPLACED.contains(&&**text);
        self.report(*span, format!("`{kind}` blocks take no `{text}`{hint}"), real_error);
        self.doubt_unless(is_certain);
    }

    /// The label of a block, which names one of the `known` kinds of it.
    fn one_of(&mut self, block: &Block, known: &[&str], real_error: &'static str) {
        if let Some(Name { text, span }) = block.labels.first().filter(|label| !known.contains(&&*label.text)) {
            let hint = did_you_mean(text, known);
            self.report(*span, format!("there is no {} `{text}`{hint}", block.kind.text), real_error);
            self.doubt_unless(!hint.is_empty());
        }
    }

    /// About what was reported last.
    fn doubt_unless(&mut self, is_certain: bool) {
        let last = self.found.last_mut().filter(|_| !is_certain);
        last.into_iter().for_each(|problem| problem.assumptions.push(Assumption::KnownRelease));
    }

    fn constant(&mut self, name: &str, expr: &Expr) {
        self.found.extend(Fault::not_constant(&format!("`{name}` must be a constant, and"), expr).map(|it| *it));
    }

    fn needs_equals(&mut self, Name { text, span }: &Name) {
        self.report(*span, format!("`{text}` is an argument, not a block: add `=`"), "");
    }

    fn takes_no_equals(&mut self, Name { text, span }: &Name) {
        self.report(*span, format!("`{text}` is a block, not an argument: remove the `=`"), "Unsupported argument");
    }

    fn report(&mut self, span: Span, why: impl Into<String>, real_error: &'static str) {
        self.found.push(*Fault::invalid(why, real_error).at(span));
    }
}

/// The end of a sentence, or nothing.
fn did_you_mean(name: &str, known: &[&str]) -> String {
    nearest(name, known.iter().copied()).map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default()
}

fn refers_to(expr: &Expr, is_wanted: impl Fn(&Target) -> bool) -> bool {
    let mut does = false;
    expr.free_variables(&mut |variable| does |= is_wanted(&Reference::new(variable).target));
    does
}
