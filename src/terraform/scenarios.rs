//! The sets of inputs that a root is evaluated with.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use diagnostic::{Gap, NotChecked, nearest};
use options::{Options, UsageError};
use rustc_hash::FxHashMap;
use syntax::{Entry, EntryKind, SourceFile, Sources, Text, hcl, path};
use value::{Type, Value};

use super::expression::{Environment, Evaluator, NoScope};
use super::functions::Files;
use super::module::{Module, holds_fragments};
use super::tfvars::Tfvars;
use super::{Fault, Problem, Terragrunt};

#[derive(Clone, Default)]
pub struct Inputs {
    pub scenario: Option<String>,
    pub values: FxHashMap<Text, Value>,
    pub workspace: Option<Text>,
    /// Variables that something out of our sight may set.
    doubtful: BTreeSet<Text>,
    are_all_doubtful: bool,
    /// The run may also load a file that we cannot read.
    has_unread_layer: bool,
}

impl Inputs {
    /// For a module on its own, whose defaults prove nothing.
    pub fn unknown() -> Self {
        Self { are_all_doubtful: true, ..Self::default() }
    }

    pub fn in_workspace(&self, name: &Text) -> Self {
        Self { scenario: Some(format!("workspace {name}")), workspace: Some(name.clone()), ..self.clone() }
    }

    pub fn takes_default(&self, name: &str) -> bool {
        !self.are_all_doubtful && !self.doubtful.contains(name)
    }

    /// The required variables that have no value.
    pub fn missing<'a>(&'a self, module: &'a Module) -> impl Iterator<Item = &'a Text> {
        let required = module.variables.iter().filter(|(_, variable)| variable.default().is_none());
        required.map(|(name, _)| name).filter(|name| !self.values.contains_key(*name))
    }

    /// Whether the run gets further values from somewhere that we do not see.
    pub fn are_partial(&self, module: &Module) -> bool {
        self.has_unread_layer || self.missing(module).next().is_some()
    }

    /// These inputs without the defaults that only stand for "not set".
    pub fn without_placeholders(&self, module: &Module) -> Self {
        let placeholders = module.placeholders().map(|(name, _)| name);
        Self { doubtful: placeholders.chain(&self.doubtful).cloned().collect(), ..self.clone() }
    }

    fn apply(&mut self, file: &Tfvars) {
        match &file.settings {
            Some(settings) => self.values.extend(settings.iter().map(|each| (each.name.clone(), each.value.clone()))),
            None => *self = Self { scenario: self.scenario.take(), ..Self::unknown() },
        }
    }

    /// `file` may or may not be loaded after what is here, but before `own`.
    fn doubt(&mut self, file: &Tfvars, own: Option<&Tfvars>) {
        self.are_all_doubtful |= file.settings.is_none();
        let kept: BTreeSet<_> = own.into_iter().flat_map(Tfvars::names).collect();
        for name in file.names().filter(|name| !kept.contains(name)) {
            self.values.remove(name);
            self.doubtful.insert(name.clone());
        }
    }
}

/// The tfvars files that discovery found for one root.
#[derive(Default)]
pub struct Found {
    /// In the order that Terraform loads them.
    pub automatic: Vec<Rc<Tfvars>>,
    pub guessed: Vec<Rc<Tfvars>>,
    /// Files of no root that may be meant for this one.
    pub stray: Vec<Rc<Tfvars>>,
    /// Those of them that suit no other as well.
    pub adopted: Vec<Rc<Tfvars>>,
    /// What those set for any root that they suit.
    pub shared_names: BTreeSet<Text>,
    /// A caller that we do not see may fill in the defaults that stand for "not set".
    pub may_be_module: bool,
    /// Files such as `terraform.tfvars.example` that are yet to be copied. They may fill in such defaults too.
    pub blanks: Vec<Rc<SourceFile>>,
}

pub struct Scenarios<'a> {
    pub sources: &'a Sources,
    pub options: &'a Options,
    pub module: &'a Module,
    pub terragrunt: &'a Terragrunt,
    pub problems: &'a mut Vec<Problem>,
    pub not_checked: &'a mut Vec<NotChecked>,
}

impl Scenarios<'_> {
    pub fn all(mut self, found: &Found) -> Result<Vec<Inputs>, UsageError> {
        let mut base = Inputs::default();
        let is_given_later = |name: &Text| {
            found.may_be_module && found.adopted.is_empty()
                || holds_fragments(&self.module.folder) && !self.options.names(&self.module.folder)
                || found.blanks.iter().any(|file| file.text.contains(&**name))
        };
        base.doubtful.extend(base.without_placeholders(self.module).doubtful.into_iter().filter(is_given_later));
        base.doubtful.extend(self.module.variables.keys().filter(|name| self.terragrunt.mentions(name)).cloned());
        found.automatic.iter().for_each(|file| self.apply(&mut base, file));
        let problems_before = self.problems.len();
        let (options, folder) = (self.options, &self.module.folder);
        let listed = options.for_root(folder).filter_map(|root| root.scenarios.as_ref()).next_back();
        let mut all = match listed {
            _ if !options.var_files.is_empty() => vec![self.named(&base, None, ".", &options.var_files)?],
            Some(listed) if !listed.is_empty() => listed
                .iter()
                .map(|(name, files)| self.named(&base, Some(name), folder, files))
                .collect::<Result<_, _>>()?,
            Some(_) => vec![base],
            None => self.guessed(&base, found),
        };
        let own = self.problems.split_off(problems_before);
        self.problems.extend(own.into_iter().filter(
            |problem| !matches!(&problem.fault, Fault::TfvarsUndeclared { name, .. } if found.shared_names.contains(name)),
        ));
        let vars: BTreeMap<_, _> = options.for_root(folder).flat_map(|root| &root.vars).chain(&options.vars).collect();
        for (name, text) in vars {
            let value = self.var_option(name, text)?;
            all.iter_mut()
                .for_each(|inputs| inputs.values.extend(value.clone().map(|value| (name.as_str().into(), value))));
        }
        Ok(all)
    }

    fn named(
        &mut self,
        base: &Inputs,
        name: Option<&String>,
        folder: &str,
        files: &[String],
    ) -> Result<Inputs, UsageError> {
        let mut inputs = Inputs { scenario: name.cloned(), ..base.clone() };
        for name in files {
            let file =
                Tfvars::load(self.sources, folder, &Entry { name: name.clone(), kind: EntryKind::File, target: None });
            if file.settings.is_none() && file.problems.is_empty() {
                return Err(UsageError(format!(
                    "cannot read the variables file {}",
                    self.options.shown_path(&file.path)
                )));
            }
            // One file may be named for many roots at once.
            if file.suits(self.module) || file.settings.is_none() {
                self.apply(&mut inputs, &file);
            } else {
                inputs.apply(&file);
            }
        }
        Ok(inputs)
    }

    fn guessed(&mut self, base: &Inputs, found: &Found) -> Vec<Inputs> {
        let (loaded, unloaded): (Vec<_>, Vec<_>) = found.guessed.iter().partition(|file| file.settings.is_some());
        unloaded
            .iter()
            .for_each(|file| self.skip(file, "it does not parse or cannot be read, so it is not taken as a scenario"));
        let own_files: Vec<_> = loaded.into_iter().chain(&found.adopted).map(|file| Some(&**file)).collect();
        let own_files = if own_files.is_empty() { vec![None] } else { own_files };
        // Then setting every required variable tells nothing about a file.
        let needs_nothing = base.missing(self.module).next().is_none();
        let scenario = |own: Option<&Tfvars>| {
            let name = own.map(|file| path::relative(&self.module.folder, &file.path));
            let mut inputs = Inputs { scenario: name, ..base.clone() };
            own.into_iter().for_each(|file| self.apply(&mut inputs, file));
            // A file from elsewhere is seldom the only one that its run is given.
            if own.is_none() || !found.adopted.is_empty() || inputs.missing(self.module).next().is_some() {
                found.guessed.iter().chain(&found.stray).for_each(|layer| inputs.doubt(layer, own));
            } else if let Some(own) = own {
                // A file that sets none of the required variables cannot be an alternative to its namesake.
                let belongs = |file: &Tfvars| file.is_beside(own) || !needs_nothing && file.is_namesake_of(own);
                for layer in found.guessed.iter().filter(|file| belongs(file) && file.complements(own)) {
                    if needs_nothing || layer.settings.is_some() {
                        inputs.doubt(layer, Some(own));
                    } else {
                        inputs.has_unread_layer = true;
                    }
                }
            }
            inputs
        };
        own_files.into_iter().map(scenario).collect()
    }

    fn apply(&mut self, inputs: &mut Inputs, file: &Tfvars) {
        inputs.apply(file);
        self.problems.extend(file.problems.iter().cloned());
        if file.settings.is_none() && file.problems.is_empty() {
            self.skip(file, "it is encrypted, or a link to somewhere that we cannot read");
        }
        let variables = &self.module.variables;
        let undeclared = file.settings.iter().flatten().filter(|setting| !variables.contains_key(&setting.name));
        // Terragrunt may hand one file to many modules.
        let may_be_shared = file.is_link || self.terragrunt.is_unit(&self.module.folder);
        let unset = LazyCell::new(|| {
            let set: BTreeSet<_> = file.names().collect();
            variables.keys().filter(|name| !set.contains(name)).map(|name| &**name).collect::<Vec<_>>()
        });
        for setting in undeclared.filter(|_| !may_be_shared && !self.module.is_incomplete) {
            let meant = nearest(&setting.name, unset.iter().copied()).map(String::from);
            let fault = Fault::TfvarsUndeclared { name: setting.name.clone(), meant };
            self.problems.push(*fault.at(setting.span));
        }
    }

    fn skip(&mut self, file: &Tfvars, why: &str) {
        self.not_checked.push(NotChecked { kind: Gap::FileNotRead, file: file.path.clone(), message: why.into() });
    }

    /// As for `-var`, the text is a string unless the variable declares a type that is not primitive.
    fn var_option(&self, name: &str, text: &str) -> Result<Option<Value>, UsageError> {
        let Some(variable) = self.module.variables.get(name) else { return Ok(None) };
        let file = self.sources.add(&format!("<var {name}>"), text);
        if variable.ty.is_primitive() || variable.ty == Type::Any && variable.block.body.attribute("type").is_none() {
            return Ok(Some(Value::from(text).written_at(file.span())));
        }
        let invalid =
            || UsageError(format!("the value given for the variable `{name}` is not a valid {}", variable.ty));
        let expr = hcl::parse_expression(&file).map_err(|_| invalid())?;
        let environment = Environment::new(Files::new(self.sources, &self.module.folder));
        Evaluator::new(&environment, &NoScope).evaluate(&expr).map(Some).map_err(|_| invalid())
    }
}
