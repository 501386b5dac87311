//! The resources that a saved plan has in a module that is not on disk. They stand at the module's call.

use std::collections::BTreeMap;
use std::rc::Rc;

use diagnostic::Place;
use model::{Field, Site};
use rustc_hash::FxHashMap;
use syntax::{Text, hcl};
use value::{Data, Key, Subject, SubjectKind, Value};

use super::{At, Planner};
use crate::module::{Mode, Module, Resource, Symbol};
use crate::saved::{Action, SavedInstance, SavedPlan};
use crate::{Instance, RemoteCall};

/// With those that end in `_id`, the arguments that take the id of another resource as it is.
const LINKS: [&str; 4] = ["cluster", "network", "peer_network", "subnetwork"];

/// Each text among the inputs of a call. It is `None` where there are several.
type Texts<'a> = FxHashMap<&'a str, Option<&'a Value>>;

impl Planner<'_> {
    /// A stand-in knows better how its own resources are linked, so their types are left to it.
    pub(super) fn add_saved_resources(&mut self, at: &At, call: &RemoteCall) {
        let Some(saved) = self.saved() else { return };
        let prefix = format!("{}.", call.site.place.address);
        let stand_in = self.root.tree[self.frames[at.frame].node].children.get(&call.call.name);
        let built =
            Vec::from_iter(stand_in.into_iter().flat_map(|node| self.root.tree[*node].module.resources.values()));
        let own = saved.under(&prefix).filter(|(_, each)| each.mode == Mode::Managed);
        let own = own.filter(|(_, each)| !built.iter().any(|resource| each.is_like(resource)));
        let own: BTreeMap<_, _> =
            own.map(|(address, each)| (address, (each, self.site_within(at, call, address, each)))).collect();
        if let Err(limit) = self.make_room(own.len(), call.site.span) {
            return self.report(at, limit);
        }
        self.instance_count += own.len();
        // It has the providers of the root.
        let mut module = Module::empty(&self.root.module().folder);
        module.is_stand_in = true;
        let module = Rc::new(module);
        let mut texts = Texts::default();
        add_texts(&call.config.value, &mut texts);
        for (address, (each, site)) in &own {
            let key = saved.provider_of(address);
            let Some(resource) = self.resource_like(each, key) else { continue };
            let arguments = saved.arguments(address, each, self.root.providers.schema(&module, &resource));
            let target = |reference: &str| {
                let is_direct = each.prefix == prefix;
                let input =
                    reference.strip_prefix("var.").filter(|_| is_direct).map(|name| call.config.key(name).value);
                input.filter(Value::is_unknown).or_else(|| {
                    let (holder, name) =
                        reference.rsplit_once('.').filter(|(_, it)| matches!(*it, "id" | "self_link"))?;
                    let (_, holder) = own.get(&*format!("{}{holder}", each.prefix))?;
                    let whole = Value::null().standing_for(holder.subject.clone(), site.span);
                    Some(Value::unseen("an id").member_of(&whole, Key::Name(name.into()), site.span))
                })
            };
            let config = with_links(traced(&arguments, &texts, site), saved, address, target);
            let symbol = key.and_then(|key| self.module(0).symbols().index(Symbol::Provider(key)));
            self.plan.instances.push(Instance {
                site: site.clone(),
                config: Field::new(config, site.span),
                resource,
                module: module.clone(),
                provider: symbol.and_then(|symbol| self.frames[0].providers.get(&symbol).cloned()),
                has_provider_block: true,
                may_wait: false,
                exists: each.action != Action::Create,
                action: Some(each.action),
            });
        }
    }

    fn site_within(&self, at: &At, call: &RemoteCall, address: &str, instance: &SavedInstance) -> Site {
        let Site { place, span, .. } = &call.site;
        let (address, type_name) = (Text::from(address), Text::from(&*instance.type_name));
        Site {
            subject: Rc::new(Subject { kind: SubjectKind::Resource, type_name, address: address.clone() }),
            span: *span,
            place: Place {
                run: place.run.clone(),
                address,
                calls: place.calls.iter().chain([span]).copied().collect(),
            },
            step: self.graph.step(self.frames[at.frame].node, at.symbol),
            is_certain: true,
        }
    }

    /// An empty block of the instance's type and name.
    fn resource_like(
        &self,
        SavedInstance { type_name, name, .. }: &SavedInstance,
        provider: Option<&str>,
    ) -> Option<Rc<Resource>> {
        let sources = self.environment.files.sources;
        let text = format!("resource {} {} {{}}\n", hcl::quote(type_name), hcl::quote(name));
        let block = sources.body(&sources.computed(text.into())).ok()?.blocks.first()?.clone();
        Some(Rc::new(Resource {
            mode: Mode::Managed,
            type_name: (**type_name).into(),
            address: format!("{type_name}.{name}").into(),
            provider: provider.or(type_name.split('_').next())?.into(),
            original: block.clone(),
            block,
        }))
    }
}

fn add_texts<'a>(value: &'a Value, texts: &mut Texts<'a>) {
    match &value.data {
        Data::String(text) => _ = texts.entry(text).and_modify(|several| *several = None).or_insert(Some(value)),
        Data::Sequence(list) => list.items.iter().for_each(|item| add_texts(item, texts)),
        Data::Mapping(map) => map.entries.values().for_each(|entry| add_texts(entry, texts)),
        _ => {}
    }
}

/// A text that one input has comes from there, and all else from the call as a whole.
fn traced(value: &Value, texts: &Texts, site: &Site) -> Value {
    let within = |member: &Value| traced(member, texts, site);
    let data = match &value.data {
        Data::String(text) if let Some(Some(input)) = texts.get(&**text) => {
            return Value::clone(input).secret_if(value.is_secret());
        }
        Data::Sequence(list) => Value::sequence(list.kind.clone(), list.items.iter().map(within).collect()).data,
        Data::Mapping(map) => {
            Value::mapping(map.kind.clone(), map.entries.iter().map(|(key, it)| (key.clone(), within(it))).collect())
                .data
        }
        data => data.clone(),
    };
    value.with_data(data).passed_at(site.span)
}

/// The id of something new is unknown, but the plan tells what it is the id of.
fn with_links(config: Value, saved: &SavedPlan, address: &str, target: impl Fn(&str) -> Option<Value>) -> Value {
    let Some(mut arguments) = config.as_entries().cloned() else { return config };
    for (name, reference) in saved.sole_references(address) {
        let is_link = name.ends_with("_id") || LINKS.contains(&name);
        if let Some((unknown, id)) =
            arguments.get_mut(name).filter(|it| is_link && it.is_unknown()).zip(target(reference))
        {
            *unknown = id;
        }
    }
    config.with_data(Value::object(arguments).data)
}
