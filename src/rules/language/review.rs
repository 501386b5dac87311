//! Finds the mistakes in a rule's expressions, which would otherwise only make it silent.

use syntax::hcl::{Call, Expr, ExprKind, Step, TemplatePart};
use terraform::functions;
use value::pattern::compile;

use super::definition::{Definition, Read, misnamed, mistake};
use super::functions::BUILTINS;
use super::library::Library;

/// Functions of Terraform's that a rule has no use for: it sees only values.
const READERS: [&str; 3] = ["file", "template", "convert"];

pub fn definition(name: &str, definition: &Definition, library: &Library) -> Read<()> {
    match definition {
        Definition::Fact(fact) => {
            let mut variable = None;
            fact.written.value.free_variables(&mut |found| variable = Some(found.span));
            variable.map_or(Ok(()), |span| mistake(span, "a fact is a constant"))
        }
        Definition::Function(function) if built_in().any(|taken| taken == name) => {
            mistake(function.result.span(), format!("`{name}` is a built-in function"))
        }
        Definition::Function(function) => {
            expression(&function.result.value, &Vec::from_iter(function.parameters.iter().map(|name| &**name)), library)
        }
        Definition::Rule(_) | Definition::View(..) => definition.clauses().iter().try_for_each(|clause| {
            let mut names = vec!["self", "resource", "argument"];
            names.extend(clause.expr("each").map(|_| "each").into_iter().chain(clause.expr("unique").map(|_| "other")));
            names.extend(clause.lets().map(|written| &*written.name.text));
            clause.expressions().try_for_each(|expr| expression(expr, &names, library))
        }),
    }
}

fn expression(expr: &Expr, names: &[&str], library: &Library) -> Read<()> {
    let mut first = Ok(());
    expr.free_variables(&mut |variable| {
        let fact = variable.steps.first().and_then(Step::name).unwrap_or_default();
        match &**variable.name {
            "fact" if library.find("fact", fact, true).is_none() => {
                first = misnamed("fact", fact, variable.span, library.names("fact"))
            }
            "fact" | "unknown" => {}
            name if !names.contains(&name) => first = misnamed("name", name, variable.span, names.iter().copied()),
            _ => {}
        }
    });
    expr.walk(&mut |expr, _| {
        let is_directive = |part: &TemplatePart| matches!(part, TemplatePart::If { .. } | TemplatePart::For { .. });
        let verdict = match &expr.kind {
            ExprKind::Call(written) => call(written, library),
            ExprKind::Template(parts) if parts.iter().any(is_directive) => mistake(expr.span, "a rule has no `%{…}`"),
            ExprKind::For(each) if each.is_grouping => mistake(expr.span, "a rule cannot group with `...`"),
            _ => Ok(()),
        };
        first = first.clone().and(verdict);
    });
    first
}

fn built_in() -> impl Iterator<Item = &'static str> {
    let terraforms = functions::names().filter(|name| !READERS.iter().any(|start| name.starts_with(start)));
    BUILTINS.iter().map(|builtin| builtin.name).chain(terraforms)
}

fn call(Call { name, arguments, expands_last }: &Call, library: &Library) -> Read<()> {
    let known = || built_in().map(|name| -> &str { name }).chain(library.names("function"));
    let wanted = match library.find("function", &name.text, true).as_deref() {
        Some(Definition::Function(function)) => Some(function.parameters.len()..=function.parameters.len()),
        _ if known().all(|it| it != &*name.text) => return misnamed("function", &name.text, name.span, known()),
        _ => BUILTINS.iter().find(|builtin| builtin.name == &*name.text).map(|builtin| builtin.arguments.clone()),
    };
    if wanted.is_some_and(|wanted| !expands_last && !wanted.contains(&arguments.len())) {
        return mistake(name.span, format!("`{}` is given the wrong number of arguments", name.text));
    }
    match (&*name.text, &arguments[..]) {
        ("matches", [_, pattern]) | ("regex" | "regexall", [pattern, _])
            if pattern.as_str().is_some_and(|pattern| compile(pattern, "").is_err()) =>
        {
            mistake(pattern.span, "this is no regular expression of Terraform's, or its counts are too large")
        }
        _ => Ok(()),
    }
}
