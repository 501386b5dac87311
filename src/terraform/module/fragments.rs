//! The signs that Terraform files are not run as they stand.

use std::collections::HashSet;

use syntax::{Entry, Folder, path};

use super::files::is_configuration;

/// Test data is often a fragment, or is copied somewhere else before it runs.
pub fn is_test_data(folder: &str) -> bool {
    let kind = |name| str::strip_prefix(name, "test").map(|rest| rest.trim_start_matches(['_', '-']));
    folder.split('/').any(|name| {
        matches!(name, "fixtures" | "__snapshots__")
            || matches!(kind(name), Some("cases" | "data" | "fixtures"))
            || is_golden(name)
    })
}

/// A generator's tests keep what they expect of it in `golden`, `golden_files` and the like. `golden-image` is real.
fn is_golden(name: &str) -> bool {
    let kind = name.strip_prefix("golden").map(|rest| rest.trim_start_matches(['_', '-']));
    matches!(kind, Some("" | "s" | "copies" | "files"))
}

/// Whether the folder's name says that its files are not run as they stand.
pub fn holds_fragments(folder: &str) -> bool {
    let tells =
        |name: &str| matches!(name.trim_matches('_'), "docs" | "mixins" | "skeleton" | "snippets" | "templates");
    is_test_data(folder) || is_of_manual(folder) || folder.contains("{{") || folder.split('/').any(tells)
}

/// A provider's repository keeps the snippets of its manual in these.
pub fn is_of_manual(folder: &str) -> bool {
    let of_provider = ["resources", "data-sources", "ephemeral-resources", "functions"];
    folder
        .split_once("examples/")
        .is_some_and(|(_, rest)| rest.split_once('/').is_some_and(|(kind, _)| of_provider.contains(&kind)))
}

/// Whether a tool has yet to render this into a file of the module, as `main.tf.j2` or `main.j2.tf` becomes `main.tf`.
pub(super) fn is_rendered_later(name: &str, beside: &[Entry]) -> bool {
    const TEMPLATES: [&str; 10] = ["erb", "hbs", "in", "j2", "jinja", "jinja2", "template", "tftpl", "tmpl", "tpl"];
    let Some((start, extension)) = name.rsplit_once('.') else { return false };
    let is_absent = || Entry::named(beside, start).is_none();
    TEMPLATES.contains(&extension) && is_configuration(start) && is_absent() || name.ends_with(".j2.tf")
}

/// Whether the text is ERB, as in Terraspace, or has a statement of Jinja or Go: Terraform gets it only once it is rendered.
pub(super) fn is_template(text: &str, failed_at: usize) -> bool {
    let line = text[..failed_at].rfind('\n').map_or(text, |end| &text[end + 1..]).lines().next().unwrap_or_default();
    let action =
        line.trim_start().strip_prefix("{{").and_then(|rest| rest.trim_start_matches('-').split_whitespace().next());
    line.contains("<%") || line.trim_start().starts_with("{%") || matches!(action, Some("if" | "range" | "with"))
}

/// The folders that are there to lend their files: most of their code, and all their tfvars, are the targets of links.
pub(super) fn lending_folders(folders: &[Folder]) -> HashSet<String> {
    let lent: HashSet<_> =
        folders.iter().flat_map(|folder| &folder.files).filter_map(|file| file.target.as_deref()).collect();
    let lends = |folder: &&Folder| {
        let names = || folder.files.iter().map(|file| file.name.as_str());
        let is_lent = |name: &str| lent.contains(path::join(&folder.path, name).as_str());
        let code = || names().filter(|name| is_configuration(name));
        let count = code().filter(|name| is_lent(name)).count();
        count > 0 && count * 2 >= code().count() && names().filter(|name| name.contains(".tfvars")).all(is_lent)
    };
    folders.iter().filter(|_| !lent.is_empty()).filter(lends).map(|folder| folder.path.clone()).collect()
}
