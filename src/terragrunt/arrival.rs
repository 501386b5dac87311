//! An input travels as the text of `TF_VAR_name`: a string as it is, and anything else as JSON.

use syntax::hcl;
use terraform::expression::{Environment, Evaluator, NoScope};
use terraform::functions::json_text;
use value::{Cause, Data, Type, Unknown, Value};

use crate::layout::without_checkout;

/// What Terraform makes of `input`. It takes the text as it is if `is_literal`, and otherwise parses it as an
/// expression, which may fail.
pub fn arrived(input: &Value, is_literal: bool, environment: &Environment) -> Option<Value> {
    let mut value = without_checkout(input, |_| false);
    // The text has no mark, though it is still not to be shown.
    let is_secret = std::mem::take(&mut value.is_sensitive);
    let data = match &value.data {
        // Terragrunt hands nulls over in a file of their own.
        Data::Null(_) => value.data.clone(),
        Data::Unknown(unknown) if unknown.ty == Type::Any || is_literal && unknown.ty == Type::String => {
            value.data.clone()
        }
        Data::Unknown(unknown) => Value::unknown(Type::Any, unknown.cause).data,
        Data::String(_) if is_literal => value.data.clone(),
        // Releases differ in whether they escape a template.
        Data::String(text) if text.contains("${") || text.contains("%{") => {
            Value::unseen("text that may be a template").data
        }
        Data::String(text) => {
            let expr = hcl::parse_expression(&environment.files.sources.computed(text.clone()));
            let expr = expr.ok().filter(|expr| expr.first_not_constant().is_none())?;
            Evaluator::new(environment, &NoScope).evaluate(&expr).ok()?.data
        }
        _ if !is_literal => value.data.clone(),
        _ if value.unknown_within().is_some() => {
            Value::from(Unknown::new(Type::String, Cause::Unseen("JSON with an unknown in it")).never_null()).data
        }
        _ => Value::from(json_text(&value)).data,
    };
    Some(value.with_data(data).secret_if(is_secret || is_literal && value.has_secret()))
}
