use syntax::Span;
use terraform::functions;

use crate::prelude::*;

rule! {
    /// A call names a function that neither Terraform nor OpenTofu has.
    ///
    /// A name far from every known one gives a warning, since a newer release may have added it.
    id: "function-unknown",
    severity: Error,
    fails_at: Validate,
    real_errors: ["There is no function named", "Call to unknown function"],
    check: Problem(check),
    example: r#"
  locals {
-   ca = base64decod("Y2E=")
+   ca = base64decode("Y2E=")
?   ca = provider::acme::decode(var.unknown)
  }
"#,
}

const OF_PROVIDERS: [(&str, &[&str]); 6] = [
    ("aws", &["arn_build", "arn_parse", "trim_iam_role_path"]),
    ("azurerm", &["normalise_resource_id", "parse_resource_id"]),
    (
        "google",
        &["location_from_id", "name_from_id", "project_from_id", "region_from_id", "region_from_zone", "zone_from_id"],
    ),
    ("kubernetes", &["manifest_decode", "manifest_decode_multi", "manifest_encode"]),
    ("terraform", &["decode_tfvars", "encode_expr", "encode_tfvars"]),
    ("time", &["rfc3339_parse"]),
];

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::FunctionUnknown { name } = &problem.fault else { return None };
    if let Some((provider, _)) = OF_PROVIDERS.iter().find(|(_, functions)| functions.contains(&&**name)) {
        let finding = Finding::new(problem.span, message!("`{}` is a provider's function", Public(name)));
        let name_span = Span { end: problem.span.start + name.len() as u32, ..problem.span };
        return Some(finding.meant(name_span, Some(format!("provider::{provider}::{name}"))));
    }
    let plain = name.to_lowercase().replace('_', "");
    let meant = functions::names().find(|known| plain == *known).or_else(|| nearest(&plain, functions::names()));
    let name_span = Span { end: problem.span.start + name.len() as u32, ..problem.span };
    let fix = meant.filter(|_| cx.text(name_span) == **name).map(|meant| Fix::guess([Edit::replace(name_span, meant)]));
    let finding = Finding::new(problem.span, format!("there is no function `{name}`")).warning_unless(meant.is_some());
    Some(finding.maybe_help(meant.map(|meant| format!("did you mean `{meant}`?"))).fix(fix))
}
