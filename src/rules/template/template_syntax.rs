use syntax::Span;

use crate::prelude::*;

rule! {
    /// A template does not parse, most often because `${…}` or `%{…}` was meant for another program.
    ///
    /// `templatefile()` reads every `${` and `%{`, in comments too. Write `$${` and `%%{` for a shell's
    /// `${NAME:-default}` or curl's `%{http_code}`. A file without placeholders of Terraform's is better read by `file()`.
    id: "template-syntax",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Extra characters after interpolation expression", "is not a valid template control keyword"],
    check: Problem(check),
    example: r#"
  output "script" {
    value = templatefile("start.sh.tftpl", { port = 8080 })
  }
= start.sh.tftpl
- exec server --port ${port} --log ${LOG_LEVEL:-info}
+ exec server --port ${port} --log $${LOG_LEVEL:-info}
"#,
    tests: [
        r#"
  output "script" {
    value = templatefile("probe.sh", { port = var.unknown })
  }
= probe.sh
- curl -w '%{http_code}' localhost:${port}
+ curl -w '%%{http_code}' localhost:${port}
"#,
        r#"
  output "script" {
    value = [file("probe.sh"), templatefile(var.unknown, {})]
  }
= probe.sh
  curl -w '%{http_code}' ${HOST:-localhost}
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::TemplateSyntax { error, call } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, format!("the template does not parse: {}", error.message));
    let finding = finding.related(*call, "it is read as a template here");
    Some(match foreign_placeholder(problem.span, cx) {
        Some((start, sigil)) => finding
            .help(format!("if this is meant for another program, write `{sigil}{sigil}{{`"))
            .fix(Fix::guess([Edit::replace(start, sigil)])),
        None => finding,
    })
}

/// The start of the last `${` or `%{` on the line that opens at or before the error, unless it is meant as a directive.
fn foreign_placeholder(error: Span, cx: &Context) -> Option<(Span, char)> {
    let file = cx.project.sources.file(error.file);
    let line_start = file.text.get(..error.start as usize)?.rfind('\n').map_or(0, |newline| newline + 1);
    let line = file.text[line_start..].lines().next()?;
    let openings = line.match_indices("${").chain(line.match_indices("%{"));
    let (offset, opening) = openings.filter(|(offset, _)| line_start + offset <= error.start as usize).max()?;
    let word = line[offset + 2..].trim_start_matches(['~', ' ']).split(|c: char| !c.is_alphanumeric()).next()?;
    let is_directive = opening == "%{"
        && matches!(word, "if" | "else" | "endif" | "for" | "endfor" | "end" | "elif" | "elseif" | "foreach");
    let start = Span::new(error.file, line_start + offset..line_start + offset);
    (!is_directive).then_some((start, opening.chars().next()?))
}
