//! The units that a unit reads, and what it may read of them.

use std::collections::BTreeSet;
use std::rc::Rc;

use diagnostic::nearest;
use model::Field;
use syntax::{EntryKind, Span, Text, path};
use terraform::Problem;
use value::{Key, Subject, SubjectKind, Value};

use crate::config::{Merge, Section, deep, merge_named};
use crate::layout::{Layout, STACK_FILE, STACK_FOLDER, UNIT_FILE, resolve};
use crate::{Giver, Sought, TerragruntFault};

#[derive(Clone)]
pub struct Dependency {
    pub name: Text,
    pub settings: Field,
    /// That of the other unit, if it is certainly enabled and we know the path.
    pub folder: Option<String>,
    /// What its outputs are attributes of, under `outputs`, as they are of a `terraform_remote_state`.
    pub subject: Rc<Subject>,
    /// It stands for several, so that a key follows its name.
    pub is_expanded: bool,
}

/// The outputs that a unit's module declares.
pub struct Outputs {
    pub module: String,
    pub names: BTreeSet<Text>,
    pub is_guessed: bool,
}

impl Dependency {
    pub fn new(Section { name, settings }: Section, unit: &str, is_expanded: bool) -> Self {
        let is_enabled = settings.key("enabled").or_default(true).flag() == Some(true);
        let target = settings.key("config_path").text().filter(|_| is_enabled).and_then(|path| resolve(unit, path));
        let folder =
            target.map(|path| if path.ends_with("/terragrunt.hcl") { path::parent(&path).into() } else { path });
        let address = format!("dependency.{name}").into();
        let subject = Rc::new(Subject { kind: SubjectKind::DataSource, type_name: "dependency".into(), address });
        Self { name, settings, folder, subject, is_expanded }
    }

    /// Those of a file over those of one that it includes.
    pub fn merged(mut upper: Vec<Self>, lower: &[Self], merge: Merge) -> Vec<Self> {
        for dependency in upper.iter_mut().filter(|_| merge == Merge::Deep) {
            let Some(below) = lower.iter().find(|below| below.name == dependency.name) else { continue };
            let set = dependency.settings.value.as_entries().into_iter().flatten().filter(|(_, set)| !set.is_null());
            let set = dependency.settings.value.with_data(Value::object(set.cloned().collect()).data);
            dependency.settings.value = deep(&set, &below.settings.value);
            if dependency.settings.key("enabled").or_default(true).flag() != Some(true) {
                dependency.folder = None;
            }
        }
        if merge == Merge::None { upper } else { merge_named(upper, lower.into(), |each| &each.name) }
    }

    pub fn to_value(&self) -> Value {
        let whole = Value::unseen("the output of another unit").standing_for(self.subject.clone(), self.settings.span);
        if self.is_expanded {
            return whole;
        }
        let outputs = Value::unseen("the output of another unit");
        let outputs = outputs.member_of(&whole, Key::Name("outputs".into()), self.settings.span);
        let settings = self.settings.value.as_entries().into_iter().flatten().cloned();
        let inputs = Value::unseen("the input of another unit");
        Value::object(settings.chain([("outputs".into(), outputs), ("inputs".into(), inputs)]).collect())
    }

    /// The folder whose state gives the outputs, if they are certainly not the mocks.
    pub fn state(&self) -> Option<&str> {
        self.folder.as_deref().filter(|_| self.settings.key("skip_outputs").is_off() && !self.is_expanded)
    }

    /// Fails where `apply` finds no output `name`. `declared` are those of the other unit's module, if we have it.
    pub fn check_output(&self, name: &str, declared: Option<&Outputs>, span: Span) -> Result<(), Box<Problem>> {
        let setting = |name| self.settings.key(name);
        let (mocks, strategy) = (setting("mock_outputs"), setting("mock_outputs_merge_strategy_with_state"));
        let mock = mocks.value.as_entries().and_then(|mocks| mocks.get(name));
        let is_disabled = setting("enabled").flag() == Some(false);
        let may_be_mocked = (mock.is_some() || mocks.is_unknown()) && (is_disabled || self.may_mock_at_apply());
        let may_merge = !setting("mock_outputs_merge_with_state").is_off()
            || !strategy.is_absent() && strategy.text() != Some("no_merge");
        let (giver, meant) = match declared {
            Some(declared) if !(declared.names.contains(name) || may_merge && may_be_mocked) => (
                Giver::Module { folder: declared.module.clone(), is_guessed: declared.is_guessed, may_merge },
                nearest(name, declared.names.iter().map(|name| &**name)),
            ),
            None if !may_be_mocked && (is_disabled || setting("skip_outputs").flag() == Some(true)) => {
                let mocked = mocks.value.as_entries().into_iter().flat_map(|mocks| mocks.keys()).map(|key| &**key);
                let switch = setting(if is_disabled { "enabled" } else { "skip_outputs" }).span;
                (Giver::Mocks { switch }, nearest(name, mocked.filter(|_| mock.is_none())))
            }
            _ => return Ok(()),
        };
        let fault = TerragruntFault::OutputUnknown {
            dependency: self.name.clone(),
            name: name.into(),
            giver,
            meant: meant.map(String::from),
            mock: mock.and_then(Value::key_and_value_spans).map(|(key, _)| key),
        };
        Err(fault.at(span))
    }

    /// An empty list of commands allows all.
    fn may_mock_at_apply(&self) -> bool {
        let commands = self.settings.key("mock_outputs_allowed_terraform_commands").listed();
        commands.is_empty() || commands.iter().any(|command| command.text().is_none_or(|name| name == "apply"))
    }

    pub fn check_path(&self, layout: &Layout, has_unseen_copies: bool) -> Option<Problem> {
        let folder = self.state().filter(|folder| !(has_unseen_copies && folder.contains(STACK_FOLDER)))?;
        let lacks = |name: &str| layout.lacks(&path::join(folder, name));
        let is_empty = layout.kind(folder) == Ok(EntryKind::Folder)
            && [UNIT_FILE, "terragrunt.hcl.json", STACK_FILE].into_iter().all(lacks);
        let written = self.settings.key("config_path");
        (is_empty || layout.lacks(folder))
            .then(|| *TerragruntFault::not_found(Sought::Dependency, &written.value, folder).at(written.span))
    }
}
