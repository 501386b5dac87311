use syntax::hcl;
use value::Key;

use super::charts::{self, Writing};
use super::wording::{literal, set_name};
use crate::prelude::*;

rule! {
    /// The name of a `set` has an annotation, label or node selector whose dots are not escaped.
    ///
    /// Helm starts a new map at each dot, so `annotations.example.com/role` sets `com/role` in a map under `example`. A
    /// chart that uses `toYaml` then fails, and one that quotes writes an annotation `example: map[com/role:…]`. In a
    /// Terraform string a dot is escaped as `\\.`. The dot after `annotations` is a real step, and stays bare.
    id: "helm-set-name-dots",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "cannot unmarshal object into Go struct field",
        "Annotations: ReadString: expects \" or n, but found {",
    ],
    check: Deployment(check),
    example: r#"
  resource "helm_release" "controller" {
    name       = "aws-load-balancer-controller"
    repository = "https://aws.github.io/eks-charts"
    chart      = "aws-load-balancer-controller"
    values     = ["clusterName: shop"]
    set = [{
-     name  = "serviceAccount.annotations.eks.amazonaws.com/role-arn"
+     name  = "serviceAccount.annotations.eks\\.amazonaws\\.com/role-arn"
?     name  = var.unknown
      value = "arn:aws:iam::493027561184:role/load-balancer"
    }]
  }
"#,
    tests: [
        r#"
  terraform {
    required_providers {
      helm = { source = "hashicorp/helm", version = "~> 2.17" }
    }
  }
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
    set {
-     name  = "pools[0].nodeSelector\\.kubernetes\\.io/os"
+     name  = "pools[0].nodeSelector.kubernetes\\.io/os"
      value = "linux"
    }
  }
"#,
        r#"
  resource "helm_release" "web" {
    name  = "web"
    chart = "example/web"
    set = [
-     { name = "podLabels.\"app.kubernetes.io/part-of\"", value = "shop" },
+     { name = "podLabels.app\\.kubernetes\\.io/part-of", value = "shop" },
      { name = "labels.pod.team", value = "web" },
      { name = "labels.pod.example\\.com/team", value = "web" },
      { name = "annotations.labels\\.example\\.com/team", value = "web" },
    ]
  }
"#,
    ],
}

const KINDS: &[&str] = &["pod", "pods", "deployment", "statefulSet", "serviceAccount", "ingress", "common"];
const MAPS: &[&str] = &["annotations", "labels", "nodeselector"];

fn check(deployment: &Deployment, cx: &mut Context) {
    for release in &deployment.releases {
        for (set, assignments) in release.values.sets.iter().filter(|(set, _)| set.name.text().is_some()) {
            let Some(path) = assignments.first().map(|assignment| &assignment.path) else { continue };
            let Some((map, key)) = meant(path) else { continue };
            if charts::is_switched_on(release, &map) == Some(false) {
                continue;
            }
            let is_in_map = path.starts_with(&map);
            let is_refused = is_in_map
                && charts::writing(release, &map, &release.values.at(path).value, deployment) == Writing::Verbatim;
            let message = match is_in_map {
                true => format!("Helm splits `{key}` at its dots, and sets nested maps in place of that key"),
                false => format!("the dot before `{key}` is escaped, so this sets nothing in `{}`", set_name(&map)),
            };
            let mended = hcl::quote(&set_name(&[map, vec![Key::Name(key.into())]].concat()));
            let fix = literal(&set.name.value, cx).map(|span| Fix::safe([Edit::replace(span, &mended)]));
            let finding =
                release.site.finding(&set.name, message).help(format!("write the name as `{mended}`")).fix(fix);
            cx.report(if is_refused { finding } else { finding.at_most(Severity::Warning).fails_at(Stage::Runtime) });
        }
    }
}

/// The path of the map and the key in it that were meant, if Helm reads `path` otherwise.
fn meant(path: &[Key]) -> Option<(Vec<Key>, String)> {
    let is_map = |name: &str| MAPS.iter().any(|map| name.to_lowercase().ends_with(map));
    let start = path.iter().rposition(|key| matches!(key, Key::Index(_))).map_or(0, |index| index + 1);
    let names: Vec<&str> =
        path[start..].iter().filter_map(|key| if let Key::Name(name) = key { Some(&**name) } else { None }).collect();
    let slash = names.iter().position(|name| name.contains('/'))?;
    let (map, map_name, key) = match names[..slash].iter().rposition(|name| is_map(name)) {
        // As in `labels.pod.example\.com/team`: the key is escaped, and the chart has a map for each kind of object.
        Some(map) if map + 3 == names.len() && names[map + 2].contains('.') && KINDS.contains(&names[map + 1]) => {
            return None;
        }
        Some(map) if map + 2 == names.len() => return None,
        Some(map) => (map, names[map], names[map + 1..].join(".")),
        None => {
            let (map_name, key) = names[slash].split_once('.').filter(|(name, _)| is_map(name))?;
            (slash, map_name, [&[key], &names[slash + 1..]].concat().join("."))
        }
    };
    Some(([&path[..start + map], &[Key::Name(map_name.into())]].concat(), key.trim_matches(['"', '\'']).into()))
}
