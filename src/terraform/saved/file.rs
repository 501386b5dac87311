//! Reads a plan's file, or says what the file is instead.

use std::collections::BTreeMap;

use options::{Options, UsageError};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value as Json;
use syntax::{Sources, Span, Unreadable, limits};

use super::{Action, ConfiguredModule, SavedInstance, SavedPlan};
use crate::module::Mode;

/// Later minor versions only add to it.
const MAJOR_VERSION: u64 = 1;
const RECIPE: &str =
    "save a plan with `terraform plan -out=tfplan`, and give what `terraform show -json tfplan` prints";

/// What tells one of Terraform's JSON documents from another.
#[derive(Deserialize)]
struct Header {
    format_version: Option<String>,
    configuration: Option<IgnoredAny>,
    values: Option<IgnoredAny>,
    lineage: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Document {
    variables: BTreeMap<String, Variable>,
    resource_changes: Vec<ResourceChange>,
    prior_state: State,
    configuration: Rooted<ConfiguredModule>,
    complete: Option<bool>,
    errored: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Variable {
    value: Json,
}

#[derive(Default, Deserialize)]
struct Rooted<T> {
    #[serde(default)]
    root_module: T,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State {
    values: Rooted<StateModule>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StateModule {
    address: String,
    resources: Vec<StateResource>,
    child_modules: Vec<StateModule>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StateResource {
    address: String,
    mode: String,
    r#type: String,
    name: String,
    deposed_key: Option<IgnoredAny>,
    values: Json,
    sensitive_values: Json,
}

#[derive(Deserialize)]
struct ResourceChange {
    address: String,
    #[serde(default)]
    module_address: String,
    mode: String,
    r#type: String,
    name: String,
    deposed: Option<IgnoredAny>,
    change: Change,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    actions: Vec<String>,
    before: Json,
    after: Json,
    after_unknown: Json,
    after_sensitive: Json,
}

impl SavedPlan {
    pub fn read(sources: &Sources, options: &Options, path: &str) -> Result<Self, UsageError> {
        let too_large = || format!("is larger than {} MiB", limits::PLAN_BYTES >> 20);
        let document = match sources.read_data(path) {
            Ok(text) if text.len() > limits::PLAN_BYTES => Err(too_large()),
            Ok(text) => parse(text.trim_start_matches('\u{feff}')),
            Err(Unreadable::TooLarge) => Err(too_large()),
            Err(why) => Err(why.predicate().into()),
        };
        let document = document.map_err(|why| UsageError(format!("the plan {} {why}", options.shown_path(path))))?;
        Ok(Self::new(document, sources.add_builtin("a saved plan", "").span()))
    }

    fn new(document: Document, span: Span) -> Self {
        let Document { variables, resource_changes, prior_state, configuration, complete, errored } = document;
        // Only the state has the data sources that were read, and what `-target` has left out.
        let mut instances = BTreeMap::new();
        add_state(prior_state.values.root_module, &mut instances);
        for each in resource_changes.into_iter().filter(|each| each.deposed.is_none()) {
            let Change { actions, before, after, after_unknown: unknown, after_sensitive: sensitive } = each.change;
            let does = |verb: &str| actions.iter().any(|action| action == verb);
            let action = match () {
                () if does("create") || does("read") => Action::Create,
                () if does("update") => Action::Update,
                () if does("no-op") => Action::Keep,
                () => {
                    instances.remove(&each.address);
                    continue;
                }
            };
            let before = if action == Action::Update { before } else { Json::Null };
            let kept = SavedInstance::kept(&each.module_address, &each.mode, each.r#type, each.name);
            instances.insert(each.address, SavedInstance { action, before, after, unknown, sensitive, ..kept });
        }
        let variables: BTreeMap<_, _> = variables.into_iter().map(|(name, given)| (name, given.value)).collect();
        let (configuration, mut secrets) = (configuration.root_module, FxHashSet::default());
        instances.values().for_each(|each| add_secrets(&each.after, &each.sensitive, &mut secrets));
        for (name, value) in &variables {
            add_secrets(value, &configuration.variables.get(name).is_some_and(|it| it.sensitive).into(), &mut secrets);
        }
        Self { variables, instances, configuration, secrets, span, is_complete: complete != Some(false) && !errored }
    }
}

impl SavedInstance {
    fn kept(module: &str, mode: &str, type_name: String, name: String) -> Self {
        let mode = if mode == "managed" { Mode::Managed } else { Mode::Data };
        let prefix = if module.is_empty() { String::new() } else { format!("{module}.") };
        let (before, after, unknown, sensitive) = Default::default();
        Self { mode, type_name, name, prefix, action: Action::Keep, before, after, unknown, sensitive }
    }
}

/// The error is a predicate. The parser's own message could quote a secret.
fn parse(text: &str) -> Result<Document, String> {
    let is_instead = |what: &str| format!("is {what}: {RECIPE}");
    let damaged = |error: serde_json::Error| match error.is_eof() {
        true => is_instead(if text.trim().is_empty() { "empty" } else { "cut short" }),
        false => is_instead(&format!("not the JSON of a plan at line {}, column {}", error.line(), error.column())),
    };
    if text.starts_with("PK\u{3}\u{4}") {
        return Err("is in Terraform's binary form: give what `terraform show -json` prints for it".into());
    } else if text.chars().take(4).any(|character| character == '\0') {
        return Err("is not UTF-8, nor UTF-16 with a byte order mark".into());
    } else if text.starts_with("{\"@level\"") {
        return Err(is_instead("the log of `terraform plan -json`"));
    }
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    match header.format_version.as_deref().and_then(|version| version.split('.').next()?.parse::<u64>().ok()) {
        Some(major) if major > MAJOR_VERSION => {
            Err(format!("has format {major}, and this release of preapply reads only format {MAJOR_VERSION}"))
        }
        Some(_) if header.configuration.is_some() => serde_json::from_str(text).map_err(damaged),
        _ if header.values.is_some() || header.lineage.is_some() => Err(is_instead("a state")),
        _ => Err(is_instead("some other JSON")),
    }
}

fn add_state(module: StateModule, instances: &mut BTreeMap<String, SavedInstance>) {
    for each in module.resources.into_iter().filter(|each| each.deposed_key.is_none()) {
        let kept = SavedInstance::kept(&module.address, &each.mode, each.r#type, each.name);
        instances.insert(each.address, SavedInstance { after: each.values, sensitive: each.sensitive_values, ..kept });
    }
    module.child_modules.into_iter().for_each(|child| add_state(child, instances));
}

fn add_secrets(value: &Json, marks: &Json, secrets: &mut FxHashSet<String>) {
    let within = |inner| if *marks == true { marks } else { inner };
    match value {
        Json::String(text) if *marks == true && !text.is_empty() => drop(secrets.insert(text.clone())),
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| add_secrets(item, within(&marks[index]), secrets));
        }
        Json::Object(entries) => entries.iter().for_each(|(key, it)| add_secrets(it, within(&marks[key]), secrets)),
        _ => {}
    }
}
