use terraform::Fault;
use value::Cause;

use super::Project;

#[track_caller]
fn assert_stops(text: &str) {
    let outcome = Project::new(Cause::UntilApply).evaluate(text).map(|value| value.weight());
    assert!(matches!(&outcome, Err(problem) if matches!(problem.fault, Fault::Limit(_))), "{text}");
}

/// `step`, applied to `x` fifty times over.
fn fifty_times(start: &str, step: &str) -> String {
    let twenty_five = |inner| (0..25).fold(inner, |inner, _| format!("[for x in {inner} : {step}]"));
    twenty_five(twenty_five(format!("[{start}]")))
}

#[test]
fn a_value_that_keeps_doubling_stops() {
    for step in [r#""${x}${x}""#, r#"join("", [x, x])"#, r#"format("%s%s", x, x)"#, "[x, x]", "{a = x, b = x}"] {
        assert_stops(&fifty_times(r#"format("%99999s", "")"#, step));
    }
    assert_stops(&fifty_times("[[range(1000)]]", "concat(x, x)"));
    assert_stops(&fifty_times(r#"{(format("%999999s", "")) = 1}"#, "[x, x]"));
}

#[test]
fn a_type_that_keeps_doubling_stops() {
    for step in ["true ? null : [x, x]", "tolist([[x, x]])[var.number]"] {
        assert_stops(&fifty_times("1", step));
    }
}

#[test]
fn a_function_refuses_a_huge_result_before_it_makes_it() {
    let long = r#"format("%99999s", "")"#;
    for text in [
        "setproduct(range(1000), range(1000), range(1000), range(1000), range(1000), range(1000), range(1000))",
        r#"format("%99999999999999999999s", "")"#,
        r#"format("%.999999999d", 1)"#,
        r#"formatlist("%9999999s", range(1000))"#,
        r#"indent(9999999999, "a\nb")"#,
        &format!(r#"replace({long}, " ", {long})"#),
        &format!(r#"replace({long}, "/ /", {long})"#),
        &format!(r#"join({long}, range(1000))"#),
    ] {
        assert_stops(text);
    }
}

#[test]
fn nested_loops_stop_even_within_try() {
    let busy = "[for a in r : length([for b in r : length([for c in r : 0 if r != r])])]";
    assert_stops(&format!("try([for r in [range(1000)] : {busy}], 0)"));
}

#[test]
fn a_number_that_keeps_squaring_becomes_unknown() {
    let squared = Project::new(Cause::UntilApply).evaluate(&fifty_times("3", "x * x")).unwrap();
    assert!(matches!(squared.unknown_within(), Some(Cause::Unseen(_))));
}
