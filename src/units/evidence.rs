//! The signs that a guess may rest on, and how much each counts.

use serde::Serialize;

/// A sign, and the file or folder that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Evidence {
    pub sign: Sign,
    pub file: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Partial,
    Configured,
    Planned,
    Top,
    Backend,
    Automatic,
    Passed,
    Terragrunt,
    MayBeCompleted,
    Overlay,
    Called,
    CalledByFragment,
    Lent,
    SetByScript,
    Provider,
    Settings,
    Suits,
    OnlyProviders,
    BlankBackend,
    MayLoad,
    Unread,
    Withheld,
    Unset,
    Play,
    Variables,
    Defaults,
    Sample,
    Name,
    Example,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Hint,
    Structure,
    Use,
    Configuration,
}

/// Whether the files of a unit are all that its run has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// What they lack is an error.
    Whole,
    /// What they lack is a warning.
    Unproven,
    /// What they lack is unknown.
    Fragment,
}

impl Sign {
    pub fn at(self, file: &str) -> Evidence {
        Evidence { sign: self, file: file.into() }
    }

    pub fn rank(self) -> Rank {
        self.meaning().0
    }

    /// Whether it says that the code is not run as it stands.
    pub fn is_against(self) -> bool {
        matches!(
            self,
            Self::Partial
                | Self::CalledByFragment
                | Self::MayBeCompleted
                | Self::Overlay
                | Self::Lent
                | Self::OnlyProviders
                | Self::BlankBackend
                | Self::Name
        )
    }

    /// A clause in which `FILE` stands for the file that shows it.
    fn meaning(self) -> (Rank, &'static str) {
        match self {
            Self::Partial => (Rank::Configuration, "`--partial` is given"),
            Self::Configured => (Rank::Configuration, "the configuration or an option names FILE"),
            Self::Planned => (Rank::Configuration, "FILE is a plan of it"),
            Self::Top => (Rank::Use, "it is the project's top folder"),
            Self::Backend => (Rank::Use, "FILE has a backend"),
            Self::Automatic => (Rank::Use, "Terraform loads FILE by itself"),
            Self::Passed => (Rank::Use, "a script passes FILE with `-var-file`"),
            Self::Terragrunt => (Rank::Use, "Terragrunt runs FILE"),
            Self::MayBeCompleted => (Rank::Use, "FILE may generate what it lacks"),
            Self::Overlay => (Rank::Use, "Terragrunt lays its files over another module"),
            Self::Called => (Rank::Use, "another module calls it"),
            Self::CalledByFragment => (Rank::Use, "a fragment calls it"),
            Self::Lent => (Rank::Use, "other folders link to most of its files"),
            Self::SetByScript => (Rank::Use, "FILE sets it"),
            Self::Provider => (Rank::Structure, "FILE configures a provider"),
            Self::Settings => (Rank::Structure, "FILE has a `terraform` block"),
            Self::Suits => (Rank::Structure, "FILE sets its variables"),
            Self::OnlyProviders => (Rank::Structure, "it only configures providers"),
            Self::BlankBackend => (Rank::Structure, "the backend in FILE is yet to be filled in"),
            Self::MayLoad => (Rank::Structure, "FILE may be loaded too"),
            Self::Unread => (Rank::Structure, "FILE cannot be read"),
            Self::Withheld => (Rank::Structure, "FILE is absent, and git ignores it"),
            Self::Unset => (Rank::Structure, "a required variable has no value"),
            Self::Play => (Rank::Structure, "FILE holds plays"),
            Self::Variables => (Rank::Hint, "it declares variables"),
            Self::Defaults => (Rank::Hint, "every variable has a default"),
            Self::Sample => (Rank::Hint, "FILE is yet to be filled in"),
            Self::Name => (Rank::Hint, "its path names a place for snippets, templates or test data"),
            Self::Example => (Rank::Hint, "it is an example without a `terraform` block"),
        }
    }
}

impl Evidence {
    /// A clause, with the file's path as `shown` gives it.
    pub fn told(&self, shown: impl Fn(&str) -> String) -> String {
        self.sign.meaning().1.replace("FILE", &shown(&self.file))
    }
}

impl Standing {
    /// The stronger side wins, and doubt wins a tie. An error needs use, or else that nothing speaks against.
    pub(super) fn of(evidence: &[Evidence]) -> Self {
        let signs = || evidence.iter().map(|each| each.sign).filter(|sign| *sign != Sign::Defaults);
        let strongest = |is_against| signs().filter(|sign| sign.is_against() == is_against).map(Sign::rank).max();
        match (strongest(false), strongest(true)) {
            (in_favour, Some(against)) if in_favour <= Some(against) => Self::Fragment,
            (None, None) | (Some(Rank::Structure), Some(_)) => Self::Unproven,
            // An example may show a call with its inputs, and leave out what the call is wired to.
            _ if signs().any(|sign| sign == Sign::Example) => Self::Unproven,
            _ => Self::Whole,
        }
    }
}
