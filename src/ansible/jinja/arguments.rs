use syntax::{Span, Text};
use value::Value;

use super::python;

/// What a filter, test, method or function is called with. What it is applied to is at position 0.
#[derive(Clone)]
pub struct Arguments {
    pub positional: Vec<Value>,
    pub named: Vec<(Text, Value)>,
    pub span: Span,
}

/// A filter or method: its name, its parameters after the input, and what it computes.
pub type Callable = (&'static str, &'static [&'static str], fn(&Arguments) -> Option<Value>);

/// Stands for any number of parameters.
pub const ANY: &[&str] = &["*"];

impl Arguments {
    pub fn input(&self) -> Option<&Value> {
        self.positional.first()
    }

    pub fn rest(&self) -> &[Value] {
        self.positional.get(1..).unwrap_or_default()
    }

    pub fn named(&self, name: &str) -> Option<&Value> {
        self.named.iter().find(|(given, _)| **given == *name).map(|(_, value)| value)
    }

    pub fn get(&self, position: usize, name: &str) -> Option<&Value> {
        self.positional.get(position).or_else(|| self.named(name))
    }

    pub fn text(&self, position: usize) -> Option<Text> {
        python::text(self.positional.get(position)?)
    }

    /// An optional flag. `None` is one that we cannot tell, here and below.
    pub fn flag(&self, position: usize, name: &str, default: bool) -> Option<bool> {
        self.get(position, name).map_or(Some(default), python::truth)
    }

    pub fn integer(&self, position: usize, name: &str, default: i64) -> Option<i64> {
        self.get(position, name).map_or(Some(default), python::integer)
    }

    pub fn text_or(&self, position: usize, name: &str, default: &str) -> Option<Text> {
        self.get(position, name).map_or(Some(default.into()), python::text)
    }

    pub fn items(&self, position: usize) -> Option<Vec<Value>> {
        python::items(self.positional.get(position)?)
    }

    pub fn all(&self) -> impl Iterator<Item = &Value> {
        self.positional.iter().chain(self.named.iter().map(|(_, value)| value))
    }

    /// Calls the entry of `table` with this name, unless it is given an argument that we would not heed.
    pub fn call(&self, mut table: impl Iterator<Item = &'static Callable>, name: &str) -> Option<Value> {
        let (name, parameters, compute) = table.find(|(known, ..)| *known == name)?;
        let is_heeded =
            self.rest().len() <= parameters.len() && self.named.iter().all(|(given, _)| parameters.contains(&&**given));
        let result = (is_heeded || *parameters == ANY).then(|| compute(self))??;
        // A value that is only picked out or handed on keeps the origin that it has.
        let result = match result.span() {
            Some(_) => result,
            None => result.computed(name, self.all().cloned().collect(), self.span),
        };
        Some(self.marking(result))
    }

    /// Marks what may give away a sensitive argument.
    pub fn marking(&self, result: Value) -> Value {
        let keeps_marks = result.as_items().is_some() || result.as_entries().is_some();
        result.sensitive_if(self.all().any(|given| given.is_sensitive || !keeps_marks && given.has_sensitive()))
    }
}

/// A plugin's name without its collection.
pub fn short_name(name: &str) -> &str {
    let collections = ["ansible.builtin.", "ansible.legacy.", "ansible.utils.", "ansible.netcommon."];
    collections.iter().find_map(|collection| name.strip_prefix(collection)).unwrap_or(name)
}
