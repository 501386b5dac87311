//! Notes what the expressions of one file evaluate to, for an editor to show. Every language's evaluator reports here.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use syntax::{FileId, Span};

use super::Value;

/// An expression in a loop, or in a resource with many instances, has any number of values.
pub const MOST_VALUES: usize = 12;

/// The run that is being evaluated.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// With all inputs unknown.
    #[default]
    Validation,
    /// With the tfvars file or inventory that is named, where there is a choice.
    Run(Option<String>),
}

/// Of each expression, the first values in each round. One more than `MOST_VALUES` says that there are others.
pub type Seen = BTreeMap<Span, BTreeMap<Round, Vec<Value>>>;

thread_local! {
    static FILE: Cell<Option<FileId>> = const { Cell::new(None) };
    static NOTES: RefCell<(Round, Seen)> = RefCell::default();
}

/// What the expressions of `file` evaluate to during `work`.
pub fn file<T>(file: FileId, work: impl FnOnce() -> T) -> (T, Seen) {
    FILE.set(Some(file));
    let result = work();
    FILE.set(None);
    (result, NOTES.take().1)
}

pub fn enter(round: impl FnOnce() -> Round) {
    if FILE.get().is_some() {
        NOTES.with_borrow_mut(|(current, _)| *current = round());
    }
}

#[inline]
pub fn note(span: Span, value: &Value) {
    if FILE.get() == Some(span.file) {
        keep(span, value);
    }
}

#[cold]
fn keep(span: Span, value: &Value) {
    NOTES.with_borrow_mut(|(round, seen)| {
        let values = seen.entry(span).or_default().entry(round.clone()).or_default();
        if values.len() <= MOST_VALUES && !values.iter().any(|earlier| earlier.is_same_as(value)) {
            values.push(value.clone());
        }
    });
}
