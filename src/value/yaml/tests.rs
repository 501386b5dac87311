use std::rc::Rc;

use syntax::{MemoryFileSystem, SourceFile, Sources, Span};

use super::*;
use crate::{Cause, Key, Subject, SubjectKind, Type, Value};

fn file(text: &str) -> Rc<SourceFile> {
    Sources::new(MemoryFileSystem::default()).add("values.yaml", text)
}

fn arn(span: Span) -> Value {
    let subject = Subject { kind: SubjectKind::Resource, type_name: "cert".into(), address: "cert.main".into() };
    let unknown = Value::unknown(Type::String, Cause::UntilApply);
    unknown.clone().member_of(&unknown.standing_for(subject.into(), span), Key::Name("arn".into()), span)
}

/// The template with `inserted` in the place of each `@`.
fn render(template: &str, inserted: impl Fn(Span) -> Value) -> Value {
    let file = file(template);
    let (mut parts, mut start) = (Vec::new(), 0);
    for literal in template.split('@') {
        let end = start + literal.len();
        parts.push(Value::from(literal).written_at(Span::new(file.id, start..end)));
        parts.extend((end < template.len()).then(|| inserted(Span::new(file.id, end..end + 1))));
        start = end + 1;
    }
    let text = parts.iter().map(|part| part.as_str()).collect::<Option<String>>();
    text.map_or(Value::unknown(Type::String, Cause::UntilApply), Value::from).rendered(parts, file.span())
}

fn document(text: &Value) -> Value {
    decode(text, Dialect::Helm).unwrap().remove(0)
}

fn at(value: &Value, key: &str) -> Value {
    value.known_entries().unwrap().get(key).unwrap().clone()
}

fn shown(text: &str, dialect: Dialect) -> String {
    let value = decode(&format!("a: {text}").into(), dialect);
    value.map_or("refused".into(), |documents| documents[0].as_entries().unwrap().get("a").unwrap().to_string())
}

#[test]
fn each_tool_types_scalars_in_its_own_way() {
    // Terraform, Helm, Ansible; `=` is the text itself.
    for (text, expected) in [
        ("yes", ["true", "true", "true"]),
        ("n", ["false", "false", "="]),
        ("tRue", ["=", "=", "="]),
        ("", ["null", "null", "null"]),
        ("0123", ["123", "83", "83"]),
        ("08", ["8", "8", "="]),
        ("0o17", ["15", "15", "="]),
        ("-0x1F", ["=", "-31", "-31"]),
        ("0b11", ["=", "3", "3"]),
        ("1_000", ["=", "1000", "1000"]),
        ("1e3", ["1000", "1000", "="]),
        ("1.5e+3", ["1500", "1500", "1500"]),
        ("1.10", ["1.1", "1.1", "1.1"]),
        ("1.", ["1", "1", "1"]),
        (".5", ["0.5", "0.5", "0.5"]),
        ("1:30", ["=", "=", "90"]),
        ("80:80", ["=", "=", "="]),
        ("1.3.0", ["=", "=", "="]),
        ("2024-1-02", ["\"2024-01-02T00:00:00Z\"", "=", "="]),
        ("!!str 1", ["\"1\"", "\"1\"", "\"1\""]),
        ("{{ name }}", ["refused", "refused", "refused"]),
    ] {
        for (dialect, expected) in [Dialect::Terraform, Dialect::Helm, Dialect::Ansible].into_iter().zip(expected) {
            let expected = if expected == "=" { format!("{text:?}") } else { expected.into() };
            assert_eq!(shown(text, dialect), expected, "{text} in {dialect:?}");
        }
    }
}

#[test]
fn a_late_merge_key_wins_except_in_ansible() {
    let read = |dialect| {
        decode(&"a: 1\n<<: {a: 2}".into(), dialect).unwrap()[0].as_entries().unwrap().get("a").unwrap().to_string()
    };
    assert_eq!([Dialect::Terraform, Dialect::Helm, Dialect::Ansible].map(read), ["2", "2", "1"]);
}

#[test]
fn of_two_merge_keys_the_later_wins() {
    let documents = decode(&"<<: {a: 1}\n<<: {a: 2}".into(), Dialect::Ansible).unwrap();
    assert_eq!(documents[0].as_entries().unwrap().get("a").unwrap().to_string(), "2");
}

#[test]
fn an_unknown_keeps_its_identity_and_its_line() {
    let template = "tls:\n  plain: @\n  quoted: \"@\"\n  list: @,other\n  port: 443\n";
    let tls = at(&document(&render(template, arn)), "tls");
    let written = |span: Span| &template[span.bytes()];
    assert_eq!(at(&tls, "plain").to_string(), "`cert.main.arn`");
    assert_eq!(at(&tls, "quoted").to_string(), "`cert.main.arn`");
    assert_eq!(written(at(&tls, "quoted").span().unwrap()), "\"@\"");
    let list = at(&tls, "list");
    assert_eq!(list.parts().iter().map(ToString::to_string).collect::<Vec<_>>(), ["`cert.main.arn`", "\",other\""]);
    let (key, port) = at(&tls, "port").key_and_value_spans().unwrap();
    assert_eq!((written(key), written(port)), ("port", "443"));
    assert!(!tls.as_entries().unwrap().contains_key("other"));
}

#[test]
fn an_unknown_that_starts_a_line_proves_nothing() {
    let unsure = document(&render("a: 1\n@\nb: 2\n", arn));
    assert!(unsure.is_unknown() && unsure.known_entries().is_none_or(|known| !known.contains_key("a")));
    let partly = document(&render("a: 1\nb:\n  @\n", arn));
    assert_eq!(at(&partly, "a").to_string(), "1");
    assert!(partly.is_unknown());
    assert!(document(&render("a: @\n  b: 1\n", arn)).is_unknown());
}

#[test]
fn a_fault_away_from_the_unknowns_is_proven() {
    let template = "a: @\nb: 1\nc: d: e\n";
    let error = decode(&render(template, arn), Dialect::Helm).unwrap_err();
    assert_eq!((error.line, &template[error.span.unwrap().start as usize..]), (Some(3), ": e\n"));
}

#[test]
fn an_error_names_the_lines_that_were_not_indented() {
    let text =
        render("key: |\n  @\nb: 1\n", |span| Value::from("one\ntwo\n").written_at(span.before()).passed_at(span));
    let (lines, indentation) = decode(&text, Dialect::Helm).unwrap_err().inserted.unwrap();
    assert_eq!((lines.as_str(), indentation), (Some("one\ntwo\n"), Some(2)));
}

#[test]
fn an_encoded_value_comes_back_with_its_known_members() {
    let encode = |span| {
        let value = Value::object([("arn".into(), arn(span)), ("on".into(), "yes".into())].into());
        Value::unknown(Type::String, Cause::UntilApply).computed("yamlencode", vec![value], span)
    };
    assert_eq!(at(&document(&encode(file("").span())), "on").as_str(), Some("yes"));
    assert_eq!(at(&at(&document(&render("tls:\n  @\n", encode)), "tls"), "arn").to_string(), "`cert.main.arn`");
}

#[test]
fn what_a_secret_decodes_to_is_secret() {
    let text = render("a: hunter2\n", arn).sensitive_if(true);
    assert!(document(&text).is_sensitive);
}
