use value::Value;

use crate::{Finding, Label};

pub trait Traced {
    /// Shows the way that `value` came, and hides it if it is sensitive.
    fn trail(self, value: &Value) -> Self;
}

impl Traced for Finding {
    fn trail(mut self, value: &Value) -> Self {
        let made_at = value.made_at().filter(|_| !value.is_unknown());
        for (index, span) in value.spans().into_iter().enumerate() {
            let message = match made_at {
                Some(made_at) if made_at == span && index == 0 && value.call().is_none() => {
                    format!("{value} is written here")
                }
                Some(made_at) if made_at == span => format!("{value} is computed here"),
                _ if index == 0 => Label::START.into(),
                _ => Label::STEP.into(),
            };
            if !self.span.contains(span) && !self.trail.iter().any(|label| label.span == span) {
                self.trail.push(Label { span, message });
            }
        }
        self.secrets.extend(value.to_text().filter(|_| value.is_sensitive));
        self
    }
}
