use std::rc::Rc;

use model::Topic;
use syntax::hcl::Step;
use syntax::path;
use value::Subject;

use super::lower::states_written_by;
use super::module::{Module, Resource};
use super::tree::TreeNode;
use super::versions::Providers;
use super::{Instance, Plan};

/// A folder from which evaluation starts.
pub struct Root {
    /// Where it is run. Under Terragrunt its module lies elsewhere.
    pub folder: String,
    /// What stands for each Terragrunt unit that it reads, with that unit's folder. The outputs are under `outputs`.
    pub dependencies: Vec<(Rc<Subject>, String)>,
    /// The folder's own module first, then one for each path of calls below it.
    pub tree: Vec<TreeNode>,
    pub providers: Providers,
    /// A module or a fragment: its callers may add anything.
    pub is_partial: bool,
    /// A root only for its defaults.
    pub may_be_module: bool,
    /// Something speaks against its being run as it stands, so its parts may be alternatives.
    pub is_doubted: bool,
    /// One for each scenario.
    pub plans: Vec<Plan>,
    /// The resources of its own module that no scenario creates, with all variables unknown.
    pub switched_off: Option<Plan>,
}

impl Root {
    pub fn module(&self) -> &Module {
        &self.tree[0].module
    }

    /// Whether an `import` block may bring the resource in, so that it is not new.
    pub fn may_import(&self, resource: &Resource) -> bool {
        self.may_import_at(&resource.address)
    }

    /// The same for an instance's address. Only the type and the name of the resource count.
    pub fn may_import_at(&self, address: &str) -> bool {
        let own = address.strip_suffix(']').and_then(|keyed| keyed.rsplit_once('[')).map_or(address, |(own, _)| own);
        let imports = self.tree.iter().flat_map(|node| node.module.blocks("import"));
        let targets = imports.filter_map(|block| block.body.expr("to")?.as_traversal());
        targets.into_iter().any(|(first, steps)| {
            let names: Vec<_> = [&**first].into_iter().chain(steps.iter().filter_map(Step::name)).collect();
            names.iter().rev().copied().take(2).eq(own.rsplit('.').take(2))
        })
    }

    /// The resource at an address without keys, as in `module.a.b.c`, if its module is on disk.
    pub fn resource_at(&self, address: &str) -> Option<&Resource> {
        let (mut node, mut rest) = (&self.tree[0], address);
        while let Some((call, inner)) = rest.strip_prefix("module.").and_then(|way| way.split_once('.')) {
            (node, rest) = (&self.tree[*node.children.get(call)?], inner);
        }
        node.module.resources.get(rest).map(|resource| &**resource).filter(|_| !node.module.is_stand_in)
    }

    /// Each resource that writes a file, with the file's path.
    pub fn written_files(&self) -> impl Iterator<Item = (String, &Instance)> {
        let writers = self
            .plans
            .iter()
            .flat_map(|plan| plan.resources("local_file").chain(plan.resources("local_sensitive_file")));
        writers.filter_map(|writer| Some((path::join(&self.module().folder, writer.get("filename").text()?), writer)))
    }

    /// What other units may find in it, beyond what is in the model.
    pub fn offers(&self) -> impl Iterator<Item = Topic> {
        let files = self.written_files().map(|(path, _)| Topic::File(path));
        states_written_by(self).map(Topic::State).chain(files)
    }
}
