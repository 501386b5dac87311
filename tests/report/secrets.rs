use diagnostic::Variant;
use options::Options;

use crate::{FAULTY, FORMATS, Files, check_with, sources};

const SECRET: &str = "hunter2";

/// A variable that refuses any short value, and quotes it.
fn picky(name: &str, extra: &str) -> String {
    format!(
        r#"variable "{name}" {{
  {extra}
  validation {{
    condition     = length(var.{name}) > 20
    error_message = "${{var.{name}}} is too short."
  }}
}}
"#
    )
}

#[track_caller]
fn assert_hidden_with(files: Files, options: &Options) {
    let report = check_with(files, options);
    assert!(!report.diagnostics.is_empty(), "nothing is found in {files:?}");
    let diff = checker::fix(sources(files), options, true).unwrap().diff;
    for output in FORMATS.map(|format| report.render(format, false)).into_iter().chain([diff]) {
        assert!(!output.contains(SECRET), "{output}");
    }
}

#[track_caller]
fn assert_hidden(files: Files) {
    assert_hidden_with(files, &Options::default());
}

#[test]
fn a_sensitive_variable_wherever_it_is_set() {
    assert_hidden(&[("main.tf", &picky("word", "sensitive = true")), ("terraform.tfvars", "word = \"hunter2\"")]);
    assert_hidden(&[("main.tf", &picky("word", "sensitive = true\n  default = \"hunter2\""))]);
    let options = Options { vars: [("word".into(), SECRET.into())].into(), ..Options::default() };
    assert_hidden_with(&[("main.tf", &(picky("word", "sensitive = true") + "provider \"null\" {}"))], &options);
}

#[test]
fn a_variable_whose_name_tells() {
    assert_hidden(&[("main.tf", &picky("db_password", "")), ("terraform.tfvars", "db_password = \"hunter2\"")]);
    assert_hidden(&[("main.tf", &picky("api_token", "default = \"hunter2\""))]);
    let options = Options { vars: [("password".into(), SECRET.into())].into(), ..Options::default() };
    assert_hidden_with(&[("main.tf", &(picky("password", "") + "provider \"null\" {}"))], &options);
}

#[test]
fn a_value_that_flows_into_a_secret() {
    let call = "locals { word = \"hunter2\" }\nmodule \"db\" {\n  source   = \"./db\"\n  password = local.word\n}\n";
    assert_hidden(&[("main.tf", call), ("db/main.tf", &picky("password", ""))]);
}

#[test]
fn a_sensitive_value_that_only_stands_near_the_fault() {
    let main = "variable \"word\" { sensitive = true }\nvariable \"size\" { type = number }\n";
    assert_hidden(&[("main.tf", main), ("terraform.tfvars.json", r#"{"word": "hunter2", "size": "large"}"#)]);
}

#[test]
fn a_secret_in_the_excerpt_and_the_diff_of_another_fault() {
    assert_hidden(&[("main.tf", &FAULTY.replace("]\n", "]\n  input = { password = \"hunter2\" }\n"))]);
    assert_hidden(&[("main.tf", &FAULTY.replace("\"web\"", "\"https://me:hunter2@host\""))]);
}

#[test]
fn a_secret_in_a_file_that_does_not_parse() {
    assert_hidden(&[("main.tf", "locals {\n  password = \"hunter2\n}\n")]);
    assert_hidden(&[("main.tf", "variable \"token\" {}"), ("terraform.tfvars", "token = hunter2")]);
}

#[test]
fn a_function_that_quotes_its_argument() {
    assert_hidden(&[("main.tf", "locals {\n  port = tonumber(sensitive(\"hunter2\"))\n}\n")]);
    assert_hidden(&[("main.tf", "locals {\n  password = \"hunter2\"\n  port = tonumber(local.password)\n}\n")]);
}

#[test]
fn the_value_of_an_expression() {
    let files = [("main.tf", "locals {\n  db = { user = \"me\", password = \"hunter2\" }\n}\n")];
    for expression in ["local.db", "local.db.password", "\"x${local.db.password}\"", "tonumber(local.db.password)"] {
        let text = checker::evaluate(expression, &sources(&files), &Options::default()).unwrap().text;
        assert!(text.contains("(sensitive)") && !text.contains(SECRET), "{text}");
    }
}

/// The message, help, labels and fix of each diagnostic.
fn words(files: Files) -> String {
    let mut words = Vec::new();
    for each in check_with(files, &Options::default()).diagnostics {
        words.extend([each.message].into_iter().chain(each.help));
        words.extend(each.related.into_iter().map(|related| related.message));
        words.extend(each.fix.into_iter().flat_map(|fix| fix.edits).map(|edit| edit.text));
    }
    words.join("\n")
}

#[test]
fn what_is_cut_or_computed_from_a_sensitive_value() {
    let ingress = r#"
provider "kubernetes" {
  host  = "https://1a2b.gr7.eu-west-1.eks.amazonaws.com"
  token = "t"
}
provider "aws" { region = sensitive("sa-east-1") }
data "aws_acm_certificate" "shop" { domain = "shop.example.com" }
resource "kubernetes_ingress_v1" "web" {
  metadata {
    name        = "web"
    annotations = { "alb.ingress.kubernetes.io/certificate-arn" = data.aws_acm_certificate.shop.arn }
  }
  spec {}
}"#;
    let said = words(&[("main.tf", ingress)]);
    assert!(said.contains("of another region") && !said.contains("sa-east"), "{said}");

    let said = words(&[("main.tf", r#"resource "aws_vpc" "main" { cidr_block = sensitive("10.77.3.0/16") }"#)]);
    assert!(!said.is_empty() && !said.contains("10.77"), "{said}");
}

#[test]
fn a_secret_by_name_stays_one_through_functions() {
    let calls =
        ["trimspace(%)", "base64decode(base64encode(%))", "split(\",\", %)[0]", "jsondecode(jsonencode([%]))[0]"];
    for call in calls.into_iter().chain(["yamldecode(\"a: ${%}\").a", "[for each in [%] : lower(each)][0]"]) {
        let port = format!("locals {{\n  port = tonumber({})\n}}\n", call.replace('%', "var.password"));
        let main = port + "variable \"password\" {}\n";
        assert_hidden(&[("main.tf", &main), ("terraform.tfvars", "password = \"hunter2\"")]);
    }
}

#[test]
fn a_sensitive_variable_that_evaluation_does_not_reach() {
    let main = "variable \"dsn\" {\n  sensitive = true\n}\nvariable \"region\" { default = \"a\" }\n";
    let files = ["dsn = \"hunter2\\dx\"", "dsn = \"a\"\ndsn = \"hunter2\"", "dsn = hunter2", "dns = \"hunter2\""];
    files.iter().for_each(|tfvars| assert_hidden(&[("main.tf", main), ("terraform.tfvars", tfvars)]));

    let options = Options { vars: [("dsn".into(), "x".into())].into(), ..Options::default() };
    assert_hidden_with(&[("main.tf", main), ("terraform.tfvars", "dsn = \"hunter2\"\nregoin = \"a\"")], &options);
    let unused = "variable \"dsn\" {\n  default = \"hunter2\"\n  sensitive = true\n}\nresource \"terraform_data\" \"a\" { count = true }";
    assert_hidden(&[("modules/m/main.tf", unused)]);
}

/// Every `hunter2` in it is a secret, each of another kind.
const PLANTED: Files = &[
    (
        "main.tf",
        r#"provider "kubernetes" { config_path = "~/.kube/config" }
variable "dsn" {
  sensitive = true
}
variable "salt" {
  default   = "hunter2"
  sensitive = true
}
variable "api_token" {}
variable "size" { type = number }
locals {
  db_password = "hunter2"
  port        = tonumber(trimspace(var.api_token))
  login       = { user = "me", password = "hunter2" }
}
resource "terraform_data" "a" {
  count = true
  input = { token = "hunter2" }
}
resource "kubernetes_manifest" "db" {
  manifest = yamldecode(file("db.yaml"))
}
"#,
    ),
    ("terraform.tfvars", "size = \"large\"\ndsn = \"hunter2\"\napi_token = <<EOT\nhunter2\nEOT\n"),
    ("db.yaml", "apiVersion: v1\ndata:\n  URL: hunter2\n  SMTP: hunter2\nkind: Secret\nmetadata:\n  name: Db\n"),
];

/// Punctuation is lost or added anywhere but within a word, since a name that is gone can tell nothing.
#[test]
fn no_damage_to_a_file_brings_a_secret_out() {
    let (mut random, mut leaks) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..400 {
        let (path, text) = PLANTED[random.usize(..PLANTED.len())];
        let is_mark = |c: char| !c.is_alphanumeric() && !" _\n".contains(c);
        let marks = Vec::from_iter(text.match_indices(is_mark).map(|(at, _)| at));
        let at = marks[random.usize(..marks.len())];
        let kept = if random.bool() { &text[at..] } else { &text[at + 1..] };
        let added = ["", "", "\"", "'", "\\", "\n", "{", "}", "[", "=", ":", ",", "$", "\t"][random.usize(..14)];
        let damaged = format!("{} {added}{kept}", &text[..at]);
        let files = Vec::from_iter(PLANTED.iter().map(|file| if file.0 == path { (path, &*damaged) } else { *file }));
        let report = check_with(&files, &Options::default());
        let diff = checker::fix(sources(&files), &Options::default(), true).unwrap().diff;
        let mut outputs = FORMATS.map(|format| report.render(format, false)).into_iter().chain([diff]);
        leaks.extend(outputs.find(|output| output.contains(SECRET)).map(|output| format!("{damaged}\n{output}")));
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}

/// Each string of each rule's example is made sensitive in turn. No word that it alone holds may then be said.
/// Rules in HCL cannot write a message by hand, so the tests of their language cover them all.
#[test]
fn no_rule_says_a_part_of_a_sensitive_value() {
    let mut leaks = Vec::new();
    for rule in rules::in_rust().map(|(_, rule)| &rule.info) {
        let files = diagnostic::Example(&rule.example).files(Variant::Bad);
        let Some((_, main)) = files.iter().find(|(path, _)| *path == "main.tf") else { continue };
        for (at, _) in main.match_indices("= \"").filter(|(at, _)| !main[..*at].trim_end().ends_with("source")) {
            let (before, rest) = (&main[..at], &main[at + 3..]);
            let Some((literal, after)) = rest.split_once('"').filter(|(text, _)| !text.contains(['$', '\\'])) else {
                continue;
            };
            let marked = format!("{before}= sensitive(\"{literal}\"){after}");
            let others = files.iter().filter(|(path, _)| *path != "main.tf").map(|(path, text)| (*path, text.as_str()));
            let project: Vec<_> = others.chain([("main.tf", marked.as_str())]).collect();
            let public = project.iter().map(|(_, text)| text.replacen(&format!("sensitive(\"{literal}\")"), "", 1));
            let public: String = public.chain([rule.documentation.to_string()]).collect();
            let said = words(&project);
            let is_own = |word: &&str| word.len() > 4 && literal.contains(word) && !public.contains(word);
            let all_words = said.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
            leaks.extend(all_words.filter(is_own).map(|word| format!("{}: {word} in {said}", rule.id)));
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n\n"));
}
