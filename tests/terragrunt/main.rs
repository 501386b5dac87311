//! Terragrunt's units, against the recorded answers of the real tool. `record.js` renews them.

mod units;

use std::collections::BTreeMap;

use options::Options;
use report::Report;
use serde::Deserialize;
use syntax::{MemoryFileSystem, Sources};

type Files = BTreeMap<String, String>;

/// What `terragrunt run --all apply` did: the JSON of `var.x` in `live/unit`, or the start of its error.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Seen(String),
    Error(String),
}

/// Each title with its files. A title that starts with `?` is of a project whose outcome we cannot know.
fn projects() -> Vec<(&'static str, Files)> {
    let files = |text: &str| {
        let named = text.split("\n== ").skip(1).filter_map(|file| file.split_once('\n'));
        Vec::from_iter(named.map(|(name, text)| (name.to_string(), format!("{text}\n"))))
    };
    let mut parts = include_str!("projects.txt").split("\n#### ");
    let shared = files(&format!("\n{}", parts.next().unwrap()));
    parts.map(|text| (text.lines().next().unwrap(), shared.iter().cloned().chain(files(text)).collect())).collect()
}

fn sources(files: &Files) -> Sources {
    Sources::new(MemoryFileSystem::from_iter(files.clone()))
}

fn check(files: &Files) -> Report {
    checker::validate(&sources(files), &Options::default()).unwrap()
}

#[test]
fn we_fail_where_terragrunt_does_and_give_the_values_that_it_gives() {
    let recorded: BTreeMap<String, Answer> = serde_json::from_str(include_str!("recorded.json")).unwrap();
    let mut wrong = Vec::new();
    for (title, files) in projects() {
        let (report, is_unknowable) = (check(&files), title.starts_with('?'));
        let options = Options { working_folder: "live/unit".into(), ..Options::default() };
        let seen = || {
            let evaluation = checker::evaluate("jsonencode(var.x)", &sources(&files), &options).unwrap();
            serde_json::to_value(evaluation).unwrap().to_string()
        };
        let agrees = match &recorded[title.trim_start_matches("? ")] {
            _ if is_unknowable => report.diagnostics.is_empty() && seen().contains("unknown"),
            Answer::Seen(value) => {
                let quoted = serde_json::to_string(&(serde_json::to_string(value).unwrap() + "\n")).unwrap();
                report.diagnostics.is_empty() && seen().contains(&quoted)
            }
            Answer::Error(error) => report.summary.errors == 1 && !error.is_empty(),
        };
        if !agrees {
            wrong.push(format!("{title}: {}\n{}", seen(), report.render(options::Format::Text, false)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn damaged_files_never_panic() {
    const PIECES: [&str; 12] =
        ["{", "}", "\"", "${", "null", "local.a", "[", "\u{feff}", "\r\n", "é", "../", "include.root"];
    let (mut random, projects) = (fastrand::Rng::with_seed(1), projects());
    for _ in 0..150 {
        let mut files = projects[random.usize(..projects.len())].1.clone();
        for text in files.iter_mut().filter(|(name, _)| name.ends_with(".hcl")).map(|(_, text)| text) {
            let words: Vec<_> = text.split_inclusive([' ', '\n', '"']).map(String::from).collect();
            let damaged = random.usize(..words.len());
            let piece = PIECES[random.usize(..PIECES.len())];
            *text = words.iter().enumerate().map(|(at, word)| if at == damaged { piece } else { word }).collect();
        }
        let report = check(&files);
        assert!(report.diagnostics.iter().all(|each| files.contains_key(&each.location.file)), "{files:?}");
    }
}
