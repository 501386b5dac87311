use std::collections::HashSet;
use std::rc::Rc;

use ansible::Task;
use diagnostic::{Finding, RuleInfo};
use model::Deployment;
use terraform::module::{Module, ModuleCall, Reference, Usage};
use terraform::{Problem, Root};

use super::ignore::Ignore;
use super::kubernetes::Contents;
use super::{Context, Project};

pub struct Rule {
    pub info: RuleInfo,
    pub check: Check,
    /// More examples, which only the native tests need.
    #[cfg(not(target_family = "wasm"))]
    pub tests: &'static [&'static str],
}

/// What a rule looks at.
pub enum Check {
    Project(fn(&Project, &mut Context)),
    /// A root that is run as it stands, and so has no caller that could add to it.
    Root(fn(&Root, &mut Context)),
    /// Each run, in the shared model.
    Deployment(fn(&Deployment, &mut Context)),
    /// The same, with what it puts into clusters.
    Contents(fn(&Deployment, &Contents, &mut Context)),
    /// The unit's own module. Each of the user's modules is that of one unit.
    Module(fn(&Module, &mut Context)),
    /// The same, with every reference in it.
    References(fn(&Module, &[(Usage, Reference)], &mut Context)),
    /// Each of the user's module calls whose module is on disk, once, with that module.
    Call(fn(&ModuleCall, &Module, &mut Context)),
    /// Each problem of Terraform's evaluation. The finding gets the problem's place.
    Problem(fn(&Problem, &Context) -> Option<Finding>),
    /// Each call of an Ansible module that we know.
    Task(fn(&Task, &mut Context)),
    /// Each problem of a playbook's run.
    Playbook(fn(&ansible::Problem, &Context) -> Option<Finding>),
    /// Each ignore comment that has silenced nothing, once the other rules have spoken.
    IdleIgnore(fn(&Ignore, &Context) -> Option<Finding>),
}

impl Rule {
    pub(super) fn run(&self, project: &Project, contents: &[(&Deployment, Contents)]) -> Vec<Finding> {
        let mut cx = Context { project, findings: Vec::new() };
        match self.check {
            Check::Project(check) => check(project, &mut cx),
            Check::Root(check) => {
                project.terraform.root.iter().filter(|root| !root.is_partial).for_each(|root| check(root, &mut cx))
            }
            Check::Deployment(check) => project.deployments.iter().for_each(|deployment| check(deployment, &mut cx)),
            Check::Contents(check) => contents.iter().for_each(|(run, contents)| check(run, contents, &mut cx)),
            Check::Call(check) => {
                let mut seen = HashSet::new();
                for node in project.trees().flatten().filter(|node| !node.module.is_stand_in) {
                    let distinct = node.caller.iter().filter(|(_, call)| seen.insert(Rc::as_ptr(call)));
                    distinct.for_each(|(_, call)| check(call, &node.module, &mut cx));
                }
            }
            Check::Problem(word) => cx.report_problems(&word),
            Check::Playbook(word) => project.ansible.problems.iter().for_each(|problem| cx.report(word(problem, &cx))),
            Check::Task(check) => project.ansible.tasks.iter().for_each(|task| check(task, &mut cx)),
            Check::Module(_) | Check::References(_) | Check::IdleIgnore(_) => {}
        }
        cx.findings
    }

    pub(super) fn run_on_module(
        &self,
        module: &Module,
        references: &[(Usage, Reference)],
        project: &Project,
    ) -> Vec<Finding> {
        let mut cx = Context { project, findings: Vec::new() };
        match self.check {
            Check::Module(check) => check(module, &mut cx),
            Check::References(check) => check(module, references, &mut cx),
            _ => {}
        }
        cx.findings
    }

    pub(super) fn run_on_idle(&self, idle: &[Ignore], project: &Project) -> Vec<Finding> {
        let Check::IdleIgnore(word) = self.check else { return Vec::new() };
        let cx = Context { project, findings: Vec::new() };
        idle.iter().filter_map(|ignore| word(ignore, &cx)).collect()
    }
}

/// Declares the rule of a file.
///
/// `example` is in the manual. `tests` holds more examples; one without a `-` line must be silent.
macro_rules! rule {
    (
        $(#[doc = $doc:literal])+
        id: $id:literal,
        severity: $severity:ident,
        fails_at: $stage:ident,
        real_errors: [$($phrase:literal),* $(,)?],
        $(supersedes: [$($superseded:literal),* $(,)?],)?
        check: $scope:ident($check:expr),
        example: $example:literal,
        $(tests: [$($test:literal),* $(,)?],)?
    ) => {
        pub static RULE: $crate::Rule = $crate::Rule {
            info: diagnostic::RuleInfo {
                id: diagnostic::Prose::Borrowed($id),
                documentation: diagnostic::Prose::Borrowed(concat!($($doc, "\n"),+)),
                severity: diagnostic::Severity::$severity,
                fails_at: diagnostic::Stage::$stage,
                real_errors: std::borrow::Cow::Borrowed(&[$(diagnostic::Prose::Borrowed($phrase)),*]),
                supersedes: std::borrow::Cow::Borrowed(&[$($(diagnostic::Prose::Borrowed($superseded)),*)?]),
                example: diagnostic::Prose::Borrowed($example),
            },
            check: $crate::Check::$scope($check),
            #[cfg(not(target_family = "wasm"))]
            tests: &[$($($test),*)?],
        };
    };
}

/// Registers the rules of a family, each by the name of its file.
macro_rules! family {
    ($($file:ident,)*) => {
        $(mod $file;)*
        pub static RULES: &[&$crate::Rule] = &[$(&$file::RULE),*];
    };
}
