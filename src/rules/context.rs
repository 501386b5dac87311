use diagnostic::{Assumption, Finding, Stage};
use syntax::Span;
use terraform::Problem;
use terraform::module::{Module, Symbol, Usage};

use super::Project;

/// What a check reports to.
pub struct Context<'a> {
    pub project: &'a Project<'a>,
    pub(super) findings: Vec<Finding>,
}

impl Context<'_> {
    pub fn report(&mut self, finding: impl Into<Option<Finding>>) {
        self.findings.extend(finding.into().filter(|finding| !finding.span.is_builtin()));
    }

    /// Puts each problem of Terraform's evaluation into words. The finding gets the problem's place.
    pub fn report_problems(&mut self, word: &dyn Fn(&Problem, &Context) -> Option<Finding>) {
        for problem in &self.project.terraform.problems {
            if let Some(finding) = word(problem, self) {
                let finding = if problem.is_at_apply { finding.fails_at(Stage::Apply) } else { finding };
                self.report(Finding { place: problem.place.clone(), ..finding }.assuming(problem.assumptions.clone()));
            }
        }
    }

    /// The source text at `span`.
    pub fn text(&self, span: Span) -> String {
        self.project.sources.text(span)
    }
}

/// What it takes for Terraform to look at an expression. It skips an unused provider, and a `dynamic` over nothing.
pub fn reached(usage: &Usage, module: &Module) -> Option<Assumption> {
    let is_unused = matches!(&usage.symbol, Some(Symbol::Provider(key)) if module.never_uses(key));
    usage.content.map(Assumption::Generated).or(is_unused.then_some(Assumption::ProviderUsed))
}
