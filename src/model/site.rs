use std::rc::Rc;

use diagnostic::Traced;
use diagnostic::{Finding, Message, Place, Run};
use syntax::Span;
use value::{Reference, Subject, SubjectKind, Value};

use super::{Field, StepId};

/// The resource instance, provider configuration or task that asks for something.
#[derive(Clone, Debug)]
pub struct Site {
    pub subject: Rc<Subject>,
    /// The block's header or the task's module name. Within a registry module, the header of its call.
    pub span: Span,
    pub place: Place,
    pub step: StepId,
    /// False under a `count`, `for_each` or `when` that we cannot decide. Two such sites may exclude each other.
    pub is_certain: bool,
}

impl Site {
    /// A finding about `field`, with its trail. It is at most a warning where the site may not exist.
    pub fn finding(&self, field: &Field, message: impl Into<Message>) -> Finding {
        self.finding_at(field.span, message).trail(&field.value)
    }

    /// A finding about the site as a whole.
    pub fn finding_here(&self, message: impl Into<Message>) -> Finding {
        self.finding_at(self.span, message)
    }

    /// A finding about a place that has no value to follow, such as a name.
    pub fn finding_at(&self, span: Span, message: impl Into<Message>) -> Finding {
        Finding::new(span, message).place(&self.place).warning_unless(self.is_certain)
    }

    pub fn is(&self, other: &Site) -> bool {
        Rc::ptr_eq(&self.subject, &other.subject)
    }

    pub fn is_in(&self, run: &Rc<Run>) -> bool {
        Rc::ptr_eq(&self.place.run, run)
    }

    /// A record of what exists, which has no place that may be shown.
    pub fn is_fact(&self) -> bool {
        self.span.is_builtin()
    }

    /// Whether the site is in a Terraform module whose caller leaves `field` to a default.
    pub fn takes_default(&self, field: &Field) -> bool {
        let call = self.place.calls.last().filter(|_| self.subject.kind == SubjectKind::Resource);
        let is_from_caller = |call: &Span| field.value.spans().iter().any(|span| span.file == call.file);
        field.is_default()
            || call.is_some_and(|call| !is_from_caller(call)) && field.value.made_at() != Some(field.span)
    }

    /// As in `subnet "nodes"`, or else its address.
    pub fn called(&self, kind: &str, name: &Field) -> String {
        if name.is_name() { format!("{kind} {name}") } else { format!("`{}`", self.place.address) }
    }

    /// The attribute of this site that `value` is, if it is one.
    pub fn read_by(&self, value: &Value) -> Option<Reference> {
        value.references().into_iter().find(|reference| Rc::ptr_eq(&reference.subject, &self.subject))
    }
}
