//! One test for each rule, named by its id: `cargo test --test rules gke-name`.
//!
//! The name of a rule in HCL starts with its file, so `cargo test --test rules aws/ecs:` runs those of one file.
//! `SHOW=1` prints the findings, and `REWRITE=1` brings the pages of the manual up to date.

mod examples;
mod pages;

use diagnostic::{Example, RuleInfo, Variant};
use examples::{Extent, check_examples};
use libtest_mimic::{Arguments, Trial};
use rules::Shipped;

fn main() {
    let in_rust = rules::in_rust().map(|(_, rule)| {
        trial(&rule.info.id, || check_examples(&rule.info, &listed(&rule.info, rule.tests), Extent::Whole))
    });
    let in_files = rules::shipped().map(|rule| trial(&format!("{}:{}", rule.file, rule.name), || check_shipped(rule)));
    let mut trials = Vec::from_iter(in_rust.chain(in_files));
    trials.push(trial("pages", pages::check_rule_pages));
    for file in pages::files() {
        trials.push(trial(&format!("{}:file", file[0].file), || {
            let mistakes = file[0].mistakes_in_file();
            assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
            pages::check_service_page(file);
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn listed<'a>(rule: &'a RuleInfo, tests: &'a [impl AsRef<str>]) -> Vec<Example<'a>> {
    [&*rule.example].into_iter().chain(tests.iter().map(AsRef::as_ref)).map(Example).collect()
}

fn check_shipped(rule: &Shipped) {
    let (info, tests) = (rule.info(), rule.tests());
    let examples = listed(&info, &tests);
    assert!(info.summary().ends_with('.'), "the summary is no sentence");
    assert!(info.documentation.contains("Source: "), "the rule cites no `source`");
    assert!(examples.iter().any(|example| example.has(Variant::Unknown)), "no example has a `?` line");
    check_examples(&info, &examples, Extent::Sketch);
}
