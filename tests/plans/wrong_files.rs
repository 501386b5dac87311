//! Files that are no plan, or a damaged one.

use options::Format;
use serde_json::Value as Json;

use super::{LIVE, PLAN, check, check_in, found};

#[test]
fn each_wrong_file_is_named_for_what_it_is() {
    let (newer, large) = (PLAN.replacen("\"1.2\"", "\"2.0\"", 1), " ".repeat(syntax::limits::PLAN_BYTES + 1));
    let wrong_type = PLAN.replacen("\"resource_changes\":[", "\"resource_changes\":[\"hunter2\",", 1);
    for (text, expected) in [
        ("PK\u{3}\u{4}\u{14}\0\u{fffd}", "is in Terraform's binary form"),
        (r#"{"format_version": "1.0", "values": {"root_module": {}}}"#, "is a state"),
        (r#"{"version": 4, "lineage": "a", "resources": []}"#, "is a state"),
        ("{\"@level\":\"info\"}\n{\"@level\":\"info\"}", "is the log of `terraform plan -json`"),
        (r#"{"format_version": "1.0", "provider_schemas": {}}"#, "is some other JSON"),
        ("Terraform will perform the following actions:", "is not the JSON of a plan at line 1"),
        ("{\0\"\0f\0", "is not UTF-8"),
        ("", "is empty"),
        (&PLAN[..PLAN.len() / 2], "is cut short"),
        (&wrong_type, "is not the JSON of a plan at line 1"),
        (&newer, "has format 2"),
        (&large, "is larger than 64 MiB"),
    ] {
        let refusal = check_in(&[], text, &[LIVE]).err().unwrap_or_default();
        assert!(refusal.starts_with(&format!("the plan plan.json {expected}")), "{expected}: {refusal}");
        assert!(!refusal.contains("hunter2"));
    }
}

#[test]
fn a_byte_order_mark_and_a_later_minor_version_change_nothing() {
    let saved = format!("\u{feff}{}\r\n", PLAN.replacen("\"1.2\"", "\"1.99\",\"added\":[]", 1));
    assert_eq!(found(&check(&saved, &[LIVE])), found(&check(PLAN, &[LIVE])));
}

#[test]
fn a_damaged_plan_is_refused_or_checked_and_never_panics() {
    let pieces = [
        "null",
        "true",
        "-1",
        "1e300",
        "\"\"",
        "\"é[\\\"\"",
        "\"module.network.\"",
        "\"aws_subnet.shared[9\"",
        "[]",
        "{}",
        "[[{}]]",
        "{\"references\": [1]}",
    ];
    let (mut random, whole) = (fastrand::Rng::with_seed(1), serde_json::from_str::<Json>(PLAN).unwrap());
    let mut outcomes = [0, 0];
    for _ in 0..150 {
        let mut plan = whole.clone();
        for _ in 0..3 {
            let part = ["resource_changes", "configuration", "prior_state", "variables"][random.usize(..4)];
            let piece = serde_json::from_str(pieces[random.usize(..pieces.len())]).unwrap();
            *somewhere(&mut plan[part], &mut random) = piece;
        }
        let report = check_in(&[], &plan.to_string(), &[LIVE]);
        outcomes[usize::from(report.is_ok())] += 1;
        if let Ok(report) = report {
            assert!(report.diagnostics.iter().all(|it| it.location.file == LIVE.0), "{plan}");
            assert!(!report.render(Format::Text, false).is_empty());
        }
    }
    assert!(outcomes.iter().all(|count| *count > 10), "{outcomes:?}");
}

fn somewhere<'a>(json: &'a mut Json, random: &mut fastrand::Rng) -> &'a mut Json {
    let count = json.as_array().map(Vec::len).or(json.as_object().map(|it| it.len())).unwrap_or(0);
    if count == 0 || random.u8(..12) == 0 {
        return json;
    }
    let index = random.usize(..count);
    match json {
        Json::Array(items) => somewhere(&mut items[index], random),
        Json::Object(entries) => somewhere(entries.values_mut().nth(index).unwrap(), random),
        other => other,
    }
}
