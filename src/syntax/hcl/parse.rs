use std::ops::Range;

use hcl::edit::parser;

use super::copies::Originals;
use super::lower::Lowering;
use super::scan::{NO_DEFINITION, NO_EXPRESSION, Scan, Scanner, Scope};
use super::scan_template::Ending;
use super::template::Form;
use super::{Body, Expr, ExprKind};
use crate::excerpt::Excerpt;
use crate::{SourceFile, SyntaxError};

/// Phrases of the library's, what we say instead, and what Terraform says.
const REWORDINGS: &[(&str, &str, &str)] = &[
    ("redefined attribute", "this argument is set twice", "Attribute redefined"),
    ("invalid structure", "expected `=` and a value, or the labels and the `{` of a block", NO_DEFINITION),
    (
        "invalid block body",
        "a block is either all on one line, with one argument at most, or has a new line after `{`",
        "Invalid single-argument block definition",
    ),
    ("expected newline", "expected the line to end here", "Missing newline after argument"),
    ("invalid expression", "expected a value", NO_EXPRESSION),
    ("invalid traversal operator", "expected a name after `.`", "An attribute name is required after a dot"),
    ("unexpected token", "this is not valid here", ""),
];

pub fn parse_body(file: &SourceFile) -> Result<Body, SyntaxError> {
    body_among(&mut Originals::default(), file)
}

pub(crate) fn body_among(originals: &mut Originals, file: &SourceFile) -> Result<Body, SyntaxError> {
    let source = Excerpt::of(&file.text, file.span());
    let Scan { masked, blocks } = Scanner::run(source, |scanner| scanner.code(Scope::Body, None))?;
    let parse = |bytes: Range<usize>| {
        let source = source.after(bytes.start);
        Ok(Lowering(source).body(&parser::parse_body(&masked[bytes]).map_err(|error| reworded(source, &error))?))
    };
    let Some(blocks) = blocks else { return parse(0..masked.len()) };
    let mut body = Body::default();
    for lines in blocks {
        let block = lines.start..lines.start + masked[lines.clone()].trim_end().len();
        match originals.copy_to(file, source.span(block)) {
            Some(copy) => body.blocks.push(copy),
            None => body.blocks.extend(parse(lines)?.blocks.into_iter().inspect(|new| originals.add(file, new))),
        }
    }
    Ok(body)
}

pub(super) fn body_in(source: Excerpt) -> Result<Body, SyntaxError> {
    let masked = Scanner::run(source, |scanner| scanner.code(Scope::Body, None))?.masked;
    Ok(Lowering(source).body(&parser::parse_body(&masked).map_err(|error| reworded(source, &error))?))
}

pub fn parse_expression(file: &SourceFile) -> Result<Expr, SyntaxError> {
    expression_in(Excerpt::of(&file.text, file.span()))
}

/// The result is always an [`ExprKind::Template`].
pub fn parse_template(file: &SourceFile) -> Result<Expr, SyntaxError> {
    template_in(Excerpt::of(&file.text, file.span()))
}

/// The string literal that stands for `text`.
pub fn quote(text: &str) -> String {
    hcl::Expression::from(text).to_string()
}

pub(crate) fn expression_in(source: Excerpt) -> Result<Expr, SyntaxError> {
    let masked = Scanner::run(source, |scanner| scanner.code(Scope::Expression, None))?.masked;
    let source = source.after(masked.len() - masked.trim_start().len());
    Ok(Lowering(source).expr(&parser::parse_expr(masked.trim()).map_err(|error| reworded(source, &error))?))
}

pub(crate) fn template_in(source: Excerpt) -> Result<Expr, SyntaxError> {
    let masked = Scanner::run(source, |scanner| scanner.template(Ending::Text, 0))?.masked;
    let template = parser::parse_template(&masked).map_err(|error| reworded(source, &error))?;
    Ok(Expr {
        span: source.place,
        kind: ExprKind::Template(Lowering(source).template(template.iter(), Form::Verbatim)),
    })
}

fn reworded(source: Excerpt, error: &parser::Error) -> SyntaxError {
    let (offset, message) = (error.location().offset(), error.message());
    if message.contains("nesting depth") {
        return source.too_deep(offset);
    }
    if message.contains("chained binary operators") {
        return source.limit(offset, "this is a chain of more than 128 operators");
    }
    match REWORDINGS.iter().find(|(theirs, ..)| message.contains(theirs)) {
        Some((_, ours, real_error)) => SyntaxError { real_error, ..source.error(offset, *ours) },
        None => source.error(offset, message),
    }
}
