//! The root and the resource that a place belongs to, for the faults that show without a run.

use std::collections::HashMap;

use diagnostic::Finding;
use syntax::FileId;
use terraform::Root;
use terraform::tree::full_address;

/// For each Terraform file, the roots that load it and the index of its module in their trees.
pub(super) struct Owners<'a>(HashMap<FileId, Vec<(&'a Root, usize)>>);

impl<'a> Owners<'a> {
    /// A module belongs to its callers, and stands for itself only if it has none.
    pub fn new(roots: impl Iterator<Item = &'a Root>) -> Self {
        let (modules, callers): (Vec<_>, Vec<_>) = roots.partition(|root| root.is_partial);
        let mut owners = HashMap::<_, Vec<_>>::new();
        for root in callers.into_iter().chain(modules) {
            for (index, node) in root.tree.iter().enumerate() {
                for file in &node.module.files {
                    owners.entry(file.id).or_default().push((root, index));
                }
            }
        }
        Self(owners)
    }

    /// The one that the finding names, or else the first.
    fn owner(&self, finding: &Finding) -> Option<(&'a Root, usize)> {
        let is_meant = |root: &Root| finding.root.as_ref().is_none_or(|folder| *folder == root.folder);
        self.0.get(&finding.span.file)?.iter().copied().find(|(root, _)| is_meant(root))
    }

    /// A template belongs to the root of the call that reads it.
    pub fn root(&self, finding: &Finding) -> Option<String> {
        let labels = finding.related.iter().chain(&finding.trail).map(|label| label.span);
        let mut owners = [finding.span].into_iter().chain(labels).filter_map(|span| self.0.get(&span.file)?.first());
        finding.root.clone().or_else(|| Some(owners.next()?.0.folder.clone()))
    }

    /// All that have the fault, where `root` gives the first.
    pub fn roots(&self, finding: &Finding) -> Vec<String> {
        let owners = self.0.get(&finding.span.file).filter(|_| finding.root.is_none()).into_iter().flatten();
        owners.map(|(root, _)| root.module().folder.clone()).chain(self.root(finding)).collect()
    }

    pub fn address(&self, finding: &Finding) -> Option<String> {
        let (root, index) = self.owner(finding)?;
        let (own, _) = root.tree[index].module.block_at(finding.span)?;
        Some(full_address(&root.tree, index, own.clone()))
    }
}
