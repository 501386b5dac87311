//! Follows references to resources through their schemas.

use syntax::Span;
use syntax::hcl::{Expr, ExprKind, FreeVariable, Iteration, Step, StepKind};

use super::{Misfit, MisfitKind, Reach};
use crate::module::{self, Module, Resource, Symbol, Target, Usage, repeater};
use crate::schema::{BlockSchema, Holding, Member, Nesting, Release};
use crate::{IndirectRead, Root};

/// Steps that start at one instance of a resource.
pub struct Reference<'a> {
    pub resource: &'a Resource,
    /// The first attribute where it is written as a bare name, as in `ignore_changes`.
    first: Option<(&'a str, Span)>,
    steps: &'a [Step],
    reach: Reach,
    /// It lies within `try` or `can`, which catch what only evaluation finds.
    is_guarded: bool,
}

/// Visits every reference to an attribute of one of the module's resources.
pub fn references<'a>(module: &'a Module, found: &mut dyn FnMut(&Usage, Reference<'a>)) {
    module.each_expression(&mut |usage, expr| references_in(module, usage, expr, found));
    let ignored = module.resources.values().flat_map(|resource| ignored_changes(resource));
    ignored.for_each(|reference| found(&Usage::default(), reference));
}

/// Whether Terraform looks at the references of an expression at all.
pub fn reach_of(usage: &Usage, module: &Module, root: &Root) -> Reach {
    let mut plans = root.plans.iter();
    if usage.content.is_some_and(|content| !plans.any(|plan| plan.generated.contains(&content))) {
        Reach::IfGenerated
    } else if matches!(&usage.symbol, Some(Symbol::Provider(key)) if module.never_uses(key)) {
        Reach::IfUsed
    } else {
        Reach::Always
    }
}

fn references_in<'a>(module: &'a Module, usage: &Usage, expr: &'a Expr, found: &mut dyn FnMut(&Usage, Reference<'a>)) {
    let mut guard: Option<Span> = None;
    let mut loops: Vec<(Span, &Iteration)> = Vec::new();
    expr.walk(&mut |expr, bound| {
        let is_guarded = guard.is_some_and(|guard| guard.contains(expr.span));
        if matches!(&expr.kind, ExprKind::Call(call) if !is_guarded && matches!(&*call.name.text, "try" | "can")) {
            guard = Some(expr.span);
        }
        if let ExprKind::For(each) = &expr.kind {
            loops.push((expr.span, &each.iteration));
        }
        let Some((name, steps)) = expr.as_traversal() else { return };
        let resolved = match bound.iter().filter(|each| **each == &**name).count() {
            0 => resolve(module, usage, FreeVariable { name, steps, span: expr.span }),
            1 => (loops.iter())
                .find(|(span, each)| {
                    each.value == *name && span.contains(expr.span) && !each.collection.span.contains(expr.span)
                })
                .and_then(|(_, each)| Some((repeated(module, &each.collection)?, steps, Reach::IfEvaluated))),
            _ => None,
        };
        if let Some((resource, steps, reach)) = resolved {
            found(usage, Reference { resource, first: None, steps, reach, is_guarded });
        }
    });
}

/// The resource that a name starts at, and the steps from one of its instances.
fn resolve<'a>(
    module: &'a Module,
    usage: &Usage,
    variable: FreeVariable<'a>,
) -> Option<(&'a Resource, &'a [Step], Reach)> {
    let module::Reference { target, rest, .. } = module::Reference::new(variable);
    match (target, &usage.symbol) {
        (Target::SelfObject, Some(Symbol::Resource(address))) if !usage.is_configuration() => {
            Some((module.resources.get(address)?, rest, Reach::Always))
        }
        (Target::Resource(address), _) => {
            let resource = module.resources.get(address.as_str())?;
            past_instance_key(resource, rest).map(|(steps, reach)| (&**resource, steps, reach))
        }
        (Target::Builtin("each", "value"), _) if !usage.iterators.contains(&"each") => {
            Some((repeated(module, usage.block?.body.expr("for_each")?)?, rest, Reach::IfEvaluated))
        }
        _ => None,
    }
}

/// The resource that `collection` is all instances of.
fn repeated<'a>(module: &'a Module, collection: &Expr) -> Option<&'a Resource> {
    let (name, steps) = collection.as_traversal()?;
    let module::Reference { target: Target::Resource(address), rest: [], .. } =
        module::Reference::new(FreeVariable { name, steps, span: collection.span })
    else {
        return None;
    };
    module.resources.get(address.as_str()).map(|resource| &**resource).filter(|each| repeater(&each.block).is_some())
}

/// A missing or needless instance key is another fault.
fn past_instance_key<'a>(resource: &Resource, steps: &'a [Step]) -> Option<(&'a [Step], Reach)> {
    let has = |name| resource.block.body.attribute(name).is_some();
    let (key, rest) = steps.split_first()?;
    match &key.kind {
        StepKind::Attribute(_) => (!has("count") && !has("for_each")).then_some((steps, Reach::Always)),
        StepKind::AttributeSplat | StepKind::FullSplat => {
            (!has("for_each")).then(|| (splatted(key, rest), Reach::IfEvaluated))
        }
        _ => (has("count") || has("for_each")).then(|| (rest, reach_past(key, Reach::Always))),
    }
}

fn ignored_changes(resource: &Resource) -> impl Iterator<Item = Reference<'_>> {
    let lists = resource.block.body.blocks("lifecycle").filter_map(|block| block.body.expr("ignore_changes"));
    lists.flat_map(Expr::as_items).filter_map(move |item| {
        let (name, steps) = item.as_traversal()?;
        let span = Span { end: steps.first().map_or(item.span.end, |step| step.span.start), ..item.span };
        Some(Reference { resource, first: Some((name, span)), steps, reach: Reach::Always, is_guarded: false })
    })
}

impl<'a> From<&'a IndirectRead> for Reference<'a> {
    fn from(IndirectRead { resource, name, span, .. }: &'a IndirectRead) -> Self {
        Self { resource, first: Some((name, *span)), steps: &[], reach: Reach::Always, is_guarded: false }
    }
}

/// The steps that a splat applies to each element.
fn splatted<'a>(splat: &Step, rest: &'a [Step]) -> &'a [Step] {
    let is_within = |step: &&Step| {
        matches!(splat.kind, StepKind::FullSplat)
            || matches!(step.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_))
    };
    &rest[..rest.iter().take_while(is_within).count()]
}

/// Terraform checks a reference without evaluating it as far as its steps are literal.
fn reach_past(step: &Step, before: Reach) -> Reach {
    if step.is_static() { before } else { Reach::IfEvaluated }
}

impl Reference<'_> {
    pub fn misfits(&self, release: &Release) -> Vec<Misfit> {
        let resource = release.resource(self.resource.mode, &self.resource.type_name);
        let mut walk = Walk { scope: None, path: Vec::new(), reach: self.reach };
        let outcome = match resource {
            Some(resource) => walk.follow(resource.holding(), self.first, self.steps),
            None => Err((MisfitKind::TypeUnknown(self.resource.mode), self.resource.block.span)),
        };
        let Err((kind, span)) = outcome else { return Vec::new() };
        if self.is_guarded && walk.reach != Reach::Always {
            return Vec::new();
        }
        let (name, owner) = (walk.path.pop().unwrap_or_default().into(), self.resource.type_name.clone());
        vec![Misfit {
            kind,
            span,
            name,
            owner,
            path: walk.path.join("."),
            scope: walk.scope.map(|scope| scope.shape().clone()).unwrap_or_default(),
            taken: Vec::new(),
            reach: walk.reach,
        }]
    }
}

struct Walk<'a> {
    /// Where the last name of `path` was looked up.
    scope: Option<BlockSchema<'a>>,
    path: Vec<&'a str>,
    reach: Reach,
}

type Outcome<T> = Result<T, (MisfitKind, Span)>;

impl<'a> Walk<'a> {
    fn follow(
        &mut self,
        mut holding: Holding<'a>,
        first: Option<(&'a str, Span)>,
        mut steps: &'a [Step],
    ) -> Outcome<()> {
        if let (Some((name, span)), Some(object)) = (first, holding.as_object()) {
            holding = self.attribute(object, name, span)?;
        }
        while let Some((step, rest)) = steps.split_first() {
            self.reach = reach_past(step, self.reach);
            let is_splat = matches!(step.kind, StepKind::AttributeSplat | StepKind::FullSplat);
            let next = match holding.nesting() {
                Nesting::List | Nesting::Set if is_splat => holding.element(),
                _ if is_splat => Some(holding),
                _ => self.step(holding, step)?,
            };
            let Some(next) = next else { break };
            (holding, steps) = (next, if is_splat { splatted(step, rest) } else { rest });
        }
        Ok(())
    }

    /// What an attribute or index leads to, if the schema tells.
    fn step(&mut self, holding: Holding<'a>, step: &'a Step) -> Outcome<Option<Holding<'a>>> {
        let is_attribute = matches!(step.kind, StepKind::Attribute(_));
        let is_position =
            matches!(&step.kind, StepKind::LegacyIndex(_) | StepKind::Index(Expr { kind: ExprKind::Number(_), .. }));
        let kind = match (holding.nesting(), holding.as_object(), step.name()) {
            (_, Some(object), Some(name)) => return self.attribute(object, name, step.span).map(Some),
            (_, Some(_), None) if is_position => MisfitKind::ObjectIndexed,
            (nesting @ (Nesting::List | Nesting::Set), ..) if is_attribute => {
                MisfitKind::ElementNotChosen { is_set: nesting == Nesting::Set }
            }
            (Nesting::Set, ..) => MisfitKind::SetIndexed,
            _ if holding.is_primitive() => MisfitKind::PrimitiveEntered,
            _ => return Ok(holding.element()),
        };
        Err((kind, step.span))
    }

    fn attribute(&mut self, object: BlockSchema<'a>, name: &'a str, span: Span) -> Outcome<Holding<'a>> {
        self.scope = Some(object);
        self.path.push(name);
        object.member(name).map(Member::holding).ok_or((MisfitKind::AttributeUnknown, span))
    }
}
