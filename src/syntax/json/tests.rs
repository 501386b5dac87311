use crate::hcl::tests::body_shape;
use crate::{MemoryFileSystem, Sources, SyntaxError};

fn shape(path: &str, text: &str) -> Result<String, SyntaxError> {
    let sources = Sources::new(MemoryFileSystem::from_iter([(path, text)]));
    sources.body(&sources.read(path).unwrap()).map(|body| body_shape(&body))
}

#[test]
fn configuration_reads_as_its_native_twin() {
    for (json, native) in [
        (
            r#"{"//": "${", "variable": {"v": {"type": "list(string)", "default": ["${a}"]}}}"#,
            "variable v {\ntype = list(string)\ndefault = [\"$${a}\"]\n}",
        ),
        (
            r#"{"provider": {"aws": [{"region": "x-${var.r}"}, {"alias": "b"}]}}"#,
            "provider aws { region = \"x-${var.r}\" }\nprovider aws { alias = \"b\" }",
        ),
        (
            r#"{"resource": [{"t": {"n": {"depends_on": ["t.m"], "lifecycle": {"ignore_changes": "all"}}}}]}"#,
            "resource t n {\ndepends_on = [t.m]\nlifecycle { ignore_changes = all }\n}",
        ),
        (
            r#"{"data": {"t": {"n": {"rule": {"dynamic": {"port": {"for_each": [1], "content": {"n": 1}}}}}}}}"#,
            "data t n {\nrule {\ndynamic port {\nfor_each = [1]\ncontent { n = 1 }\n}\n}\n}",
        ),
        (
            r#"{"data": {"t": {"n": {"rule": {"a": 1, "//": "${"}, "rule": {"a": 2}}}}}"#,
            "data t n { rule = [{a = 1}, {a = 2}] }",
        ),
        (
            r#"{"module": {"m": {"providers": {"aws": "aws.b", "aws.c": "aws"}}}}"#,
            "module m { providers = {aws = aws.b, aws.c = aws} }",
        ),
        (
            r#"{"terraform": {"required_providers": {"aws": {"source": "a/b", "configuration_aliases": ["aws.b"]}}}}"#,
            "terraform {\nrequired_providers { aws = {source = \"a/b\", configuration_aliases = [aws.b]} }\n}",
        ),
    ] {
        assert_eq!(shape("main.tf.json", json).unwrap(), shape("main.tf", native).unwrap());
    }
}

#[test]
fn a_variables_file_has_no_blocks_and_no_templates() {
    assert_eq!(shape("a.tfvars.json", r#"{"module": {"a": "${b}"}}"#).unwrap(), r#"module={"a" "${b}"}"#);
}

#[test]
fn an_error_is_at_the_fault() {
    for marked in [
        r#"{"locals": {"a": 1‸,}}"#,
        r#"{"locals": {"a": "${b ‸& c}"}}"#,
        r#"{"locals": {"a": "‸\"${b & c}"}}"#,
        r#"{"locals": {"a": 1, ‸"a": 2}}"#,
        r#"{"resource": {"t": ‸"n"}}"#,
        "{\"locals\": {\"a\": ‸\"b\nc\"}}",
        "‸",
    ] {
        let error = shape("main.tf.json", &marked.replace('‸', "")).unwrap_err();
        assert_eq!(marked.find('‸'), Some(error.span.start as usize), "{marked}: {}", error.message);
    }
}

#[test]
fn deep_nesting_is_our_limit() {
    for depth in [65, 100_000] {
        assert!(shape("a.tfvars.json", &("[".repeat(depth) + &"]".repeat(depth))).unwrap_err().is_limit);
    }
}
