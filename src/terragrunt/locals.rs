//! Locals, each after those that it names.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::hcl::{Attribute, Step};
use syntax::{Span, Text};
use terraform::Fault;
use terraform::expression::Scope;
use value::Value;

use crate::file::OpenFile;

impl OpenFile<'_> {
    pub fn local_places(&self) -> impl Iterator<Item = (Text, Span)> {
        self.definitions().map(|local| (local.name.text.clone(), local.name.span))
    }

    /// The walk keeps its own stack, as a chain of locals may be long.
    pub fn read_locals(&mut self) {
        let all: Vec<_> = self.definitions().cloned().collect();
        let by_name: FxHashMap<_, _> = all.iter().map(|local| (&*local.name.text, &**local)).collect();
        let unseen = || Value::unseen("a local that fails");
        self.locals = all.iter().map(|local| (local.name.text.clone(), unseen())).collect();
        let (mut started, mut done) = (FxHashSet::default(), FxHashSet::default());
        for first in &all {
            let mut way = Vec::new();
            way.extend(started.insert(&*first.name.text).then(|| (&**first, needs(first), first.name.span)));
            while let Some((local, pending, last_use)) = way.last_mut() {
                let Some((name, span)) = pending.pop() else {
                    let value = if self.names_exist(local) { self.setting(local) } else { unseen() };
                    self.locals.insert(local.name.text.clone(), value);
                    done.insert(&*local.name.text);
                    way.pop();
                    continue;
                };
                *last_use = span;
                let Some(next) = by_name.get(name).filter(|_| !done.contains(name)) else { continue };
                if started.insert(name) {
                    way.push((next, needs(next), span));
                } else if !self.environment.is_exhausted() {
                    let cycle = way.iter().skip_while(|(local, ..)| &*local.name.text != name);
                    let steps: Vec<_> =
                        cycle.map(|(local, _, at)| (format!("local.{}", local.name.text), *at)).collect();
                    let (start, cost) = (steps[0].1, steps.len() * STEPS_OF_A_LINK);
                    let spent = self.environment.spend(cost, start);
                    self.reader.report(spent.err().unwrap_or_else(|| Fault::Cycle { steps }.at(start)));
                }
            }
        }
    }

    fn definitions(&self) -> impl Iterator<Item = &Rc<Attribute>> {
        self.body.blocks("locals").flat_map(|block| &block.body.attributes)
    }

    /// Terragrunt looks at a local's names before it evaluates it, so neither `try` nor a condition hides one.
    fn names_exist(&self, local: &Attribute) -> bool {
        let mut failure = None;
        local.value.free_variables(&mut |variable| {
            if failure.is_none() && !matches!(&**variable.name, "include" | "feature" | "values") {
                failure = self.resolve(variable).err();
            }
        });
        failure.map(|problem| self.reader.report(problem)).is_none()
    }
}

/// What it costs to keep one step of a cycle.
const STEPS_OF_A_LINK: usize = 20;

/// The locals that one names, and where.
fn needs(local: &Attribute) -> Vec<(&str, Span)> {
    let mut names = Vec::new();
    local.value.free_variables(&mut |variable| {
        let name = variable.steps.first().and_then(Step::name).filter(|_| &**variable.name == "local");
        names.extend(name.map(|name| (name, variable.span)));
    });
    names
}
