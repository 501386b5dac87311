use std::rc::Rc;

use syntax::hcl::{Expr, ExprKind};
use value::{AttributeType, Type, Value, convert};

use super::{Evaluator, Outcome};
use crate::Fault;

/// A variable's `type`. `constants` evaluates the defaults of optional attributes.
pub fn variable_type(expr: &Expr, constants: &mut Evaluator) -> Outcome<Type> {
    match &expr.kind {
        ExprKind::Variable(name) if &**name == "list" => Ok(Type::List(Rc::new(Type::Any))),
        ExprKind::Variable(name) if &**name == "map" => Ok(Type::Map(Rc::new(Type::Any))),
        _ => constraint(expr, constants),
    }
}

const QUOTED: &str = "this is not a type: a type is a keyword without quotes, such as `string`";

pub(super) fn constraint(expr: &Expr, constants: &mut Evaluator) -> Outcome<Type> {
    let invalid = |why: &str| {
        Err(Fault::invalid(format!("this is not a type: {why}"), "Invalid type specification").at(expr.span))
    };
    match &expr.kind {
        ExprKind::Parenthesis(inner) => constraint(inner, constants),
        ExprKind::Variable(name) => match &**name {
            "any" => Ok(Type::Any),
            "bool" => Ok(Type::Bool),
            "number" => Ok(Type::Number),
            "string" => Ok(Type::String),
            "list" | "set" | "map" => invalid(&format!("`{name}` needs an argument, as in `{name}(string)`")),
            "object" => invalid("`object` needs its attributes, as in `object({ name = string })`"),
            "tuple" => invalid("`tuple` needs its items, as in `tuple([string, number])`"),
            _ => invalid("the plain types are `string`, `number`, `bool` and `any`"),
        },
        ExprKind::Call(call) => match (&*call.name.text, call.arguments.as_slice()) {
            ("list", [element]) => Ok(Type::List(constraint(element, constants)?.into())),
            ("set", [element]) => Ok(Type::Set(constraint(element, constants)?.into())),
            ("map", [element]) => Ok(Type::Map(constraint(element, constants)?.into())),
            ("tuple", [Expr { kind: ExprKind::Tuple(items), .. }]) => {
                Ok(Type::Tuple(items.iter().map(|item| constraint(item, constants)).collect::<Outcome<_>>()?))
            }
            ("object", [Expr { kind: ExprKind::Object(entries), .. }]) => {
                let attributes = entries.iter().filter_map(|(name, ty)| Some((name.as_str()?, ty)));
                let attributes = attributes.map(|(name, ty)| Ok((name.into(), attribute(ty, constants)?)));
                Ok(Type::Object(Rc::new(attributes.collect::<Outcome<_>>()?)))
            }
            (name, _) if name.starts_with("symbols::") => Ok(Type::Any),
            ("optional", _) => invalid("`optional` is only for an object's attributes"),
            _ => invalid("expected `list(…)`, `set(…)`, `map(…)`, `tuple([…])` or `object({…})`, with one argument"),
        },
        _ => Err(Fault::invalid(QUOTED, "Invalid quoted type constraints").at(expr.span)),
    }
}

fn attribute(expr: &Expr, constants: &mut Evaluator) -> Outcome<AttributeType> {
    let (inner, default) = match &expr.kind {
        ExprKind::Call(call) if &*call.name.text == "optional" && matches!(call.arguments.len(), 1 | 2) => {
            (&call.arguments[0], call.arguments.get(1))
        }
        _ => return Ok(AttributeType { ty: constraint(expr, constants)?, default: None }),
    };
    let ty = constraint(inner, constants)?;
    let default = default.map_or(Ok(Value::null()), |default| constants.evaluate(default))?;
    let default = convert(&default, &ty).map_err(|mismatch| {
        Fault::invalid(format!("the default does not suit the attribute's type: {mismatch}"), "").at(expr.span)
    })?;
    Ok(AttributeType { ty, default: Some(default) })
}
