//! The pages under `docs/rules`: one for each rule in Rust, and one for each file of rules in HCL.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use diagnostic::RuleInfo;
use report::manual;
use rules::Shipped;

const TABLE: &str = "| Rule | Severity | Fault |\n|---|---|---|\n";

/// The rules of each file.
pub fn files() -> Vec<Vec<&'static Shipped>> {
    Vec::from_iter(rules::shipped()).chunk_by(|a, b| a.file == b.file).map(Vec::from).collect()
}

/// A rule that was released with a page of its own keeps it, in whichever language it is written now.
pub fn check_rule_pages() {
    let stored = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let stored: BTreeSet<_> = stored.filter(|name| name.ends_with(".md")).collect();
    let mut index =
        "# Rules\n\n`preapply explain RULE` prints the page of a rule, and `preapply rules` lists them all.\n\
        You can also [write your own](../writing-rules.md).\n\n## By service\n\n"
            .to_string();
    let groups = BTreeSet::from_iter(rules::shipped().filter_map(|rule| Some(rule.file.split_once('/')?.0)));
    groups.iter().for_each(|group| index += &format!("- [{}]({group}/README.md)\n", title(group)));
    let mut pages = BTreeMap::new();
    for family in Vec::from_iter(rules::in_rust()).chunk_by(|(a, _), (b, _)| a == b) {
        index += &format!("\n## {}\n\n{TABLE}", family[0].0);
        for (_, rule) in family {
            index += &row(&rule.info, &format!("{}.md", rule.info.id));
            pages.insert(format!("{}.md", rule.info.id), manual::page(&rule.info));
        }
    }
    let kept =
        rules::shipped().map(|rule| (format!("{}.md", rule.name), rule)).filter(|(name, _)| stored.contains(name));
    pages.extend(kept.map(|(name, rule)| (name, manual::page(&rule.info()))).chain([("README.md".into(), index)]));
    for name in stored.iter().chain(pages.keys()).collect::<BTreeSet<_>>() {
        assert_stored(name, pages.get(name));
    }
}

pub fn check_service_page(file: Vec<&Shipped>) {
    let infos = Vec::from_iter(file.iter().map(|rule| rule.info()));
    let rows = String::from_iter(infos.iter().map(|rule| row(rule, &format!("#{}", rule.id))));
    let sections = infos.iter().map(|rule| format!("\n#{}", manual::page(rule).replace("\n## ", "\n### ")));
    let page = format!("# {}\n\n{TABLE}{rows}{}", file[0].service, String::from_iter(sections));
    assert_stored(&format!("{}.md", file[0].file), Some(&page));

    let (group, _) = file[0].file.split_once('/').expect("a file of rules is in a folder");
    let link = |file: &Vec<&Shipped>| {
        Some(format!("- [{}]({}.md)\n", file[0].service, file[0].file.strip_prefix(group)?.strip_prefix('/')?))
    };
    let index = format!("# {}\n\n{}", title(group), String::from_iter(files().iter().filter_map(link)));
    assert_stored(&format!("{group}/README.md"), Some(&index));
}

fn title(group: &str) -> String {
    match group {
        "aws" => "AWS".into(),
        "google" => "Google Cloud".into(),
        _ => group[..1].to_uppercase() + &group[1..],
    }
}

fn row(rule: &RuleInfo, link: &str) -> String {
    format!("| [{}]({link}) | {} | {} |\n", rule.id, rule.severity.name(), rule.summary().replace('|', "\\|"))
}

/// Cargo runs a test in the top folder.
fn folder() -> PathBuf {
    Path::new("docs").join("rules")
}

fn assert_stored(name: &str, page: Option<&String>) {
    let path = folder().join(name);
    if fs::read_to_string(&path).ok().as_ref() != page {
        assert!(std::env::var_os("REWRITE").is_some(), "{name} is stale: run this test with REWRITE=1");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        page.map_or_else(|| fs::remove_file(&path), |page| fs::write(&path, page)).unwrap();
    }
}
