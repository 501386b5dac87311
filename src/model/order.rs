use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

/// A step of a run. All instances of one Terraform block are one step.
pub type StepId = usize;

/// Which steps of a run wait for which.
#[derive(Debug, Default)]
pub struct Order {
    /// Each step waits for all before it.
    is_sequence: bool,
    steps: usize,
    waits: Vec<(StepId, StepId)>,
    /// Those that are over before the run starts.
    done: HashSet<StepId>,
    /// Most runs are never asked about.
    dependents: OnceCell<Vec<Vec<StepId>>>,
    /// For a step that was asked about, a bit for each step that waits for it.
    waiting: RefCell<HashMap<StepId, Vec<u8>>>,
}

impl Order {
    /// From pairs of a step and one that it directly waits for.
    pub fn new(steps: usize, waits: impl IntoIterator<Item = (StepId, StepId)>) -> Self {
        Self { steps, waits: waits.into_iter().collect(), ..Self::default() }
    }

    /// One step after the other, as in a playbook.
    pub fn sequence() -> Self {
        Self { is_sequence: true, ..Self::default() }
    }

    /// This order, in which all steps come after those that are `done`.
    pub fn with_done(&self, done: impl IntoIterator<Item = StepId>) -> Self {
        Self { done: done.into_iter().collect(), ..Self::new(self.steps, self.waits.iter().copied()) }
    }

    /// Whether `later` waits for `earlier`, directly or through other steps.
    pub fn waits_for(&self, later: StepId, earlier: StepId) -> bool {
        if self.is_sequence {
            return later > earlier;
        } else if self.done.contains(&earlier) && !self.done.contains(&later) {
            return true;
        }
        let mut waiting = self.waiting.borrow_mut();
        waiting.entry(earlier).or_insert_with(|| self.all_waiting_for(earlier))[later / 8] & bit(later) != 0
    }

    fn all_waiting_for(&self, earlier: StepId) -> Vec<u8> {
        let dependents = self.dependents.get_or_init(|| {
            let mut dependents = vec![Vec::new(); self.steps];
            self.waits.iter().for_each(|(later, earlier)| dependents[*earlier].push(*later));
            dependents
        });
        let mut waits = vec![0; self.steps.div_ceil(8)];
        let mut pending = dependents[earlier].clone();
        while let Some(step) = pending.pop() {
            if waits[step / 8] & bit(step) == 0 {
                waits[step / 8] |= bit(step);
                pending.extend(&dependents[step]);
            }
        }
        waits
    }
}

fn bit(step: StepId) -> u8 {
    1 << (step % 8)
}
