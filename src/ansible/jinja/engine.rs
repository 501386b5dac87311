use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use syntax::{FileId, SourceFile, Text, limits};

use super::parse::{self, Delimiters, Refusal};
use super::tree::{Expression, Parsed, Statement};

pub(super) type Compiled<T> = Rc<Result<Parsed<T>, Refusal>>;
type Cache<K, T> = RefCell<FxHashMap<K, Compiled<T>>>;

/// What all evaluations share: each text is parsed once, and the work is counted.
#[derive(Default)]
pub struct Engine {
    templates: Cache<Text, Vec<Statement>>,
    files: Cache<(FileId, Delimiters), Vec<Statement>>,
    conditions: Cache<Text, Expression>,
    steps: Cell<usize>,
}

impl Engine {
    /// Starts the count anew from `steps`, and gives what it was.
    pub fn count_from(&self, steps: usize) -> usize {
        self.steps.replace(steps)
    }

    pub fn spend(&self, steps: usize) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps.get() > limits::STEPS
    }

    pub(super) fn template(&self, text: &Text) -> Compiled<Vec<Statement>> {
        let parse = || parse::template(text, Delimiters::default(), true).into();
        self.templates.borrow_mut().entry(text.clone()).or_insert_with(parse).clone()
    }

    pub(super) fn file(&self, file: &SourceFile, delimiters: &Delimiters) -> Compiled<Vec<Statement>> {
        let parse = || parse::template(&file.text, delimiters.clone(), false).into();
        self.files.borrow_mut().entry((file.id, delimiters.clone())).or_insert_with(parse).clone()
    }

    pub(super) fn condition(&self, text: &Text) -> Compiled<Expression> {
        self.conditions.borrow_mut().entry(text.clone()).or_insert_with(|| parse::condition(text).into()).clone()
    }
}
