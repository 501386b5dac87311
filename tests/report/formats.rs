use options::Format;
use serde_json::{Value, json};

use crate::{FAULTY, FORMATS, MENDED, check};

fn parsed(text: &str, format: Format) -> Value {
    serde_json::from_str(&check(&[("main.tf", text)]).render(format, false)).unwrap()
}

#[test]
fn text_shows_the_excerpt_the_trail_and_the_remedy() {
    let text = "locals {\n  teams = [\"web\"]\n}\n\n".to_string() + &FAULTY.replace("[\"web\"]", "local.teams");
    let expected = r#"error[for-each-type]: `for_each` takes a map or a set of strings, and this is a tuple
 --> main.tf:6:14
  |
2 |   teams = ["web"]
  |           ------- ["web"] is written here
...
6 |   for_each = local.teams
  |              ^^^^^^^^^^^
  |
  = note: fails at validate with an error like: must be a map, or set of strings
  = help: wrap it in `toset()`
  = help: `--fix` mends this

`--fix` mends 1 fault.
1 error. Checked 1 root, 1 resource in 1 file.
"#;
    assert_eq!(check(&[("main.tf", &text)]).render(Format::Text, false), expected);
}

#[test]
fn a_clean_run_says_what_it_checked() {
    let rendered = check(&[("main.tf", MENDED)]).render(Format::Text, false);
    assert_eq!(rendered, "No faults found. Checked 1 root, 1 resource in 1 file.\n");
}

#[test]
fn colour_comes_on_request() {
    let report = check(&[("main.tf", FAULTY)]);
    assert_eq!([true, false].map(|color| report.render(Format::Text, color).contains('\x1b')), [true, false]);
}

#[test]
fn each_format_counts_columns_in_its_own_unit() {
    let text = FAULTY.replace("for_each", "/*é😀*/ for_each");
    assert_eq!(parsed(&text, Format::Json)["diagnostics"][0]["range"]["start"], json!({ "line": 2, "column": 22 }));
    let result = &parsed(&text, Format::Sarif)["runs"][0]["results"][0];
    assert_eq!(result["locations"][0]["physicalLocation"]["region"]["startColumn"], 22);
    assert_eq!(parsed(&text, Format::Rdjson)["diagnostics"][0]["location"]["range"]["start"]["column"], 25);
}

#[test]
fn a_suggestion_for_reviewdog_is_the_whole_fix() {
    let range = json!({ "start": { "line": 2, "column": 14 }, "end": { "line": 2, "column": 21 } });
    let expected = json!([{ "range": range, "text": "toset([\"web\"])" }]);
    assert_eq!(parsed(FAULTY, Format::Rdjson)["diagnostics"][0]["suggestions"], expected);
}

#[test]
fn gitlab_gets_every_field_that_it_requires() {
    let issue = &parsed(FAULTY, Format::Gitlab)[0];
    assert_eq!(issue["location"], json!({ "path": "main.tf", "lines": { "begin": 2, "end": 2 } }));
    assert!(["description", "check_name", "fingerprint", "severity"].iter().all(|key| issue[key].is_string()));
}

#[test]
fn github_gets_errors_first_and_one_line_for_each() {
    let unused = "# preapply:ignore for-each-type\n";
    let rendered = check(&[("a/main.tf", unused), ("b,c:%/main.tf", FAULTY)]).render(Format::Github, false);
    let lines: Vec<_> = rendered.lines().collect();
    assert!(
        lines[0]
            .starts_with("::error file=b%2Cc%3A%25/main.tf,line=2,endLine=2,col=14,endColumn=21,title=for-each-type::")
    );
    assert!(lines[1].starts_with("::warning file=a/main.tf,") && lines.len() == 3, "{rendered}");
}

#[test]
fn nothing_from_a_file_controls_the_terminal() {
    let controls = "\x1b[2J\x07\u{9b}\u{202e}";
    let text = FAULTY.replace("]\n", &format!("] # {controls}\n")).replace("team", "te\u{202e}am");
    let report = check(&[(&format!("{controls}\r/main.tf"), &text)]);
    assert!(!report.diagnostics.is_empty());
    for format in FORMATS {
        assert!(!report.render(format, false).contains(['\x1b', '\x07', '\r', '\u{9b}', '\u{202e}']), "{format:?}");
    }
}

#[test]
fn markdown_keeps_a_file_s_text_inside_its_fence() {
    let rendered = check(&[("main.tf", &FAULTY.replace("]\n", "] # ```` <img>\n"))]).render(Format::Markdown, false);
    let parts: Vec<_> = rendered.split("\n`````").collect();
    assert!(parts.len() == 3 && parts[1].contains("<img>"), "{rendered}");
}

#[test]
fn markdown_fits_a_step_summary() {
    let mut report = check(&[("main.tf", FAULTY)]);
    let mut lines_with = |count| {
        report.diagnostics.resize(count, report.diagnostics[0].clone());
        let rendered = report.render(Format::Markdown, false);
        assert!(rendered.len() <= 1024 * 1024);
        (rendered.matches("error[for-each-type]").count(), rendered.contains("more do not fit"))
    };
    assert_eq!(lines_with(7_000), (7_000, false));
    assert!(lines_with(12_000).1);
}

#[test]
fn a_very_long_line_is_cut() {
    let text = FAULTY.replace("  for_each", &format!("  /* {} */ for_each", "é".repeat(100_000)));
    let rendered = check(&[("main.tf", &text)]).render(Format::Text, false);
    assert!(rendered.len() < 2_000 && rendered.contains("[\"web\"]"), "{rendered}");
}
