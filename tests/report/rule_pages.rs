//! `REWRITE=1 cargo test --test report rule_pages` brings docs/rules up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use report::manual;

#[test]
fn the_pages_are_up_to_date() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/rules");
    let pages = rules::all().into_iter().map(|(_, rule)| (format!("{}.md", rule.id), manual::page(&rule)));
    let pages: BTreeMap<_, _> = pages.chain([("README.md".into(), manual::index())]).collect();
    let stored = fs::read_dir(&folder).into_iter().flatten();
    let stored = stored.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut stale: BTreeSet<_> = stored.chain(pages.keys().cloned()).collect();
    stale.retain(|name| fs::read_to_string(folder.join(name)).ok().as_ref() != pages.get(name));

    if std::env::var_os("REWRITE").is_none() {
        return assert!(stale.is_empty(), "run `REWRITE=1 cargo test --test report rule_pages` for {stale:?}");
    }
    fs::create_dir_all(&folder).unwrap();
    for name in stale {
        let path = folder.join(&name);
        pages.get(&name).map_or_else(|| fs::remove_file(&path), |page| fs::write(&path, page)).unwrap();
    }
}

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
            let other = manual::find(id).unwrap_or_else(|error| panic!("{}: {}", rule.id, error.0));
            assert!(!other.supersedes.contains(&rule.id), "{} and {id} silence each other", rule.id);
        }
    }
}

#[test]
fn a_summary_is_a_sentence() {
    for entry in manual::entries() {
        assert!(entry.summary.ends_with('.'), "{}: {}", entry.id, entry.summary);
    }
}
