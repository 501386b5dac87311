use syntax::hcl::{Body, ExprKind};
use syntax::{NOT_UTF8, SourceFile, Span, SyntaxError};

use super::debris;
use super::indentation::misaligned_closer;
use crate::prelude::*;

rule! {
    /// A file that the run certainly loads does not parse.
    ///
    /// Each top-level block of a Terraform file gets its first error, and the other blocks are checked as usual. A name
    /// that stands in a broken block is taken as declared and unknown. Of any other file, only the first error is shown.
    ///
    /// A character that is not saved as UTF-8, in a string or in what `file` or `templatefile` reads, is a warning. It
    /// looks the same as one that an earlier conversion lost, which is valid.
    id: "syntax-error",
    severity: Error,
    fails_at: Validate,
    real_errors: [
        "Unclosed configuration block",
        "Invalid multi-line string",
        "Unterminated template string",
        "Argument or block definition required",
        "Missing newline after argument",
        "Invalid character encoding",
        "Expected the start of an expression",
        "Missing item separator",
        "Missing attribute separator",
        "Missing argument separator",
        "Missing key/value separator",
        "Invalid block definition",
        "Invalid single-argument block definition",
        "Invalid 'for' expression",
        "Invalid escape sequence",
        "Unbalanced parentheses",
        "Missing false expression in conditional",
        "Attribute redefined",
        "Argument names must not be quoted",
        "An attribute name is required after a dot",
        "Single quotes are not valid",
        "This character is not used within the language",
        "Syntax Error while loading YAML",
        "YAML parsing failed",
        "We were unable to read either as JSON nor YAML",
        "Unexpected end of template",
        "Missing close bracket on index",
    ],
    check: Project(check),
    example: r#"
  locals {
-   region = "europe-west1
+   region = "europe-west1"
  }
"#,
    tests: [
        r#"
= group_vars/databases.yml
- port: port: 5432
+ port: 5432
"#,
        r#"
  variable "region" {
-   default = "europe-west1
+   default = "europe-west1"
  }
  output "region" {
    value = var.region
  }
"#,
        r#"
- ```hcl
  locals {
-   ...
    usage = <<-END
      ```
      ...
    END
  }
- ```
"#,
        "
  locals {
- \u{a0}\u{a0}city =\u{a0}\"New\u{a0}York\"
+   city = \"New\u{a0}York\"
  }
",
        r#"
= site.yml
  - hosts: localhost
    tasks:
      - debug: { msg: hello }
-     ...
"#,
        r#"
  output "region" {
    value = local.region
  }
= locals.tf
  locals {
-   region = [
+   region = []
  }
"#,
        r#"
  variable "region" {}
= terraform.tfvars
- region = = "europe-west1"
+ region = "europe-west1"
"#,
        "
  variable \"city\" {
-   default = \"Z\u{fffd}rich\"
+   default = \"Zürich\" # Z\u{fffd}rich
  }
",
    ],
}

fn check(project: &Project, cx: &mut Context) {
    cx.report_problems(&in_terraform);
    for error in project.ansible.unparsed.iter().filter(|error| !error.is_limit) {
        cx.report(in_words(error, cx).real_error("Syntax Error while loading YAML"));
    }
    for error in &project.ansible.perhaps_unparsed {
        cx.report(in_words(error, cx).real_error("Syntax Error while loading YAML").at_most(Severity::Warning));
    }
    let code = project.terraform.root.iter().flat_map(|root| &root.module().files);
    let files = code.chain(&project.terraform.var_files).filter(|file| file.is_lossy && file.is_hcl());
    let in_strings = files.filter_map(|file| lost_character(&*project.sources.body(file).ok()?, file));
    let read = project.terraform.lossy_reads.iter().map(|span| (*span, "a character in this file"));
    for (span, what) in in_strings.map(|span| (span, "this character")).chain(read) {
        let finding = Finding::new(span, Message::from(what) + " is not saved as UTF-8, or was lost in a conversion");
        let finding = finding.help("write it anew, and save the file as UTF-8");
        cx.report(finding.real_error("Invalid character encoding").at_most(Severity::Warning));
    }
}

/// One in a string. Terraform takes any bytes in a comment.
fn lost_character(body: &Body, file: &SourceFile) -> Option<Span> {
    let mut found = None;
    for attribute in &body.attributes {
        attribute.value.walk(&mut |expr, _| {
            if found.is_none() && matches!(expr.kind, ExprKind::String(_) | ExprKind::Template(_)) {
                found = file.text[expr.span.bytes()].find(NOT_UTF8).map(|at| expr.span.start as usize + at);
            }
        });
    }
    let own = found.map(|at| Span::new(file.id, at..at + NOT_UTF8.len_utf8()));
    own.or_else(|| body.blocks.iter().find_map(|block| lost_character(&block.body, file)))
}

fn in_terraform(problem: &Problem, cx: &Context) -> Option<Finding> {
    match &problem.fault {
        Fault::Syntax(_) if is_flattened_link(&cx.project.sources.file(problem.span.file).text) => Some(
            Finding::new(problem.span, "the file holds only a path, as a symbolic link does once it is saved as text")
                .help("make it a link again; on Windows, git needs `core.symlinks = true` to check links out")
                .real_error("Argument or block definition required"),
        ),
        Fault::Syntax(error) => {
            let (file, finding) = (cx.project.sources.file(error.span.file), in_words(error, cx));
            let is_at_brace = file.text.get(error.span.start as usize..).is_some_and(|it| it.starts_with(['{', '}']));
            let closer = is_at_brace.then(|| misaligned_closer(&file)).flatten().filter(|it| !it.overlaps(error.span));
            let label = "this is not indented like the line that it closes";
            Some(closer.into_iter().fold(finding, |it, span| it.related(span, label)).real_error(error.real_error))
        }
        Fault::NotText => Some(
            Finding::new(problem.span, "the file is not UTF-8")
                .help("save it as UTF-8; Windows PowerShell's `>` writes UTF-16")
                .real_error("Invalid character encoding"),
        ),
        _ => None,
    }
}

fn in_words(error: &SyntaxError, cx: &Context) -> Finding {
    let of_debris = debris::behind_error(&cx.project.sources.file(error.span.file), error.span);
    of_debris.unwrap_or_else(|| Finding::new(error.span, Message::words(&error.message)))
}

fn is_flattened_link(text: &str) -> bool {
    let text = text.trim_end();
    text.contains('/') && !text.contains(char::is_whitespace) && (text.ends_with(".tf") || text.ends_with(".tfvars"))
}
