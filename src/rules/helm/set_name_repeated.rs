use std::collections::HashMap;

use model::helm_values::Set;

use super::wording::set_name;
use crate::prelude::*;

rule! {
    /// A release has two `set` entries of one name, with different values.
    ///
    /// Only one of them counts, and the other was most likely meant for another key. Entries that are written in
    /// different files are taken as a default and its override.
    id: "helm-set-name-repeated",
    severity: Warning,
    fails_at: Runtime,
    real_errors: [],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
    set = [
      { name = "image.repository", value = "shop" },
-     { name = "image.repository", value = "v1.4" },
+     { name = "image.tag", value = "v1.4" },
?     { name = var.unknown, value = "v1.4" },
    ]
  }
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        let mut seen = HashMap::<String, &Set>::new();
        for (set, assignments) in release.values.sets.iter().filter(|(set, _)| set.name.text().is_some()) {
            let Some(earlier) = assignments.first().and_then(|first| seen.insert(set_name(&first.path), set)) else {
                continue;
            };
            let places = earlier.name.value.made_at().zip(set.name.value.made_at());
            let is_side_by_side = places.is_some_and(|(one, other)| one != other && one.file == other.file);
            if is_side_by_side && !earlier.value.value.is_same_as(&set.value.value) {
                let finding =
                    release.site.finding(&set.name, message!("{} is set twice, and only one value counts", set.name));
                cx.report(
                    finding.related(earlier.name.span, "it is also set here").help("remove or rename one of the two"),
                );
            }
        }
    }
}
