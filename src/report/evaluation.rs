//! The answer of `preapply eval`.

use diagnostic::Severity;
use options::Options;
use rules::{Findings, Project};
use serde::Serialize;
use value::{Cause, Data, Value};

use super::formats::{json, text};
use super::secrets::HIDDEN;
use super::{Diagnostic, Inspection, Report, words};

#[derive(Serialize)]
pub struct Evaluation {
    pub ok: bool,
    pub text: String,
}

impl Evaluation {
    pub fn of_value(value: &Value) -> Self {
        let mut printer = Printer { text: String::new() };
        printer.value(value, 0);
        Self { ok: true, text: printer.text + "\n" }
    }

    /// The rules put the unit's one problem into words, whatever severity they are configured to have.
    pub fn of_failure(project: Project) -> Self {
        let (sources, options) = (project.sources, &Options { rules: [].into(), ..project.options.clone() });
        let standing = rules::merged(rules::check(&project));
        let inspection = Inspection { sources, options, projects: vec![project], gaps: Vec::new(), files: 0 };
        let report = Report::new(&inspection, Findings { standing, silenced: Vec::new() });
        // Here the evaluation has failed for certain, and there is no file to fix.
        let failure = |first| Diagnostic { severity: Severity::Error, real_error: None, fix: None, ..first };
        let worded =
            report.diagnostics.into_iter().next().map(|first| text::diagnostic(&failure(first), options.color));
        Self { ok: false, text: worded.unwrap_or_else(|| "error: the expression has no value\n".into()) }
    }
}

/// Writes JSON with exact digits. What is unknown or sensitive is no JSON, so that nothing mistakes it for a value.
struct Printer {
    text: String,
}

impl Printer {
    fn value(&mut self, value: &Value, depth: usize) {
        let leaf = match &value.data {
            _ if value.is_secret() => HIDDEN.into(),
            Data::Sequence(sequence) => return self.members("[", "]", sequence.items.iter().map(|v| (None, v)), depth),
            Data::Mapping(mapping) => {
                return self.members("{", "}", mapping.entries.iter().map(|(key, v)| (Some(&**key), v)), depth);
            }
            Data::String(text) => quoted(text),
            Data::Unknown(unknown) => match unknown.cause {
                Cause::Unseen(why) => format!("(unknown: {})", words::one_line(why)),
                Cause::UntilApply => "(unknown: known only after apply)".into(),
            },
            Data::Null(_) | Data::Bool(_) | Data::Number(_) => value.to_string(),
        };
        self.text += &leaf;
    }

    fn members<'v>(
        &mut self,
        open: &str,
        close: &str,
        members: impl ExactSizeIterator<Item = (Option<&'v str>, &'v Value)>,
        depth: usize,
    ) {
        let (outer, count) = ("  ".repeat(depth), members.len());
        self.text += open;
        for (index, (key, member)) in members.enumerate() {
            let key = key.map(|key| quoted(key) + ": ").unwrap_or_default();
            self.text.extend(["\n  ", &outer, &key]);
            self.value(member, depth + 1);
            if index + 1 < count { self.text.push(',') } else { self.text.extend(["\n", &outer]) }
        }
        self.text += close;
    }
}

fn quoted(text: &str) -> String {
    json(&text).trim_end().into()
}

#[cfg(test)]
mod tests {
    use value::Number;

    use super::*;

    #[test]
    fn prints_exact_digits_and_marks_what_it_cannot_show() {
        let digits = "18446744073709551617.5";
        let items = [
            Number::parse(digits).unwrap().into(),
            Value::from("a\u{9b}\n"),
            Value::from("hunter2").sensitive_if(true),
            Value::unseen("a data source"),
            Value::tuple([]),
        ];
        let value = Value::object([("items".into(), Value::tuple(items))].into());
        let printed = Evaluation::of_value(&value).text;
        let items = [digits, r#""a\u009b\n""#, "(sensitive)", "(unknown: a data source)", "[]"].join(",\n    ");
        assert_eq!(printed, format!("{{\n  \"items\": [\n    {items}\n  ]\n}}\n"));
    }
}
