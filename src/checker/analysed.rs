//! One unit, and all that is known of it so far.

use std::cell::RefCell;
use std::rc::Rc;

use diagnostic::NotChecked;
use model::{Deployment, Topic};
use options::Options;
use rules::{Found, Project};
use rustc_hash::FxHashSet;
use syntax::{Changes, Reads, SourceFile, Sources};
use units::Unit;

pub struct Analysed {
    pub unit: Rc<Unit>,
    /// Tells it from an earlier analysis of the same unit.
    pub serial: usize,
    pub terraform: terraform::Analysis,
    /// For a Terragrunt unit, how to tell findings in terms of its files.
    pub relocation: terragrunt::Relocation,
    pub ansible: ansible::Analysis,
    pub deployments: Vec<Deployment>,
    pub switched_off: Vec<Deployment>,
    pub stage: Stage,
    /// What the rules have found, once they are run.
    pub found: Option<Vec<Found>>,
    pub reads: Vec<Rc<Reads>>,
    /// What other units may find in it.
    pub offers: Vec<Topic>,
    /// What it has looked for in them.
    pub asked: RefCell<FxHashSet<Topic>>,
    /// What the rules could not look at.
    pub gaps: RefCell<Vec<NotChecked>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Evaluated,
    Lowered,
    Linked,
}

impl Analysed {
    pub fn new(unit: Rc<Unit>, serial: usize) -> Self {
        let (terraform, relocation, ansible, deployments, switched_off, found, reads, offers, asked, gaps) =
            Default::default();
        let stage = Stage::Evaluated;
        Self {
            unit,
            serial,
            terraform,
            relocation,
            ansible,
            deployments,
            switched_off,
            stage,
            found,
            reads,
            offers,
            asked,
            gaps,
        }
    }

    /// What a rule may see of it. `offered` is what all units offer.
    pub fn project<'a>(
        &'a self,
        sources: &'a Sources,
        options: &'a Options,
        offered: &'a FxHashSet<Topic>,
    ) -> Project<'a> {
        let Self { unit, terraform, ansible, deployments, switched_off, asked, gaps, .. } = self;
        Project { sources, options, unit, terraform, ansible, deployments, switched_off, offered, asked, gaps }
    }

    pub fn is_stale(&self) -> bool {
        self.reads.iter().any(|reads| reads.is_stale())
    }

    pub fn is_touched_by(&self, changes: &Changes) -> bool {
        self.reads.iter().any(|reads| reads.is_touched_by(changes))
    }

    pub fn asks_any(&self, topics: &FxHashSet<Topic>) -> bool {
        !self.asked.borrow().is_disjoint(topics)
    }

    pub fn each_file(&self, visit: &mut dyn FnMut(&Rc<SourceFile>)) {
        self.reads.iter().for_each(|reads| reads.each_file(visit));
    }
}
