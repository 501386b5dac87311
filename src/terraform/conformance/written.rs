//! One view of a body's arguments, whether it is native syntax, JSON or an object.

use std::collections::BTreeMap;
use std::rc::Rc;

use syntax::hcl::{Attribute, Block, Body, Expr, ExprKind};
use syntax::{Span, Text};

use super::Written;

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Body(&'a Body),
    Object(&'a [(Expr, Expr)]),
}

/// All that a body says under one name.
pub struct Argument<'a> {
    pub name: &'a Text,
    /// Where the name first stands.
    pub span: Span,
    pub value: Option<&'a Expr>,
    attribute: Option<&'a Rc<Attribute>>,
    pub blocks: Vec<&'a Rc<Block>>,
}

impl<'a> Content<'a> {
    pub fn arguments(self) -> BTreeMap<&'a str, Argument<'a>> {
        let mut arguments = BTreeMap::new();
        let new = |name, span, value, attribute| Argument { name, span, value, attribute, blocks: Vec::new() };
        match self {
            Self::Body(body) => {
                for attribute in &body.attributes {
                    let name = &attribute.name;
                    arguments.insert(&*name.text, new(&name.text, name.span, Some(&attribute.value), Some(attribute)));
                }
                for block in &body.blocks {
                    let name = block.labels.first().filter(|_| is_dynamic(block)).unwrap_or(&block.kind);
                    let argument = arguments.entry(&*name.text).or_insert(new(&name.text, name.span, None, None));
                    argument.blocks.push(block);
                }
            }
            Self::Object(entries) => {
                for (key, value) in entries {
                    if let ExprKind::String(name) = &key.kind {
                        arguments.insert(&**name, new(name, key.span, Some(value), None));
                    }
                }
            }
        }
        arguments
    }

    /// The object literals that `expr` is or lists.
    pub fn objects(expr: &'a Expr) -> impl Iterator<Item = (Span, Self)> + Clone {
        let items = if let ExprKind::Tuple(items) = &expr.kind { items } else { std::slice::from_ref(expr) };
        items.iter().filter_map(|item| match &item.kind {
            ExprKind::Object(entries) => Some((Span { end: item.span.start + 1, ..item.span }, Self::Object(entries))),
            _ => None,
        })
    }
}

impl Argument<'_> {
    pub fn written(&self) -> Written {
        match (self.attribute, self.value) {
            (Some(attribute), _) => Written::Attribute(attribute.clone()),
            (None, Some(value)) => Written::Key(self.span.to(value.span)),
            (None, None) => self.written_blocks(),
        }
    }

    pub fn written_blocks(&self) -> Written {
        Written::Blocks(self.blocks.iter().copied().cloned().collect())
    }
}

pub fn is_dynamic(block: &Block) -> bool {
    &*block.kind.text == "dynamic"
}

/// The block itself, or the `content` of a `dynamic` one.
pub fn content_of(block: &Rc<Block>) -> Option<&Rc<Block>> {
    if is_dynamic(block) { block.body.blocks("content").next() } else { Some(block) }
}
