//! The values that the module's variables get, from the weakest source to the strongest.

use diagnostic::{Assumption, is_slip, nearest};
use model::Field;
use syntax::{Span, Text};
use terraform::expression::Environment;
use terraform::functions::Files;
use terraform::module::{LoadedFile, Module, load_body};
use terraform::{Analysis, Inputs};
use units::names::is_automatic;
use value::Value;

use crate::arrival::arrived;
use crate::assembly::Assembly;
use crate::config::{Config, Section};
use crate::{Sought, TerragruntFault};

pub struct Handover<'a> {
    pub config: &'a Config,
    pub assembly: &'a Assembly<'a>,
    pub module: &'a Module,
    /// Where the unit's own file says what it runs.
    pub place: Span,
    pub analysis: &'a mut Analysis,
    pub inputs: Inputs,
}

impl Handover<'_> {
    pub fn finish(mut self) -> Inputs {
        let Self { config, assembly, .. } = self;
        let given = config.inputs.clone().unwrap_or_default();
        if given.is_open || config.is_open {
            self.inputs.forget();
        }
        given.known.iter().for_each(|(name, value)| self.set(name, value));
        let used: Vec<_> =
            config.extra_arguments.iter().filter_map(|block| Some((block, is_for_plan(block)?))).collect();
        for (block, is_certain) in &used {
            match block.settings.key("env_vars").entries() {
                None => self.inputs.forget(),
                Some(all) => all
                    .iter()
                    .filter_map(|(name, value)| Some((name.strip_prefix("TF_VAR_")?, value)))
                    .for_each(|(name, value)| {
                        self.set(&name.into(), &if *is_certain { value.value.clone() } else { unseen() })
                    }),
            }
        }
        let mut automatic: Vec<_> = assembly.files.iter().filter(|(name, _)| is_automatic(name)).collect();
        automatic.sort_by_key(|(name, _)| !name.starts_with("terraform.tfvars"));
        for (_, laid) in automatic {
            self.load(if laid.has_unseen_code() { Err(None) } else { laid.load(assembly.layout.sources) });
        }
        if assembly.is_open && !config.is_open {
            self.inputs.open();
        }
        for (block, is_certain) in used {
            let lists = ["arguments", "required_var_files", "optional_var_files"].map(|name| block.settings.key(name));
            match lists.each_ref().map(Field::items) {
                [Some(arguments), Some(required), Some(optional)] if is_certain => {
                    self.arguments(&arguments);
                    required.iter().for_each(|path| self.var_file(path, path.text(), true));
                    optional.iter().for_each(|path| self.var_file(path, path.text(), false));
                }
                _ if lists.iter().flat_map(Field::listed).any(|word| may_set_variables(&word)) => self.inputs.forget(),
                _ => {}
            }
        }
        self.report_lacks(&given.known);
        self.inputs
    }

    fn set(&mut self, name: &Text, value: &Value) {
        let Some(variable) = self.module.variables.get(name) else { return };
        let environment = Environment::new(Files::new(self.assembly.layout.sources, &self.module.folder));
        let value = arrived(value, variable.is_literal(), &environment).unwrap_or_else(|| {
            let (wanted, declaration) = (variable.ty.clone(), variable.block.header());
            let fault = TerragruntFault::InputNotParsed {
                name: name.clone(),
                value: value.clone().named(name),
                wanted,
                declaration,
            };
            self.analysis.problems.push(*fault.at(value.span().unwrap_or(self.place)));
            unseen()
        });
        self.inputs.values.insert(name.clone(), value);
    }

    fn load(&mut self, loaded: LoadedFile) {
        match loaded {
            Ok((file, body)) => {
                let environment = Environment::new(Files::new(self.assembly.layout.sources, &self.module.folder));
                self.inputs.set(&body, &environment, &mut self.analysis.problems);
                self.analysis.var_files.push(file);
            }
            Err(problem) => {
                self.inputs.forget();
                self.analysis.problems.extend(problem.map(|problem| *problem));
            }
        }
    }

    fn arguments(&mut self, arguments: &[Field]) {
        let mut rest = arguments.iter();
        while let Some(argument) = rest.next() {
            let Some(text) = argument.text() else {
                if may_set_variables(argument) {
                    self.inputs.forget();
                }
                continue;
            };
            let (flag, joined) = text.split_once('=').map_or((text, None), |(flag, value)| (flag, Some(value)));
            let flag = flag.trim_start_matches('-');
            let Some(field) =
                matches!(flag, "var" | "var-file").then(|| joined.map(|_| argument).or_else(|| rest.next())).flatten()
            else {
                continue;
            };
            match (flag, joined.or(field.text())) {
                ("var-file", path) => self.var_file(field, path, true),
                (_, Some(setting)) => {
                    setting.split_once('=').into_iter().for_each(|(name, text)| self.var(name, text, field))
                }
                (_, None) => self.inputs.forget(),
            }
        }
    }

    fn var(&mut self, name: &str, text: &str, field: &Field) {
        if !self.module.variables.contains_key(name) && !self.module.is_incomplete {
            let why = format!("`-var` sets `{name}`, and the module declares no such variable");
            self.analysis.problems.push(*TerragruntFault::malformed(why).at(field.span));
        }
        self.set(&name.into(), &field.value.with_data(Value::from(text).data));
    }

    fn var_file(&mut self, field: &Field, written: Option<&str>, is_required: bool) {
        let (sources, files) = (self.assembly.layout.sources, &self.assembly.files);
        if let Some(laid) = written.and_then(|name| files.get(name)).filter(|laid| !laid.has_unseen_code()) {
            return self.load(laid.load(sources));
        }
        let Some(path) = written.and_then(|written| self.assembly.locate(written, &self.module.folder)) else {
            return self.inputs.forget();
        };
        match sources.entry(&path) {
            Ok(entry) => self.load(load_body(sources, syntax::path::parent(&path), &entry)),
            Err(_) if !self.assembly.layout.lacks(&path) => self.inputs.forget(),
            Err(_) if is_required => {
                let mut problem = TerragruntFault::not_found(Sought::VariablesFile, &field.value, &path).at(field.span);
                problem.assumptions.push(Assumption::NotMade(path));
                self.analysis.problems.push(*problem);
                self.inputs.forget();
            }
            Err(_) => {}
        }
    }

    /// An input that nearly names a variable without a value, and a required variable that nothing sets.
    fn report_lacks(&mut self, given: &value::Entries) {
        let variables = &self.module.variables;
        let strays =
            || given.keys().filter(|name| !variables.contains_key(*name) && !self.module.is_incomplete).map(|it| &**it);
        for (name, variable) in variables.iter().filter(|(name, _)| !self.inputs.values.contains_key(*name)) {
            let is_required = variable.default().is_none() && self.inputs.takes_default(name) && !self.inputs.is_open();
            let slip =
                nearest(name, strays()).and_then(|stray| Some((stray, given.get(stray)?.key_and_value_spans()?.0)));
            // What an included file gives is meant for other modules too.
            let slip = slip.filter(|(stray, key)| is_slip(stray, name) && (is_required || key.file == self.place.file));
            let declaration = variable.block.header();
            let mut problem = match slip {
                Some((stray, key)) => {
                    TerragruntFault::InputMisspelt { name: stray.into(), meant: name.to_string(), is_required }.at(key)
                }
                None if is_required => TerragruntFault::InputMissing { name: name.clone(), declaration }.at(self.place),
                None if variable.default().is_none() => {
                    self.analysis.not_checked.push(variable.gap(name, self.assembly.layout.sources));
                    continue;
                }
                None => continue,
            };
            problem.assumptions.extend(is_required.then(|| Assumption::NotSetOutside(name.clone())));
            self.analysis.problems.push(*problem);
        }
    }
}

/// Whether `plan` or `apply` certainly gets these arguments. `None` where neither does.
fn is_for_plan(block: &Section) -> Option<bool> {
    let commands = block.settings.key("commands").listed();
    let is_named = commands.iter().any(|command| matches!(command.text(), Some("plan" | "apply")));
    (is_named || commands.iter().any(Field::is_unknown)).then_some(is_named)
}

/// Whether an argument may be `-var` or `-var-file`, or the name of such a file.
fn may_set_variables(argument: &Field) -> bool {
    let start = argument.value.parts_if_unknown().first().and_then(|part| part.as_str());
    start.is_none_or(|start| !start.starts_with('-') || start.trim_start_matches('-').starts_with("var"))
}

fn unseen() -> Value {
    Value::unseen("an input that we cannot follow")
}
