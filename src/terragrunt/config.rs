//! What one file configures, and how an included file's settings are merged with it.

use model::Field;
use syntax::{Span, Text};
use terraform::Problem;
use value::{Data, Entries, Value};

use crate::dependency::Dependency;
use crate::layout::{map_leaves, resolve};
use crate::{TerragruntFault, grammar};

#[derive(Clone, Default)]
pub struct Config {
    /// Those of the file itself.
    pub locals: Entries,
    pub inputs: Option<InputSet>,
    /// The attributes of the file, but for `inputs`, `generate` and `remote_state`.
    pub settings: Entries,
    pub source: Option<Field>,
    pub extra_arguments: Vec<Section>,
    pub before_hooks: Vec<Section>,
    pub after_hooks: Vec<Section>,
    pub generate: Vec<Section>,
    pub remote_state: Option<Field>,
    pub exclude: Option<Field>,
    pub dependencies: Vec<Dependency>,
    /// The paths of the `dependencies` block.
    pub after: Vec<Field>,
    /// The paths of the files that it includes.
    pub included: Vec<String>,
    /// Where the file itself best shows what it gives its module: its `inputs`, or else its first block.
    pub place: Option<Span>,
    /// Something that we could not read is merged into it, so that any setting may be there.
    pub is_open: bool,
}

/// A block with a name, as an object of its attributes.
#[derive(Clone)]
pub struct Section {
    pub name: Text,
    pub settings: Field,
}

#[derive(Clone, Default)]
pub struct InputSet {
    pub known: Entries,
    /// There may be more.
    pub is_open: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Merge {
    None,
    Shallow,
    Deep,
}

impl Config {
    pub fn unseen() -> Self {
        Self { inputs: Some(InputSet::unseen()), is_open: true, ..Self::default() }
    }

    /// This configuration laid over one that it includes.
    pub fn over(self, lower: Self, merge: Merge, problems: &mut Vec<Problem>) -> Self {
        if merge == Merge::None {
            return self;
        }
        for again in self.generate.iter().filter(|_| merge == Merge::Shallow) {
            let first = lower.generate.iter().find(|first| first.name == again.name);
            let fault = |first: &Section| TerragruntFault::GeneratedTwice {
                name: again.name.clone(),
                first: first.settings.span,
            };
            problems.extend(first.map(|first| *fault(first).at(again.settings.span)));
        }
        let by_name = |upper, lower| merge_named(upper, lower, |section: &Section| &section.name);
        // What we could not read may have replaced what lies below it.
        let lower = if self.is_open { Self { inputs: lower.inputs, ..Self::default() } } else { lower };
        Self {
            locals: self.locals,
            inputs: match (self.inputs, lower.inputs) {
                (Some(upper), Some(lower)) => Some(upper.over(lower, merge)),
                (upper, lower) => upper.or(lower),
            },
            settings: lower.settings.into_iter().chain(self.settings).collect(),
            source: self.source.or(lower.source),
            extra_arguments: by_name(self.extra_arguments, lower.extra_arguments),
            before_hooks: by_name(self.before_hooks, lower.before_hooks),
            after_hooks: by_name(self.after_hooks, lower.after_hooks),
            generate: by_name(self.generate, lower.generate),
            remote_state: self.remote_state.or(lower.remote_state),
            exclude: self.exclude.or(lower.exclude),
            dependencies: self.dependencies,
            after: [lower.after, self.after].concat(),
            included: self.included,
            place: self.place,
            is_open: self.is_open || lower.is_open,
        }
    }

    /// The folders of the units that must be applied before the one in `folder`, and where each is named.
    pub fn predecessors<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (String, Span)> + 'a {
        let read =
            self.dependencies.iter().filter_map(|it| Some((it.folder.clone()?, it.settings.key("config_path").span)));
        read.chain(self.after.iter().filter_map(|path| Some((resolve(folder, path.text()?)?, path.span))))
    }

    /// As `read_terragrunt_config` and an exposed include give it.
    pub fn to_value(&self, span: Span) -> Value {
        let unseen = || Value::unseen("a setting that preapply does not follow");
        let unseen_but = |grammar: &grammar::Grammar, known: Vec<(&str, Value)>| {
            let names = grammar.attributes().chain(grammar.block_kinds());
            let all = names.map(|name| (name, unseen())).chain(known);
            Value::object(all.map(|(name, value)| (name.into(), value)).collect())
        };
        let through_json = |entries: &Entries| map_leaves(&Value::object(entries.clone()), &Value::clone);
        let mut known = vec![("locals", through_json(&self.locals))];
        known.extend(self.settings.iter().map(|(name, value)| (&**name, value.clone())));
        known.extend(match &self.inputs {
            None => Some(("inputs", Value::null())),
            Some(inputs) if inputs.is_open => None,
            Some(inputs) => Some(("inputs", through_json(&inputs.known))),
        });
        known.extend(self.remote_state.iter().map(|state| ("remote_state", state.value.clone())));
        if !self.is_open {
            let generate = self.generate.iter().map(|each| (each.name.clone(), each.settings.value.clone()));
            let dependencies = self.dependencies.iter().map(|each| (each.name.clone(), each.to_value()));
            known.push(("generate", Value::object(generate.collect())));
            known.push(("dependency", Value::object(dependencies.collect())));
        }
        if let Some((source, grammar)) = self.source.as_ref().zip(grammar::UNIT.of_block("terraform")) {
            known.push(("terraform", unseen_but(grammar, vec![("source", source.value.clone())])));
        }
        unseen_but(&grammar::UNIT, known).written_at(span)
    }
}

/// One of `upper` takes the place of its namesake.
pub fn merge_named<T>(upper: Vec<T>, mut lower: Vec<T>, name: fn(&T) -> &Text) -> Vec<T> {
    for item in upper {
        match lower.iter_mut().find(|other| name(other) == name(&item)) {
            Some(namesake) => *namesake = item,
            None => lower.push(item),
        }
    }
    lower
}

impl InputSet {
    pub fn unseen() -> Self {
        Self { known: Entries::new(), is_open: true }
    }

    /// Of a `merge` with an unknown in it, what follows that unknown is still certain.
    pub fn of(inputs: &Field) -> Self {
        match (inputs.entries(), inputs.value.call()) {
            (Some(entries), _) => {
                Self { known: entries.into_iter().map(|(name, field)| (name, field.value)).collect(), is_open: false }
            }
            (None, Some(("merge", layers))) => layers.iter().fold(Self::default(), |lower, layer| {
                Self::of(&Field::new(layer.clone(), inputs.span)).over(lower, Merge::Shallow)
            }),
            (None, _) => Self::unseen(),
        }
    }

    pub fn over(self, mut lower: Self, merge: Merge) -> Self {
        if self.is_open {
            lower.known.values_mut().for_each(|value| *value = Value::unseen("an input that another may replace"));
        }
        let merged = |(name, upper): (Text, Value)| {
            let unseen = || lower.is_open.then(|| Value::unseen("an input that may be set"));
            let below = lower.known.get(&name).cloned().or_else(unseen).filter(|_| merge == Merge::Deep);
            (name, below.map_or(upper.clone(), |below| deep(&upper, &below)))
        };
        let upper: Vec<_> = self.known.into_iter().map(merged).collect();
        lower.known.extend(upper);
        Self { known: lower.known, is_open: self.is_open || lower.is_open }
    }
}

/// Maps are merged and lists are joined.
pub fn deep(upper: &Value, lower: &Value) -> Value {
    match (&upper.data, &lower.data) {
        (Data::Mapping(above), Data::Mapping(below)) => {
            let merged = above.entries.iter().map(|(name, value)| {
                (name.clone(), below.entries.get(name).map_or(value.clone(), |other| deep(value, other)))
            });
            upper.with_data(Value::object(below.entries.iter().cloned().chain(merged).collect()).data)
        }
        (Data::Sequence(above), Data::Sequence(below)) => {
            upper.with_data(Value::tuple(below.items.iter().chain(&above.items).cloned()).data)
        }
        (Data::Bool(_) | Data::Number(_) | Data::String(_), _) | (_, Data::Null(_)) => upper.clone(),
        (Data::Unknown(_), Data::Bool(_) | Data::Number(_) | Data::String(_)) => upper.clone(),
        _ => Value::unseen("a deep merge that we cannot follow"),
    }
}
