use jsonc_parser::ast::{ObjectPropName, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use crate::excerpt::Excerpt;
use crate::hcl::{Expr, ExprKind};
use crate::{SourceFile, SyntaxError, limits};

const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_loose_object_property_names: false,
    allow_trailing_commas: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The value in a file, made of literals, tuples and objects only. Repeated keys are all there.
pub fn parse(file: &SourceFile) -> Result<Expr, SyntaxError> {
    let source = Excerpt::of(&file.text, file.span());
    let parsed =
        parse_to_ast(source.text, &CollectOptions::default(), &STRICT).map_err(|error| match error.kind() {
            ParseErrorKind::NestingDepthExceeded => source.too_deep(error.range().start),
            kind => source.error(error.range().start, format!("invalid JSON: {}", kind.to_string().to_lowercase())),
        })?;
    lower(source, &parsed.value.ok_or_else(|| source.error(0, "invalid JSON: there is no value"))?, 0)
}

fn lower(source: Excerpt, value: &Value, depth: usize) -> Result<Expr, SyntaxError> {
    let member = |value| lower(source, value, depth + 1);
    let kind = match value {
        Value::Array(_) | Value::Object(_) if depth == limits::NESTING => return Err(source.too_deep(value.start())),
        Value::NullKeyword(_) => ExprKind::Null,
        Value::BooleanLit(flag) => ExprKind::Bool(flag.value),
        Value::NumberLit(number) => ExprKind::Number(number.value.into()),
        Value::StringLit(string) => return text(source, string, &string.value),
        Value::Array(array) => ExprKind::Tuple(array.elements.iter().map(member).collect::<Result<_, _>>()?),
        Value::Object(object) => {
            let key = |name: &ObjectPropName| text(source, name, name.as_str());
            let entries = object.properties.iter().map(|entry| Ok((key(&entry.name)?, member(&entry.value)?)));
            ExprKind::Object(entries.collect::<Result<_, _>>()?)
        }
    };
    Ok(Expr { span: source.span(value.start()..value.end()), kind })
}

fn text(source: Excerpt, string: &impl Ranged, decoded: &str) -> Result<Expr, SyntaxError> {
    let bytes = string.start()..string.end();
    if source.text.get(bytes.clone()).is_some_and(|written| written.contains('\n')) {
        return Err(source.error(bytes.start, "invalid JSON: this string does not end on its line"));
    }
    Ok(Expr { span: source.span(bytes), kind: ExprKind::String(decoded.into()) })
}
