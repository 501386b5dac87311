use super::{Expr, ExprKind, Iteration, Step, StepKind, TemplatePart};
use crate::{Span, Text};

/// A use of a name that no enclosing `for` binds, with the steps that follow it.
#[derive(Clone, Copy)]
pub struct FreeVariable<'a> {
    pub name: &'a Text,
    pub steps: &'a [Step],
    pub span: Span,
}

/// A call or a reference where a constant is needed.
#[derive(Clone, Copy)]
pub struct NotConstant {
    pub span: Span,
    /// In words that follow "cannot".
    pub deed: &'static str,
    pub real_error: &'static str,
}

impl Expr {
    /// Visits this expression and all within it, outermost first, with the names that `for` binds around each.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr, &[&'a str])) {
        Walk { bound: Vec::new(), visit }.expr(self);
    }

    /// The first call or reference within it.
    pub fn first_not_constant(&self) -> Option<NotConstant> {
        let mut found = None;
        self.walk(&mut |expr, bound| {
            let (deed, real_error) = match (&expr.kind, expr.as_traversal()) {
                (ExprKind::Call(_), _) => ("call a function", "Function calls not allowed"),
                (_, Some((name, _))) if bound.contains(&&**name) => return,
                (_, Some((_, []))) => ("refer to anything; a string needs quotes", "Variables not allowed"),
                (_, Some(_)) => ("refer to anything", "Variables not allowed"),
                _ => return,
            };
            found.get_or_insert(NotConstant { span: expr.span, deed, real_error });
        });
        found
    }

    pub fn free_variables<'a>(&'a self, found: &mut dyn FnMut(FreeVariable<'a>)) {
        self.walk(&mut |expr, bound| {
            if let Some((name, steps)) = expr.as_traversal().filter(|(name, _)| !bound.contains(&&***name)) {
                found(FreeVariable { name, steps, span: expr.span });
            }
        });
    }
}

struct Walk<'a, 'v> {
    bound: Vec<&'a str>,
    visit: &'v mut dyn FnMut(&'a Expr, &[&'a str]),
}

impl<'a> Walk<'a, '_> {
    fn expr(&mut self, expr: &'a Expr) {
        (self.visit)(expr, &self.bound);
        match &expr.kind {
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::String(_) | ExprKind::Variable(_) => {}
            ExprKind::Template(parts) => self.template(parts),
            ExprKind::Tuple(items) => self.all(items),
            ExprKind::Object(entries) => self.all(entries.iter().flat_map(|(key, value)| [key, value])),
            ExprKind::Traversal(start, steps) => {
                // A name and its steps are one use.
                if expr.as_traversal().is_none() {
                    self.expr(start);
                }
                self.all(steps.iter().filter_map(|step| match &step.kind {
                    StepKind::Index(key) => Some(key),
                    _ => None,
                }));
            }
            ExprKind::Call(call) if matches!(&*call.name.text, "convert" | "core::convert") => {
                // Its second argument is a type, whose keywords are no names.
                self.all(call.arguments.first())
            }
            ExprKind::Call(call) => self.all(&call.arguments),
            ExprKind::Unary(_, inner) | ExprKind::Parenthesis(inner) => self.expr(inner),
            ExprKind::Binary(_, operands) => self.all(&**operands),
            ExprKind::Conditional(parts) => self.all(&**parts),
            ExprKind::For(each) => {
                self.within(&each.iteration, |walk| {
                    walk.all(each.key.iter().chain([&each.value]).chain(&each.condition))
                });
            }
        }
    }

    fn all(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn template(&mut self, parts: &'a [TemplatePart]) {
        for part in parts {
            match part {
                TemplatePart::Literal(..) => {}
                TemplatePart::Interpolation(expr) => self.expr(expr),
                TemplatePart::If { condition, then, otherwise } => {
                    self.expr(condition);
                    self.template(then);
                    self.template(otherwise);
                }
                TemplatePart::For { iteration, body } => self.within(iteration, |walk| walk.template(body)),
            }
        }
    }

    fn within(&mut self, iteration: &'a Iteration, body: impl FnOnce(&mut Self)) {
        self.expr(&iteration.collection);
        let outer = self.bound.len();
        self.bound.extend(iteration.key.as_deref().into_iter().chain([&*iteration.value]));
        body(self);
        self.bound.truncate(outer);
    }
}
