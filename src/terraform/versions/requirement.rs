use std::collections::BTreeMap;
use std::fmt;

use syntax::hcl::{Attribute, Expr, ExprKind};
use syntax::{Span, Text};

use super::Constraints;
use crate::module::Module;

const PUBLIC_REGISTRIES: [&str; 2] = ["registry.terraform.io/", "registry.opentofu.org/"];

/// A provider's address in lower case, as in `hashicorp/google`. It names a host only if that is not a public registry.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source(Text);

impl Source {
    pub fn parse(written: &str) -> Self {
        let lower = written.to_lowercase();
        let address = PUBLIC_REGISTRIES.iter().find_map(|host| lower.strip_prefix(host)).unwrap_or(&lower);
        Self(if address.contains('/') { address.into() } else { format!("hashicorp/{address}").into() })
    }

    /// What Terraform takes a local name for when no `source` is given.
    pub fn implied(local_name: &str) -> Self {
        Self::parse(if local_name == "terraform" { "terraform.io/builtin/terraform" } else { local_name })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The last part, as in `google`.
    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What a module asks of a provider: an entry of `required_providers`, or what using the provider implies.
#[derive(Clone, Debug)]
pub struct Requirement {
    pub local_name: Text,
    pub source: Source,
    /// `source` is written, and does not just follow from the local name.
    pub has_source: bool,
    /// The constraint as written.
    pub version: Option<Text>,
    /// A malformed constraint allows all.
    pub constraints: Constraints,
    /// The constraint if there is one, else the entry's name or the first use.
    pub span: Span,
}

impl Requirement {
    pub fn all_of(module: &Module) -> Vec<Self> {
        // Of two entries with one name, the later is an override and replaces the earlier.
        let entries = module.settings("required_providers").flat_map(|block| &block.body.attributes);
        let mut by_name: BTreeMap<&str, _> =
            entries.map(|entry| (&*entry.name.text, Self::from_entry(entry))).collect();
        let configured = module.providers.values().filter_map(|block| Some((&**block.label(0)?, block)));
        let used = module.resources.values().map(|resource| (resource.provider_name(), &resource.block));
        for (name, block) in configured.clone().chain(used) {
            by_name.entry(name).or_insert_with(|| Self::implied(name, block.header()));
        }
        // A `version` in a provider block is deprecated, and still counts.
        let in_blocks =
            configured.filter_map(|(name, block)| Some(by_name.get(name)?.clone().with(block.body.expr("version")?)));
        let in_blocks: Vec<_> = in_blocks.collect();
        by_name.into_values().chain(in_blocks).collect()
    }

    fn implied(local_name: &str, span: Span) -> Self {
        let (source, constraints) = (Source::implied(local_name), Constraints::default());
        Self { local_name: local_name.into(), source, has_source: false, version: None, constraints, span }
    }

    fn from_entry(entry: &Attribute) -> Self {
        let mut requirement = Self::implied(&entry.name.text, entry.name.span);
        if let Some(source) = field(&entry.value, "source").and_then(Expr::as_str) {
            (requirement.source, requirement.has_source) = (Source::parse(source), true);
        }
        // Before Terraform 0.13 an entry was the constraint alone, and that form still works.
        requirement.with(field(&entry.value, "version").unwrap_or(&entry.value))
    }

    fn with(self, version: &Expr) -> Self {
        let Some(text) = version.as_str() else { return self };
        let constraints = Constraints::parse(text).unwrap_or_default();
        Self { version: Some(text.into()), constraints, span: version.span, ..self }
    }
}

fn field<'a>(object: &'a Expr, name: &str) -> Option<&'a Expr> {
    let ExprKind::Object(entries) = &object.kind else { return None };
    entries.iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, value)| value)
}
