//! Runs one rule on all that it is on.

use std::collections::HashMap;

use syntax::Text;
use terraform::expression::Environment;
use value::{Entries, Value};

use super::definition::WrittenRule;
use super::finding;
use super::interpreter::Interpreter;
use super::lists;
use super::logic::truth;
use super::nodes::{Node, Nodes};
use crate::Context;

/// What was seen first under each key of `unique`: its node, its `self` and the last part of its key.
type Seen<'a> = HashMap<String, Vec<(Node<'a>, Value, Value)>>;

pub fn run<'a>(rule: &'a WrittenRule, nodes: &'a Nodes<'a>, environment: &'a Environment<'a>, cx: &mut Context) {
    let mut seen = Seen::new();
    for path in rule.on.iter().map(|selector| selector.path()) {
        for node in nodes.of_type(path) {
            if rule.first_run_only && node.instance.is_some_and(|it| nodes.root.may_import(&it.resource)) {
                continue;
            }
            let scope = |names| Interpreter::new(environment, nodes, node, rule, names);
            for item in node.items_at(path).known {
                let names = vec![("self".into(), item.clone()), ("resource".into(), node.value())];
                for mut names in with_each(&scope(names.clone()), names) {
                    let Some(other) = fault(&scope(names.clone()), &item, &mut seen) else { continue };
                    names.extend(other.iter().map(|(other, _)| ("other".into(), other.clone())));
                    cx.report(finding::of(&scope(names), &item, other.map(|(_, key)| key), cx));
                }
            }
        }
    }
}

/// `names` once, or with `each` for every element of the rule's `each`.
fn with_each(scope: &Interpreter, names: Vec<(Text, Value)>) -> Vec<Vec<(Text, Value)>> {
    let Some(collection) = scope.argument("each") else { return vec![names] };
    let each = |(key, value)| Value::object(Entries::from([("key".into(), key), ("value".into(), value)]));
    lists::pairs(&collection).0.into_iter().map(|pair| [&names[..], &[("each".into(), each(pair))]].concat()).collect()
}

/// `Some` where the rule is certainly broken. For `unique` it holds the earlier `self` and the last part of its key.
fn fault<'a>(scope: &Interpreter<'a>, item: &Value, seen: &mut Seen<'a>) -> Option<Option<(Value, Value)>> {
    if scope.argument("when").is_some_and(|when| truth(&when) != Some(true)) {
        return None;
    }
    let Some(key) = scope.argument("unique") else {
        return (truth(&scope.argument("require")?) == Some(false)).then_some(None);
    };
    let last = key.as_items().map_or(Some(&key), <[_]>::last)?;
    // Two that may not exist may exclude each other.
    let (node, mut identity) = (scope.node, String::new());
    scope.nodes.identity(&key, &mut identity).filter(|_| node.site.is_certain && !last.is_null())?;
    let earlier = seen.entry(identity).or_default();
    if let Some((_, other, key)) = earlier.iter().find(|(other, ..)| other.is(node) || other.is_beside(node)) {
        return Some(Some((other.clone(), key.clone())));
    }
    earlier.push((node, item.clone(), last.clone()));
    None
}
