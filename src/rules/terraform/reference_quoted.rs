use syntax::hcl::{Expr, ExprKind, TemplatePart};
use terraform::module::{Module, Usage};

use crate::prelude::*;

rule! {
    /// A reference stands in a string without `${…}`, so its text is passed on and not its value.
    ///
    /// Terraform accepts the string, and the cloud then gets `aws_vpc.main.id` for an id. It is an error in an
    /// argument that takes an id or an ARN.
    id: "reference-quoted",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    supersedes: ["aws-arn-expected", "aws-id-expected", "google-reference-form", "azure-scope-malformed"],
    check: Module(check),
    example: r#"
  resource "aws_vpc" "main" {
    cidr_block = "10.0.0.0/16"
  }
  resource "aws_internet_gateway" "main" {
-   vpc_id = "aws_vpc.main.id"
+   vpc_id = aws_vpc.main.id
?   vpc_id = var.unknown
    tags   = { Network = "aws_vpc.main.id" }
  }
"#,
    tests: [
        r#"
  data "aws_route53_zone" "main" { name = "example.com" }
  locals {
-   host = "api.data.aws_route53_zone.main.name"
+   host = "api.${data.aws_route53_zone.main.name}"
  }
"#,
        r#"
  locals {
    stage = "test"
  }
  resource "terraform_data" "jobs" {
-   input = "jobs-{local.stage}"
+   input = "jobs-${local.stage}"
  }
"#,
        r#"
  locals {
    stage = "test"
    texts = ["local.host", "$${local.stage}", "{{local.stage}}", "see local.stage"]
  }
"#,
    ],
}

/// Arguments whose text is for people, or for another program.
const PROSE: [&str; 7] = ["description", "tags", "labels", "triggers", "depends_on", "provider", "providers"];
/// What stands around a name where `${` and `}` were meant.
const SLIPS: [(&str, char); 2] = [("{", '}'), ("$(", ')')];

fn check(module: &Module, cx: &mut Context) {
    module.each_expression(&mut |usage, expr| {
        let is_configuration =
            usage.block.is_none_or(|block| &*block.kind.text != "output") && usage.is_configuration();
        if is_configuration && !PROSE.contains(&usage.part) && cx.project.sources.file(expr.span.file).is_hcl() {
            // What a function is given may be a pattern or a key.
            literals(expr, &mut |literal| cx.report(judge(literal, usage, module, cx)));
        }
    });
}

fn literals(expr: &Expr, visit: &mut dyn FnMut(&Expr)) {
    match &expr.kind {
        ExprKind::String(_) | ExprKind::Template(_) => visit(expr),
        ExprKind::Tuple(items) => items.iter().for_each(|item| literals(item, visit)),
        ExprKind::Object(entries) => entries.iter().for_each(|(_, value)| literals(value, visit)),
        ExprKind::Conditional(parts) => parts[1..].iter().for_each(|result| literals(result, visit)),
        _ => {}
    }
}

fn judge(literal: &Expr, usage: &Usage, module: &Module, cx: &Context) -> Option<Finding> {
    let finding =
        |name: &str| Finding::new(literal.span, message!("`{}` is plain text here, and not a reference", Public(name)));
    if let Some(name) = literal.as_str().filter(|text| is_reference(text, module)) {
        let takes_id = ["_id", "_ids", "_arn", "_arns"].iter().any(|end| usage.part.ends_with(end));
        let is_sent = usage.block.is_some_and(|block| &*block.kind.text == "resource");
        let fix = Fix::guess([Edit::replace(literal.span, name)]);
        return Some(finding(name).help("remove the quotes").fix(fix).warning_unless(takes_id && is_sent));
    }
    let texts = match &literal.kind {
        ExprKind::Template(parts) => Vec::from_iter(parts.iter().filter_map(|part| match part {
            TemplatePart::Literal(text, _) => Some(&**text),
            _ => None,
        })),
        _ => Vec::from_iter(literal.as_str()),
    };
    let (slip, name) =
        texts.into_iter().find_map(|text| misdelimited(text, module).or_else(|| undelimited(text, module)))?;
    let edit = cx.text(literal.span).find(slip).map(|at| literal.span.start as usize + at);
    let edit =
        edit.map(|at| Edit::replace(syntax::Span::new(literal.span.file, at..at + slip.len()), format!("${{{name}}}")));
    Some(
        finding(name)
            .help("put `${` and `}` around it")
            .fix(edit.map(|it| Fix::guess([it])))
            .at_most(Severity::Warning),
    )
}

/// A reference between the wrong brackets: all of that, and the reference alone.
fn misdelimited<'a>(text: &'a str, module: &Module) -> Option<(&'a str, &'a str)> {
    SLIPS.iter().find_map(|(opening, closing)| {
        text.match_indices(opening).filter(|(at, _)| !text[..*at].ends_with(['$', '{', '%', '&'])).find_map(
            |(at, _)| {
                let rest = &text[at + opening.len()..];
                let name = &rest[..rest.find(|each| !is_in_name(each))?];
                (rest[name.len()..].starts_with(*closing) && is_reference(name, module))
                    .then(|| (&text[at..=at + opening.len() + name.len()], name))
            },
        )
    })
}

/// The same for a bare one at the end of a name or a path. Only those into data sources and modules are unmistakable.
fn undelimited<'a>(text: &'a str, module: &Module) -> Option<(&'a str, &'a str)> {
    let starts = ["data.", "module."].into_iter().filter_map(|start| text.find(start));
    let mut tails = starts.filter(|at| *at > 0 && text[..*at].ends_with(['.', '/', ':', '-'])).map(|at| &text[at..]);
    tails
        .find(|tail| tail.contains('_') && is_reference(tail, module))
        .map(|tail| (tail, tail))
        .filter(|_| !text.contains(' '))
}

fn is_in_name(each: char) -> bool {
    each.is_ascii_alphanumeric() || "_-.[]".contains(each)
}

/// Whether `text` reads something that the module declares.
fn is_reference(text: &str, module: &Module) -> bool {
    if !text.contains('.') || !text.chars().all(is_in_name) || text.ends_with('.') {
        return false;
    }
    let names = Vec::from_iter(text.split('.').map(|name| name.split('[').next().unwrap_or_default()));
    match names[..] {
        ["var", name, ..] => module.variables.contains_key(name),
        ["local", name, ..] => module.locals.contains_key(name),
        ["module", name, _, ..] => module.calls.contains_key(name),
        ["data", _, _, _, ..] => module.resources.contains_key(&*names[..3].join(".")),
        [_, _, _, ..] => module.resources.contains_key(&*names[..2].join(".")),
        _ => false,
    }
}
