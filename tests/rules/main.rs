//! One test for each rule, named by its id: `cargo test --test rules gke-name`.

mod examples;

use libtest_mimic::{Arguments, Trial};

fn main() {
    let trials = rules::all().map(|(_, rule)| {
        Trial::test(rule.info.id, || {
            examples::check_examples(&rule.info, &[&[rule.info.example], rule.tests].concat());
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
