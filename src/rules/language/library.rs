//! The definitions that a check may use: those that ship, and the user's own.

use std::rc::Rc;

use syntax::Text;

use super::definition::Definition;
use super::nodes::Nodes;
use super::shipped;

#[derive(Default)]
pub struct Library {
    /// Each with its kind and its name.
    own: Vec<(Text, Text, Rc<Definition>)>,
}

impl Library {
    /// The `function` or the `fact` of this name. The user's comes first, so that a new one of ours breaks nothing.
    pub(super) fn find(&self, kind: &str, name: &str) -> Option<Rc<Definition>> {
        let own = self.own.iter().find(|(own_kind, own_name, _)| (&**own_kind, &**own_name) == (kind, name));
        own.map(|(.., definition)| definition.clone()).or_else(|| shipped::find(kind, name))
    }

    pub(super) fn names<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a str> {
        let own = self.own.iter().filter(move |(own_kind, ..)| **own_kind == *kind).map(|(_, name, _)| &**name);
        own.chain(shipped::names(kind).map(|name| -> &'a str { name }))
    }

    /// Each `rule` or `view` that may be on one of `nodes`.
    pub(super) fn on(&self, kind: &str, nodes: &Nodes) -> Vec<Rc<Definition>> {
        let own = self.own.iter().filter(|(own_kind, ..)| **own_kind == *kind);
        shipped::on(kind, nodes.types()).into_iter().chain(own.map(|(.., definition)| definition.clone())).collect()
    }
}
