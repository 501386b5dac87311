use std::cell::RefCell;

use diagnostic::NotChecked;
use model::{Deployment, Realm, Tool, Topic, Unseen};
use options::Options;
use rustc_hash::FxHashSet;
use syntax::Sources;
use terraform::tree::TreeNode;
use units::Unit;

/// All that the front ends have found out about one unit, which is all that a rule may look at.
pub struct Project<'a> {
    /// For the text at a span. A rule reads no file.
    pub sources: &'a Sources,
    pub options: &'a Options,
    pub unit: &'a Unit,
    pub terraform: &'a terraform::Analysis,
    pub ansible: &'a ansible::Analysis,
    pub deployments: &'a [Deployment],
    /// What the unit declares and no run creates. Nothing in it is linked.
    pub switched_off: &'a [Deployment],
    /// By all units.
    pub offered: &'a FxHashSet<Topic>,
    pub asked: &'a RefCell<FxHashSet<Topic>>,
    pub gaps: &'a RefCell<Vec<NotChecked>>,
}

impl Project<'_> {
    /// The modules that the unit runs, if it is Terraform's. Those of a callee are in the trees of its callers.
    pub fn trees(&self) -> impl Iterator<Item = &[TreeNode]> {
        let root = self.terraform.root.iter().filter(|_| !self.unit.is_callee());
        root.map(|root| &*root.tree)
    }

    /// A fragment may leave an argument out, and a lone task may get it from defaults.
    pub fn shows_all_arguments(&self, deployment: &Deployment) -> bool {
        let has_caller = deployment.unseen_in(Realm::Cloud) == Some(Unseen::Caller);
        !self.options.partial && (deployment.tool == Tool::Terraform || !has_caller)
    }

    /// Whether some unit, which may be this one, offers it.
    pub fn is_offered(&self, topic: Topic) -> bool {
        let is_offered = self.offered.contains(&topic);
        self.asked.borrow_mut().insert(topic);
        is_offered
    }
}
