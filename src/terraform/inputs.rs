//! The values that a scenario gives the variables of a root.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use diagnostic::{Gap, nearest};
use options::UsageError;
use rustc_hash::FxHashMap;
use syntax::hcl::{self, Body};
use syntax::{Entry, EntryKind, Sources, Text, path};
use units::{Layer, Scenario, Sign};
use value::Value;

use super::expression::{Environment, Evaluator, NoScope};
use super::functions::Files;
use super::module::{Module, Variable, load_body};
use super::saved::SavedPlan;
use super::workspaces::Workspace;
use super::{Analysis, Fault, Problem};

#[derive(Clone, Default)]
pub struct Inputs {
    pub scenario: Option<String>,
    pub values: FxHashMap<Text, Value>,
    pub workspace: Option<Text>,
    /// The workspace is a key of only some of the maps.
    pub may_be_leftover: bool,
    /// A problem for each required variable that only this scenario lacks.
    pub forgotten: Vec<Problem>,
    /// What Terraform has made of them.
    pub saved: Option<Rc<SavedPlan>>,
    /// Variables that something out of our sight may set.
    doubtful: BTreeSet<Text>,
    are_all_doubtful: bool,
    /// The run may get further values from somewhere that we do not see.
    is_open: bool,
}

impl Inputs {
    /// For a module on its own, whose defaults prove nothing.
    pub fn unknown() -> Self {
        Self { are_all_doubtful: true, ..Self::default() }
    }

    /// What is wrong with the files, and what they leave unknown, goes into `analysis`.
    pub fn of(
        scenario: &Scenario,
        module: &Module,
        sources: &Sources,
        analysis: &mut Analysis,
    ) -> Result<Self, UsageError> {
        let mut inputs =
            Self { scenario: scenario.name.clone(), is_open: scenario.opened_by.is_some(), ..Self::default() };
        scenario.layers.iter().for_each(|layer| inputs.load(layer, module, sources, analysis));
        inputs.values.retain(|name, _| !scenario.unknown.contains_key(name));
        inputs.doubtful.extend(scenario.unknown.keys().cloned());
        let environment = Environment::new(Files::new(sources, &module.folder));
        for (name, variable) in &module.variables {
            let file = || sources.file(variable.block.span.file).path.clone();
            if let Some(text) = scenario.vars.get(&**name) {
                inputs.values.insert(name.clone(), option_value(name, text, variable, &environment)?);
            } else if variable.default().is_none() && !inputs.values.contains_key(name) {
                analysis.not_checked.push(variable.gap(name, sources));
            } else if scenario.unknown.get(name).is_some_and(|evidence| evidence.sign != Sign::Defaults) {
                let why = format!("variable `{name}` is unknown, as something else may set it");
                analysis.not_checked.push(Gap::VariableWithoutValue.at(&file(), why));
            }
        }
        let own_file = scenario.layers.last().and_then(|layer| sources.read(&layer.evidence.file).ok());
        for (name, file) in scenario.forgotten.iter().filter_map(|name| Some((name, own_file.as_ref()?))) {
            let declaration = module.variables.get(name).map(|variable| variable.block.header());
            let fault = Fault::VariableNotSet { name: name.clone(), file: file.span().before() };
            inputs.forgotten.extend(declaration.map(|span| *fault.at(span)));
        }
        Ok(inputs)
    }

    /// Something that we cannot read may replace any value so far, and any default.
    pub fn forget(&mut self) {
        (self.values, self.are_all_doubtful) = (FxHashMap::default(), true);
    }

    /// Something that we do not see may give further values.
    pub fn open(&mut self) {
        self.is_open = true;
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Sets those of the `--var` options that the module declares and that suit it.
    pub fn set_options(&mut self, options: &BTreeMap<String, String>, module: &Module, sources: &Sources) {
        let environment = Environment::new(Files::new(sources, &module.folder));
        for (name, variable) in &module.variables {
            let value = options.get(&**name).and_then(|text| option_value(name, text, variable, &environment).ok());
            self.values.extend(value.map(|value| (name.clone(), value)));
        }
    }

    pub fn in_workspace(&self, Workspace { name, is_in_every_map }: &Workspace) -> Self {
        Self {
            scenario: Some(format!("workspace {name}")),
            workspace: Some(name.clone()),
            may_be_leftover: !is_in_every_map,
            ..self.clone()
        }
    }

    pub fn takes_default(&self, name: &str) -> bool {
        !self.are_all_doubtful && !self.doubtful.contains(name)
    }

    /// Whether the run gets further values from somewhere that we do not see.
    pub fn are_partial(&self, module: &Module) -> bool {
        let mut required = module.variables.iter().filter(|(_, variable)| variable.default().is_none());
        self.is_open || required.any(|(name, _)| !self.values.contains_key(name))
    }

    /// These inputs without the defaults that only stand for "not set".
    pub fn without_empty_defaults(&self, module: &Module) -> Self {
        let names = module.empty_defaults().map(|(name, _)| name);
        Self { doubtful: names.chain(&self.doubtful).cloned().collect(), ..self.clone() }
    }

    fn load(&mut self, layer: &Layer, module: &Module, sources: &Sources, analysis: &mut Analysis) {
        let file = &layer.evidence.file;
        let plain = || Entry { name: path::file_name(file).into(), kind: EntryKind::File, target: None };
        match load_body(sources, path::parent(file), &sources.entry(file).unwrap_or_else(|_| plain())) {
            Ok((source, body)) => {
                analysis.var_files.push(source);
                self.set(&body, &Environment::new(Files::new(sources, path::parent(file))), &mut analysis.problems);
                analysis.problems.extend(undeclared(&body, layer, module));
                for attribute in body.attributes.iter().filter(|it| it.value.as_str().is_some_and(has_token)) {
                    let name = &attribute.name.text;
                    self.values.insert(name.clone(), Value::unseen("a token that a pipeline replaces"));
                    let why = format!("variable `{name}` is unknown, as it holds a token that a pipeline replaces");
                    analysis.not_checked.push(Gap::VariableWithoutValue.at(file, why));
                }
            }
            Err(problem) => {
                self.forget();
                let why = "not read: it is encrypted, a template, or out of reach";
                analysis.not_checked.extend(problem.is_none().then(|| Gap::FileNotRead.at(file, why)));
                analysis.problems.extend(problem.map(|problem| *problem));
            }
        }
    }

    pub fn set(&mut self, body: &Body, environment: &Environment, problems: &mut Vec<Problem>) {
        let why = "a tfvars file holds only `name = value`: this block needs an `=`";
        problems.extend(body.blocks.iter().map(|block| *Fault::invalid(why, "").at(block.header())));
        let mut evaluator = Evaluator::new(environment, &NoScope);
        for attribute in &body.attributes {
            let (name, expr) = (&attribute.name, &attribute.value);
            let value =
                Fault::not_constant("a value in a tfvars file", expr).map_or_else(|| evaluator.evaluate(expr), Err);
            let value = value
                .map_err(|problem| problems.push(*problem))
                .unwrap_or_else(|()| Value::unseen("a value that fails"));
            self.values.insert(name.text.clone(), value.keyed(name.span, expr.span));
        }
    }
}

/// Whether it holds `__name__` or `#{name}#`, which tasks such as Azure Pipelines' Replace Tokens fill in before a run.
fn has_token(text: &str) -> bool {
    [("__", "__"), ("#{", "}#")].iter().any(|(open, close)| {
        let is_token = |(before, rest): (&str, &str)| !before.ends_with(char::is_alphanumeric) && rest.contains(close);
        text.split_once(open).is_some_and(is_token)
    })
}

fn undeclared(body: &Body, layer: &Layer, module: &Module) -> Vec<Problem> {
    let names = || body.attributes.iter().map(|attribute| &attribute.name);
    let unset = LazyCell::new(|| {
        let set: BTreeSet<_> = names().map(|name| &name.text).collect();
        Vec::from_iter(module.variables.keys().filter(|name| !set.contains(name)).map(|name| &**name))
    });
    let is_known =
        |name: &Text| module.is_incomplete || module.variables.contains_key(name) || layer.foreign.contains(name);
    let problem = |name: &hcl::Name| {
        let meant = nearest(&name.text, unset.iter().copied()).map(String::from);
        *Fault::TfvarsUndeclared { name: name.text.clone(), meant }.at(name.span)
    };
    names().filter(|name| !is_known(&name.text)).map(problem).collect()
}

/// As for `-var`, the text is a string unless the variable declares a type that is not primitive.
fn option_value(name: &str, text: &str, variable: &Variable, environment: &Environment) -> Result<Value, UsageError> {
    let file = environment.files.sources.add(&format!("<var {name}>"), text);
    if variable.is_literal() {
        return Ok(Value::from(text).written_at(file.span()));
    }
    let invalid = || UsageError(format!("the value given for the variable `{name}` is not a valid {}", variable.ty));
    let expr = hcl::parse_expression(&file).map_err(|_| invalid())?;
    Evaluator::new(environment, &NoScope).evaluate(&expr).map_err(|_| invalid())
}
