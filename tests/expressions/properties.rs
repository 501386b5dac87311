use std::ops::Range;

use syntax::hcl::ExprKind;
use value::{Cause, Type, Value};

use super::generate::Generator;
use super::{Project, assert_none};

const UNSEEN: Cause = Cause::Unseen("it is hidden");

fn seed() -> u64 {
    std::env::var("SEED").map_or(2, |seed| seed.parse().unwrap())
}

/// Where the parts of an expression are that could each be an input.
fn inputs(project: &Project, text: &str) -> Vec<Range<usize>> {
    let mut inputs = Vec::new();
    project.parse(text).unwrap().walk(&mut |expr, _| {
        let is_bare_key = matches!(expr.kind, ExprKind::String(_)) && !text[expr.span.bytes()].starts_with('"');
        inputs.extend((!is_bare_key).then(|| expr.span.bytes()));
    });
    inputs
}

#[test]
fn hiding_any_input_adds_no_error() {
    let (mut project, mut faults, mut trials) = (Project::new(UNSEEN), Vec::new(), 0);
    for text in Generator::new(seed(), 2).expressions(8, 2) {
        // The type that `convert` takes is not a value.
        let is_known = |value: Value| value.unknown_within().is_none() && !text.contains("var.");
        if text.contains("convert(") || !project.evaluate(&text).is_ok_and(is_known) {
            continue;
        }
        for bytes in inputs(&project, &text) {
            let Ok(input) = project.evaluate(&text[bytes.clone()]) else { continue };
            let hidden = format!("{}(var.hidden){}", &text[..bytes.start], &text[bytes.end..]);
            for ty in [Type::Any, input.ty()] {
                project.variables.insert("hidden", Value::unknown(ty.clone(), UNSEEN).sensitive_if(input.is_sensitive));
                trials += 1;
                if let Err(problem) = project.evaluate(&hidden) {
                    let fault = format!("{:.60}", format!("{:?}", problem.fault));
                    faults.push(format!("{hidden}\n    hiding {} as {ty}: {fault}", &text[bytes.clone()]));
                }
            }
        }
    }
    assert!(trials > 5_000, "only {trials} trials");
    assert_none(&faults);
}

#[test]
fn ill_typed_and_mangled_expressions_end_in_a_value_or_an_error() {
    let (project, mut random) = (Project::new(UNSEEN), fastrand::Rng::with_seed(seed()));
    let extremes =
        ["-9223372036854775808", "9223372036854775807", "1e999", "1e-999", "99999999999", "é", "%", "\\\\", "'"];
    let (mut values, mut errors) = (0, 0);
    for text in Generator::new(seed(), 30).expressions(16, 3) {
        let mut mangled = text.clone();
        let at = text.floor_char_boundary(random.usize(..text.len()));
        let digit = text[at..].find(|character: char| character.is_ascii_digit()).map(|offset| at + offset);
        mangled.replace_range(digit.map_or(at..at, |digit| digit..digit + 1), random.choice(extremes).unwrap());
        for outcome in [text, mangled].map(|text| project.evaluate(&text)) {
            match outcome {
                Ok(value) => values += usize::from(value.is_within_limits()),
                Err(_) => errors += 1,
            }
        }
    }
    assert!(values > 1_000 && errors > 1_000, "{values} values and {errors} errors");
}
