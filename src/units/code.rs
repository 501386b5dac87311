//! Which files of a folder make its Terraform module, and whether a tool has yet to render them.

use options::Dialect;
use syntax::{Entry, EntryKind, Sources, path};

/// Each Terraform extension and its OpenTofu twin.
const EXTENSIONS: [(&str, &str); 2] = [(".tf", ".tofu"), (".tf.json", ".tofu.json")];
const TEMPLATE_ENDINGS: [&str; 10] = ["erb", "hbs", "in", "j2", "jinja", "jinja2", "template", "tftpl", "tmpl", "tpl"];
/// The blocks that others can refer to.
const DECLARATIONS: [&str; 6] = ["data", "locals", "module", "output", "resource", "variable"];

pub fn is_configuration(name: &str) -> bool {
    stem(name).is_some()
}

pub fn is_override(name: &str) -> bool {
    stem(name).is_some_and(|stem| stem == "override" || stem.ends_with("_override"))
}

/// The files in the order that they load: overrides last.
pub fn configuration_files(sources: &Sources, folder: &str, dialect: Dialect) -> Vec<Entry> {
    let entries = sources.list_matching(folder, is_configuration).unwrap_or_default();
    let yields_to_twin = |name: &str| {
        EXTENSIONS.iter().any(|&(tf, tofu)| {
            let (loser, winner) = if dialect == Dialect::OpenTofu { (tf, tofu) } else { (tofu, tf) };
            let has_winner = |stem| Entry::named(&entries, &format!("{stem}{winner}")).is_some();
            name.strip_suffix(loser).is_some_and(has_winner)
        })
    };
    let files = entries.iter().filter(|entry| entry.kind == EntryKind::File && !yields_to_twin(&entry.name));
    let mut files: Vec<_> = files.cloned().collect();
    files.sort_by_key(|entry| is_override(&entry.name));
    files
}

/// The folder that a module's `source` names by a relative path.
pub fn local_folder(caller: &str, source: &str) -> Option<String> {
    let source = source.replace('\\', "/");
    let is_local = source.starts_with("./") || source.starts_with("../") || source == "." || source == "..";
    is_local.then(|| path::join(caller, &source))
}

/// The paths of the templates in `folder` that will add declarations to its module, as `main.tf.j2` does.
pub fn unrendered_templates(sources: &Sources, folder: &str) -> Vec<String> {
    let templates = sources.list_matching(folder, |name| rendered_as(name).is_some()).unwrap_or_default();
    let is_absent = |entry: &Entry| rendered_as(&entry.name).is_some_and(|name| !sources.may_hold(folder, &name));
    let declares = |entry: &Entry| {
        let starts_declaration =
            |line: &str| DECLARATIONS.contains(&line.split_whitespace().next().unwrap_or_default());
        sources.read_entry(folder, entry).map_or(true, |file| file.text.lines().any(starts_declaration))
    };
    let awaited =
        templates.iter().filter(|entry| entry.name.ends_with(".j2.tf") || is_absent(entry) && declares(entry));
    awaited.map(|entry| path::join(folder, &entry.name)).collect()
}

/// Whether the text fails to parse at a statement of ERB, Jinja or Go: Terraform gets it only once it is rendered.
pub fn is_template(text: &str, failed_at: usize) -> bool {
    let line = text[..failed_at].rfind('\n').map_or(text, |end| &text[end + 1..]).lines().next().unwrap_or_default();
    let action =
        line.trim_start().strip_prefix("{{").and_then(|rest| rest.trim_start_matches('-').split_whitespace().next());
    line.contains("<%") || line.trim_start().starts_with("{%") || matches!(action, Some("if" | "range" | "with"))
}

fn stem(name: &str) -> Option<&str> {
    let stem = EXTENSIONS.iter().find_map(|(tf, tofu)| name.strip_suffix(tf).or(name.strip_suffix(tofu)));
    stem.filter(|_| !name.starts_with('.'))
}

/// `main.tf` for `main.tf.j2` and for `main.j2.tf`.
fn rendered_as(name: &str) -> Option<String> {
    let (start, ending) = name.rsplit_once('.')?;
    let plain = (TEMPLATE_ENDINGS.contains(&ending) && is_configuration(start)).then(|| start.into());
    plain.or_else(|| Some(format!("{}.tf", name.strip_suffix(".j2.tf")?)))
}
