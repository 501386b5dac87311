//! Large repositories are full of copied blocks, and to move a block's tree is far quicker than to parse it again.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::tree::*;
use crate::{SourceFile, Span, Text};

/// The top-level blocks that have been parsed, by the hash of their text, each with the text of its file.
#[derive(Default)]
pub struct Originals(FxHashMap<u64, (Text, Rc<Block>)>);

impl Originals {
    pub(super) fn add(&mut self, file: &SourceFile, block: &Rc<Block>) {
        self.0.insert(FxBuildHasher.hash_one(&file.text[block.span.bytes()]), (file.text.clone(), block.clone()));
    }

    /// The block at `span`, if one has been written just so before.
    pub(super) fn copy_to(&self, file: &SourceFile, span: Span) -> Option<Rc<Block>> {
        let written = &file.text[span.bytes()];
        let (text, original) = self.0.get(&FxBuildHasher.hash_one(written))?;
        (text[original.span.bytes()] == *written).then(|| Move { from: original.span, to: span }.block(original))
    }
}

struct Move {
    from: Span,
    to: Span,
}

impl Move {
    fn span(&self, span: Span) -> Span {
        let moved = |offset| offset - self.from.start + self.to.start;
        Span { file: self.to.file, start: moved(span.start), end: moved(span.end) }
    }

    fn name(&self, name: &Name) -> Name {
        Name { text: name.text.clone(), span: self.span(name.span) }
    }

    fn block(&self, Block { kind, labels, body, span }: &Block) -> Rc<Block> {
        let attribute = |each: &Rc<Attribute>| Attribute { name: self.name(&each.name), value: self.expr(&each.value) };
        let body = Body {
            attributes: body.attributes.iter().map(|each| attribute(each).into()).collect(),
            blocks: body.blocks.iter().map(|each| self.block(each)).collect(),
            ..*body
        };
        let labels = labels.iter().map(|label| self.name(label)).collect();
        Rc::new(Block { kind: self.name(kind), labels, body, span: self.span(*span) })
    }

    fn expr(&self, expr: &Expr) -> Expr {
        let kind = match &expr.kind {
            ExprKind::Null => ExprKind::Null,
            ExprKind::Bool(flag) => ExprKind::Bool(*flag),
            ExprKind::Number(digits) => ExprKind::Number(digits.clone()),
            ExprKind::String(text) => ExprKind::String(text.clone()),
            ExprKind::Variable(name) => ExprKind::Variable(name.clone()),
            ExprKind::Template(parts) => ExprKind::Template(self.template(parts)),
            ExprKind::Tuple(items) => ExprKind::Tuple(self.all(items)),
            ExprKind::Object(entries) => {
                ExprKind::Object(entries.iter().map(|(key, value)| (self.expr(key), self.expr(value))).collect())
            }
            ExprKind::Traversal(start, steps) => {
                ExprKind::Traversal(self.expr(start).into(), steps.iter().map(|step| self.step(step)).collect())
            }
            ExprKind::Call(call) => ExprKind::Call(
                Call { name: self.name(&call.name), arguments: self.all(&call.arguments), ..**call }.into(),
            ),
            ExprKind::Unary(operator, operand) => ExprKind::Unary(*operator, self.expr(operand).into()),
            ExprKind::Binary(operator, operands) => ExprKind::Binary(*operator, self.boxed(operands)),
            ExprKind::Conditional(parts) => ExprKind::Conditional(self.boxed(parts)),
            ExprKind::For(each) => ExprKind::For(Box::new(For {
                iteration: self.iteration(&each.iteration),
                key: each.key.as_ref().map(|key| self.expr(key)),
                value: self.expr(&each.value),
                condition: each.condition.as_ref().map(|condition| self.expr(condition)),
                ..**each
            })),
            ExprKind::Parenthesis(inner) => ExprKind::Parenthesis(self.expr(inner).into()),
        };
        Expr { span: self.span(expr.span), kind }
    }

    fn all(&self, exprs: &[Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    fn boxed<const N: usize>(&self, exprs: &[Expr; N]) -> Box<[Expr; N]> {
        Box::new(exprs.each_ref().map(|expr| self.expr(expr)))
    }

    fn step(&self, step: &Step) -> Step {
        let kind = match &step.kind {
            StepKind::Attribute(name) => StepKind::Attribute(name.clone()),
            StepKind::Index(key) => StepKind::Index(self.expr(key)),
            StepKind::LegacyIndex(index) => StepKind::LegacyIndex(*index),
            StepKind::AttributeSplat => StepKind::AttributeSplat,
            StepKind::FullSplat => StepKind::FullSplat,
        };
        Step { span: self.span(step.span), kind }
    }

    fn iteration(&self, Iteration { key, value, collection }: &Iteration) -> Iteration {
        Iteration { key: key.clone(), value: value.clone(), collection: self.expr(collection) }
    }

    fn template(&self, parts: &[TemplatePart]) -> Vec<TemplatePart> {
        let moved = |part: &TemplatePart| match part {
            TemplatePart::Literal(text, span) => TemplatePart::Literal(text.clone(), self.span(*span)),
            TemplatePart::Interpolation(expr) => TemplatePart::Interpolation(self.expr(expr)),
            TemplatePart::If { condition, then, otherwise } => TemplatePart::If {
                condition: self.expr(condition),
                then: self.template(then),
                otherwise: self.template(otherwise),
            },
            TemplatePart::For { iteration, body } => {
                TemplatePart::For { iteration: self.iteration(iteration).into(), body: self.template(body) }
            }
        };
        parts.iter().map(moved).collect()
    }
}
