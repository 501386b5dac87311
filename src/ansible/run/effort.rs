//! How much work a run may take. What decides its course must fit the limits. All else, which is further hosts and the
//! checks of single tasks, shares a budget, and what does not fit is listed as not checked.

use diagnostic::Gap;
use syntax::{Span, SyntaxError, limits};

use super::Runner;

const BUDGET: usize = 8 * limits::STEPS;
/// What a task costs apart from its templates.
pub const STEPS_OF_A_TASK: usize = 50;

#[derive(Default)]
pub struct Effort {
    pub visits: usize,
    /// The calls of modules that the model has.
    pub modelled: usize,
    spent_aside: usize,
    depth_aside: usize,
    is_past_limit: bool,
}

impl Runner<'_, '_> {
    /// Counts one more piece of work at `span`, and tells whether the run goes on.
    pub(super) fn visit(&mut self, span: Span) -> bool {
        self.effort.visits += 1;
        let passed = (self.effort.visits > limits::INSTANCES).then_some((limits::INSTANCES, "tasks"));
        let is_full = self.effort.modelled > limits::CHECKED_TASKS;
        if let Some((most, what)) = passed.or(is_full.then_some((limits::CHECKED_TASKS, "cluster and network tasks"))) {
            self.stop(span, format!("the playbook may run more than {most} {what}"));
            // To check so many would take longer than it took to count them.
            self.outcome.tasks.clear();
        }
        self.stop_if_exhausted(span);
        self.goes_on() && !self.host.has_ended
    }

    pub(super) fn goes_on(&self) -> bool {
        !self.effort.is_past_limit
    }

    pub(super) fn stop_if_exhausted(&mut self, span: Span) {
        if self.shared.engine.is_exhausted() && self.effort.depth_aside == 0 {
            self.stop(span, format!("the playbook's templates take more than {} steps", limits::STEPS));
        }
    }

    pub(super) fn stop(&mut self, span: Span, message: String) {
        if !std::mem::replace(&mut self.effort.is_past_limit, true) {
            self.outcome.has_unseen_parts = true;
            self.files.refuse(SyntaxError::limit(span, message));
        }
    }

    /// Does `work` from the budget, or lists `what` as not checked.
    pub(super) fn aside<T>(&mut self, what: &str, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let result = (self.effort.spent_aside < BUDGET).then(|| {
            let (steps, visits) = (self.shared.engine.count_from(0), std::mem::take(&mut self.effort.visits));
            self.effort.depth_aside += 1;
            let result = work(self);
            self.effort.depth_aside -= 1;
            let (is_whole, visits) =
                (!self.shared.engine.is_exhausted(), std::mem::replace(&mut self.effort.visits, visits));
            self.effort.spent_aside += self.shared.engine.count_from(steps).min(BUDGET) + visits * STEPS_OF_A_TASK;
            (result, is_whole)
        });
        if !matches!(result, Some((_, true))) {
            self.files.skip(Gap::RunCutShort, &self.setting.run.root, format!("{what}, as it would take too long"));
        }
        result.map(|(result, _)| result)
    }
}
