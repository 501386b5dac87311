//! Reads a resource's lists and nested blocks.

use model::{Field, Link};
use value::Value;

pub fn links<T>(list: Field) -> Vec<Link<T>> {
    list.listed().into_iter().map(Link::to).collect()
}

/// The first of a kind of nested block, which is absent if there is none.
pub fn block(blocks: Field) -> Field {
    match blocks.items() {
        Some(items) => items.into_iter().next().unwrap_or(Field::absent(blocks.span)),
        None => blocks,
    }
}

/// Whether a nested block is there, as a setting.
pub fn presence(blocks: &Field) -> Field {
    let is_there = blocks.items().map(|items| !items.is_empty());
    Field {
        value: is_there.map_or_else(|| Value::unseen("a dynamic block is undecided"), Value::from),
        span: blocks.span,
    }
}
