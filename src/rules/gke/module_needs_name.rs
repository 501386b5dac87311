use terraform::registry;

use crate::network::prelude::*;

rule! {
    /// The GKE module is given the id or link of a network or subnet, and takes a bare name.
    ///
    /// `terraform-google-modules/kubernetes-engine/google` pastes `network` and `subnetwork` into a path of its own.
    /// For a Shared VPC, give the host project as `network_project_id`.
    id: "gke-module-needs-name",
    severity: Error,
    fails_at: Apply,
    real_errors: [],
    check: Project(check),
    example: r#"
  resource "google_compute_network" "main" {
    name                    = "platform"
    auto_create_subnetworks = false
  }
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name          = "orders"
-   network       = google_compute_network.main.id
+   network       = google_compute_network.main.name
?   network       = var.unknown
    subnetwork    = "nodes"
    ip_range_pods = "pods"
  }
"#,
    tests: [
        r#"
  module "gke" {
    source     = "terraform-google-modules/kubernetes-engine/google"
    project_id = "larkspur"
    region     = "europe-west1"
    name          = "orders"
    network       = "platform"
-   subnetwork    = "projects/larkspur/regions/europe-west1/subnetworks/nodes"
+   subnetwork    = "nodes"
    ip_range_pods = "pods"
  }
"#,
    ],
}

fn check(project: &Project, cx: &mut Context) {
    for call in registry::calls_of(&project.terraform, "gke.tf") {
        for input in ["network", "subnetwork"] {
            let given = call.config.get(input);
            if is_path(&given) {
                let finding = call
                    .site
                    .finding(&given, format!("the module's `{input}` takes a bare name, and {given} is a path"));
                let fix = given.text().and_then(|path| rewrite(&given, path.rsplit('/').next()?, cx));
                let fix = fix.or_else(|| read_instead(&given, "name", cx));
                cx.report(finding.help("pass the name, not the id or the self link").fix(fix));
            }
        }
    }
}

fn is_path(given: &Field) -> bool {
    let is_read_as_path = given.value.references().iter().any(|read| {
        matches!(&*read.subject.type_name, "google_compute_network" | "google_compute_subnetwork")
            && matches!(&*read.attribute(), "id" | "self_link")
    });
    is_read_as_path || given.value.parts().iter().any(|part| part.as_str().is_some_and(|text| text.contains('/')))
}
