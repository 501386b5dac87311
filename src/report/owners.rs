//! The root and the resource that a place belongs to, for the faults that show without a run.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::diagnostic::Finding;
use crate::source::{FileId, Span};
use crate::terraform::Root;
use crate::terraform::module::Module;
use crate::terraform::tree::full_address;

pub(super) struct Owners<'a> {
    /// For each Terraform file, the roots that load it and the index of its module in their trees.
    files: HashMap<FileId, Vec<(&'a Root, usize)>>,
    /// The addresses of the resources and calls of the modules that were asked about.
    blocks: HashMap<*const Module, BTreeMap<Span, String>>,
}

impl<'a> Owners<'a> {
    /// A module belongs to its callers, and stands for itself only if it has none.
    pub fn new(roots: &'a [Root]) -> Self {
        let (modules, callers): (Vec<_>, Vec<_>) = roots.iter().partition(|root| root.is_partial);
        let mut owners = HashMap::<_, Vec<_>>::new();
        for root in callers.into_iter().chain(modules) {
            for (index, node) in root.tree.iter().enumerate() {
                for file in &node.module.files {
                    owners.entry(file.id).or_default().push((root, index));
                }
            }
        }
        Self { files: owners, blocks: HashMap::new() }
    }

    /// The one that the finding names, or else the first.
    fn owner(&self, finding: &Finding) -> Option<(&'a Root, usize)> {
        let is_meant = |root: &Root| finding.root.as_ref().is_none_or(|folder| *folder == root.module().folder);
        self.files.get(&finding.span.file)?.iter().copied().find(|(root, _)| is_meant(root))
    }

    pub fn root(&self, finding: &Finding) -> Option<String> {
        finding.root.clone().or_else(|| Some(self.owner(finding)?.0.module().folder.clone()))
    }

    pub fn address(&mut self, finding: &Finding) -> Option<String> {
        let ((root, index), span) = (self.owner(finding)?, finding.span);
        let module = &root.tree[index].module;
        let blocks = self.blocks.entry(Rc::as_ptr(module)).or_insert_with(|| {
            let resources = module.resources.values().map(|each| (each.original.span, each.address.to_string()));
            resources
                .chain(module.calls.values().map(|call| (call.block.span, format!("module.{}", call.name))))
                .collect()
        });
        let (_, own) =
            blocks.range(..=Span { end: u32::MAX, ..span }).next_back().filter(|(block, _)| block.contains(span))?;
        Some(full_address(&root.tree, index, own.clone()))
    }
}
