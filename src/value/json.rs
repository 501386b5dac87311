//! The value that a JSON file stands for.

use syntax::hcl::{Expr, ExprKind};
use syntax::{SourceFile, SyntaxError, json};

use super::{Cause, Number, Type, Value};

/// Of a repeated key, the last value counts.
pub fn to_value(file: &SourceFile) -> Result<Value, SyntaxError> {
    Ok(literal(&json::parse(file)?))
}

fn literal(json: &Expr) -> Value {
    let entry = |(key, value): &(Expr, Expr)| Some((key.as_str()?.into(), literal(value).keyed(key.span, value.span)));
    let value = match &json.kind {
        ExprKind::Bool(flag) => (*flag).into(),
        ExprKind::Number(digits) => Number::parse(digits)
            .map_or_else(|| Value::unknown(Type::Number, Cause::Unseen(Number::BEYOND)), Value::from),
        ExprKind::String(text) => text.clone().into(),
        ExprKind::Tuple(items) => Value::tuple(items.iter().map(literal)),
        ExprKind::Object(entries) => Value::object(entries.iter().filter_map(entry).collect()),
        _ => Value::null(),
    };
    value.written_at(json.span)
}

#[cfg(test)]
mod tests {
    use syntax::{MemoryFileSystem, Sources};

    use super::*;

    #[test]
    fn a_member_knows_its_key_and_its_place() {
        let sources =
            Sources::new(MemoryFileSystem::from_iter([("a.json", "\u{feff}{\"é\": 0, \"é\": [1.50, \"${x}\"]}")]));
        let value = to_value(&sources.read("a.json").unwrap()).unwrap();
        let member = value.as_entries().unwrap().get("é").unwrap();
        let (key, written) = member.key_and_value_spans().unwrap();
        assert_eq!(member.to_string(), "[1.5, \"${x}\"]");
        assert_eq!([sources.text(key), sources.text(written)], ["\"é\"", "[1.50, \"${x}\"]"]);
    }
}
