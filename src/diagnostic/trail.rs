use value::Value;

use crate::{Finding, Label, LabelRole, message};

const MOST_SECRETS: usize = 100;

pub trait Traced {
    /// Shows the way that `value` came, and hides it if it is secret.
    fn trail(self, value: &Value) -> Self;
}

impl Traced for Finding {
    fn trail(mut self, value: &Value) -> Self {
        let made_at = value.made_at().filter(|_| !value.is_unknown());
        for (index, span) in value.spans().into_iter().enumerate() {
            let (message, role) = match made_at {
                Some(made_at) if made_at == span && index == 0 && value.call().is_none() => {
                    (message!("{value} is written here"), LabelRole::Telling)
                }
                Some(made_at) if made_at == span => (message!("{value} is computed here"), LabelRole::Telling),
                _ if index == 0 => ("the value starts here".into(), LabelRole::Start),
                _ => ("the value passes through here".into(), LabelRole::Passage),
            };
            if !self.span.contains(span) && !self.trail.iter().any(|label| label.span == span) {
                self.trail.push(Label { span, message, role });
            }
        }
        if value.shows_secret() {
            let items = value.as_items().into_iter().flatten();
            let secrets = items.chain([value]).filter(|each| each.is_secret()).take(MOST_SECRETS);
            self.secrets.extend(secrets.flat_map(Value::spans).chain(value.span().is_none().then_some(self.span)));
        }
        self
    }
}
