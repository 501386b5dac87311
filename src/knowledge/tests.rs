use std::rc::Rc;

use serde_json::{Value as Json, json};
use syntax::{MemoryFileSystem, Sources, Unreadable};
use value::{Entries, Value};

use super::*;

fn written(description: Json) -> Result<String, String> {
    serde_json::from_value::<Description>(description).unwrap().to_pack()
}

fn sources(files: &[(&str, &str)]) -> Sources {
    Sources::new(MemoryFileSystem::from_iter(files.iter().copied()))
}

/// The text "?" stands for an unknown, also within a string.
fn value_of(json: &Json) -> Value {
    match json {
        Json::Null => Value::null(),
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => value::Number::parse(&number.to_string()).unwrap().into(),
        Json::String(text) if text.contains('?') => {
            let parts = text.split('?').flat_map(|part| [Value::unseen("test"), part.into()]).skip(1).collect();
            Value::unseen("test").rendered(parts, sources(&[]).add("text", "").span())
        }
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::tuple(items.iter().map(value_of)),
        Json::Object(entries) => {
            Value::object(entries.iter().map(|(key, json)| (key.as_str().into(), value_of(json))).collect::<Entries>())
        }
    }
}

fn verdicts(shape: &Json, value: &Json, reading: &Reading) -> Vec<bool> {
    let shape: Shape = serde_json::from_value(shape.clone()).unwrap();
    validate(&value_of(value), &shape, reading).iter().map(|violation| violation.is_certain).collect()
}

#[test]
fn each_demand_refuses_what_breaks_it_and_nothing_that_may_not() {
    let when = json!({"when": {"field": "a", "is": ["1"], "then": [{"required": ["b"]}]}});
    let table = json!([
        [{"enum": ["a", "1"]}, ["A", 2], ["a", 1, "?"]],
        [{"enum_any_case": ["a"]}, ["b"], ["A"]],
        [{"not_enum": [""]}, [""], ["a", "?"]],
        [{"range": [1, null]}, [0, 0.5], [1, 1e30, "0"]],
        [{"multiple_of": 5}, [7], [10]],
        [{"length": [2, 3]}, ["é", "abcd", "ab?cd"], ["ééé", "?", "a?bc"]],
        [{"bytes": [null, 3]}, ["éé"], ["abc"]],
        [{"count": [1, 2]}, [[], [1, 2, "?"], {}], [[1], "?"]],
        [{"pattern": "^[a-z](-?[a-z])*$"}, ["a_b", "?_b"], ["a-b", "?-b", "-?"]],
        [{"pattern": "^[a-z]+|_$"}, ["1"], ["?1"]],
        [{"not_pattern": "--"}, ["a--b"], ["a-b", "a-?-b"]],
        [{"not_pattern": "[_\\]]"}, ["a_", "?]"], ["a", "a?"]],
        [{"multiple_of": 1}, [1.5], [2]],
        [{"format": "cidr_network"}, ["10.0.0.1/8", "10.0.0.0"], ["10.0.0.0/8", "010.0.0.0/08", "::/0"]],
        [{"format": "json"}, ["{a}", ""], ["{\"a\": 1}"]],
        [{"format": "duration"}, ["1d", "5"], ["1h30m", "0"]],
        [{"unique": ["n"]}, [[{"n": 1}, {"n": 1}]], [[{"n": 1}, {"n": 2}], [{"n": "?"}, {"n": "?"}], [{}, {}]]],
        [{"keys": {"checks": [{"length": [1, 1]}]}}, [{"ab": 1}], [{"a": 1}]],
        [{"any_of": [{"type": "integer"}, {"type": "string"}]}, [1.5, true], [1, "a", "?"]],
        [{"conflicts": ["a", "b.0.c"]}, [{"a": 1, "b": [{"c": 1}]}], [{"a": 1, "b": [{}]}, {"a": "?", "b": [{"c": 1}]}]],
        [{"exactly_one": ["a", "b"]}, [{}, {"a": null}, {"a": 1, "b": 1}], [{"a": 1}, {"a": "?"}, {"a": 1, "b": "?"}]],
        [{"at_least_one": ["a", "b.c"]}, [{"b": {}}], [{"b": "?"}, {"a": 1, "b": {"c": 1}}]],
        [{"together": ["a", "b"]}, [{"b": 1}], [{}, {"a": 1, "b": "?"}]],
        [{"requires": ["a", "b"]}, [{"a": 1}], [{"b": 1}, {"a": "?"}]],
        [when, [{"a": 1}], [{"a": 2}, {"a": "?"}, {"a": 1, "b": 1}]],
    ]);
    for row in table.as_array().unwrap() {
        for (values, expected) in [(&row[1], &[true][..]), (&row[2], &[])] {
            for value in values.as_array().unwrap() {
                assert_eq!(
                    verdicts(&json!({"checks": [row[0]]}), value, &Reading::strict()),
                    expected,
                    "{row} {value}"
                );
            }
        }
    }
}

#[test]
fn a_violation_points_at_the_key_or_the_value() {
    let shape = json!({"type": "object", "fields": {
        "name": {"required": true, "aliases": ["id"]},
        "ports": {"type": "list", "items": {"type": "object", "fields": {"port": {"type": "integer"}}}},
    }});
    let shape: Shape = serde_json::from_value(shape).unwrap();
    let sources = sources(&[("a.json", r#"{"id": 1, "ports": [{"port": "80"}, {"prot": 1}]}"#)]);
    let value = value::json::to_value(&sources.read("a.json").unwrap()).unwrap();
    let found = |reading| -> Vec<_> {
        let violations = validate(&value, &shape, &reading);
        violations.iter().map(|each| format!("{} {}", each.path_text(), sources.text(each.span.unwrap()))).collect()
    };
    assert_eq!(found(Reading::strict()), [r#"ports[0].port "80""#, r#"ports[1].prot "prot""#]);
    assert_eq!(found(Reading::terraform()), [r#"ports[1].prot "prot""#]);
}

#[test]
fn only_what_is_confirmed_for_every_allowed_version_is_certain() {
    let shape = json!({"type": "object", "fields": {
        "new": {"since": "2"},
        "size": {"checks": [{"range": [0, 9], "until": "2"}, {"range": [0, 99], "unconfirmed": true}]},
    }});
    for (versions, value, expected) in [
        ("~> 1.0", json!({"new": 1}), &[true][..]),
        (">= 1", json!({"new": 1}), &[]),
        ("~> 1.0", json!({"size": 10}), &[true]),
        (">= 1", json!({"size": 10}), &[false]),
        (">= 2", json!({"size": 10}), &[]),
        (">= 2", json!({"size": 100}), &[false]),
    ] {
        let reading = Reading { versions: Constraints::parse(versions).unwrap(), ..Reading::strict() };
        assert_eq!(verdicts(&shape, &value, &reading), expected, "{versions} {value}");
    }
}

fn large_pack() -> String {
    let fields: Json = (0..40).map(|index| (format!("field_{index}"), json!({"type": "string"}))).collect();
    let part = json!({"type": "object", "fields": fields});
    let mut shapes: Json = (0..60).map(|index| (format!("s/{index:02}"), part.clone())).collect();
    shapes["twice"] =
        json!({"type": "object", "fields": {"a": part, "b": part, "c": {"ref": "s/00", "required": true}}});
    written(json!({"shapes": shapes, "entries": {"fact": "a\nb"}})).unwrap()
}

#[test]
fn a_pack_gives_back_what_was_written_whatever_its_line_ends() {
    for text in [large_pack(), format!("\u{feff}{}", large_pack().replace('\n', "\r\n"))] {
        let pack = Pack::open(text.into()).unwrap();
        let fields = &pack.shape("twice").unwrap().fields;
        assert!(Rc::ptr_eq(&fields["a"].fields, &fields["b"].fields));
        assert!(fields["c"].required && fields["c"].fields.len() == 40);
        assert_eq!(pack.entry::<String>("fact").unwrap(), "a\nb");
        assert_eq!((pack.names("s/").count(), pack.names("").count()), (60, 62));
        assert!(pack.names("s/").all(|name| pack.shape(&format!("s/{name}")).is_some()) && !pack.has("s/60"));
    }
}

#[test]
fn the_writer_refuses_what_could_not_be_read() {
    for shape in [
        json!({"typ": "string"}),
        json!({"checks": [{"enum": [], "unconfrimed": true}]}),
        json!({"items": {"ref": "a"}}),
        json!({"ref": "absent"}),
    ] {
        assert!(written(json!({"shapes": {"a": shape}})).is_err(), "{shape}");
    }
}

#[test]
fn a_damaged_pack_is_refused_or_read_without_a_panic() {
    let (whole, mut random) = (large_pack(), fastrand::Rng::with_seed(17));
    let body = whole.split_once('\n').unwrap().1;
    for _ in 0..100 {
        let (mut damaged, at) = (body.to_string(), random.usize(..body.len() - 9));
        damaged.replace_range(at..at + random.usize(1..9), random.choice(["!", "\t", "!\n"]).unwrap());
        assert!(Pack::open(whole.replace(body, &damaged).into()).is_err());
        let forged = format!("preapply-pack 1 {}\n{damaged}", pack::checksum(&damaged));
        if let Ok(pack) = Pack::open(forged.into()) {
            pack.names("").for_each(|name| drop(pack.shape(name)));
        }
    }
}

#[test]
fn a_learned_pack_comes_before_ours_and_a_bad_one_is_named() {
    let says = |word: &str| written(json!({"entries": {"word": word}})).unwrap();
    shelve(MemoryFileSystem::from_iter([("a/1.pack", says("ours")), ("a/2.pack", says("ours"))]));
    let project =
        sources(&[(".preapply/packs/a/2.pack", &says("own")), (".preapply/packs/a/3.pack", "preapply-pack 2 0\n")]);
    let word = |name| pack(&project, name).and_then(|pack| pack.entry::<String>("word"));
    assert_eq!([word("a/1"), word("a/2"), word("a/../a/1")], [Some("ours".into()), Some("own".into()), None]);
    assert_eq!((shipped_names("a").len(), learned_names(&project, "a").len(), take_damage()), (2, 2, None));
    assert_eq!(word("a/3"), None);
    assert_eq!(take_damage().unwrap(), "the pack .preapply/packs/a/3.pack has format 2, which needs a newer preapply");
}

#[test]
fn a_pack_that_the_host_has_not_fetched_is_noted() {
    struct Unfetched;
    impl syntax::FileSystem for Unfetched {
        fn read(&self, _: &str) -> Result<String, Unreadable> {
            Err(Unreadable::Refused)
        }
        fn list(&self, _: &str) -> Result<Vec<syntax::Entry>, Unreadable> {
            Ok(Vec::new())
        }
    }
    shelve(Unfetched);
    assert!(shipped("a/1").is_none());
    assert!(matches!(&take_gaps()[..], [gap] if gap.message.contains("a/1")));
}

#[test]
fn a_pack_on_a_base_holds_what_it_did_alone_and_needs_that_very_base() {
    let text = |entries| written(json!({ "entries": entries })).unwrap();
    let open = |text: &str| Rc::new(Pack::open(text.into()).unwrap());
    let old = text(json!({ "same": { "a": 1 }, "changed": { "a": { "b": 1, "c": 2 }, "d": 3 }, "dropped": 1 }));
    let entries = json!({ "same": { "a": 1 }, "changed": { "a": { "b": [null] }, "d": 3 }, "added": "x" });
    let new = open(&text(entries.clone())).based_on(&open(&old), "a/1").unwrap();

    shelve(MemoryFileSystem::from_iter([("a/1.pack", &*old), ("a/2.pack", &*new)]));
    let pack = shipped("a/2").unwrap();
    assert_eq!(Json::from_iter(pack.names("").map(|name| (name, pack.entry::<Json>(name).unwrap()))), entries);

    for base in [vec![], vec![("a/1.pack", text(json!({})))], vec![("a/1.pack", new.clone())]] {
        shelve(MemoryFileSystem::from_iter(base.into_iter().chain([("a/2.pack", new.clone())])));
        assert!(shipped("a/2").is_none() && take_damage().unwrap().contains("missing or has changed"));
    }
    assert!(open(&text(json!({ "same": { "a": null } }))).based_on(&open(&old), "a/1").is_err());
}
