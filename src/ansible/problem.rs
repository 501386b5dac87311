use std::rc::Rc;

use diagnostic::{Finding, Place};
use syntax::{Entry, Span};
use value::Value;

/// Something that stops Ansible before it reaches a module.
pub struct Problem {
    pub span: Span,
    pub fault: Fault,
    pub place: Place,
    /// False where the task may be skipped, or its failure forgiven.
    pub is_certain: bool,
}

impl Problem {
    pub fn finding(&self, message: String) -> Finding {
        Finding::new(self.span, message).place(&self.place).warning_unless(self.is_certain)
    }
}

pub enum Fault {
    /// `neighbours` are the files in the folder where it was looked for first.
    ImportNotFound {
        name: Value,
        neighbours: Rc<[Entry]>,
    },
    LoopNotList {
        value: Value,
    },
    RecursiveVariable {
        template: Value,
    },
}
