//! The words for YAML that does not parse once its template is rendered.

use value::yaml::YamlError;

use super::prelude::*;

/// `what` names `text`, as in "these values".
pub fn invalid_yaml(what: &str, text: &Field, error: &YamlError, site: &Site) -> Finding {
    let put_in_at = error.inserted.as_ref().and_then(|(lines, _)| lines.span());
    let span = put_in_at.or(error.span).unwrap_or(text.span);
    let line = error.line.map_or("a line".into(), |line| format!("line {line}"));
    let message = message!("{} of {} is not valid YAML: {}", Public(line), Public(what), Public(&error.message));
    let finding = site.finding(&Field { value: Value::null(), span }, message);
    let finding = if text.span.contains(span) { finding } else { finding.related(text.span, "the text is given here") };
    let finding = match error.span.filter(|stop| !span.contains(*stop)) {
        Some(stop) => finding.related(stop, "the parser stops here"),
        None => finding,
    };
    let is_unrendered = text.value.joined_from().is_none() && text.text().is_some_and(|text| text.contains("%{"));
    match &error.inserted {
        Some((lines, Some(width))) if *width > 0 && lines.call().is_none_or(|(function, _)| function != "indent") => {
            let fix = lines.span().map(|span| Fix::guess(Edit::wrap(span, format!("indent({width}, "), ")")));
            let help = format!("only the first line of this value is indented; wrap it in `indent({width}, …)`");
            finding.trail(lines).help(help).fix(fix)
        }
        Some((lines, Some(width))) => finding
            .trail(lines)
            .help(format!("this value's first line is indented by {width}, and so must the others be")),
        Some((lines, None)) => {
            finding.trail(lines).help("this value has several lines; put it in with `jsonencode()`, which makes one")
        }
        None if is_unrendered => finding.help("`file()` leaves `%{ }` as it is; read a template with `templatefile()`"),
        None => finding.help(
            "check the indentation, and quote a value that starts with `*`, `{` or `@` or holds `: `; `yamlencode()` gets both right",
        ),
    }
}
