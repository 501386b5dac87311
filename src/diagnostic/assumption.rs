//! What a finding takes for granted, and what may speak against that.

use syntax::{Span, Text};

/// A rule states these and goes on. `units` weighs them against the evidence, and `report` draws the conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The files reach the tool as they are written.
    AsWritten,
    /// The folder's files are all that its module has, and are run where they lie.
    Whole,
    /// The files of this folder are not copied into another before they run.
    NotCopied(String),
    /// Nothing out of sight declares this name.
    Undeclared(Text),
    /// Nothing out of sight configures a provider.
    Unconfigured,
    /// Nothing makes this file or folder before the run.
    NotMade(String),
    /// Nobody brings a file of this name, or builds it.
    NotBrought(String),
    /// The environment holds no kubeconfig, and none of these variables.
    NotInEnvironment(&'static [&'static str]),
    /// The lock file counts, and is not upgraded first.
    NotUpgraded,
    NotOpenTofu,
    /// A variable keeps its default of null, `""`, `[]` or `{}`.
    EmptyDefault,
    /// The thing is yet to be created: the fault does not show once it exists.
    NotYetCreated,
    /// Some run creates the resource.
    SwitchedOn,
    /// Something uses the provider.
    ProviderUsed,
    /// Nothing outside the files gives this variable a value.
    NotSetOutside(Text),
    /// A Terragrunt unit runs the module that we took for its source. The text says why it may not.
    SameSource(&'static str),
    /// The `dynamic` block with this `content` makes a block.
    Generated(Span),
    /// No release of Terraform is newer than those that we know.
    KnownRelease,
    /// Some run takes this branch of a conditional.
    BranchTaken,
    /// A key that only some of the maps have is the name of a workspace.
    WorkspaceUsed,
}

/// Why a finding may not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub weight: Weight,
    /// A clause.
    pub reason: String,
    /// The user or the files have decided the matter, so that nothing is left unchecked.
    pub is_settled: bool,
    /// The script that shows it.
    pub witness: Option<String>,
}

/// How likely it is that the assumption is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Possible,
    Likely,
    Shown,
}

impl Doubt {
    pub fn new(weight: Weight, reason: &str) -> Self {
        Self { weight, reason: reason.into(), is_settled: false, witness: None }
    }

    pub fn settled(weight: Weight, reason: &str) -> Self {
        Self { is_settled: true, ..Self::new(weight, reason) }
    }
}
