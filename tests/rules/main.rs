//! One test for each rule, named by its id: `cargo test --test rules gke-name`.

mod examples;

use diagnostic::{Example, RuleInfo};
use libtest_mimic::{Arguments, Trial};

fn main() {
    let trials = rules::all().into_iter().map(|(_, rule)| {
        let rule = RuleInfo::clone(&rule);
        Trial::test(rule.id.clone(), move || {
            let tests = rules::tests_of(&rule.id);
            let examples = [&*rule.example].into_iter().chain(tests.iter().map(String::as_str));
            examples::check_examples(&rule, &Vec::from_iter(examples.map(Example)));
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
