//! From the library's tree to ours. The library may have read a masked copy, so literals come from the original.

use std::rc::Rc;

use hcl::edit::expr::{self as library, Expression, ObjectKey, TraversalOperator};
use hcl::edit::structure::{self, BlockLabel, Structure};
use hcl::edit::{Decorated, Ident, Span as Spanned};

use super::parse::expression_in;
use super::template::{Form, unquote};
use super::tree::*;
use crate::excerpt::Excerpt;
use crate::{Span, Text};

#[derive(Clone, Copy)]
pub(super) struct Lowering<'a>(pub Excerpt<'a>);

impl<'a> Lowering<'a> {
    pub fn body(self, body: &structure::Body) -> Body {
        let mut lowered = Body::default();
        for structure in body {
            match structure {
                Structure::Attribute(attribute) => {
                    let value = self.expr(&attribute.value);
                    lowered.attributes.push(Rc::new(Attribute { name: self.attribute_name(attribute), value }));
                }
                Structure::Block(block) => lowered.blocks.push(Rc::new(Block {
                    kind: self.name(&block.ident),
                    labels: block.labels.iter().map(|label| self.label(label)).collect(),
                    body: self.block_body(block),
                    span: self.span(block),
                })),
            }
        }
        lowered
    }

    /// Terraform still reads a reference in `depends_on` that stands in quotes, as it did before 0.12.
    fn block_body(self, block: &structure::Block) -> Body {
        let mut body = self.body(&block.body);
        let may_depend = matches!(block.ident.as_str(), "resource" | "data" | "module" | "output");
        let lists = body.attributes.iter_mut().filter(|it| may_depend && &*it.name.text == "depends_on");
        for list in lists.filter_map(Rc::get_mut) {
            if let ExprKind::Tuple(items) = &mut list.value.kind {
                items.iter_mut().for_each(unquote_reference);
            }
        }
        body
    }

    pub fn expr(self, expr: &Expression) -> Expr {
        let kind = match expr {
            Expression::Null(_) => ExprKind::Null,
            Expression::Bool(flag) => ExprKind::Bool(*flag.value()),
            Expression::Number(_) => ExprKind::Number(digits(self.text(expr))),
            Expression::String(_) | Expression::Array(_) if self.text(expr).starts_with('<') => {
                ExprKind::Template(self.plain_heredoc(expr.span().unwrap_or_default()))
            }
            Expression::String(text) => ExprKind::String(text.as_str().into()),
            Expression::StringTemplate(template) => ExprKind::Template(self.template(template.iter(), Form::Quoted)),
            Expression::HeredocTemplate(heredoc) => {
                ExprKind::Template(self.template(heredoc.template.iter(), Form::of_heredoc(self.text(expr))))
            }
            Expression::Array(items) => match self.text(expr).as_bytes() {
                [b'"', ..] => ExprKind::String(unquote(self.text(expr))),
                [b'{', ..] => self.masked_object(items),
                _ => ExprKind::Tuple(items.iter().map(|item| self.expr(item)).collect()),
            },
            Expression::Object(object) => self.object(object),
            Expression::Variable(name) => ExprKind::Variable(name.as_str().into()),
            Expression::Traversal(traversal) => self.traversal(traversal),
            Expression::FuncCall(call) => self.call(call),
            Expression::UnaryOp(operation) => self.unary(operation),
            Expression::BinaryOp(operation) => ExprKind::Binary(
                binary_operator(*operation.operator.value()),
                self.boxed([&operation.lhs_expr, &operation.rhs_expr]),
            ),
            Expression::Conditional(choice) => {
                ExprKind::Conditional(self.boxed([&choice.cond_expr, &choice.true_expr, &choice.false_expr]))
            }
            Expression::ForExpr(each) => self.for_expr(each),
            Expression::Parenthesis(inner) => ExprKind::Parenthesis(self.expr(inner.inner()).into()),
        };
        Expr { span: self.span(expr), kind }
    }

    pub fn iteration(self, key: Option<&Decorated<Ident>>, value: &Ident, collection: &Expression) -> Iteration {
        let key = key.map(|key| key.as_str().into());
        Iteration { key, value: value.as_str().into(), collection: self.expr(collection) }
    }

    fn span(self, node: &impl Spanned) -> Span {
        node.span().map_or(self.0.place, |bytes| self.0.span(bytes))
    }

    fn text(self, node: &impl Spanned) -> &'a str {
        node.span().and_then(|bytes| self.0.text.get(bytes)).unwrap_or_default()
    }

    fn name(self, name: &Decorated<Ident>) -> Name {
        Name { text: name.as_str().into(), span: self.span(name) }
    }

    /// In a block of one line, the library gives a span to the attribute and none to its name.
    fn attribute_name(self, attribute: &structure::Attribute) -> Name {
        let start = attribute.key.span().or(attribute.span()).map_or(0, |bytes| bytes.start);
        Name { text: attribute.key.as_str().into(), span: self.0.span(start..start + attribute.key.len()) }
    }

    fn label(self, label: &BlockLabel) -> Name {
        Name { text: label.as_str().into(), span: self.span(label) }
    }

    fn boxed<const N: usize>(self, exprs: [&Expression; N]) -> Box<[Expr; N]> {
        Box::new(exprs.map(|expr| self.expr(expr)))
    }

    fn object(self, object: &library::Object) -> ExprKind {
        let key = |key: &ObjectKey| match key {
            ObjectKey::Ident(name) => Expr { span: self.span(name), kind: ExprKind::String(name.as_str().into()) },
            ObjectKey::Expression(expr) => self.key(expr),
        };
        ExprKind::Object(object.iter().map(|(name, value)| (key(name), self.expr(value.expr()))).collect())
    }

    /// An object that the library read as a tuple of its keys and values.
    fn masked_object(self, items: &library::Array) -> ExprKind {
        let entries = items.iter().step_by(2).zip(items.iter().skip(1).step_by(2));
        ExprKind::Object(entries.map(|(key, value)| (self.key(key), self.expr(value))).collect())
    }

    fn key(self, key: &Expression) -> Expr {
        match key {
            Expression::Variable(_) | Expression::Null(_) | Expression::Bool(_) => {
                Expr { span: self.span(key), kind: ExprKind::String(self.text(key).into()) }
            }
            _ => self.expr(key),
        }
    }

    fn traversal(self, traversal: &library::Traversal) -> ExprKind {
        let steps = traversal.operators.iter().map(|operator| Step {
            span: self.span(operator),
            kind: match operator.value() {
                TraversalOperator::GetAttr(name) => StepKind::Attribute(name.as_str().into()),
                TraversalOperator::Index(key) => StepKind::Index(self.expr(key)),
                TraversalOperator::LegacyIndex(_) => {
                    let digits = self.text(operator).rsplit(|c: char| !c.is_ascii_digit()).next();
                    StepKind::LegacyIndex(digits.and_then(|digits| digits.parse().ok()).unwrap_or(usize::MAX))
                }
                TraversalOperator::AttrSplat(_) => StepKind::AttributeSplat,
                TraversalOperator::FullSplat(_) => StepKind::FullSplat,
            },
        });
        ExprKind::Traversal(self.expr(&traversal.expr).into(), steps.collect())
    }

    fn call(self, call: &library::FuncCall) -> ExprKind {
        let mut name = self.name(&call.name.name);
        if let Some(first) = call.name.namespace.first() {
            let names: Vec<&str> = call.name.namespace.iter().map(|name| name.as_str()).collect();
            let text = format!("{}::{}", names.join("::"), name.text).into();
            name = Name { text, span: self.span(first).to(name.span) };
        }
        let arguments = call.args.iter().map(|argument| self.expr(argument)).collect();
        ExprKind::Call(Box::new(Call { name, arguments, expands_last: call.args.expand_final() }))
    }

    fn unary(self, operation: &library::UnaryOp) -> ExprKind {
        let operator = match operation.operator.value() {
            library::UnaryOperator::Neg => UnaryOperator::Negate,
            library::UnaryOperator::Not => UnaryOperator::Not,
        };
        ExprKind::Unary(operator, self.expr(&operation.expr).into())
    }

    fn for_expr(self, each: &library::ForExpr) -> ExprKind {
        let intro = &each.intro;
        ExprKind::For(Box::new(For {
            iteration: self.iteration(intro.key_var.as_ref(), &intro.value_var, &intro.collection_expr),
            key: each.key_expr.as_ref().map(|key| self.expr(key)),
            value: self.expr(&each.value_expr),
            is_grouping: each.grouping,
            condition: each.cond.as_ref().map(|condition| self.expr(&condition.expr)),
        }))
    }
}

fn unquote_reference(item: &mut Expr) {
    let Some(text) = item.as_str().filter(|text| text.contains('.')) else { return };
    let place = Span::new(item.span.file, item.span.bytes().start + 1..item.span.bytes().end - 1);
    if let Some(reference) = expression_in(Excerpt::of(text, place)).ok().filter(|it| it.as_traversal().is_some()) {
        item.kind = reference.kind;
    }
}

/// The library takes a minus sign, and any space or comment after it, as part of the number.
fn digits(written: &str) -> Text {
    match written.rsplit_once([' ', '\t', '\n', '/']) {
        Some((_, digits)) => format!("-{digits}").into(),
        None => written.into(),
    }
}

fn binary_operator(operator: library::BinaryOperator) -> BinaryOperator {
    use library::BinaryOperator as Library;
    match operator {
        Library::Or => BinaryOperator::Or,
        Library::And => BinaryOperator::And,
        Library::Eq => BinaryOperator::Equal,
        Library::NotEq => BinaryOperator::NotEqual,
        Library::Less => BinaryOperator::Less,
        Library::LessEq => BinaryOperator::LessOrEqual,
        Library::Greater => BinaryOperator::Greater,
        Library::GreaterEq => BinaryOperator::GreaterOrEqual,
        Library::Plus => BinaryOperator::Add,
        Library::Minus => BinaryOperator::Subtract,
        Library::Mul => BinaryOperator::Multiply,
        Library::Div => BinaryOperator::Divide,
        Library::Mod => BinaryOperator::Remainder,
    }
}
