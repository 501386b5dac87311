//! Every expression of a module, and what its names refer to.

use std::rc::Rc;

use syntax::Span;
use syntax::hcl::{Attribute, Block, Expr, FreeVariable, Step, StepKind};

use super::{Module, Symbol, repeater};

/// What the first names of a traversal stand for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target<'a> {
    Variable(&'a str),
    Local(&'a str),
    /// By address, as in `data.aws_vpc.main`.
    Resource(String),
    Call(&'a str),
    /// `count.index`, `each.key`, `path.module`, `terraform.workspace` or OpenTofu's `symbols.NAME`, as its two names.
    Builtin(&'a str, &'a str),
    SelfObject,
    /// Too few names to mean anything, such as a bare word.
    Incomplete(&'a str),
}

pub struct Reference<'a> {
    pub target: Target<'a>,
    /// The names that make the target.
    pub span: Span,
    /// The steps after them.
    pub rest: &'a [Step],
}

impl<'a> Reference<'a> {
    pub fn new(FreeVariable { name, steps, span }: FreeVariable<'a>) -> Self {
        let step = |index: usize| steps.get(index).and_then(Step::name);
        let (target, taken) = match (&**name, step(0), step(1)) {
            ("self", ..) => (Target::SelfObject, 0),
            ("var", Some(name), _) => (Target::Variable(name), 1),
            ("local", Some(name), _) => (Target::Local(name), 1),
            ("module", Some(name), _) => (Target::Call(name), 1),
            (object @ ("count" | "each" | "path" | "terraform" | "tofu"), Some(name), _) => {
                (Target::Builtin(object, name), 1)
            }
            ("symbols", Some(library), _) => (Target::Builtin("symbols", library), 1),
            (mode @ ("data" | "ephemeral"), Some(ty), Some(name)) => (Target::Resource([mode, ty, name].join(".")), 2),
            ("resource", Some(ty), Some(name)) => (Target::Resource([ty, name].join(".")), 2),
            (first @ ("data" | "ephemeral" | "resource"), ..) | (first, None, _) => {
                (Target::Incomplete(first), steps.len())
            }
            (ty, Some(name), _) => (Target::Resource([ty, name].join(".")), 1),
        };
        let rest = &steps[taken..];
        Self { target, span: rest.first().map_or(span, |next| Span { end: next.span.start, ..span }), rest }
    }
}

/// Where an expression stands.
#[derive(Clone, Default)]
pub struct Usage<'a> {
    /// None in a `check` or `import` block, which nothing waits for.
    pub symbol: Option<Symbol>,
    /// The top-level block, or none for a local.
    pub block: Option<&'a Block>,
    /// The argument, or the nested block, of the top-level block that the expression is in.
    pub part: &'a str,
    /// The names that enclosing `dynamic` blocks bind.
    pub iterators: Vec<&'a str>,
    /// The innermost `content` or repeated `import` around it, which Terraform looks at only once it has an element.
    pub content: Option<Span>,
}

impl Usage<'_> {
    /// Whether it is evaluated before the resource exists, and not in a provisioner or a condition.
    pub fn is_configuration(&self) -> bool {
        !matches!(self.part, "provisioner" | "connection" | "lifecycle")
    }
}

impl Module {
    /// Visits each argument's expression, save those that hold keywords and not values.
    pub fn each_expression<'a>(&'a self, visit: &mut dyn FnMut(&Usage<'a>, &'a Expr)) {
        for (name, local) in &self.locals {
            visit(&Usage { symbol: Some(Symbol::Local(name.clone())), ..Usage::default() }, &local.value);
        }
        let blocks =
            (self.validated_variables().map(|(name, variable)| (Symbol::Validation(name.clone()), &variable.block)))
                .chain(self.outputs.iter().map(|(name, block)| (Symbol::Output(name.clone()), block)))
                .chain(self.providers.iter().map(|(name, block)| (Symbol::Provider(name.clone()), block)))
                .chain(self.resources.iter().map(|(name, resource)| (Symbol::Resource(name.clone()), &resource.block)))
                .chain(self.calls.iter().map(|(name, call)| (Symbol::Call(name.clone()), &call.block)));
        let others = self.blocks("check").chain(self.blocks("import")).map(|block| (None, block));
        for (symbol, block) in blocks.map(|(symbol, block)| (Some(symbol), block)).chain(others) {
            let content = (symbol.is_none() && repeater(block).is_some()).then_some(block.span);
            walk_block(block, true, &mut Usage { symbol, block: Some(block), content, ..Usage::default() }, visit);
        }
    }

    /// The `count` or `for_each` that makes `reference` wrong, if it reads an attribute of the resource and not of an instance.
    pub fn lacks_instance_key(&self, reference: &Reference) -> Option<&Rc<Attribute>> {
        let (Target::Resource(address), StepKind::Attribute(_)) = (&reference.target, &reference.rest.first()?.kind)
        else {
            return None;
        };
        repeater(&self.resources.get(address.as_str())?.block)
    }

    pub fn each_reference<'a>(&'a self, visit: &mut dyn FnMut(&Usage<'a>, Reference<'a>)) {
        self.each_expression(&mut |usage, expr| {
            // JSON hides a nested `dynamic` block in an object, and with it the name that it binds.
            let may_be_iterator = |variable: &FreeVariable| {
                usage.block.is_some_and(|block| block.body.is_json)
                    && variable.name.as_ref() != "each"
                    && matches!(variable.steps.first().and_then(Step::name), Some("key" | "value"))
                    && !matches!(&**variable.name, "var" | "local" | "module")
            };
            expr.free_variables(&mut |variable| {
                if !usage.iterators.contains(&&**variable.name) && !may_be_iterator(&variable) {
                    visit(usage, Reference::new(variable));
                }
            });
        });
    }
}

fn walk_block<'a>(block: &'a Block, is_top: bool, usage: &mut Usage<'a>, visit: &mut dyn FnMut(&Usage<'a>, &'a Expr)) {
    let kind = &*block.kind.text;
    for attribute in block.body.attributes.iter().filter(|attribute| !is_keyword(kind, &attribute.name.text, is_top)) {
        usage.part = if is_top { &attribute.name.text } else { usage.part };
        visit(usage, &attribute.value);
    }
    for nested in block.body.blocks.iter().filter(|nested| is_evaluated(block, nested)) {
        usage.part = if is_top { &nested.kind.text } else { usage.part };
        let (outer, outer_content) = (usage.iterators.len(), usage.content);
        usage.content = if kind == "dynamic" { Some(nested.span) } else { outer_content };
        usage.iterators.extend(iterator_name(nested));
        walk_block(nested, false, usage, visit);
        usage.iterators.truncate(outer);
        usage.content = outer_content;
    }
}

fn is_evaluated(block: &Block, nested: &Block) -> bool {
    match (&*block.kind.text, &*nested.kind.text) {
        // A check's data source is among the module's resources.
        ("lifecycle", "action_trigger") | ("check", "data") => false,
        ("resource", "connection") => block.body.blocks("provisioner").next().is_some(),
        _ => true,
    }
}

fn is_keyword(block: &str, argument: &str, is_top: bool) -> bool {
    match (block, argument) {
        ("variable", _)
        | ("output", "type")
        | ("module", "providers" | "provider")
        | ("import", "to" | "provider")
        | ("resource" | "data" | "ephemeral", "provider") => is_top,
        ("lifecycle", _) => !matches!(argument, "enabled" | "prevent_destroy" | "replace_triggered_by"),
        ("provisioner", "when" | "on_failure") | ("dynamic", "iterator") => true,
        _ => false,
    }
}

/// The name that a `dynamic` block binds.
pub fn iterator_name(block: &Block) -> Option<&str> {
    let label = block.label(0).filter(|_| &*block.kind.text == "dynamic")?;
    Some(block.body.expr("iterator").and_then(Expr::as_keyword).unwrap_or(label))
}
