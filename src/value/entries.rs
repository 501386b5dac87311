use std::collections::{BTreeMap, btree_map};
use std::ops::{Deref, DerefMut};

use super::Value;
use crate::source::Text;

/// The entries of a map or an object. A bare `BTreeMap` would compile a sort of its own for each `collect`.
#[derive(Clone, Debug, Default)]
pub struct Entries(BTreeMap<Text, Value>);

impl Entries {
    pub fn new() -> Self {
        Self::default()
    }
}

impl FromIterator<(Text, Value)> for Entries {
    fn from_iter<I: IntoIterator<Item = (Text, Value)>>(entries: I) -> Self {
        Self(BTreeMap::from_iter(Vec::from_iter(entries)))
    }
}

impl<const N: usize> From<[(Text, Value); N]> for Entries {
    fn from(entries: [(Text, Value); N]) -> Self {
        Self::from_iter(entries)
    }
}

impl Deref for Entries {
    type Target = BTreeMap<Text, Value>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Entries {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl IntoIterator for Entries {
    type Item = (Text, Value);
    type IntoIter = btree_map::IntoIter<Text, Value>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Entries {
    type Item = (&'a Text, &'a Value);
    type IntoIter = btree_map::Iter<'a, Text, Value>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
