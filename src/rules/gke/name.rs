use model::NodePool;

use crate::network::prelude::*;

rule! {
    /// A GKE cluster or node pool has a name that GKE does not take.
    ///
    /// A name has at most 40 lower-case letters, digits and hyphens, starts with a letter and does not end in a
    /// hyphen. The provider appends 26 characters to a `name_prefix`, which leaves 14; from version 8 it is to
    /// leave 31.
    id: "gke-name",
    severity: Error,
    fails_at: Apply,
    real_errors: ["cannot be longer than 40 characters", "Node_pool.name must be less than 40 characters"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
-   name               = "Orders_EU"
+   name               = "orders-eu"
?   name               = "orders-${var.unknown}"
    initial_node_count = 1
  }
"#,
    tests: [
        r#"
  resource "google_container_node_pool" "general" {
-   name    = "general-purpose-nodes-for-orders-in-europe"
+   name    = "general-purpose-nodes-for-orders-in-euro"
    cluster = "orders"
  }
"#,
        r#"
  resource "google_container_node_pool" "general" {
-   name_prefix = "general-purpose-"
+   name_prefix = "general-"
    cluster     = "orders"
  }
"#,
    ],
}

const LONGEST: usize = 40;
const LONGEST_PREFIX: usize = 14;
const LONGEST_PREFIX_LATER: usize = 31;

fn check(deployment: &Deployment, cx: &mut Context) {
    let stage = if deployment.tool == Tool::Terraform { Stage::Plan } else { Stage::Apply };
    for (cluster, _) in deployment.gke_clusters() {
        if let Some(finding) = invalid(&cluster.site, "cluster", &cluster.name, cx) {
            cx.report(finding.fails_at(stage));
        }
    }
    for pool in deployment.node_pools.iter().filter(|pool| pool.cloud == Cloud::Google) {
        if let Some(finding) = invalid(&pool.site, "pool", &pool.name, cx).or_else(|| long_prefix(pool)) {
            cx.report(match finding.real_error.as_deref() {
                Some(_) => finding.without_real_error(),
                None => finding.real_error("Node_pool.name must be less than 40 characters"),
            });
        }
    }
}

fn invalid(site: &Site, what: &str, name: &Field, cx: &Context) -> Option<Finding> {
    let parts = Some(name.value.parts_if_unknown()).filter(|_| name.is_name())?;
    let with_unknowns_as =
        |filler: &str| parts.iter().map(|part| part.to_text().unwrap_or(filler.into())).collect::<Vec<_>>().concat();
    let Some(fault) = misspelling(&with_unknowns_as("a")) else {
        let (length, at_least) = (with_unknowns_as("").len(), if name.is_unknown() { "at least " } else { "" });
        let message = format!("the {what} name {name} has {at_least}{length} characters, and {LONGEST} are allowed");
        return (length > LONGEST).then(|| site.finding(name, message).help("shorten it"));
    };
    let mended = name.text().map(|text| text.to_ascii_lowercase().replace(['_', '.', ' '], "-"));
    let fix = mended
        .filter(|mended| misspelling(mended).is_none() && mended.len() <= LONGEST)
        .and_then(|mended| rewrite(name, mended, cx));
    let finding =
        site.finding(name, format!("the {what} name {name} {fault}")).real_error("can only contain lowercase letters");
    Some(finding.help("use lower-case letters, digits and inner hyphens").fix(fix))
}

fn misspelling(name: &str) -> Option<&'static str> {
    if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-') {
        Some("holds something other than lower-case letters, digits and hyphens")
    } else if !name.starts_with(|first: char| first.is_ascii_lowercase()) {
        Some("does not start with a letter")
    } else {
        name.ends_with('-').then_some("ends in a hyphen")
    }
}

fn long_prefix(pool: &NodePool) -> Option<Finding> {
    let length = pool.name_prefix.text().map(str::len).filter(|length| *length > LONGEST_PREFIX)?;
    let message =
        format!("the prefix {} has {length} characters, and {LONGEST_PREFIX} fit in a pool's name", pool.name_prefix);
    let finding = pool.site.finding(&pool.name_prefix, message).help("shorten it");
    Some(finding.warning_unless(!pool.may_take_long_prefix || length > LONGEST_PREFIX_LATER))
}
