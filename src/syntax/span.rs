use std::ops::Range;

/// Twice the file's number, plus one if it is built in. Spans are much of a run's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

impl FileId {
    /// For offsets in text that is in no file. It counts as ours, so that no finding points at it.
    pub(super) const NONE: Self = Self(u32::MAX);

    pub(super) fn new(number: usize, is_builtin: bool) -> Self {
        Self(number as u32 * 2 + u32::from(is_builtin))
    }
}

/// A run of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, bytes: Range<usize>) -> Self {
        Self { file, start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Self {
        Self { end: last.end, ..self }
    }

    /// The empty span where this one starts.
    pub fn before(self) -> Self {
        Self { end: self.start, ..self }
    }

    /// The empty span where this one ends.
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }

    pub fn contains(self, inner: Span) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    pub fn overlaps(self, other: Span) -> bool {
        self.file == other.file && self.start <= other.end && other.start <= self.end
    }

    /// Whether the text is ours and not the user's, so that no finding may point at it.
    #[inline(always)]
    pub fn is_builtin(self) -> bool {
        self.file.0 % 2 == 1
    }
}
