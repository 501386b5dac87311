service = "Projects, services and identity federation"

# What people write for a service, and its name in APIs and roles.
fact "google_service_names" {
  value = {
    artifactsregistry = "artifactregistry", cloudrun = "run", cloudstorage = "storage", functions = "cloudfunctions", gcs = "storage", gke = "container",
    kms               = "cloudkms", kubernetes = "container", resourcemanager = "cloudresourcemanager", scheduler = "cloudscheduler", secrets = "secretmanager",
    secretsmanager    = "secretmanager", cloudsql = "sqladmin", sql = "sqladmin", clouddns = "dns", cloudpubsub = "pubsub", computeengine = "compute",
    filestore         = "file", tasks = "cloudtasks", billing = "cloudbilling", cloudlogging = "logging",
  }
}

rule "google-service-unknown" {
  summary = "An API is enabled under a name that it does not have."
  on      = ["google_project_service.service", "google_project_service_identity.service"]
  let {
    right = fact.google_service_names[trimsuffix(self, ".googleapis.com")]
  }
  at          = self
  real_errors = ["Not found or permission denied for service(s)", "SERVICE_CONFIG_NOT_FOUND_OR_PERMISSION_DENIED"]
  source      = "https://cloud.google.com/service-usage/docs/enable-disable"
  check {
    when    = is_set(self)
    require = strcontains(self, ".") && !matches(self, "[ /,A-Z]") && nearest(regex("[^.]+[.][^.]+$", self), ["googleapis.com"]) == null
    message = "${self} is no name of a service"
    help    = "write it as in \"container.googleapis.com\""
  }
  check {
    when           = endswith(self, ".googleapis.com")
    require        = right == null
    message        = "Google has no service ${self}"
    help           = "write \"${plain(right)}.googleapis.com\""
    warning_unless = false
  }
  example = <<-EOT
    resource "google_project_service" "gke" {
  -   service = "container.googleapi.com"
  +   service = "container.googleapis.com"
  ?   service = var.unknown
    }
  EOT
}

rule "google-parent-invalid" {
  summary = "A project, a folder or an organization is named in another form than the argument takes."
  at      = self
  source  = ["https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_folder", "https://registry.terraform.io/providers/hashicorp/google/latest/docs/resources/google_project"]
  check {
    on      = ["google_folder.parent", "google_tags_tag_key.parent", "google_org_policy_policy.parent"]
    require = !matches(google_form(self), "^[0-9]+$|^(folders|organizations|projects)/(folders|organizations|projects)/")
    message = "a parent is written as in \"organizations/123\" or \"folders/123\", and ${self} is not"
  }
  check {
    on      = ["google_project.org_id", "google_organization_iam_*.org_id"]
    require = !matches(google_form(self), "^organizations/")
    message = "`org_id` takes the bare number"
  }
  check {
    on = [
      "google_compute_*.project", "google_container_*.project", "google_sql_*.project", "google_service_account.project",
      "google_storage_bucket.project", "google_bigquery_dataset.project", "google_cloud_run_service.project",
    ]
    # These cut the prefix off.
    when    = !matches(type(resource), "_iam_|_firewall_policy|_shared_vpc_|_project_")
    require = !startswith(google_form(self), "projects/")
    message = "`project` takes a bare project id, and ${self} starts with \"projects/\""
    fix {
      attribute = attribute(self) == null ? unknown : "project_id"
    }
  }
  check {
    on      = "google_*.project"
    when    = attribute(self) == "google_project.name"
    require = self == linked(self).project_id
    message = "this is the project's display name, and not its id"
    fix {
      attribute = "project_id"
    }
  }
  example = <<-EOT
    resource "google_project" "shop" {}
    resource "google_compute_network" "main" {
  -   project = google_project.shop.id
  +   project = google_project.shop.project_id
  ?   project = var.unknown
    }
  EOT
}

rule "google-custom-role-permission" {
  summary     = "A custom role lists what is no permission, or one that a project's role cannot have."
  on          = "google_*_iam_custom_role.permissions"
  at          = self
  real_errors = "Permission … is not valid"
  source      = "https://github.com/terraform-google-modules/terraform-google-iam/issues/158"
  check {
    require = matches(self, "^[-A-Za-z0-9]+[.][-A-Za-z0-9_./]+[.][A-Za-z0-9_]+$") && !startswith(self, "roles/")
    message = "${self} is no permission"
    help    = "list each as in \"storage.objects.get\", without roles or wildcards"
  }
  check {
    on             = "google_project_iam_custom_role.permissions"
    require        = !matches(self, "^resourcemanager[.](projects[.](list|create)$|(folders|organizations)[.])")
    message        = "${self} applies above projects, so a project's role cannot have it"
    warning_unless = startswith(self, "resourcemanager.projects.")
  }
  example = <<-EOT
    resource "google_project_iam_custom_role" "reader" {
  -   permissions = ["resourcemanager.projects.get", "resourcemanager.projects.list"]
  +   permissions = ["resourcemanager.projects.get"]
  ?   permissions = [var.unknown]
    }
  EOT
}

rule "google-identity-provider-invalid" {
  summary        = "A workload identity provider lacks its subject, or the condition that its issuer needs."
  on             = "google_iam_workload_identity_pool_provider"
  first_run_only = true
  source         = ["https://github.com/chainguard-dev/terraform-infra-common/pull/672", "https://cloud.google.com/iam/docs/reference/rest/v1/projects.locations.workloadIdentityPools.providers"]
  check {
    when        = matches(self.oidc.issuer_uri, "^https://(token[.]actions[.]githubusercontent[.]com|gitlab[.]com|app[.]terraform[.]io)/?$")
    require     = is_set(self.attribute_condition)
    at          = self.oidc.issuer_uri
    message     = "all its customers share this issuer, so a new provider needs an `attribute_condition`"
    help        = "restrict it to your own, as in \"assertion.repository_owner == 'example'\""
    real_errors = "The attribute condition must reference one of the provider's claims"
    # Those from before 2024 live on without one.
    warning_unless = false
  }
  check {
    when    = is_set(self.oidc)
    require = self.attribute_mapping["google.subject"] != null
    at      = self.attribute_mapping
    message = "`attribute_mapping` needs the key \"google.subject\""
  }
  check {
    each    = self.attribute_mapping
    require = matches(each.key, "^(google[.][a-z_]+|attribute[.][a-z0-9_]+)$")
    at      = each.value
    message = "${each.key} is no key: write \"attribute.\" and lower-case letters, digits and underscores"
  }
  check {
    each           = regexall("(?:^|[^.\\w'\"])(attribute[.][a-z0-9_]+)", self.attribute_condition)
    when           = is_set(self.oidc)
    require        = self.attribute_mapping[each.value[0]] != null
    at             = self.attribute_condition
    message        = "the condition reads ${each.value[0]}, which `attribute_mapping` lacks"
    real_errors    = "The attribute condition must reference one of the provider's claims"
    warning_unless = false
  }
  example = <<-EOT
    resource "google_iam_workload_identity_pool_provider" "ci" {
  -   attribute_mapping = { "attribute.repository" = "assertion.repository" }
  +   attribute_mapping = { "google.subject" = "assertion.sub" }
  ?   attribute_mapping = var.unknown
      oidc { issuer_uri = "https://ci.example.com" }
    }
  EOT
}

rule "google-service-agent-member" {
  summary  = "One of Google's own service accounts is named by the project's id, where its number belongs."
  severity = "warning"
  on       = "member.google"
  let { form = google_form(self) }
  when        = matches(form, "^serviceAccount:(service-[^@]*@(gcp-sa-|gs-project-accounts|compute-system|container-engine-robot|serverless-robot)|[^@]*(-compute@developer|@cloudbuild|@cloudservices)[.]gserviceaccount)")
  require     = matches(form, "^serviceAccount:(service-(agent-manager|(org|folder|project)-[0-9]+|[a-z]?[0-9]+)|[0-9]+(-compute)?)@")
  at          = self
  message     = "the address in ${self} needs the project's number"
  help        = "take `number` from the data source `google_project`"
  real_errors = "Service account service-… does not exist"
  source      = "https://cloud.google.com/iam/docs/service-agents"
  example     = <<-EOT
    resource "google_kms_crypto_key_iam_member" "storage" {
  -   member = "serviceAccount:service-shop-prod@gs-project-accounts.iam.gserviceaccount.com"
  +   member = "serviceAccount:service-123456789012@gs-project-accounts.iam.gserviceaccount.com"
  ?   member = "serviceAccount:service-${var.unknown}@gs-project-accounts.iam.gserviceaccount.com"
    }
  EOT
}

rule "google-federated-member" {
  summary = "A federated member names its project by id, names a provider, or has the wrong kind."
  on      = "member.google"
  let {
    form = google_form(self)
  }
  when        = matches(form, "^principal(Set)?://iam[.]googleapis[.]com/")
  at          = self
  real_errors = ["Identity Pool does not exist", "is of an unknown type"]
  source      = "https://cloud.google.com/iam/docs/principal-identifiers"
  check {
    require = !matches(form, "googleapis[.]com/projects/[a-z]")
    message = "a federated member names its project by number, not by id"
    help    = "use the pool's `name`, or the project's `number`"
  }
  check {
    require = !(startswith(form, "principal:") && matches(form, "workloadIdentityPools/[^/]+/(attribute[.]|group/|[*]$)")) && !(startswith(form, "principalSet:") && matches(form, "workloadIdentityPools/[^/]+/subject/"))
    message = "a subject is a \"principal://\", and an attribute or a group is a \"principalSet://\""
  }
  check {
    require = !matches(form, "workloadIdentityPools/[^/]+/providers/")
    message = "a federated member names the pool, not its provider"
  }
  example = <<-EOT
    resource "google_iam_workload_identity_pool" "ci" {}
    resource "google_service_account_iam_member" "deploy" {
  -   member = "principalSet://iam.googleapis.com/${google_iam_workload_identity_pool.ci.id}/*"
  +   member = "principalSet://iam.googleapis.com/${google_iam_workload_identity_pool.ci.name}/*"
  ?   member = "principalSet://iam.googleapis.com/${var.unknown}/*"
    }
  EOT
}
