use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

/// A step of a run. All instances of one Terraform block are one step.
pub type StepId = usize;

/// Which steps of a run wait for which.
#[derive(Debug, Default)]
pub struct Order {
    steps: usize,
    waits: Vec<(StepId, StepId)>,
    /// Most runs are never asked about.
    dependents: OnceCell<Vec<Vec<StepId>>>,
    /// For a step that was asked about, whether each other step waits for it.
    waiting: RefCell<HashMap<StepId, Vec<bool>>>,
}

impl Order {
    /// From pairs of a step and one that it directly waits for.
    pub fn new(steps: usize, waits: impl IntoIterator<Item = (StepId, StepId)>) -> Self {
        Self { steps, waits: waits.into_iter().collect(), ..Self::default() }
    }

    /// Whether `later` waits for `earlier`, directly or through other steps.
    pub fn waits_for(&self, later: StepId, earlier: StepId) -> bool {
        self.waiting.borrow_mut().entry(earlier).or_insert_with(|| self.all_waiting_for(earlier))[later]
    }

    fn all_waiting_for(&self, earlier: StepId) -> Vec<bool> {
        let dependents = self.dependents.get_or_init(|| {
            let mut dependents = vec![Vec::new(); self.steps];
            self.waits.iter().for_each(|(later, earlier)| dependents[*earlier].push(*later));
            dependents
        });
        let mut waits = vec![false; self.steps];
        let mut pending = dependents[earlier].clone();
        while let Some(step) = pending.pop() {
            if !std::mem::replace(&mut waits[step], true) {
                pending.extend(&dependents[step]);
            }
        }
        waits
    }
}
