//! The language of rules, as a user's own rules see it.

use options::{Options, UsageError};
use report::Report;
use syntax::{MemoryFileSystem, Sources};

const PROJECT: &str = r#"
terraform {
  backend "local" {}
}
variable "unset" {}
provider "aws" {
  region = "eu-west-1"
}
resource "aws_vpc" "a" {}
resource "aws_vpc" "b" {}
resource "aws_subnet" "a" {
  vpc_id = aws_vpc.a.id
}
resource "aws_security_group" "web" {
  name        = "web_${var.unset}"
  description = var.unset
  vpc_id      = aws_vpc.a.id
  ingress {
    from_port = "80"
  }
  dynamic "egress" {
    for_each = var.unset
    content {}
  }
  egress {
    from_port = 443
  }
}
"#;

fn sources(rules: &str, project: &str) -> Sources {
    let files = [(".preapply.hcl", "rule_folder = \"policy\""), ("policy/own.hcl", rules), ("main.tf", project)];
    Sources::new(MemoryFileSystem::from_iter(files))
}

fn check(rules: &str, project: &str) -> Result<Report, UsageError> {
    checker::validate(&sources(rules, project), &Options::default())
}

fn rule(body: &str) -> String {
    format!("rule \"own\" {{\n  summary = \"Own.\"\n  on = \"aws_security_group\"\n{body}\n}}\n")
}

fn messages(rules: &str, project: &str) -> Vec<String> {
    let found = check(rules, project).unwrap().diagnostics.into_iter().filter(|each| each.rule.id == "own");
    found.map(|each| each.message).collect()
}

#[test]
fn an_answer_holds_whatever_the_unknowns_are() {
    let answers = [
        ("self.tags.Stage == null", "true"),
        ("!self.revoke_rules_on_delete", "true"),
        ("self.ingress.from_port == 80", "true"),
        ("lacks(self.tags) && !lacks(self.name)", "true"),
        ("lacks(self.description)", "(unknown)"),
        ("is_literal(self.ingress.from_port) && !is_literal(self.vpc_id)", "true"),
        ("self.ingress.to_port < 1024", "(unknown)"),
        ("contains([1], self.ingress.to_port)", "(unknown)"),
        ("lower(self.name_prefix)", "(unknown)"),
        ("is_set(self.description)", "(unknown)"),
        ("is_set(self.name) && is_set(self.vpc_id)", "true"),
        ("count_set(self.name, self.description, self.name_prefix) <= 2", "true"),
        ("count_set(self.name, self.description) == 2", "(unknown)"),
        ("false && unknown", "false"),
        ("unknown ? true : true", "true"),
        ("length(self.egress)", "at least 1"),
        ("contains(self.egress[*].from_port, 443)", "true"),
        ("contains(self.egress[*].from_port, 22)", "(unknown)"),
        ("alltrue([for it in self.egress : it.from_port == 22])", "false"),
        ("matches(self.name, \"^[a-z-]+$\")", "false"),
        ("matches(self.name, \"^[a-z_]+$\")", "(unknown)"),
        ("length(self.name) > 3", "true"),
        ("linked(self.vpc_id)", "`aws_vpc.a`"),
        ("linked(self.vpc_id, \"aws_subnet\")", "(unknown)"),
        ("linking(linked(self.vpc_id), \"aws_subnet.vpc_id\")[0]", "`aws_subnet.a`"),
        ("[for it in nodes(\"aws_vpc\") : it == linked(self.vpc_id)]", "[true, false]"),
        ("[for it in nodes(\"aws_vpc\") : waits_for(self, it)]", "[true, false]"),
        ("attribute(self.vpc_id)", "\"aws_vpc.id\""),
        ("region(self)", "\"eu-west-1\""),
        ("startswith(aws_form(self.vpc_id), \"vpc-\")", "true"),
        ("can(tonumber(\"x\"))", "false"),
    ];
    let message = answers.map(|(expression, _)| format!("${{{expression}}}")).join("|");
    let said = messages(&rule(&format!("require = false\nmessage = \"{message}\"")), PROJECT);
    let said = answers.iter().zip(said[0].split('|')).map(|((expression, _), answer)| (*expression, answer));
    assert_eq!(Vec::from_iter(said), answers);
}

#[test]
fn providers_without_a_block_are_one_only_by_name() {
    let twins = |provider: &str| {
        let group = |name, provider| {
            format!("resource \"aws_security_group\" \"{name}\" {{\nprovider = {provider}\nname = \"x\"\n}}\n")
        };
        messages(&rule("unique = [self.name]\nmessage = \"${other}\""), &(group("a", "aws.a") + &group("b", provider)))
    };
    assert_eq!(twins("aws.a").len(), 1);
    assert_eq!(twins("aws.b"), [""; 0]);
}

#[test]
fn a_rule_sees_the_options_of_a_task() {
    let rules = rule(
        r#"require = !startswith(self.network.selfLink, "https://www.googleapis.com/compute/v1/projects/sandbox/")
           message = "${self.name} is in the sandbox"
           fails_at = "plan""#,
    );
    let playbook = |project: &str| {
        format!(
            "- hosts: localhost\n  tasks:\n\
             \x20   - google.cloud.gcp_compute_network: {{name: main, project: '{project}'}}\n      register: main\n\
             \x20   - google.cloud.gcp_compute_subnetwork: {{name: nodes, network: '{{{{ main }}}}'}}\n"
        )
    };
    let found = |project| {
        let (rules, playbook) = (rules.replace("aws_security_group", "task.gcp_compute_subnetwork"), playbook(project));
        let files =
            [(".preapply.hcl", "rule_folder = \"policy\""), ("policy/own.hcl", &rules), ("site.yml", &playbook)];
        let report = checker::validate(&Sources::new(MemoryFileSystem::from_iter(files)), &Options::default()).unwrap();
        let own = report.diagnostics.into_iter().filter(|each| each.rule.id == "own");
        Vec::from_iter(own.map(|each| (each.message, each.fails_at.name())))
    };
    assert_eq!(found("sandbox"), [("\"nodes\" is in the sandbox".into(), "apply")]);
    assert_eq!(found("shop"), []);
    assert_eq!(found("{{ lookup(\"env\", \"PROJECT\") }}"), []);
}

#[test]
fn a_rule_may_be_on_a_task_that_builds_no_cluster() {
    let rules =
        rule("require = self.state != \"latest\"\nmessage = \"pin it\"").replace("aws_security_group", "task.apt");
    let task = |state| format!("    - ansible.builtin.apt: {{name: git, state: {state}}}\n");
    let playbook = format!("- hosts: all\n  tasks:\n{}{}", task("present"), task("latest"));
    let files = [(".preapply.hcl", "rule_folder = \"policy\""), ("policy/own.hcl", &rules), ("site.yml", &playbook)];
    let report = checker::validate(&Sources::new(MemoryFileSystem::from_iter(files)), &Options::default()).unwrap();
    let found = report.diagnostics.iter().map(|each| (&*each.message, each.location.range.start.line));
    assert_eq!(Vec::from_iter(found), [("pin it", 4)]);
}

#[test]
fn what_only_a_create_call_refuses_is_a_note_for_what_exists() {
    let cluster = "resource \"google_container_cluster\" \"main\" {\n  name = \"orders\"\n}\n";
    let import = "import {\n  to = google_container_cluster.main\n  id = \"shop/europe-west1/orders\"\n}\n";
    let found = |settings: &str, project: &str| {
        let files = MemoryFileSystem::from_iter([(".preapply.hcl", settings), ("main.tf", project)]);
        let report = checker::validate(&Sources::new(files), &Options::default()).unwrap();
        Vec::from_iter(report.diagnostics.iter().map(|each| format!("{} {}", each.severity.name(), each.rule.id)))
    };
    assert_eq!(found("", cluster), ["error gke-initial-node-count"]);
    assert_eq!(found("assume_applied = true", cluster), ["note gke-initial-node-count"]);
    assert_eq!(found("", &[cluster, import].concat()), ["note gke-initial-node-count"]);
}

#[test]
fn no_function_brings_a_secret_out() {
    let project = r#"
        resource "aws_security_group" "web" {
          name        = sensitive("hunter2-hunter2")
          description = sensitive("{\"hunter2\": [\"hunter2\"]}")
        }"#;
    let reads = [
        "self.name",
        "plain(self.name)",
        "plain(split(\"-\", self.name)[0])",
        "plain(default(self.name, \"\"))",
        "items(self.name)",
        "keys(json(self.description))",
        "values(json(self.description))[0]",
        "[for name, _ in json(self.description) : name]",
        "json_error(self.name)",
        "aws_form(self.name)",
        "nearest(self.name, [\"hunter2-hunter3\"])",
        "arguments(self)",
    ];
    for read in reads {
        let rules =
            rule(&format!("require = self.name == \"\"\nmessage = \"is ${{{read}}}\"\nhelp = \"not ${{{read}}}\""));
        let report = check(&rules, project).unwrap();
        let text = report.render(options::Format::Text, false);
        assert!(text.contains("[own]") && !text.contains("hunter"), "{read}: {text}");
    }
}

#[test]
fn a_mistake_has_its_place() {
    let mistakes = [
        ("requires = true", "4:1: there is no argument `requires`; did you mean `require`?"),
        ("require = true", "1:1: `message` is missing"),
        ("message = \"\"\nrequire = slef.name", "5:11: there is no name `slef`; did you mean `self`?"),
        ("message = \"\"\nrequire = isset(self)", "5:11: there is no function `isset`; did you mean `is_set`?"),
        ("message = \"\"\nrequire = file(\"x\")", "5:11: there is no function `file`"),
        ("message = \"\"\nrequire = is_set()", "5:11: `is_set` is given the wrong number of arguments"),
        ("message = \"\"\nrequire = matches(self, \"(\")", "5:25: this is no regular expression"),
        ("message = \"\"\nrequire = fact.sizes", "5:11: there is no fact `sizes`"),
        ("message = \"\"\nrequire = true\nseverity = \"fatal\"", "6:12: `severity` is one of"),
    ];
    for (body, expected) in mistakes {
        let said = check(&rule(body), PROJECT).err().unwrap().0;
        assert!(said.starts_with(&format!("policy/own.hcl:{expected}")), "{said}");
    }
}

#[test]
fn a_rule_that_never_ends_is_listed_as_not_checked() {
    let endless = "function \"again\" {\nparams = [\"x\"]\nresult = again(x) || again(x)\n}\n";
    let report = check(&(rule("require = again(range(1000))\nmessage = \"\"") + endless), PROJECT).unwrap();
    assert!(report.not_checked.iter().any(|gap| gap.message.starts_with("`own` takes more than")));
}

#[test]
fn own_ids_serve_in_comments_and_settings() {
    let own = rule("require = false\nmessage = \"no\"");
    let ignored = check(&own, "# preapply:ignore own it is meant\nresource \"aws_security_group\" \"a\" {}\n").unwrap();
    assert_eq!((ignored.diagnostics.len(), ignored.summary.suppressed), (0, 1));
    let off = Options { rules: [("own".into(), options::Level::Off)].into(), ..Options::default() };
    assert!(checker::validate(&sources(&own, PROJECT), &off).unwrap().diagnostics.iter().all(|it| it.rule.id != "own"));
}

/// The first rule of the manual, and then the same with a slip.
#[test]
fn the_examples_of_own_rules_are_run() {
    let first = include_str!("../docs/writing-rules.md").split("```hcl\n").nth(2).unwrap().split("```").next().unwrap();
    let test = |rules: &str| checker::test_rules(&sources(rules, ""), &Options::default()).unwrap();
    assert_eq!(test(first).passed, ["database-backups"]);
    assert_eq!(test(&format!("\u{feff}{}", first.replace('\n', "\r\n"))).passed, ["database-backups"]);
    assert!(test(&first.replace(">= 7", ">= 1")).failed[0].reason.starts_with("the rule is silent"));
    assert!(test(&first.replace(">= 7", ">= 30")).failed[0].reason.starts_with("the project with the `+` lines"));
}

#[test]
fn no_damaged_rule_file_causes_a_panic() {
    let whole = include_str!("../knowledge/rules/aws/tags.hcl");
    let words = Vec::from_iter(whole.split_inclusive([' ', '\n', '(', '[', '.']));
    let (mut random, mut loaded) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..150 {
        let (mut damaged, at) = (words.clone(), random.usize(..words.len()));
        damaged[random.usize(..words.len())] = random.choice(["é", "", "null", words[at]]).unwrap();
        loaded +=
            usize::from(check(&damaged.concat(), "resource \"aws_iam_role\" \"a\" { tags = { a = \"?\" } }").is_ok());
    }
    assert!((20..150).contains(&loaded), "{loaded}");
}
