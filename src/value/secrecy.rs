//! Which values must never be printed.
//!
//! Terraform's `sensitive` is part of the language, and decides what `for_each` and outputs accept. This mark decides
//! only what a report shows. A value gets it where it is written, and hands it to all that is made from it.

use std::rc::Rc;

use syntax::Text;

use super::collection::Contents;
use super::secret_names::{names_reference, names_secret};
use super::{Data, Entries, Mapping, Sequence, Value};

/// Marking copies a collection. In a heavier one, members are marked as they are taken out.
const MOST_WEIGHT_COPIED: usize = 2_000;
/// Functions that do not look at the values in a collection.
const BLIND_TO_MEMBERS: [&str; 2] = ["keys", "length"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Secrecy {
    #[default]
    None,
    /// There is a secret in it, so what is decoded from it may be public in part.
    Partly,
    Wholly,
}

impl Value {
    pub fn is_secret(&self) -> bool {
        self.is_sensitive || self.secrecy != Secrecy::None
    }

    /// Whether it is secret, or has a secret at any depth.
    pub fn has_secret(&self) -> bool {
        let contents = self.contents();
        contents.has_sensitive || contents.has_secret
    }

    /// Whether it is secret, or a list of which an item is.
    pub fn shows_secret(&self) -> bool {
        self.is_secret() || self.has_secret() && self.as_items().is_some_and(|items| items.iter().any(Self::is_secret))
    }

    /// This value, with all that is in it marked. What we do not know at all cannot be given away.
    pub fn secret(self) -> Self {
        if !self.may_become_secret() {
            return self;
        }
        let mark = |key: Option<&Text>, member: &Value| member.clone().secret_if(!key.is_some_and(names_reference));
        let marked = if self.weight() <= MOST_WEIGHT_COPIED { self.with_members(&mark) } else { self };
        Self { secrecy: Secrecy::Wholly, ..marked }
    }

    pub fn secret_if(self, is_secret: bool) -> Self {
        if is_secret { self.secret() } else { self }
    }

    /// This value as that of a variable, a local or a file, whose name may say that it is a secret.
    pub fn named(self, name: &str) -> Self {
        let is_secret = self.may_become_secret() && names_secret(name);
        self.secret_if(is_secret)
    }

    /// This value, which stands for `whole` or for a part of it.
    pub fn secret_like(self, whole: &Value) -> Self {
        self.secret_if(whole.is_wholly_secret())
    }

    pub(super) fn is_wholly_secret(&self) -> bool {
        self.secrecy == Secrecy::Wholly
    }

    /// This result of `function`. Members that it merely hands on keep their own marks.
    pub fn made_from(self, function: &str, arguments: &[Value]) -> Self {
        let is_of_secret = arguments.iter().any(|argument| argument.contents().has_secret);
        if !is_of_secret || BLIND_TO_MEMBERS.contains(&function) {
            return self;
        }
        let is_decoded = !self.outer_type().is_primitive() && matches!(arguments, [text] if text.as_str().is_some());
        if is_decoded && arguments[0].is_wholly_secret() { self.secret() } else { self.with_new_parts_secret() }
    }

    fn with_new_parts_secret(self) -> Self {
        match self.data {
            Data::String(_) | Data::Number(_) => self.partly_secret_if(true),
            _ => self.with_members(&|_, member| match member.span().is_some() {
                true => member.clone(),
                false => member.clone().with_new_parts_secret(),
            }),
        }
    }

    pub(super) fn partly_secret_if(self, has_secret: bool) -> Self {
        Self { secrecy: self.secrecy.max(if has_secret { Secrecy::Partly } else { Secrecy::None }), ..self }
    }

    fn may_become_secret(&self) -> bool {
        match self.data {
            Data::Null(_) | Data::Bool(_) => false,
            Data::Unknown(_) if self.joined_from().is_none() => false,
            _ => self.secrecy != Secrecy::Wholly,
        }
    }

    fn with_members(self, change: &dyn Fn(Option<&Text>, &Value) -> Value) -> Self {
        let data = match &self.data {
            Data::Sequence(old) => {
                let items = Vec::from_iter(old.items.iter().map(|item| change(None, item)));
                let contents = Contents { has_secret: Contents::of(items.iter()).has_secret, ..old.contents };
                Data::Sequence(Rc::new(Sequence { kind: old.kind.clone(), items, contents }))
            }
            Data::Mapping(old) => {
                let entries =
                    Entries::from_iter(old.entries.iter().map(|(key, it)| (key.clone(), change(Some(key), it))));
                let contents = Contents { has_secret: Contents::of(entries.values()).has_secret, ..old.contents };
                Data::Mapping(Rc::new(Mapping { kind: old.kind.clone(), entries, contents }))
            }
            _ => return self,
        };
        Self { data, ..self }
    }
}

/// Marks the entries whose key names a secret, the `value` beside such a `name`, and the data of a Kubernetes Secret.
pub(super) fn mark_entries(entries: &mut Entries) {
    for index in 0..entries.len() {
        let (key, value) = &entries[index];
        let beside = |key| entries.get(key).and_then(Value::as_str);
        let is_secret = value.may_become_secret()
            && match &**key {
                "value" => beside("name").is_some_and(names_secret),
                "data" => beside("kind") == Some("Secret"),
                key => names_secret(key),
            };
        if is_secret && let Some(value) = entries.values_mut().nth(index) {
            *value = value.clone().secret();
        }
    }
}

#[cfg(test)]
mod tests {
    use syntax::{MemoryFileSystem, Sources};

    use super::*;

    fn object<const N: usize>(entries: [(&str, Value); N]) -> Value {
        Value::object(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    fn member<'a>(value: &'a Value, path: &[&str]) -> &'a Value {
        path.iter().fold(value, |value, key| value.as_entries().unwrap().get(key).unwrap())
    }

    #[test]
    fn a_key_marks_all_that_is_under_it_but_names() {
        let secrets = object([("db", "a".into()), ("name", "b".into())]);
        let value = object([("secrets", secrets), ("user", "c".into())]);
        assert!(value.has_secret() && !value.is_secret() && !value.has_sensitive());
        let paths: [&[&str]; 3] = [&["secrets", "db"], &["secrets", "name"], &["user"]];
        assert_eq!(paths.map(|path| member(&value, path).is_secret()), [true, false, false]);
    }

    #[test]
    fn what_is_made_from_a_secret_is_one_and_what_is_handed_on_is_not() {
        let span = Sources::new(MemoryFileSystem::default()).add("main.tf", "").span();
        let (secret, public) = (Value::from("a").secret(), Value::from("b").written_at(span));
        let result = Value::tuple(["A".into(), public.clone()]).computed("f", vec![secret, public], span);
        assert_eq!(result.to_string(), "[(sensitive), \"b\"]");
    }
}
