use crate::network::prelude::*;

rule! {
    /// A GKE cluster is given a user name or password.
    ///
    /// GKE dropped basic authentication with version 1.19, although the examples of Ansible's module still show it.
    id: "gke-basic-auth",
    severity: Error,
    fails_at: Apply,
    real_errors: ["Basic authentication was removed"],
    check: Deployment(check),
    example: r#"
= site.yml
  - hosts: localhost
    tasks:
      - google.cloud.gcp_container_cluster:
          name: orders
          location: europe-west1
          initial_node_count: 1
-         master_auth:
-           username: admin
?         master_auth:
?           username: "{{ user | default(omit) }}"
"#,
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        if let Some(credential) = gke.basic_auth.iter().find(|each| each.is_filled() == Some(true)) {
            let finding = cluster
                .site
                .finding_at(credential.key_span(), "GKE no longer takes a user name or password for a cluster");
            cx.report(finding.help("leave out `username` and `password`: clients sign in with their Google identity"));
        }
    }
}
