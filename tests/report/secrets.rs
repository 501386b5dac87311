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
    assert!(said.contains("is in (sensitive), and the cluster is in eu-west-1") && !said.contains("sa-east"), "{said}");

    let said = words(&[("main.tf", r#"resource "aws_vpc" "main" { cidr_block = sensitive("10.77.3.0/16") }"#)]);
    assert!(!said.is_empty() && !said.contains("10.77"), "{said}");
}

/// Each string of each rule's example is made sensitive in turn. No word that it alone holds may then be said.
#[test]
fn no_rule_says_a_part_of_a_sensitive_value() {
    let mut leaks = Vec::new();
    for (_, rule) in rules::all() {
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
