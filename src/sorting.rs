//! Stable sorts that share their code. Each call of the standard ones compiles to kilobytes of its own.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is computed once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        permute(order(self.len(), &|a, b| compare(&self[a], &self[b])), &mut |a, b| self.swap(a, b));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        permute(order(self.len(), &|a, b| keys[a].cmp(&keys[b])), &mut |a, b| self.swap(a, b));
    }
}

pub trait Inserted: Iterator + Sized {
    /// `collect` for a B-tree, without the sort that it starts with.
    fn inserted<Tree: Default + Extend<Self::Item>>(self) -> Tree {
        let mut tree = Tree::default();
        tree.extend(self);
        tree
    }
}

impl<I: Iterator> Inserted for I {}

/// For each place, where its item is now.
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..length).collect();
    places.sort_by(|a, b| compare(*a, *b));
    places
}

fn permute(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while let from = std::mem::replace(&mut order[place], place)
            && from != start
        {
            swap(place, from);
            place = from;
        }
    }
}

#[test]
fn it_sorts_as_the_standard_library_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for length in 0..200 {
        let mut ours: Vec<_> = (0..length).map(|place| (random.u8(..20), place)).collect();
        let mut standard = ours.clone();
        ours.arrange_by_key(|(key, _)| *key);
        standard.sort_by_key(|(key, _)| *key);
        assert_eq!(ours, standard);
    }
}
