//! What a saved plan settles of the resources that we evaluate.

use std::rc::Rc;

use syntax::hcl::Block;
use value::{Entries, Value};

use super::expansion::Repetition;
use super::{At, Pass, Planner};
use crate::module::Resource;
use crate::saved::{Action, SavedInstance, SavedPlan, filled};
use crate::schema::BlockSchema;

impl<'a> Planner<'a> {
    pub(super) fn saved(&self) -> Option<&'a SavedPlan> {
        if let Pass::Plan(inputs) = self.pass { inputs.saved.as_deref() } else { None }
    }

    /// The instances of a block whose `count` or `for_each` we cannot decide.
    pub(super) fn saved_repetitions(&self, at: &At, block: &Block) -> Option<Vec<Repetition>> {
        let keys = self.saved()?.keys(&self.place(at).address).filter(|_| !self.module(at.frame).is_stand_in)?;
        self.make_room(keys.len(), block.header()).ok()?;
        if let Some(count) = block.body.expr("count") {
            let is_whole = keys.iter().enumerate().all(|(index, key)| key.order(&index.into()).is_eq());
            return is_whole
                .then(|| keys.into_iter().map(|key| Repetition::Count(key.written_at(count.span))).collect());
        }
        let span = block.body.expr("for_each")?.span;
        let each = |key: Value| {
            key.as_str().is_some().then(|| Repetition::Each(key.written_at(span), Value::unseen("an unknown item")))
        };
        keys.into_iter().map(each).collect()
    }

    pub(super) fn saved_action(&self, at: &At, resource: &Resource, address: &str) -> Option<Action> {
        let saved = self.saved()?;
        // A stand-in does not name its resources as each release of the module does.
        let of_its_type = || {
            let all = self.module(at.frame).is_stand_in.then(|| saved.under(&self.frames[at.frame].prefix))?;
            all.filter(|(_, each)| each.is_like(resource)).map(|(_, each)| each.action).max()
        };
        saved.instance(address).map(|instance| instance.action).or_else(of_its_type)
    }

    pub(super) fn with_saved_arguments(&self, config: Value, address: &str, schema: Option<BlockSchema>) -> Value {
        match self
            .saved()
            .filter(|_| config.unknown_within().is_some())
            .and_then(|it| Some((it, it.instance(address)?)))
        {
            Some((saved, instance)) => filled(&config, &saved.arguments(address, instance, schema)),
            None => config,
        }
    }

    pub(super) fn add_saved_attributes(&self, own: &mut Entries, address: &str, schema: Option<BlockSchema>) {
        let Some((saved, instance)) = self.saved().and_then(|it| Some((it, it.instance(address)?))) else { return };
        let joined = saved.attributes(instance, schema).into_iter().map(|(name, planned)| {
            let value = own.get(&name).map(|own| filled(own, &planned));
            (name, value.unwrap_or(planned))
        });
        own.extend(joined.collect::<Vec<_>>());
    }

    /// Nothing needs to wait for what exists already.
    pub(super) fn put_existing_first(&mut self) {
        let steps = |exists: bool| {
            let instances = self.plan.instances.iter().filter(move |each| each.exists == exists);
            instances.map(|each| each.site.step).collect::<rustc_hash::FxHashSet<_>>()
        };
        if self.saved().is_some() {
            self.plan.order = Rc::new(self.plan.order.with_done(steps(true).difference(&steps(false)).copied()));
        }
    }
}

impl SavedInstance {
    pub(super) fn is_like(&self, resource: &Resource) -> bool {
        self.mode == resource.mode && self.type_name == *resource.type_name
    }
}
