//! One test for each rule, named by its id: `cargo test --test rules gke-name`.
//!
//! The name of a rule in HCL starts with its file, so `cargo test --test rules aws/ecs:` runs those of one file.
//! `SHOW=1` prints the findings, and `REWRITE=1` brings the pages of the manual up to date.

#[path = "../support/disk.rs"]
mod disk;
mod marked;
mod pages;

use checker::examples::{Examples, Extent};
use diagnostic::{Example, RuleInfo, Variant};
use libtest_mimic::{Arguments, Trial};
use rules::Shipped;

fn main() {
    let in_rust = rules::in_rust().map(|(_, rule)| trial(&rule.info.id, || run(&rule.info, rule.tests, Extent::Whole)));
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
    trials.extend(marked::projects().map(|(name, it)| trial(&format!("{name}:marked"), move || marked::check(&it))));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn run(rule: &RuleInfo, tests: &[impl AsRef<str>], extent: Extent) {
    let findings = Examples { rule, extent, rule_files: &[] }.run(tests).unwrap_or_else(|why| panic!("{why}"));
    if std::env::var_os("SHOW").is_some() {
        println!("{findings}");
    }
}

fn check_shipped(rule: &Shipped) {
    let (info, tests) = (rule.info(), rule.tests());
    let mut examples = [&*info.example].into_iter().chain(tests.iter().map(String::as_str)).map(Example);
    assert!(info.summary().ends_with('.'), "the summary is no sentence");
    assert!(info.documentation.contains("Source: "), "the rule cites no `source`");
    assert!(examples.any(|example| example.has(Variant::Unknown)), "no example has a `?` line");
    run(&info, &tests, Extent::Sketch);
}
