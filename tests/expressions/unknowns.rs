//! What stays known of unknowns, and where values remember to have come from.

use value::Cause;

use super::Project;

fn answer(cause: Cause, text: &str) -> String {
    let project = Project::new(cause);
    let Ok(value) = project.evaluate(text) else { return "error".into() };
    let why = if value.unknown_within() == Some(Cause::UntilApply) { "until apply" } else { "unseen" };
    project.json(&value).unwrap_or(why.into())
}

#[test]
fn only_what_terraform_cannot_know_is_unknown_until_apply() {
    for (text, expected) in [
        ("length([var.string])", "1"),
        ("keys(merge({a = var.string}, {b = 1}))", r#"["a","b"]"#),
        ("length(var.object)", "2"),
        (r#""x-${var.string}" != """#, "true"),
        ("false && var.bool", "false"),
        ("length(try({a = var.string}, {}))", "until apply"),
        ("length(var.list) > 0", "until apply"),
        ("length(compact([var.string])) == 0", "until apply"),
        (r#"var.string != "" ? 1 : 0"#, "until apply"),
        (r#"length(toset([var.string, "a"])) > 0"#, "unseen"),
        ("length(var.list) >= 0", "unseen"),
        ("0 < length(var.list)", "until apply"),
        ("{for key in [var.string] : key => [][0]}", "until apply"),
        ("var.any[[]]", "until apply"),
        ("(var.bool ? 1 : 2) > 0", "unseen"),
        ("length(sort([var.string]))", "unseen"),
        ("timestamp()", "unseen"),
        ("provider::aws::arn_parse(var.string)", "unseen"),
    ] {
        assert_eq!(answer(Cause::UntilApply, text), expected, "{text}");
    }
}

#[test]
fn what_we_do_not_see_hides_only_what_it_could_change() {
    for (text, expected) in [
        (r#"lookup(merge(var.any, {a = "x"}), "a", "")"#, r#""x""#),
        (r#"merge({a = "x"}, var.any).a"#, "unseen"),
        (r#"convert(merge(var.any, {a = 1}), object({a = string, b = bool})).a"#, r#""1""#),
        (r#"yamldecode("a: ${var.string}\nb: 1").b"#, "1"),
        (r#"try("a${var.any.b}", "") == """#, "unseen"),
        (r#"length(flatten([var.any]))"#, "unseen"),
    ] {
        assert_eq!(answer(Cause::Unseen("it is hidden"), text), expected, "{text}");
    }
}

#[test]
fn functions_that_terraform_lacks_or_cannot_be_asked_about() {
    for (text, expected) in [
        (r#"cidrcontains("10.0.0.0/8", "10.1.2.3") && !cidrcontains("10.0.0.0/8", "10.0.0.0/7")"#, "true"),
        (r#"cidrcontains("10.0.0.0/8", "::1")"#, "error"),
        (r#"urldecode("a+b%2F%C3%A9")"#, r#""a b/é""#),
        (r#"urldecode("%é")"#, "error"),
        (r#"provider::kubernetes::manifest_decode("kind: A").kind"#, r#""A""#),
        (r#"provider::kubernetes::manifest_decode_multi("---\nkind: A\n---\n---\nkind: B")[*].kind"#, r#"["A","B"]"#),
        (r#"convert({a = null}, object({a = optional(object({b = optional(string, 1)}), {})}))"#, r#"{"a":{"b":"1"}}"#),
        (r#"issensitive(toset(nonsensitive([for key, _ in sensitive({a = 1}) : key])))"#, "false"),
    ] {
        assert_eq!(answer(Cause::UntilApply, text), expected, "{text}");
    }
}

#[test]
fn a_value_that_is_handed_on_is_still_the_one_that_was_written() {
    let project = Project::new(Cause::UntilApply);
    for text in [
        r#"lookup(merge({a = "it"}, {b = 1}), "a")"#,
        r#"element(flatten([concat(["it"], [])]), 2)"#,
        r#"one(values(tomap({a = coalesce("", tostring("it"))})))"#,
        r#"nonsensitive(sensitive(tolist(toset(["it"]))[0]))"#,
    ] {
        let made_at = project.evaluate(text).unwrap().made_at().unwrap();
        assert_eq!(project.sources.text(made_at), r#""it""#, "{text}");
    }
}

#[test]
fn an_unknown_result_remembers_what_it_is_made_of() {
    let project = Project::new(Cause::UntilApply);
    for text in [r#"format("https://%s:%d", var.string, 443)"#, r#"join("", ["https://", var.string, ":443"])"#] {
        let url = project.evaluate(text).unwrap();
        assert_eq!(url.parts().iter().map(|part| part.as_str().unwrap_or("?")).collect::<String>(), "https://?:443");
    }
    let decoded = project.evaluate("base64decode(var.string)").unwrap();
    assert!(matches!(decoded.call(), Some(("base64decode", [argument])) if argument.is_unknown()));
}
