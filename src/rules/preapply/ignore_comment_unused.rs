use syntax::path;
use terraform::Root;

use crate::ignore::{Ignore, VERB};
use crate::prelude::*;

rule! {
    /// An ignore comment silences nothing: it is misspelt, or its fault is gone.
    ///
    /// A misspelt comment lets through the finding that it was meant for, and a stale one would hide the next real
    /// fault in its place. A stale one in a module or a role is reported only when all that use its file are checked.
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
    let Project { sources, options, .. } = cx.project;
    let (verb, rule) = (cx.text(ignore.verb), cx.text(ignore.rule));
    let file = sources.file(ignore.verb.file);
    if !options.is_targeted(&file.path) {
        return None;
    }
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
    let ids = crate::ids();
    if !ids.contains(&&*rule) {
        return Some(
            Finding::new(ignore.rule, format!("this ignore comment names `{rule}`, which is no rule"))
                .help("`preapply rules` lists them")
                .suggest(&rule, ignore.rule, ids),
        );
    }
    // What does not parse has not been checked, so its comments may yet be needed.
    let has_unparsed_file = cx.project.terraform.problems.iter().any(|each| matches!(each.fault, Fault::Syntax(_)));
    let is_of_root = |root: &Root| !root.is_partial && root.module().folder == path::parent(&file.path);
    let has_seen_all_users = options.is_targeted(".")
        || options.targets.contains(&file.path)
        || cx.project.terraform.roots.iter().any(is_of_root);
    (has_seen_all_users && !has_unparsed_file).then(|| {
        Finding::new(ignore.rule, format!("`{rule}` finds nothing here to ignore"))
            .help("delete the comment")
            .fix(ignore.removal.map(|span| Fix::guess([Edit::replace(span, "")])))
    })
}
