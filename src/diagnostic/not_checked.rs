use serde::Serialize;

/// Something that we could not look at, so that silence about it means nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct NotChecked {
    pub kind: Gap,
    pub file: String,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    ModuleNotOnDisk,
    ProviderWithoutSchema,
    VariableWithoutValue,
    FileNotRead,
    TfvarsWithoutRoot,
    RoleNotOnDisk,
    IncludeNotFollowed,
    ModuleWithoutOptions,
    RunCutShort,
    Fragment,
    FolderIgnored,
    WorkspaceNotChecked,
    FindingLowered,
    PackNotLoaded,
    RuleNotFinished,
    UnitNotRun,
}

impl Gap {
    pub fn at(self, file: &str, message: impl Into<String>) -> NotChecked {
        NotChecked { kind: self, file: file.into(), message: message.into() }
    }

    /// What several of them are, and the one thing to do about them.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::ModuleNotOnDisk => ("modules that are not on disk", "run `terraform get`"),
            Self::ProviderWithoutSchema => {
                ("providers that are not fully known", "run `preapply learn` in an initialised root")
            }
            Self::VariableWithoutValue => ("variables without a known value", "give `--var` or `--var-file`"),
            Self::FileNotRead => ("files that were not read", "see the cause beside each"),
            Self::TfvarsWithoutRoot => ("tfvars files without a root", "list each under a root's `scenarios`"),
            Self::RoleNotOnDisk => ("roles that are not on disk", "install them, and run `preapply learn`"),
            Self::IncludeNotFollowed => ("includes that were not followed", "give their variables with `--extra-vars`"),
            Self::ModuleWithoutOptions => {
                ("Ansible modules whose options are not known", "run `preapply learn` for those of a collection")
            }
            Self::RunCutShort => ("playbooks that take too long", "give an `--inventory` with fewer hosts"),
            Self::Fragment => ("folders taken for fragments", "give one that does run a `root` block with `scenarios`"),
            Self::FolderIgnored => ("folders that git ignores", "name each on the command line, or `exclude` it"),
            Self::WorkspaceNotChecked => ("workspaces past the limit", "split the root, or check them by hand"),
            Self::FindingLowered => ("findings lowered or left out", "`preapply units` shows the evidence"),
            Self::RuleNotFinished => ("rules that ran past the limit of steps", "split the root, or simplify the rule"),
            Self::UnitNotRun => ("Terragrunt units that are excluded", "remove the `exclude` of one that does run"),
            Self::PackNotLoaded => ("packs that are not loaded", "load them, and check again"),
        }
    }
}
