//! What the caller and `.preapply.hcl` ask for.

mod file;

use std::collections::BTreeMap;

use diagnostic::Severity;
pub use file::FILE_NAME;
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;
use syntax::path;

/// Paths are relative to the project.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Files and folders whose roots and playbooks are checked. None means everything.
    pub targets: Vec<String>,
    /// The files are a fragment: what they do not declare is unknown, not missing.
    pub partial: bool,
    pub dialect: Option<Dialect>,
    /// Values as `terraform -var` takes them.
    #[serde(deserialize_with = "variables")]
    pub vars: BTreeMap<String, String>,
    pub var_files: Vec<String>,
    /// Each as `ansible-playbook -e` takes it.
    pub extra_vars: Vec<String>,
    pub inventory: Option<String>,
    /// Exports that tell what exists already.
    pub facts: Vec<String>,
    /// Output of `terraform show -json` for a saved plan.
    pub plan: Option<String>,
    /// Output of `terraform providers schema -json`.
    pub schemas: Vec<String>,
    /// Globs of paths that discovery leaves out.
    pub exclude: Vec<String>,
    pub assume_applied: bool,
    pub roots: Vec<RootOptions>,
    /// Severities by rule id.
    pub rules: BTreeMap<String, Level>,
    /// A file of known findings, which the report leaves out.
    pub baseline: Option<String>,
    /// What reported paths are relative to.
    pub working_folder: String,
    /// The way to the project from a working folder outside it. Reported paths start with it.
    pub path_prefix: String,
    pub format: Option<Format>,
    pub color: bool,
    /// The user's own rules, from the folder that the configuration file names.
    #[serde(skip)]
    pub rule_files: Vec<RuleFile>,
    /// The configuration file that was read.
    #[serde(skip)]
    pub file: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RuleFile {
    pub path: String,
    pub text: syntax::Text,
}

/// A value as `-var` would take it. JSON is valid HCL.
fn as_variable(value: Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn variables<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<String, String>, D::Error> {
    let values = serde_json::Map::deserialize(input)?;
    Ok(values.into_iter().map(|(name, value)| (name, as_variable(value))).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Off,
    Note,
    Warning,
    Error,
}

impl Level {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Off => None,
            Self::Note => Some(Severity::Note),
            Self::Warning => Some(Severity::Warning),
            Self::Error => Some(Severity::Error),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Text,
    Line,
    Json,
    Sarif,
    Github,
    Gitlab,
    Rdjson,
    Markdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    Terraform,
    OpenTofu,
}

/// Options for the roots whose folder matches a glob.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RootOptions {
    pub glob: String,
    /// Each scenario's name and its tfvars files, relative to the root, later ones winning.
    pub scenarios: Option<BTreeMap<String, Vec<String>>>,
    #[serde(deserialize_with = "variables")]
    pub vars: BTreeMap<String, String>,
    pub assume_applied: Option<bool>,
}

impl Options {
    pub fn dialect(&self) -> Dialect {
        self.dialect.unwrap_or(Dialect::Terraform)
    }

    /// Whether `path` is one of the targets or lies under one.
    pub fn is_targeted(&self, path: &str) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|target| path::is_within(path, &path::normalize(target)))
    }

    /// These without what only chooses and shows findings.
    pub fn for_analysis(&self) -> Self {
        Self { targets: Vec::new(), rules: BTreeMap::new(), baseline: None, format: None, color: false, ..self.clone() }
    }

    /// The entries for the root in `folder`; later ones win.
    pub fn for_root<'a>(&'a self, folder: &'a str) -> impl DoubleEndedIterator<Item = &'a RootOptions> {
        self.roots.iter().filter(move |root| glob_match::glob_match(&root.glob, folder))
    }

    /// Whether what the root or playbook at `root` builds is taken to exist already.
    pub fn assumes_applied(&self, root: &str) -> bool {
        self.for_root(root).rev().find_map(|root| root.assume_applied).unwrap_or(self.assume_applied)
    }

    /// The way to `path` from the working folder.
    pub fn shown_path(&self, path: &str) -> String {
        // `<expression>` and its like name text that is in no file.
        if path.starts_with(['/', '<']) {
            return path.into();
        }
        let way = path::relative(&path::normalize(&self.working_folder), path);
        path::join(&path::normalize(&self.path_prefix), &way)
    }
}

/// A mistake of the caller's, for which there is no report.
#[derive(Clone, Debug)]
pub struct UsageError(pub String);
