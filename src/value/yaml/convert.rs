use std::rc::Rc;

use syntax::yaml::{Node, NodeKind, Style};
use syntax::{Span, Text};

use super::rendering::Rendering;
use super::{Dialect, scalar};
use crate::{Cause, Type, Value};

/// For Ansible, the call in the origin of a value that is tagged `!unsafe`, and of a number that Python holds as a float.
pub const UNSAFE: &str = "!unsafe";
pub const FLOAT: &str = "float";

/// The value of a node of a file. What the tool would refuse is unknown.
pub fn to_value(node: &Node, dialect: Dialect) -> Value {
    Conversion::new(dialect, None).value(node)
}

pub(super) struct Conversion<'a> {
    dialect: Dialect,
    /// Present when the nodes are of computed text, and their spans are offsets in it.
    rendering: Option<&'a Rendering>,
    /// The first node that the tool refuses, and why.
    pub refusal: Option<(Span, &'static str)>,
}

impl<'a> Conversion<'a> {
    pub fn new(dialect: Dialect, rendering: Option<&'a Rendering>) -> Self {
        Self { dialect, rendering, refusal: None }
    }

    pub fn value(&mut self, node: &Node) -> Value {
        let value = match (&node.kind, node.tag.as_deref()) {
            (_, Some(tag)) if self.dialect == Dialect::Terraform && !TERRAFORM_TAGS.contains(&tag) => {
                self.refuse(node, "this tag is not supported")
            }
            (_, Some("!vault" | "!vault-encrypted")) if self.dialect == Dialect::Ansible => {
                Value::unknown(Type::String, Cause::Unseen("encrypted with Ansible Vault")).sensitive_if(true)
            }
            (NodeKind::Scalar(text, Style::Plain), _) if text.is_empty() && self.may_go_on(node) => {
                Value::unseen("unknown lines of YAML")
            }
            (NodeKind::Sequence(items), _) if self.may_go_on(node) => {
                let known = Value::tuple(items.iter().map(|item| self.value(item)));
                let rest = Value::unseen("unknown lines of YAML");
                return self
                    .place(node)
                    .map_or(rest.clone(), |span| rest.clone().computed("concat", vec![known, rest], span));
            }
            (NodeKind::Scalar(text, style), tag) => {
                let value = self.scalar(text, *style, tag);
                match self.rendering {
                    Some(rendering) => return rendering.scalar(value, text, *style, node.span.bytes()),
                    None => value,
                }
            }
            (NodeKind::Sequence(items), _) => Value::tuple(items.iter().map(|item| self.value(item))),
            (NodeKind::Mapping(written), _) => self.mapping(node, written),
        };
        let is_float = || value.as_number().is_some() && node.as_str().is_some_and(|text| text.contains('.'));
        match (self.place(node), self.dialect) {
            (Some(span), Dialect::Ansible) if node.tag.as_deref() == Some(UNSAFE) => {
                value.computed(UNSAFE, Vec::new(), span)
            }
            (Some(span), Dialect::Ansible) if is_float() => value.computed(FLOAT, Vec::new(), span),
            (Some(span), _) => value.written_at(span),
            (None, _) => value,
        }
    }

    fn scalar(&self, text: &Text, style: Style, tag: Option<&str>) -> Value {
        let is_typed = match tag {
            None => style == Style::Plain,
            Some("!!null" | "!!bool" | "!!int" | "!!float" | "!!timestamp") => {
                style == Style::Plain || self.dialect != Dialect::Terraform
            }
            Some("!!binary") if self.dialect != Dialect::Terraform => return Value::unseen("binary data"),
            Some(_) => false,
        };
        if is_typed { scalar::typed(text, self.dialect) } else { text.clone().into() }
    }

    fn mapping(&mut self, node: &Node, written: &[(Rc<Node>, Rc<Node>)]) -> Value {
        let (mut entries, mut merged) = (Vec::new(), Vec::new());
        let mut is_whole = !self.rendering.is_some_and(|rendering| rendering.may_add_keys(node.span.bytes()));
        is_whole &= !self.may_go_on(node);
        for (key, value) in written {
            if key.is_merge_key() || self.dialect == Dialect::Terraform && key.as_str() == Some("<<") {
                // Only PyYAML lets a key that comes before `<<` win, as the standard asks.
                is_whole &=
                    self.merge(value, if self.dialect == Dialect::Ansible { &mut merged } else { &mut entries });
                continue;
            }
            let Some(name) = self.key(key) else {
                is_whole = false;
                continue;
            };
            let value = match (self.value(value), self.place(key).zip(self.place(value))) {
                (value, Some((key_span, span))) => value.keyed(key_span, span),
                (value, None) => value,
            };
            entries.push((name, value));
        }
        let entries = merged.into_iter().chain(entries).collect();
        if is_whole { Value::object(entries) } else { Value::partly_known(entries, "YAML with unknown keys") }
    }

    fn key(&mut self, key: &Node) -> Option<Text> {
        let value = self.value(key);
        if key.as_str().is_none() {
            self.refuse(key, "a list or a map cannot be a key; text that starts with `{` or `[` needs quotes");
        } else if value.is_null() && self.dialect != Dialect::Ansible {
            self.refuse(key, "a key cannot be null");
        }
        value.to_text()
    }

    /// Adds what `<<` stands for, and tells whether all of it is known.
    fn merge(&mut self, node: &Node, entries: &mut Vec<(Text, Value)>) -> bool {
        let merged = self.value(node);
        let list = merged.as_items().filter(|_| self.dialect != Dialect::Terraform);
        let mut is_whole = true;
        for mapping in list.unwrap_or(std::slice::from_ref(&merged)).iter().rev() {
            match mapping.as_entries() {
                Some(more) => entries.extend_from_slice(more),
                None if mapping.is_unknown() => is_whole = false,
                None => {
                    self.refuse(node, "`<<` takes a map");
                    is_whole = false;
                }
            }
        }
        is_whole
    }

    fn refuse(&mut self, node: &Node, why: &'static str) -> Value {
        self.refusal.get_or_insert((node.span, why));
        Value::unseen("YAML that does not load")
    }

    fn may_go_on(&self, node: &Node) -> bool {
        self.rendering.is_some_and(|rendering| rendering.may_go_on(node.span.end as usize))
    }

    fn place(&self, node: &Node) -> Option<Span> {
        self.rendering.map_or(Some(node.span), |rendering| rendering.place(node.span.bytes()))
    }
}

const TERRAFORM_TAGS: &[&str] =
    &["!!str", "!!null", "!!bool", "!!int", "!!float", "!!timestamp", "!!binary", "!!seq", "!!map", "!!merge"];
