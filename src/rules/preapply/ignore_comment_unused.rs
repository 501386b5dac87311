use crate::ignore::{Ignore, VERB};
use crate::prelude::*;

rule! {
    /// An ignore comment silences nothing: it is misspelt, or its fault is gone.
    ///
    /// A misspelt comment lets through the finding that it was meant for, and a stale one would hide the next real
    /// fault in its place.
    id: "ignore-comment-unused",
    severity: Warning,
    fails_at: Validate,
    real_errors: [],
    check: IdleIgnore(check),
    example: r#"
  resource "terraform_data" "team" {
-   # preapply:ignore for-each-type the list comes from another tool
    for_each = toset(["web", "batch"])
  }
"#,
    tests: [
        r#"
- locals {} # preapply:ignore
+ locals {}
"#,
        r#"
- locals {} # preapply:ignore no-such-rule
+ locals {}
"#,
    ],
}

fn check(ignore: &Ignore, cx: &Context) -> Option<Finding> {
    let (verb, rule) = (cx.text(ignore.verb), cx.text(ignore.rule));
    if verb != VERB {
        let finding = Finding::new(ignore.verb, format!("`preapply:{verb}` means nothing to preapply"));
        return Some(
            finding.help(format!("write `preapply:{VERB}`")).fix(Fix::guess([Edit::replace(ignore.verb, VERB)])),
        );
    }
    if rule.is_empty() {
        let finding = Finding::new(ignore.verb, "this ignore comment names no rule");
        return Some(finding.help("write `preapply:ignore RULE reason`"));
    }
    let library = crate::Library::of(cx.project.options).unwrap_or_default();
    let mut ids: Vec<&str> = crate::ids();
    ids.extend(library.own_rules().map(|(rule, _)| &*rule.id));
    if !ids.contains(&&*rule) {
        return Some(
            Finding::new(ignore.rule, format!("this ignore comment names `{rule}`, which is no rule"))
                .help("`preapply rules` lists them")
                .suggest(&rule, ignore.rule, ids),
        );
    }
    (!ignore.may_be_needed).then(|| {
        Finding::new(ignore.rule, format!("`{rule}` finds nothing here to ignore"))
            .help("delete the comment")
            .fix(ignore.removal.map(|span| Fix::guess([Edit::replace(span, "")])))
    })
}
