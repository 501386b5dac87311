//! What is kept from one check to the next.

use std::rc::Rc;

use model::{Facts, Topic};
use options::{Options, UsageError};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::Memo;
use units::{SurveyMemos, Unit};

use super::analysed::Analysed;

/// Each goes stale by itself.
#[derive(Default)]
pub struct Memos {
    pub survey: SurveyMemos,
    pub terraform: terraform::Memos,
    pub terragrunt: terragrunt::TerragruntMemos,
    /// By the folders that were searched.
    pub playbooks: Memo<Vec<String>, Rc<[ansible::Candidate]>>,
    pub facts: Memo<(), Result<Rc<Facts>, UsageError>>,
}

#[derive(Default)]
pub struct Cache {
    /// Those that all of it was made under.
    options: Option<Options>,
    pack_misses: usize,
    pub memos: Memos,
    pub analyses: Analyses,
}

#[derive(Default)]
pub struct Analyses {
    pub by_unit: FxHashMap<Rc<Unit>, Analysed>,
    /// How many there have been.
    pub count: usize,
}

impl Cache {
    /// Forgets all that was made under other options, or for want of a pack.
    pub fn prepare_for(&mut self, options: &Options) {
        let options = Some(options.for_analysis());
        if options != self.options || knowledge::misses() != self.pack_misses {
            self.analyses.by_unit.clear();
            (self.options, self.pack_misses, self.memos) = (options, knowledge::misses(), Memos::default());
        }
    }
}

impl Analyses {
    /// Drops those that `is_outdated`, and all that have looked for what one of them offered. Gives their units.
    pub fn forget(&mut self, is_outdated: impl Fn(&Analysed) -> bool) -> Vec<Rc<Unit>> {
        let units = self.with_dependents(is_outdated);
        units.iter().for_each(|unit| drop(self.by_unit.remove(unit)));
        units
    }

    /// The units of those that `is_start`, and of all that depend on one of them.
    pub fn with_dependents(&self, is_start: impl Fn(&Analysed) -> bool) -> Vec<Rc<Unit>> {
        let (mut newest, mut rest): (Vec<_>, Vec<_>) = self.by_unit.values().partition(|each| is_start(each));
        let mut units = Vec::new();
        while !newest.is_empty() {
            let offered = offers_of(newest.iter().copied());
            units.extend(newest.iter().map(|each| each.unit.clone()));
            (newest, rest) = rest.into_iter().partition(|each| each.asks_any(&offered));
        }
        units
    }
}

pub fn offers_of<'a>(analyses: impl Iterator<Item = &'a Analysed>) -> FxHashSet<Topic> {
    analyses.flat_map(|each| &each.offers).cloned().collect()
}
