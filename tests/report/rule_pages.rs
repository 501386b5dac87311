//! What holds for the description of every rule.

use std::collections::BTreeSet;

use report::manual;

#[test]
fn ids_are_unique_and_well_formed() {
    let mut seen = BTreeSet::new();
    for id in rules::ids() {
        assert!(seen.insert(id), "two rules are named {id}");
        assert!(id.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')), "{id}");
    }
}

#[test]
fn a_rule_supersedes_only_other_rules_that_do_not_supersede_it() {
    for (_, rule) in rules::all() {
        for id in rule.supersedes.iter() {
            let other = manual::find(id, &[]).unwrap_or_else(|error| panic!("{}: {}", rule.id, error.0));
            assert!(!other.supersedes.contains(&rule.id), "{} and {id} silence each other", rule.id);
        }
    }
}

#[test]
fn a_summary_is_a_sentence() {
    for entry in manual::entries(&[]) {
        assert!(entry.summary.ends_with('.'), "{}: {}", entry.id, entry.summary);
    }
}
