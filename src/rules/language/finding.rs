//! Puts a broken rule into words. The places and the trail come from the values that it reads.

use diagnostic::{Finding, Fix, Message, Public, Told, Traced, message};
use model::Field;
use syntax::Span;
use syntax::hcl::{Expr, ExprKind, TemplatePart};
use value::Value;

use super::interpreter::{Interpreter, Reading};
use super::lists::Items;
use super::logic::{bounds, truth};
use super::texts::near_miss;
use super::visit::Earlier;
use crate::network::fixes;
use crate::{Context, edits};

const MOST_LABELS: usize = 5;

/// `scope` is new, and notes what it reads.
pub fn of(scope: &Interpreter, earlier: Option<&Earlier>, cx: &Context) -> Finding {
    let item = scope.named("self");
    let key =
        scope.argument("unique").and_then(|key| key.as_items().map_or(Some(key.clone()), |all| all.last().cloned()));
    scope.argument("require");
    let required = scope.readings.borrow().as_ref().map_or(0, Vec::len);
    scope.argument("when");
    let readings = scope.readings.take().unwrap_or_default();
    let own = readings[..required].iter().filter(|it| it.is_own && place(&it.value, scope).is_some());
    let decisive = own.min_by_key(|it| it.is_in_let).map(|it| it.value.clone());
    let chosen = scope.argument("at").into_iter().chain(key).chain(decisive);
    let blamed = chosen.chain([item.clone()]).find(|value| value.span().is_some()).unwrap_or_else(|| item.clone());
    let field = Field::new(blamed, scope.node.site.span);

    let text = |name| scope.clause.expr(name).map(|expr| words(expr, scope));
    let mut finding = scope.node.site.finding_at(field.span, text("message").unwrap_or_default());
    if place(&field.value, scope).is_some() {
        finding = finding.trail(&field.value);
    }
    if let Some(span) =
        earlier.and_then(|Earlier { value, .. }| value.span().filter(|span| *span != field.span).or(value.made_at()))
    {
        finding = finding.related(span, "it is first used here");
    }
    for (label, value) in scope.clause.expr("related").into_iter().flat_map(Expr::as_entries) {
        let spans = Items::of(&scope.value(value)).known.into_iter().filter_map(|value| value.span());
        finding = spans.take(MOST_LABELS).fold(finding, |finding, span| finding.related(span, words(label, scope)));
    }
    finding = readings.iter().fold(finding, |finding, reading| labelled(finding, reading, scope));
    finding.real_error = Some(scope.clause.real_error.clone());
    let is_proven = scope.argument("warning_unless").is_none_or(|it| truth(&it) == Some(true));
    let finding = finding
        .maybe_help(text("help").filter(|help| *help != Message::default()))
        .warning_unless(is_proven)
        .fix(fix(scope, &field, cx));
    suggested(finding, scope, &field, cx)
}

/// Where a value is given, unless it is a node.
fn place(value: &Value, scope: &Interpreter) -> Option<Span> {
    value.span().filter(|_| scope.world.nodes.as_node(value).is_none())
}

fn labelled(finding: Finding, Reading { value, name, .. }: &Reading, scope: &Interpreter) -> Finding {
    let is_new = |span: &Span| !span.overlaps(finding.span) && finding.related.iter().all(|label| label.span != *span);
    let span = value.span().filter(is_new).filter(|_| finding.related.len() < MOST_LABELS);
    let traced = |finding: Finding| {
        if value.is_unknown() && !value.is_secret() || value.as_entries().is_some() {
            finding
        } else {
            finding.trail(value)
        }
    };
    match (scope.world.nodes.as_node(value), span, name) {
        (Some(node), Some(span), _) if !node.is(scope.node) => {
            finding.related(span, message!("`{}` is declared here", Public(&node.site.place.address)))
        }
        (None, Some(span), Some(name)) if !matches!(&**name, "key" | "value") => {
            traced(finding.related(span, message!("`{}` is set here", Public(name))))
        }
        _ => traced(finding),
    }
}

/// A template shows each value as messages do: in quotes, cut short, and hidden if it is secret.
fn words(expr: &Expr, scope: &Interpreter) -> Message {
    let word = |part: &TemplatePart| match part {
        TemplatePart::Literal(text, _) => Message::words(text.replace('\n', " ")),
        TemplatePart::Interpolation(Expr { kind: ExprKind::Call(call), .. }) if &*call.name.text == "plain" => {
            Message::joined(call.arguments.iter().map(|it| words(it, scope)), "")
        }
        TemplatePart::Interpolation(expr) => shown(&scope.value(expr)),
        TemplatePart::If { .. } | TemplatePart::For { .. } => Message::default(),
    };
    match &expr.kind {
        ExprKind::String(text) => Message::words(&**text),
        ExprKind::Template(parts) => Message::joined(parts.iter().map(word), ""),
        ExprKind::Parenthesis(inner) => words(inner, scope),
        ExprKind::Conditional(parts) => {
            words(&parts[if truth(&scope.value(&parts[0])) == Some(true) { 1 } else { 2 }], scope)
        }
        _ => plain(&scope.value(expr)),
    }
}

fn shown(value: &Value) -> Message {
    let least = bounds(value).filter(|_| value.is_unknown());
    least.map_or_else(|| value.told(), |(least, _)| message!("at least {least}"))
}

fn plain(value: &Value) -> Message {
    value.as_sentence().filter(|_| !value.is_secret()).map_or_else(|| value.told(), |text| Public(text).told())
}

fn suggested(finding: Finding, scope: &Interpreter, field: &Field, cx: &Context) -> Finding {
    let near = scope.argument("suggest").and_then(|candidates| near_miss(&field.value, &candidates));
    match near.as_ref().filter(|near| !near.is_secret()).and_then(|near| Some((near, near.as_str()?))) {
        Some((near, text)) => finding.help(message!("did you mean {near}?")).fix(fixes::rewrite(field, text, cx)),
        None => finding,
    }
}

/// All the edits of the `fix` block, or none.
fn fix(scope: &Interpreter, field: &Field, cx: &Context) -> Option<Fix> {
    let edits = scope.clause.fixes().map(|written| {
        let value = Some(scope.value(&written.value)).filter(|value| !value.has_secret())?;
        let fix = match &*written.name.text {
            "value" => {
                fixes::rewrite(field, value.to_text().filter(|text| !text.contains(['"', '\\', '\n', '$', '%']))?, cx)
            }
            "attribute" => fixes::read_instead(field, value.as_str()?, cx),
            "add" => added(value.as_str()?, field, cx),
            _ => fixes::remove(&Field::new(value, field.span), cx),
        };
        Some(fix?.edits)
    });
    Some(Fix::guess(edits.collect::<Option<Vec<_>>>()?.concat()))
}

/// Adds a line after the blamed argument, or at the top of the blamed block.
fn added(line: &str, field: &Field, cx: &Context) -> Option<Fix> {
    edits::add_to_block(field.span, line, cx).map(|edit| Fix::guess([edit])).or_else(|| fixes::add(line, field, cx))
}
