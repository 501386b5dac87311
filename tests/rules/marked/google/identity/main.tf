terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

resource "google_project" "shop" {
  name       = "Shop"
  project_id = "shop-prod"
}

resource "google_project_iam_custom_role" "viewer" { role_id = "gcr.viewer" }

# finds google-service-unknown
resource "google_project_service" "faulty_1" { service = "cloudrun.googleapis.com" }

# finds google-service-unknown
resource "google_project_service" "faulty_2" { service = "compute" }

resource "google_project_service" "sound_1" { service = "run.googleapis.com" }

# finds google-parent-invalid
resource "google_folder" "faulty_3" { parent = "123456" }

# finds google-parent-invalid
resource "google_project" "faulty_4" { org_id = "organizations/123456" }

# finds google-parent-invalid
resource "google_pubsub_topic" "faulty_5" { project = google_project.shop.name }

# finds google-custom-role-permission
resource "google_organization_iam_custom_role" "faulty_6" { permissions = ["storage.objects.*"] }

# finds google-role-unlikely
resource "google_project_iam_member" "faulty_7" { role = "roles/cloudrun.invoker" }

# finds google-role-unlikely
resource "google_project_iam_member" "faulty_8" { role = "roles/compute.Admin" }

# finds google-role-unlikely
resource "google_project_iam_member" "faulty_9" { role = "roles/secretmanager.accessor" }

# finds google-role-unlikely
resource "google_project_iam_member" "faulty_10" { role = "roles/storage.objects.get" }

# finds google-role-unlikely
resource "google_project_iam_member" "faulty_11" { role = "roles/${google_project_iam_custom_role.viewer.role_id}" }

# finds google-role-unlikely
resource "google_pubsub_topic_iam_member" "faulty_12" { role = "roles/storage.objectViewer" }

resource "google_project_iam_member" "sound_2" { role = "roles/cloudkms.verifier" }

resource "google_project_iam_member" "sound_3" { role = "roles/cloudbuild.builds.builder" }

# finds google-identity-provider-invalid
resource "google_iam_workload_identity_pool_provider" "faulty_13" {
  attribute_mapping = { "google.subject" = "assertion.sub" }
  oidc { issuer_uri = "https://token.actions.githubusercontent.com" }
}

# finds google-identity-provider-invalid
resource "google_iam_workload_identity_pool_provider" "faulty_14" { attribute_mapping = { repository = "assertion.repository" } }

# finds google-identity-provider-invalid
resource "google_iam_workload_identity_pool_provider" "faulty_15" {
  attribute_mapping   = { "google.subject" = "assertion.sub" }
  attribute_condition = "attribute.repository == 'a/b'"
  oidc { issuer_uri = "https://ci.example.com" }
}

# finds google-federated-member
resource "google_project_iam_member" "faulty_16" { member = "principal://iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/attribute.repository/a/b" }

# finds google-federated-member
resource "google_project_iam_member" "faulty_17" { member = "principalSet://iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/github/*" }

# finds google-service-agent-member
resource "google_project_iam_member" "faulty_18" { member = "serviceAccount:${google_project.shop.project_id}@cloudbuild.gserviceaccount.com" }

resource "google_project_iam_member" "sound_4" { member = "serviceAccount:${google_project.shop.number}-compute@developer.gserviceaccount.com" }

resource "google_storage_bucket_iam_policy" "sound_5" {
  bucket      = "logs"
  policy_data = jsonencode({ bindings = [{ role = "roles/storage.admin", members = ["group:a@example.com"] }] })
}

resource "google_storage_bucket_iam_member" "sound_6" {
  bucket = "logs"
  role   = "roles/storage.admin"
  member = "group:a@example.com"
}

# finds google-iam-undone
resource "google_storage_bucket_iam_policy" "faulty_19" {
  bucket      = "exports"
  policy_data = jsonencode({ bindings = [] })
}

resource "google_storage_bucket_iam_member" "sound_7" {
  bucket = "exports"
  role   = "roles/storage.admin"
  member = "group:a@example.com"
}
