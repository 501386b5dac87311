use std::collections::{BTreeMap, BTreeSet};

use syntax::Text;

use super::{Evidence, Sign, Standing, names};

/// Something that is checked by itself. Two that are equal give the same findings, as long as their files stay.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub kind: UnitKind,
    /// The folder of a root or a module, or the file of a playbook.
    pub path: String,
    /// For and against its being run as it stands, the strongest first.
    pub evidence: Vec<Evidence>,
    /// A root has one at least. Each makes a run.
    pub scenarios: Vec<Scenario>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnitKind {
    Root,
    /// A module that nothing calls. Its inputs are unknown, since its defaults prove nothing.
    Module,
    /// A module that other units call. They give it its values, so this finds what is wrong whatever they give.
    Callee {
        is_for_early_terraform: bool,
    },
    /// A folder with a `terragrunt.hcl`, or one that a stack generates.
    Terragrunt,
    /// A `terragrunt.stack.hcl`, for its own faults. What it generates are units of their own.
    Stack,
    Playbook,
    /// A file of tasks that no playbook reaches.
    Tasks,
}

/// One set of inputs of a root.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scenario {
    /// Absent where there is no choice.
    pub name: Option<String>,
    /// In the order that they load.
    pub layers: Vec<Layer>,
    /// The variables that something else may set, whatever the layers and defaults say, each with what that is.
    pub unknown: BTreeMap<Text, Evidence>,
    /// As `-var` takes them. They win over all else.
    pub vars: BTreeMap<String, String>,
    /// Why the run may get further values, which may fill in the empty defaults.
    pub opened_by: Option<Evidence>,
    /// The required variables that every other scenario sets.
    pub forgotten: Vec<Text>,
}

/// A file of variable values that a run loads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layer {
    /// Why it is loaded, and its path.
    pub evidence: Evidence,
    /// The names in it that are meant for other roots.
    pub foreign: BTreeSet<Text>,
}

impl UnitKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Root => "root",
            Self::Module | Self::Callee { .. } => "module",
            Self::Terragrunt => "terragrunt",
            Self::Stack => "stack",
            Self::Playbook => "playbook",
            Self::Tasks => "tasks",
        }
    }
}

impl Unit {
    pub fn new(kind: UnitKind, path: &str, mut evidence: Vec<Evidence>) -> Self {
        evidence.sort_by_key(|each| std::cmp::Reverse((each.sign.rank(), each.sign.is_against())));
        Self { kind, path: path.into(), evidence, scenarios: Vec::new() }
    }

    pub fn with(&self, evidence: Evidence) -> Self {
        let all = self.evidence.iter().cloned().chain([evidence]).collect();
        Self { scenarios: self.scenarios.clone(), ..Self::new(self.kind, &self.path, all) }
    }

    /// The unit of a module that this unit's calls lead to.
    pub fn callee(&self, folder: &str, is_for_early_terraform: bool) -> Self {
        let sign = match self.objection() {
            _ if self.has(Sign::Partial) => Sign::Partial,
            Some(_) if names::holds_fragments(folder) => Sign::CalledByFragment,
            _ => Sign::Called,
        };
        Self::new(UnitKind::Callee { is_for_early_terraform }, folder, vec![sign.at(folder)])
    }

    pub fn standing(&self) -> Standing {
        Standing::of(&self.evidence)
    }

    /// The strongest sign in the project that it is not run as it stands, unless that is outweighed.
    pub fn objection(&self) -> Option<&Evidence> {
        let against = self.evidence.iter().find(|each| each.sign.is_against() && each.sign != Sign::Partial);
        against.filter(|_| self.standing() != Standing::Whole)
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.evidence.iter().any(|each| each.sign == sign)
    }

    /// Whether the user has as good as said that it is run: it is the project, or is configured or planned.
    pub fn is_vouched_for(&self) -> bool {
        self.has(Sign::Top) || self.has(Sign::Configured) || self.has(Sign::Planned)
    }

    /// A root only for its defaults may as well be a module of a library.
    pub fn may_be_module(&self) -> bool {
        self.has(Sign::Defaults) && !self.is_vouched_for()
    }

    pub fn is_callee(&self) -> bool {
        matches!(self.kind, UnitKind::Callee { .. })
    }

    pub fn is_of_terragrunt(&self) -> bool {
        matches!(self.kind, UnitKind::Terragrunt | UnitKind::Stack)
    }

    pub fn is_of_ansible(&self) -> bool {
        matches!(self.kind, UnitKind::Playbook | UnitKind::Tasks)
    }

    /// The files and folders that tell what it is.
    pub fn witnesses(&self) -> impl Iterator<Item = &str> {
        let of_inputs = self.scenarios.iter().flat_map(|scenario| scenario.unknown.values().chain(&scenario.opened_by));
        self.evidence.iter().chain(of_inputs).map(|evidence| &*evidence.file)
    }
}
