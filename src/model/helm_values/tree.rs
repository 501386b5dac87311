use std::collections::BTreeMap;

use syntax::{Span, Text};
use value::{Key, Value};

/// Longer lists are not built: an index alone could ask for 65,536 items.
const MOST_ITEMS: usize = 1_000;

/// Values in the course of merging. A value is taken apart only where a later layer reaches into it.
#[derive(Default)]
pub(super) enum Tree {
    #[default]
    Absent,
    /// As a values file or a map gave it.
    Given(Value),
    /// As a `set` gave it.
    Assigned(Value),
    Map {
        entries: BTreeMap<Text, Tree>,
        /// It may have keys that we do not know.
        is_open: bool,
        /// Where it was first written, and its key.
        spans: Option<(Span, Span)>,
    },
    List(Vec<Tree>),
}

impl Tree {
    /// Maps merge key by key, and anything else replaces.
    pub fn merge(&mut self, value: Value) {
        let merges = |_: &_| !matches!(self, Self::Absent) && self.as_map().is_some();
        let Some(later) = value.as_entries().filter(merges) else { return *self = Self::Given(value) };
        for (name, member) in later {
            if let Some(earlier) = self.member(&Key::Name(name.clone())) {
                earlier.merge(taken_out(&value, Key::Name(name.clone()), member));
            }
        }
    }

    /// Gives the value that stands in the way of `path`, and its depth, if Helm would stop at one.
    pub fn assign(&mut self, path: &[Key], value: Value) -> Option<(usize, Value)> {
        let (mut node, mut conflict) = (self, None);
        for (depth, key) in path.iter().enumerate() {
            let fits = match key {
                Key::Name(_) => node.as_map().is_some(),
                Key::Index(_) => node.as_list().is_some(),
            };
            // Helm overwrites an item of a list, and the order among `set` blocks is not defined.
            if let (false, Self::Given(found), Some(Key::Name(_))) = (fits, &*node, path[..depth].last()) {
                conflict = Some((depth, found.clone())).filter(|_| !found.is_unknown());
            }
            let is_unseen = !fits && matches!(node, Self::Given(found) | Self::Assigned(found) if found.is_unknown());
            if is_unseen || matches!(key, Key::Index(index) if *index >= MOST_ITEMS) {
                *node = Self::Given(Value::unseen("a list that is known in part"));
                return conflict;
            }
            if !fits {
                *node = Self::Absent;
            }
            node = node.member(key)?;
        }
        *node = Self::Assigned(value);
        conflict
    }

    pub fn into_value(self) -> Value {
        match self {
            Self::Absent => Value::null(),
            Self::Given(value) | Self::Assigned(value) => value,
            Self::List(items) => Value::tuple(items.into_iter().map(Self::into_value)),
            Self::Map { entries, is_open, spans } => {
                let entries = entries.into_iter().map(|(name, member)| (name, member.into_value())).collect();
                let map = if is_open { Value::partly_known(entries, "unknown values") } else { Value::object(entries) };
                spans.into_iter().fold(map, |map, (key, span)| map.written_at(span).keyed(key, span))
            }
        }
    }

    fn member(&mut self, key: &Key) -> Option<&mut Self> {
        match key {
            Key::Name(name) => {
                let is_open = self.as_map().is_some() && matches!(self, Self::Map { is_open: true, .. });
                let unseen = || if is_open { Self::Given(Value::unseen("unknown values")) } else { Self::Absent };
                Some(self.as_map()?.entry(name.clone()).or_insert_with(unseen))
            }
            Key::Index(index) => {
                let items = self.as_list()?;
                items.resize_with(items.len().max(index + 1), Self::default);
                items.get_mut(*index)
            }
        }
    }

    /// The entries, if this is a map or may be one.
    fn as_map(&mut self) -> Option<&mut BTreeMap<Text, Self>> {
        match self {
            Self::Absent => *self = Self::Map { entries: BTreeMap::new(), is_open: false, spans: None },
            Self::Given(value) | Self::Assigned(value) if value.is_unknown() || value.as_entries().is_some() => {
                let entries = value.known_entries().into_iter().flatten();
                let entries = entries
                    .map(|(name, member)| {
                        (name.clone(), Self::Given(taken_out(value, Key::Name(name.clone()), member)))
                    })
                    .collect();
                *self = Self::Map { entries, is_open: value.is_unknown(), spans: value.key_and_value_spans() };
            }
            _ => {}
        }
        if let Self::Map { entries, .. } = self { Some(entries) } else { None }
    }

    fn as_list(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Absent => *self = Self::List(Vec::new()),
            Self::Given(value) | Self::Assigned(value) => {
                let items = value.as_items()?.iter().enumerate();
                *self = Self::List(
                    items.map(|(index, item)| Self::Given(taken_out(value, Key::Index(index), item))).collect(),
                );
            }
            _ => {}
        }
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

/// A member keeps the trail and the mark of its own layer, as the merged map has those of none.
fn taken_out(container: &Value, key: Key, member: &Value) -> Value {
    match member.span() {
        Some(span) => member.clone().member_of(container, key, span),
        None => member.clone().sensitive_if(container.is_sensitive),
    }
}
