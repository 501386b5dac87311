use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use syntax::Span;

use super::Field;
use super::settings::Unset;

/// A setting that names something else: by reference, bare name, path or id. Linking finds the target.
pub struct Link<T> {
    pub field: Field,
    pub(super) target: OnceCell<Match<T>>,
}

/// What a name was found to stand for.
pub struct Match<T> {
    pub item: Rc<T>,
    /// False where a namesake may be meant, such as one in a project that we do not know.
    pub is_certain: bool,
}

impl<T> Link<T> {
    pub fn to(field: Field) -> Self {
        Self { field, target: OnceCell::new() }
    }

    pub fn target(&self) -> Option<&Match<T>> {
        self.target.get()
    }

    /// The first target that is found stays.
    pub(super) fn set(&self, target: Option<Match<T>>) {
        if let Some(target) = target {
            self.target.get_or_init(|| target);
        }
    }
}

impl<T> Match<T> {
    pub(super) fn certain(item: &Rc<T>) -> Self {
        Self { item: item.clone(), is_certain: true }
    }
}

impl<T> Unset for Link<T> {
    fn unset(span: Span) -> Self {
        Self::to(Field::absent(span))
    }
}

impl<T> Clone for Match<T> {
    fn clone(&self) -> Self {
        Self { item: self.item.clone(), is_certain: self.is_certain }
    }
}

impl<T> Deref for Match<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.item
    }
}
