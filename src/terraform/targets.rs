//! Which roots the paths that the user named stand for.

use options::Options;
use syntax::path;

use super::module::{Module, is_configuration};
use super::roots::Start;
use super::tree::Tree;

/// Whether a target holds the root or one of its modules, or is a file that they may use. The file may be deleted.
pub fn is_reached(options: &Options, start: &Start, tree: &Tree) -> bool {
    let modules = || tree.nodes.iter().map(|node| &*node.module).filter(|module| !module.is_stand_in);
    let tfvars =
        || start.tfvars.iter().flat_map(|found| found.automatic.iter().chain(&found.guessed).chain(&found.stray));
    modules().any(|module| options.is_targeted(&module.folder))
        || options.targets.iter().any(|target| {
            tfvars().any(|file| path::is_within(&file.path, target))
                || modules().any(|module| may_load(module, target))
                || modules().any(|module| may_name(module, target)) && modules().any(reads_files)
        })
}

fn may_load(module: &Module, target: &str) -> bool {
    let (folder, name) = (path::parent(target), path::file_name(target));
    let is_called_from_here =
        || module.calls.values().any(|call| super::tree::local_folder(module, call).as_deref() == Some(folder));
    let is_for_terraform = is_configuration(name) || name.contains(".tfvars") || name.ends_with(".hcl");
    folder == module.folder && is_for_terraform
        || module.files.iter().any(|file| file.path == target)
        || is_for_terraform && is_called_from_here()
}

/// A template or a manifest is found by its name, or by a pattern for its folder.
fn may_name(module: &Module, target: &str) -> bool {
    let (folder, name) = (path::parent(target), path::file_name(target));
    let may_be_in_pattern = !name.ends_with(".md") && (name.contains('.') || folder == module.folder);
    let is_near = || {
        path::is_within(target, &module.folder)
            || folder != "." && mentions(module, &format!("/{}", path::file_name(folder)))
    };
    !is_configuration(name) && (may_be_in_pattern && is_near() || name.contains('.') && mentions(module, name))
}

/// With `file`, `templatefile` and their like, or as a chart's folder.
fn reads_files(module: &Module) -> bool {
    ["file(", "fileset(", "fileexists(", "filebase64", "filemd5(", "filesha", "helm_"]
        .iter()
        .any(|word| mentions(module, word))
}

fn mentions(module: &Module, word: &str) -> bool {
    module.files.iter().any(|file| file.text.contains(word))
}
