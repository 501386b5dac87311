use syntax::{MemoryFileSystem, Sources};
use value::{Cause, Type};

use super::*;

fn field(value: impl Into<Value>) -> Field {
    let span = Sources::new(MemoryFileSystem::default()).add("main.tf", "").span();
    Field::new(value.into().written_at(span), span)
}

fn unknown() -> Value {
    Value::unknown(Type::String, Cause::Unseen("a test"))
}

fn yaml(text: impl Into<Value>) -> Layer {
    Layer::Yaml(field(text))
}

fn set(name: impl Into<Value>, value: impl Into<Value>) -> Layer {
    Layer::Set(Set { name: field(name), value: field(value), kind: SetKind::Auto, entry: field(Value::null()) })
}

fn merge<const N: usize>(layers: [Layer; N]) -> HelmValues {
    HelmValues::new(field("").span, layers)
}

fn leaves(values: &HelmValues) -> String {
    let mut leaves = Vec::new();
    values.leaves(&mut |path, value| {
        let keys = path.iter().map(|key| match key {
            Key::Name(name) => format!("/{name}"),
            Key::Index(index) => format!("[{index}]"),
        });
        leaves.push(format!("{}={value}", keys.collect::<String>()));
    });
    leaves.join(" ")
}

#[test]
fn a_set_is_read_by_helms_grammar() {
    for (name, value, expected) in [
        (r"a.b\.c/d", "x", r#"/a/b.c/d="x""#),
        ("a[1].b", "TRUE", "/a[0]=null /a[1]/b=true"),
        (
            "a",
            "{443,-1,0,0123,1.5,yes,null}",
            r#"/a[0]=443 /a[1]=-1 /a[2]=0 /a[3]="0123" /a[4]="1.5" /a[5]="yes" /a[6]=null"#,
        ),
        ("a", r"x\,y\", r#"/a="x,y""#),
        ("a", "1,b=2,", "/a=1 /b=2"),
        ("a", "", r#"/a="""#),
    ] {
        assert_eq!(leaves(&merge([set(name, value)])), expected);
    }
}

#[test]
fn a_set_that_helm_refuses_is_a_fault() {
    for (name, value, expected) in [
        ("a", "10.0.0.0/8,10.1.0.0/16", SetError::NoValue),
        ("a", "x,,", SetError::NoValue),
        ("a", "{{ .Release.Name }}", SetError::NoValue),
        ("a", "{x,y", SetError::UnclosedList),
        ("a[x]", "1", SetError::BadIndex),
        ("a[0]b", "1", SetError::BadIndex),
        (&"a.".repeat(32), "1", SetError::TooDeep),
    ] {
        let faults = merge([set(name, value)]).faults;
        assert!(
            matches!(faults[..], [ValuesFault::UnparsableSet { error, .. }] if error == expected),
            "{name}={value}"
        );
    }
}

#[test]
fn an_unknown_after_a_comma_may_hold_the_missing_equals_sign() {
    let value = unknown().rendered(vec!["x,".into(), unknown()], field("").span);
    let entry = Set { name: field("a"), value: Field { value, ..field("") }, kind: SetKind::Auto, entry: field("") };
    let values = merge([yaml("b: 1"), Layer::Set(entry)]);
    assert!(values.faults.is_empty());
    assert_eq!(leaves(&values), "/a=(unknown) /b=1");
}

#[test]
fn maps_merge_and_anything_else_replaces() {
    let values =
        merge([yaml("a: {b: 1, c: [1, 2]}\nd: 1"), yaml(""), yaml("a: {c: [3]}\nd: {e: 1}"), set("a.c[1]", "4")]);
    assert_eq!(leaves(&values), "/a/b=1 /a/c[0]=3 /a/c[1]=4 /d/e=1");
}

#[test]
fn an_unknown_layer_hides_what_it_may_override_or_add() {
    let values = merge([yaml("a: 1"), yaml(unknown()), yaml("b: {c: 1}"), set("d.e", "2")]);
    assert_eq!(leaves(&values), "/b/c=1 /d/e=2");
    assert!(["a", "b.other", "d.other"].iter().all(|path| values.merged.get(path).is_unknown()));
    assert!(merge([yaml("a: 1"), set(unknown(), "2")]).merged.get("a").is_unknown());
}

#[test]
fn only_the_first_document_is_read() {
    for text in ["a: 1\n---\nb: c: d\n", "  a: 1\nb: 2\n"] {
        assert_eq!(leaves(&merge([yaml(text)])), "/a=1");
    }
}
