//! The rules that the user has written.

use std::rc::Rc;

use diagnostic::{RuleInfo, counted};
use options::{Options, UsageError};
use rules::Library;
use serde::Serialize;
use syntax::Sources;

use super::configured;
use super::examples::{Examples, Extent};

#[derive(Serialize)]
pub struct RuleTests {
    pub passed: Vec<String>,
    pub failed: Vec<FailedRule>,
    pub rendered: String,
}

#[derive(Serialize)]
pub struct FailedRule {
    pub id: String,
    pub reason: String,
}

pub fn own_rules(sources: &Sources, options: &Options) -> Result<Vec<Rc<RuleInfo>>, UsageError> {
    Ok(Library::of(&configured(sources, options)?)?.own_rules().map(|(rule, _)| rule.clone()).collect())
}

/// Runs the examples of each of them.
pub fn test_rules(sources: &Sources, options: &Options) -> Result<RuleTests, UsageError> {
    let options = configured(sources, options)?;
    let library = Library::of(&options)?;
    if library.own_rules().next().is_none() {
        return Err(UsageError(
            "there are no rules to test: name their folder as `rule_folder` in .preapply.hcl".into(),
        ));
    }
    let mut tests = RuleTests { passed: Vec::new(), failed: Vec::new(), rendered: String::new() };
    for (rule, more) in library.own_rules() {
        let examples = Examples { rule, extent: Extent::Sketch, rule_files: &options.rule_files };
        match examples.run(more) {
            Ok(_) => {
                tests.rendered += &format!("ok      {}\n", rule.id);
                tests.passed.push(rule.id.to_string());
            }
            Err(reason) => {
                tests.rendered += &format!("FAILED  {}: {}\n\n", rule.id, reason.trim_end());
                tests.failed.push(FailedRule { id: rule.id.to_string(), reason });
            }
        }
    }
    tests.rendered += &format!("{} passed, {} failed.\n", counted(tests.passed.len(), "rule"), tests.failed.len());
    Ok(tests)
}
