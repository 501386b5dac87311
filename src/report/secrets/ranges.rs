use std::ops::Range;

/// Runs of bytes, in order and apart.
#[derive(Clone, Default)]
pub struct Ranges(Vec<Range<usize>>);

impl Ranges {
    pub fn overlapping(&self, bytes: Range<usize>) -> impl Iterator<Item = &Range<usize>> {
        let first = self.0.partition_point(|range| range.end <= bytes.start);
        self.0[first..].iter().take_while(move |range| range.start < bytes.end)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).cloned().collect()
    }

    /// The same text, once each run of bytes has given way to one of the length beside it. They are in order.
    pub fn after_edits(&self, edits: &[(Range<usize>, usize)]) -> Self {
        let (mut moved, mut old, mut new) = (Vec::new(), 0, 0);
        for (bytes, length) in edits.iter().chain([&(usize::MAX..usize::MAX, 0)]) {
            let kept = self.overlapping(old..bytes.start);
            moved.extend(kept.map(|it| it.start.max(old) - old + new..it.end.min(bytes.start) - old + new));
            (old, new) = (bytes.end, (bytes.start - old).saturating_add(new + length));
        }
        moved.into_iter().collect()
    }

    pub fn covers(&self, bytes: Range<usize>) -> bool {
        self.overlapping(bytes.clone()).next().is_some_and(|range| range.start <= bytes.start && bytes.end <= range.end)
    }
}

impl FromIterator<Range<usize>> for Ranges {
    fn from_iter<I: IntoIterator<Item = Range<usize>>>(ranges: I) -> Self {
        let mut ranges: Vec<_> = ranges.into_iter().filter(|range| !range.is_empty()).collect();
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, kept| {
            let is_joined = next.start <= kept.end;
            if is_joined {
                kept.end = kept.end.max(next.end);
            }
            is_joined
        });
        Self(ranges)
    }
}
