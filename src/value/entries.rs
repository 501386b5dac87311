use std::ops::Deref;

use syntax::Text;

use super::Value;

const MOST_SCANNED: usize = 24;

/// The entries of a map or an object, in the order of their keys. Most are few, and a B-tree would be mostly room.
#[derive(Clone, Debug, Default)]
pub struct Entries(Vec<(Text, Value)>);

impl Entries {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn get_key_value(&self, key: &str) -> Option<&(Text, Value)> {
        self.position(key).map(|index| &self.0[index])
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        self.position(key).map(|index| &mut self.0[index].1)
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.get_key_value(key).map(|(_, value)| value)
    }

    pub fn contains_key(&self, key: &str) -> bool {
        self.position(key).is_some()
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = &Text> + Clone {
        self.0.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.0.iter_mut().map(|(_, value)| value)
    }

    pub fn retain(&mut self, keep: impl Fn(&Text, &Value) -> bool) {
        self.0.retain(|(key, value)| keep(key, value));
    }

    /// Each call takes time for all the entries, so many are best added at once.
    pub fn extend(&mut self, later: impl IntoIterator<Item = (Text, Value)>) {
        self.0.extend(later);
        *self = std::mem::take(&mut self.0).into();
    }

    fn position(&self, key: &str) -> Option<usize> {
        // Unequal keys mostly differ in length, which is far quicker to tell than their order.
        match self.0.len() {
            ..=MOST_SCANNED => self.0.iter().position(|(own, _)| **own == *key),
            _ => self.0.binary_search_by(|(own, _)| str::cmp(own, key)).ok(),
        }
    }
}

/// Of two entries with one key, the last wins.
impl From<Vec<(Text, Value)>> for Entries {
    fn from(mut entries: Vec<(Text, Value)>) -> Self {
        if !entries.is_sorted_by(|(a, _), (b, _)| a < b) {
            entries.sort_by(|(a, _), (b, _)| a.cmp(b));
            entries.dedup_by(|later, kept| {
                let is_repeat = later.0 == kept.0;
                if is_repeat {
                    std::mem::swap(later, kept);
                }
                is_repeat
            });
        }
        entries.shrink_to_fit();
        Self(entries)
    }
}

impl FromIterator<(Text, Value)> for Entries {
    fn from_iter<I: IntoIterator<Item = (Text, Value)>>(entries: I) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<const N: usize> From<[(Text, Value); N]> for Entries {
    fn from(entries: [(Text, Value); N]) -> Self {
        Vec::from(entries).into()
    }
}

impl Deref for Entries {
    type Target = [(Text, Value)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl IntoIterator for Entries {
    type Item = (Text, Value);
    type IntoIter = std::vec::IntoIter<(Text, Value)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Entries {
    type Item = &'a (Text, Value);
    type IntoIter = std::slice::Iter<'a, (Text, Value)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

#[test]
fn entries_are_those_that_a_b_tree_would_hold() {
    let mut random = fastrand::Rng::with_seed(1);
    for length in 0..100usize {
        let written: Vec<(Text, usize)> =
            (0..length).map(|place| (random.u8(..40).to_string().into(), place)).collect();
        let expected = std::collections::BTreeMap::from_iter(written.clone());
        let mut written = written.into_iter().map(|(key, place)| (key, Value::from(place)));
        let mut entries: Entries = written.by_ref().take(length / 2).collect();
        entries.extend(written);
        assert!(entries.keys().eq(expected.keys()));
        assert!(expected.iter().all(|(key, place)| entries.get(key).unwrap().equals(&(*place).into()) == Some(true)));
    }
}
