//! The ways to write where a public module comes from.

use crate::versions::{Constraints, Version};

pub struct Origin<'a> {
    /// Namespace, name and provider.
    pub package: String,
    pub submodule: &'a str,
    pub release: Release,
}

pub enum Release {
    Major(u32),
    Latest,
    Unknown,
}

const REGISTRIES: [&str; 2] = ["registry.terraform.io/", "registry.opentofu.org/"];
const GITHUB: [&str; 5] =
    ["github.com/", "git@github.com:", "https://github.com/", "ssh://git@github.com/", "git@github.com/"];

impl<'a> Origin<'a> {
    pub fn parse(source: &'a str, version: Option<&str>) -> Option<Self> {
        let (source, query) = source.split_once('?').unwrap_or((source, ""));
        let on_github = strip_any(source.trim_start_matches("git::"), &GITHUB);
        let path = on_github.or(strip_any(source, &REGISTRIES)).unwrap_or(source);
        let (package, folder) = path.split_once("//").unwrap_or((path, ""));
        let submodule = match folder.trim_end_matches('/') {
            "" | "." => "",
            folder => folder.strip_prefix("modules/")?,
        };
        Some(match on_github {
            Some(_) => Self { package: package_of_repository(package)?, submodule, release: Release::at_ref(query) },
            None => Self { package: package.to_lowercase(), submodule, release: Release::allowed_by(version) },
        })
    }
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}

/// The registry publishes `NAMESPACE/terraform-PROVIDER-NAME` as `NAMESPACE/NAME/PROVIDER`.
fn package_of_repository(repository: &str) -> Option<String> {
    let (namespace, rest) = repository.trim_end_matches(".git").split_once("/terraform-")?;
    let (provider, name) = rest.split_once('-')?;
    Some(format!("{namespace}/{name}/{provider}").to_lowercase())
}

impl Release {
    fn allowed_by(constraint: Option<&str>) -> Self {
        match constraint.map(Constraints::parse) {
            None => Self::Latest,
            Some(None) => Self::Unknown,
            Some(Some(allowed)) => allowed.newest_major().map_or(Self::Latest, Self::Major),
        }
    }

    fn at_ref(query: &str) -> Self {
        match query.split('&').find_map(|pair| pair.strip_prefix("ref=")) {
            None | Some("main" | "master") => Self::Latest,
            // Without a dot it may be a commit that happens to be all digits.
            Some(tag) if tag.contains('.') => Version::parse(tag).map_or(Self::Unknown, |tag| Self::Major(tag.major)),
            Some(_) => Self::Unknown,
        }
    }
}
