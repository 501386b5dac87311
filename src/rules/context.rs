use diagnostic::{Finding, Severity};
use syntax::Span;
use terraform::Problem;
use terraform::conformance::{Reach, reach_of};
use terraform::module::{Module, Usage};

use super::{Project, doubts};

/// What a check reports to.
pub struct Context<'a> {
    pub project: &'a Project<'a>,
    pub(super) findings: Vec<Finding>,
}

impl Context<'_> {
    pub fn report(&mut self, finding: impl Into<Option<Finding>>) {
        if let Some(finding) = finding.into().filter(|finding| !finding.span.is_builtin()) {
            let finding = doubts::doubted_by_origin(finding, self.project);
            self.findings.push(doubts::doubted_in_test_data(finding, self.project));
        }
    }

    /// Puts each problem of Terraform's evaluation into words. The finding gets the problem's place.
    pub fn report_problems(&mut self, word: &dyn Fn(&Problem, &Context) -> Option<Finding>) {
        for problem in &self.project.terraform.problems {
            if let Some(finding) = word(problem, self) {
                let finding = Finding { place: problem.place.clone(), ..finding };
                self.report(if problem.is_in_unused_provider {
                    let message = finding.message.clone() + ", which fails once something uses this provider";
                    Finding { message, ..finding }.at_most(Severity::Warning)
                } else if problem.rests_on_placeholder {
                    doubts::doubted(finding, self.project)
                } else {
                    finding
                });
            }
        }
    }

    /// Whether Terraform certainly looks at an expression. It skips an unused provider, and a `dynamic` over nothing.
    pub fn is_reached(&self, usage: &Usage, module: &Module) -> bool {
        reach_of(usage, module, &self.project.terraform.roots) == Reach::Always
    }

    /// The source text at `span`.
    pub fn text(&self, span: Span) -> String {
        self.project.sources.text(span)
    }
}
