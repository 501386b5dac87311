//! Paths, changes and earlier states choose what is reported, and never change what is found.

use std::collections::{BTreeMap, BTreeSet};

use checker::Checker;
use options::Options;
use report::Report;
use syntax::{MemoryFileSystem, Sources, path};

use crate::{NOTHING, check_with, found, found_with, targeting};

type Files = BTreeMap<&'static str, &'static str>;

/// Each file with the texts that it may have. Every root has a fault of its own, so that it shows when it is reported.
const PROJECT: &[(&str, &[&str])] = &[
    ("README.md", &["one", "two"]),
    (
        "Makefile",
        &["plan:\n\tterraform plan", "plan:\n\tTF_VAR_zones=[1] terraform plan", "users:\n\tcurl $U -o users.json"],
    ),
    (
        "network/main.tf",
        &[
            r#"terraform {
  backend "gcs" { prefix = "network" }
}
resource "google_compute_subnetwork" "nodes" {
  name    = "nodes"
  project = "shop"
  region  = "europe-west1"
  network = "main"
  ip_cidr_range = "10.0.0.0/20"
  secondary_ip_range {
    range_name    = trimspace(file("../names/pods.txt"))
    ip_cidr_range = "10.4.0.0/14"
  }
}
output "subnet" { value = google_compute_subnetwork.nodes.id }
locals { own = var.of_network }"#,
            "terraform {\n  backend \"local\" {}\n}\nlocals { own = var.of_network }",
        ],
    ),
    ("names/pods.txt", &["pods", "other"]),
    (
        "cluster/main.tf",
        &[
            r#"terraform {
  backend "local" {}
}
data "terraform_remote_state" "network" {
  backend = "gcs"
  config  = { prefix = "network" }
}
resource "google_container_cluster" "main" {
  name       = "main"
  location   = "europe-west1"
  subnetwork = data.terraform_remote_state.network.outputs.subnet
  initial_node_count = 1
  ip_allocation_policy { cluster_secondary_range_name = "pods" }
}
locals { own = var.of_cluster }"#,
            r#"terraform {
  backend "local" {}
}
resource "google_container_cluster" "main" {
  name       = "main"
  project    = "shop"
  location   = "europe-west1"
  network    = "main"
  subnetwork = "nodes"
  initial_node_count = 1
  ip_allocation_policy { cluster_secondary_range_name = "pods" }
}
locals { own = var.of_cluster }"#,
        ],
    ),
    (
        "app/main.tf",
        &[r#"terraform {
  backend "local" {}
}
variable "name" {}
variable "zones" { default = [] }
module "pool" {
  source = "../modules/pool"
  zones  = var.zones
}
locals {
  users = file("users.json")
  teams = [for name in fileset("../teams", "*.yml") : yamldecode(file("../teams/${name}")).size]
  own   = var.of_app
}"#],
    ),
    ("app/prod.tfvars", &["name = 1", "name = 1\nzones = [1]", "name = \"1"]),
    ("app/users.json", &["{}"]),
    ("teams/web.yml", &["size: 1", "sise: 1"]),
    ("modules/pool/main.tf", &["variable \"zones\" {}\nlocals { first = var.zones[0] }", "variable \"zone\" {}"]),
    ("modules/pool/more.tf", &["locals { last = var.last }", "# preapply:ignore index-invalid\nlocals {}"]),
];

fn disk(files: &Files) -> Box<MemoryFileSystem> {
    Box::new(MemoryFileSystem::from_iter(files.clone()))
}

fn fresh(files: &Files, options: &Options) -> Report {
    check_with(options, &Vec::from_iter(files.clone()))
}

fn lines(report: &Report) -> BTreeSet<String> {
    let line =
        |it: &report::Diagnostic| format!("{} {} {} {:?}", it.location, it.severity.name(), it.message, it.scenarios);
    report.diagnostics.iter().map(line).collect()
}

/// `part` says of each root that it reports just what `whole` says.
fn assert_agrees(part: &Report, whole: &Report, context: &str) {
    let roots: BTreeSet<_> = part.diagnostics.iter().map(|each| each.root.clone()).collect();
    let mut expected = Report {
        diagnostics: whole.diagnostics.clone(),
        not_checked: Vec::new(),
        rendered: None,
        baseline: None,
        ..*whole
    };
    expected.diagnostics.retain(|each| roots.contains(&each.root));
    assert_eq!(lines(part), lines(&expected), "{context}");
}

#[test]
fn a_path_a_change_and_a_lasting_checker_agree_with_a_fresh_full_run() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut files: Files = PROJECT.iter().map(|(path, texts)| (*path, texts[0])).collect();
    let (mut lasting, sources, all) = (Checker::default(), Sources::new(*disk(&files)), Options::default());
    let mut earlier = lasting.validate(&sources, &all).unwrap();
    for round in 0..120 {
        let (before, (path, texts)) = (files.clone(), PROJECT[random.usize(..PROJECT.len())]);
        match random.u8(..5) {
            0 => files.remove(path),
            _ => files.insert(path, texts[random.usize(..texts.len())]),
        };
        let (whole, changed, context) = (fresh(&files, &all), [path.to_string()], format!("round {round}, {path}"));

        sources.refresh(disk(&files), Some(&changed));
        let kept = lasting.validate(&sources, &all).unwrap();
        assert_eq!((lines(&kept), &kept.not_checked), (lines(&whole), &whole.not_checked), "{context}");

        let staged =
            Checker::default().validate_change(&Sources::new(*disk(&before)), disk(&files), &changed, &all).unwrap();
        assert_agrees(&staged, &whole, &context);
        assert!(lines(&whole).difference(&lines(&earlier)).all(|new| lines(&staged).contains(new)), "{context}");
        assert!(path != "README.md" || staged.diagnostics.is_empty(), "{context}");

        for target in [path, path::parent(path)] {
            assert_agrees(&fresh(&files, &targeting(target)), &whole, &format!("{context}, naming {target}"));
        }
        earlier = whole;
    }
}

#[test]
fn a_path_stands_for_the_units_that_use_it() {
    let files: Files = PROJECT.iter().map(|(path, texts)| (*path, texts[0])).collect();
    let roots =
        |target| BTreeSet::from_iter(fresh(&files, &targeting(target)).diagnostics.into_iter().flat_map(|it| it.root));
    for (target, expected) in [
        ("README.md", &[][..]),
        ("cluster", &["cluster"]),
        ("modules", &["app"]),
        ("teams", &["app"]),
        ("app/prod.tfvars", &["app"]),
        ("names/pods.txt", &["cluster", "network"]),
    ] {
        assert_eq!(Vec::from_iter(roots(target)), expected, "{target}");
    }
}

#[test]
fn a_file_stands_for_the_playbooks_that_use_it() {
    let task = "- import_tasks: absent.yml";
    let files = [
        ("a.yml", "- hosts: all\n  roles: [web]"),
        ("b.yml", "- hosts: all\n  roles: [db]"),
        ("roles/web/tasks/main.yml", task),
        ("roles/db/tasks/main.yml", task),
    ];
    for target in ["a.yml", "roles/web", "roles/web/tasks/main.yml"] {
        assert_eq!(found_with(&targeting(target), &files), ["error ansible-import-not-found roles/web/tasks/main.yml"]);
    }
}

#[test]
fn an_excluded_folder_is_checked_when_it_is_named() {
    let files = [(".preapply.hcl", "exclude = [\"old/**\"]"), ("old/a/main.tf", "terraform {}\nlocals { a = var.a }")];
    assert_eq!(found(&files), NOTHING);
    assert_eq!(found_with(&targeting("old/a/main.tf"), &files), NOTHING);
    for target in ["old", "old/a"] {
        assert_eq!(found_with(&targeting(target), &files), ["error reference-undeclared old/a/main.tf"]);
    }
}

#[test]
fn only_what_is_new_is_reported_since_an_earlier_state() {
    let before = Files::from([("main.tf", "module \"far\" { source = \"a/b/c\" }\nlocals { a = var.a }")]);
    let after =
        Files::from([("main.tf", "module \"far\" { source = \"a/b/c\" }\nlocals { b = var.b }\nlocals { a = var.a }")]);
    let report =
        Checker::default().validate_since(&Sources::new(*disk(&before)), disk(&after), &Options::default()).unwrap();
    assert_eq!(
        Vec::from_iter(report.diagnostics.iter().map(|each| &*each.message)),
        ["this module declares no variable `b`"]
    );
    assert_eq!((report.summary.earlier, report.summary.gaps), (1, 0));
}
