//! Runs a rule or a view on all that it is on.

use std::collections::HashMap;

use model::View;
use syntax::Text;
use value::{Entries, Value};

use super::definition::{Clause, WrittenRule};
use super::finding;
use super::interpreter::{Interpreter, World};
use super::lists;
use super::logic::truth;
use super::nodes::{Node, Selected};
use crate::Context;

/// What `unique` met first under a key.
pub struct Earlier<'a> {
    node: Node<'a>,
    pub own: Value,
    /// The last item of its key.
    pub value: Value,
}

pub fn check(rule: &WrittenRule, world: World, cx: &mut Context) {
    for clause in &rule.clauses {
        let mut seen = HashMap::new();
        each_case(clause, world, &mut |scope| {
            let earlier = match scope.argument("unique") {
                Some(key) => repeated(scope, &key, &mut seen).map(Some),
                None => scope.argument("require").filter(|it| truth(it) == Some(false)).map(|_| None),
            };
            if let Some(earlier) = earlier {
                cx.report(finding::of(&scope.again(earlier.map(|it| it.own.clone())), earlier, cx));
            }
        });
    }
}

pub fn views(name: &Text, clause: &Clause, world: World) -> Vec<View> {
    let mut views = Vec::new();
    each_case(clause, world, &mut |scope| {
        let value = scope.argument("value").filter(|value| !value.is_null());
        views.extend(value.map(|value| View { name: name.clone(), site: scope.node.site.clone(), value }));
    });
    views
}

/// Visits each thing that `on` and `each` lead to, and for which `when` holds.
fn each_case<'a>(clause: &'a Clause, world: World<'a>, visit: &mut dyn FnMut(&Interpreter<'a>)) {
    for Selected { node, argument, value } in clause.paths().flat_map(|path| world.nodes.select(path)) {
        let names = [("self", value), ("resource", node.owner()), ("argument", argument.into())];
        let scope = |each: Option<Value>| {
            Interpreter::new(
                world,
                clause,
                node,
                names.iter().cloned().chain(each.map(|each| ("each", each))).collect(),
            )
        };
        let each = |(key, value)| Some(Value::object(Entries::from([("key".into(), key), ("value".into(), value)])));
        let elements = clause.expr("each").map(|collection| lists::pairs(&scope(None).value(collection)).0);
        for scope in elements.map_or(vec![None], |all| all.into_iter().map(each).collect()).into_iter().map(scope) {
            if scope.argument("when").is_none_or(|when| truth(&when) == Some(true)) {
                visit(&scope);
            }
        }
    }
}

fn repeated<'a, 's>(
    scope: &Interpreter<'a>,
    key: &Value,
    seen: &'s mut HashMap<String, Vec<Earlier<'a>>>,
) -> Option<&'s Earlier<'a>> {
    let (node, last, mut identity) = (scope.node, key.as_items().map_or(Some(key), <[_]>::last)?, String::new());
    scope.world.nodes.identity(key, node, &mut identity).filter(|_| !last.is_null())?;
    let earlier = seen.entry(identity).or_default();
    // Two that may not exist may exclude each other.
    let meets = |other: Node| other.site.is_certain && node.site.is_certain && other.is_beside(node);
    let position = earlier.iter().position(|it| it.node.is(node) || meets(it.node));
    if position.is_none() {
        earlier.push(Earlier { node, own: scope.named("self"), value: last.clone() });
    }
    earlier.get(position?)
}
