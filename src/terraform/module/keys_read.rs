//! The keys that a module reads of a variable whose type does not name them.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use syntax::Span;
use syntax::hcl::{Block, Expr, ExprKind};
use value::{AttributeType, Type, Value};

use super::{Module, Variable, iterator_name};

impl Variable {
    /// The type that it could have had: an object of the keys that are read, or a collection of such objects. There is
    /// none once the value is used in any way that we do not follow.
    pub fn keys_read(&self, name: &str, module: &Module) -> Option<&Type> {
        let is_loose = self.ty == Type::Any || self.ty.element() == Some(&Type::Any);
        self.keys_read.get_or_init(|| (is_loose && !module.is_incomplete).then(|| survey(name, module))?).as_ref()
    }
}

fn survey(name: &str, module: &Module) -> Option<Type> {
    let declared = module.variables.values().map(|variable| &variable.block);
    let resources = module.resources.values().map(|resource| &resource.block);
    let others = module.outputs.values().chain(module.providers.values()).chain(&module.other_blocks);
    let blocks = declared.chain(resources).chain(module.calls.values().map(|call| &call.block)).chain(others);
    let (mut whole, mut of_items) = (Reads::new(), Reads::new());
    for block in blocks.flat_map(|block| with_nested(block)) {
        if let Some(collection) = block.body.expr("for_each").filter(|expr| is_just(expr, "var", name)) {
            let iterator = if &*block.kind.text == "dynamic" { iterator_name(block)? } else { "each" };
            whole.followed.insert(collection.span);
            with_nested(block).into_iter().flat_map(expressions).for_each(|expr| of_items.add(expr, iterator, "value"));
        }
        expressions(block).for_each(|expr| whole.add(expr, "var", name));
    }
    module.locals.values().for_each(|local| whole.add(&local.value, "var", name));
    match (whole.keys?, of_items.keys?) {
        (keys, of_items) if of_items.is_empty() => (!keys.is_empty()).then(|| Type::Object(Rc::new(keys))),
        (keys, of_items) => keys.is_empty().then(|| Type::Map(Rc::new(Type::Object(Rc::new(of_items))))),
    }
}

struct Reads {
    /// `None` once a use may read any.
    keys: Option<BTreeMap<syntax::Text, AttributeType>>,
    /// The uses of the whole value that read no key, or one that is among `keys`.
    followed: HashSet<Span>,
}

impl Reads {
    fn new() -> Self {
        Self { keys: Some(BTreeMap::new()), followed: HashSet::new() }
    }

    /// Notes the uses of `root.member` within `expr`.
    fn add(&mut self, expr: &Expr, root: &str, member: &str) {
        expr.walk(&mut |expr, _| {
            let key = match (&expr.kind, expr.as_traversal()) {
                (ExprKind::Call(call), _) => match (&*call.name.text, &call.arguments[..]) {
                    ("lookup", [map, key, ..]) if is_just(map, root, member) => {
                        self.followed.insert(map.span);
                        key.as_str()
                    }
                    ("length", [collection]) => {
                        self.followed.insert(collection.span);
                        return;
                    }
                    _ => return,
                },
                (_, Some((name, steps)))
                    if &**name == root && steps.first().is_none_or(|step| step.name() == Some(member)) =>
                {
                    if self.followed.contains(&expr.span) {
                        return;
                    }
                    steps.get(1).and_then(|step| step.name())
                }
                _ => return,
            };
            match (key, &mut self.keys) {
                (Some(key), Some(keys)) => {
                    _ = keys.insert(key.into(), AttributeType { ty: Type::Any, default: Some(Value::null()) })
                }
                _ => self.keys = None,
            }
        });
    }
}

fn is_just(expr: &Expr, root: &str, member: &str) -> bool {
    matches!(expr.as_traversal(), Some((name, [step])) if &**name == root && step.name() == Some(member))
}

fn with_nested(block: &Block) -> Vec<&Block> {
    [block].into_iter().chain(block.body.blocks.iter().flat_map(|inner| with_nested(inner))).collect()
}

fn expressions(block: &Block) -> impl Iterator<Item = &Expr> {
    block.body.attributes.iter().map(|attribute| &attribute.value)
}
