//! The ways to write where a module comes from.

use knowledge::{Constraints, Version};

/// A module that `terraform init` downloads.
#[derive(Clone, Debug)]
pub struct ModuleAddress {
    /// In lower case. That of a public module is its namespace, name and provider; any other starts with its host.
    pub package: String,
    /// Within the package, as in `modules/karpenter`. The package itself is `.`.
    pub folder: String,
    /// Those of which `init` takes the newest. A commit or a branch tells us none.
    pub versions: Option<Constraints>,
    /// The `ref` of a git address.
    pub revision: Option<String>,
}

const REGISTRIES: [&str; 2] = ["registry.terraform.io/", "registry.opentofu.org/"];

impl ModuleAddress {
    /// `None` for a local path.
    pub fn parse(source: &str, version: Option<&str>) -> Option<Self> {
        let (source, query) =
            Some(source).filter(|it| !it.starts_with(['.', '/']))?.split_once('?').unwrap_or((source, ""));
        let plain = source.rsplit("::").next()?;
        let plain = plain.split_once("://").map_or(plain, |(_, rest)| rest);
        let (package, folder) = plain.split_once("//").unwrap_or((plain, "."));
        let folder = syntax::path::normalize(folder.trim_start_matches('/'));
        let package = package.rsplit('@').next()?.trim_end_matches('/').trim_end_matches(".git");
        let package = package.replace(':', "/").to_lowercase();
        let is_git = plain.len() < source.len() || source.contains('@') || package.starts_with("github.com/");
        if !is_git {
            let public = REGISTRIES.iter().find_map(|host| package.strip_prefix(host)).unwrap_or(&package);
            let versions = version.map_or(Some(Constraints::default()), Constraints::parse);
            return Some(Self { package: public.into(), folder, versions, revision: None });
        }
        let revision = query.split('&').find_map(|pair| pair.strip_prefix("ref="));
        let versions = match revision {
            None | Some("main" | "master") => Some(Constraints::default()),
            // Without a dot it may be a commit that happens to be all digits.
            Some(tag) => Version::parse(tag).filter(|_| tag.contains('.')).map(Constraints::exactly),
        };
        Some(Self {
            package: published_as(&package).unwrap_or(package),
            folder,
            versions,
            revision: revision.map(String::from),
        })
    }

    /// The folder's name under `modules/`, which is empty for the package itself.
    pub fn submodule(&self) -> Option<&str> {
        if self.folder == "." { Some("") } else { self.folder.strip_prefix("modules/") }
    }

    /// Whether the release that `init` takes is `version` or a later one.
    pub fn reaches(&self, version: Version) -> Option<bool> {
        Some(!self.versions.as_ref()?.all_below(version))
    }
}

/// The registry publishes `NAMESPACE/terraform-PROVIDER-NAME` as `NAMESPACE/NAME/PROVIDER`.
fn published_as(repository: &str) -> Option<String> {
    let (namespace, rest) = repository.strip_prefix("github.com/")?.split_once("/terraform-")?;
    let (provider, name) = rest.split_once('-')?;
    Some(format!("{namespace}/{name}/{provider}"))
}

/// Without a version, and the same for the registry's address and the repository's.
impl std::fmt::Display for ModuleAddress {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.package)?;
        if self.folder == "." { Ok(()) } else { write!(f, "//{}", self.folder) }
    }
}
