//! The arguments that a role declares in `meta/argument_specs.yml`.

use std::rc::Rc;

use knowledge::{Check, Constraints, Demand, Kind, Shape};
use syntax::Text;
use value::Value;

use crate::data;
use crate::jinja::{is_template, python};

/// The shape of what has `options`: an entry point, or a dict among its arguments.
pub fn shape_of_arguments(holder: &Value) -> Shape {
    let options = data::get(holder, "options").and_then(Value::as_entries).into_iter().flatten();
    let mut shape = of_kind(Kind::Object);
    shape.fields = Rc::new(options.map(|(name, option)| (name.clone(), argument(option))).collect());
    shape
}

fn argument(option: &Value) -> Shape {
    let flag = |key| data::get(option, key).and_then(data::flag) == Some(true);
    let mut shape = typed(option, data::get(option, "type").map_or(Some("str"), Value::as_str));
    if shape.kind == Kind::List {
        shape.items = Some(typed(option, data::get(option, "elements").and_then(Value::as_str)).into());
    }
    shape.aliases = data::listed(data::get(option, "aliases")).iter().filter_map(Value::to_text).collect();
    (shape.required, shape.sensitive) = (flag("required"), flag("no_log"));
    shape
}

fn typed(option: &Value, name: Option<&str>) -> Shape {
    let mut shape = of_kind(match name {
        Some("dict") if data::get(option, "options").is_some() => return shape_of_arguments(option),
        Some("str" | "path") => Kind::String,
        Some("int") => Kind::Integer,
        Some("float") => Kind::Number,
        Some("bool") => Kind::Bool,
        Some("list") => Kind::List,
        Some("dict") => Kind::Map,
        _ => Kind::Any,
    });
    let plain = |choice| python::text(choice).filter(|text| !is_template(text));
    let choices =
        data::get(option, "choices").and_then(|all| all.as_items()?.iter().map(plain).collect::<Option<Vec<Text>>>());
    let choices = choices.filter(|_| matches!(shape.kind, Kind::String | Kind::Integer));
    let check =
        |all| Check { demand: Demand::Enum(all), versions: Constraints::default(), unconfirmed: false, must: None };
    shape.checks.extend(choices.map(check));
    shape
}

fn of_kind(kind: Kind) -> Shape {
    let mut shape = Shape::default();
    shape.kind = kind;
    shape
}
