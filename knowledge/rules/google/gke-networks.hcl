service = "GKE networks"

rule "gcp-range-name-duplicate" {
  summary = "Two secondary ranges of one subnet have the same name."
  details = "A name must be unique within its subnet. Another subnet may use it again."

  on      = ["built.google_compute_subnetwork.secondary_ip_range", "built.gcp_compute_subnetwork.secondary_ip_ranges"]
  unique  = [resource, self.range_name]
  message = "the subnet has two secondary ranges named ${self.range_name}"
  help    = "give each range a name of its own"

  source = "https://cloud.google.com/compute/docs/reference/rest/v1/subnetworks"

  example = <<-EOT
    resource "google_compute_subnetwork" "nodes" {
      name          = "nodes"
      region        = "europe-west1"
      network       = "platform"
      ip_cidr_range = "10.10.0.0/20"
      secondary_ip_range {
        range_name    = "pods"
        ip_cidr_range = "10.20.0.0/16"
      }
      secondary_ip_range {
  -     range_name    = "pods"
  +     range_name    = "services"
  ?     range_name    = var.unknown
        ip_cidr_range = "10.30.0.0/20"
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "google_compute_subnetwork" "nodes" {
        count = var.unknown
        secondary_ip_range { range_name = "pods" }
    -   secondary_ip_range { range_name = "pods" }
      }
    EOT
    ,
  ]
}

rule "gke-cidr-and-range-name" {
  summary = "A cluster's Pod or Service range is given both as a CIDR block and by name."
  details = <<-EOT
    A block asks GKE to create the range, and a name picks one that exists. The API refuses both for one range.
    Terraform is stricter: either block conflicts with either name, even if it is an empty string, and the top-level
    `cluster_ipv4_cidr` conflicts with any `ip_allocation_policy`. What is not wanted must be `null`, or in Ansible
    `omit`. Pinning the collection does not help, since the error is the server's.
  EOT

  on = "built.google_container_cluster"
  let {
    policy     = self.ip_allocation_policy
    all_blocks = [policy.cluster_ipv4_cidr_block, policy.services_ipv4_cidr_block]
    all_names  = [policy.cluster_secondary_range_name, policy.services_secondary_range_name]
    blocks     = [for block in all_blocks : block if surely(block != null)]
    names      = [for name in all_names : name if surely(name != null)]
    is_twice   = length(blocks) > 0 && length(names) > 0
  }
  require = !is_twice
  at      = blocks[0]
  related = { "the name is given here" = names[0], "this block conflicts too" = blocks[1] }
  fix {
    when   = !surely(names[0] == "")
    remove = blocks
  }
  check {
    message = "the CIDR block ${blocks[0]} conflicts with the range name ${names[0]}"
    help    = "keep the names to use ranges of the subnet, or the blocks to have GKE create them; make the others null"
  }
  check {
    require = is_twice || self.cluster_ipv4_cidr == null || !is_set(policy)
    at      = self.cluster_ipv4_cidr
    message = "`cluster_ipv4_cidr`, ${self.cluster_ipv4_cidr}, conflicts with `ip_allocation_policy`"
    related = { "the policy is here" = policy[0] }
    help    = "give the Pod range within `ip_allocation_policy` only"
    fix {}
  }
  # The API reads an empty string as unset. A template that nothing here resolves may yet be empty, but only by luck.
  check {
    on = "built.gcp_container_cluster"
    let {
      is_top_level = !is_set(policy.cluster_ipv4_cidr_block)
      all_blocks   = [surely(is_top_level) ? self.cluster_ipv4_cidr : policy.cluster_ipv4_cidr_block, policy.services_ipv4_cidr_block]
      proven       = [for i in [0, 1] : i if surely(is_set(all_blocks[i]) && is_set(all_names[i]))]
      likely       = [for i in [0, 1] : i if alltrue([for it in [all_blocks[i], all_names[i]] : surely(it != null) && !surely(it == "")])]
      ranges       = length(proven) > 0 ? proven : likely
      blocks       = [for i in ranges : all_blocks[i]]
      names        = [for i in ranges : all_names[i]]
    }
    message = (
      length(proven) > 0
      ? "one range is given both as the CIDR block ${blocks[0]} and by the name ${names[0]}"
      : "one range is given both as a CIDR block and by name, which fails unless one of them is empty"
    )
    help = "keep the name to use a range of the subnet, or the block to have GKE create one; leave out the other"
    # No report shows the API's answer to the top-level `cluster_ipv4_cidr` beside a name.
    warning_unless = length(proven) > 0 && !(proven[0] == 0 && is_top_level)
    real_errors    = "cluster_secondary_range_name … cannot be specified at the same time"
  }

  fails_at    = "plan"
  real_errors = [
    "conflicts with ip_allocation_policy",
    "services_secondary_range_name … cannot be specified at the same time",
    "conflicts with cluster_ipv4_cidr",
    "_cidr… and … cannot be specified at the same time",
  ]
  source      = "https://github.com/hashicorp/terraform-provider-google/issues/20448"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      ip_allocation_policy {
  -     cluster_ipv4_cidr_block      = "10.20.0.0/16"
  ?     cluster_ipv4_cidr_block      = var.unknown
        cluster_secondary_range_name = "pods"
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "google_container_cluster" "main" {
        name               = "orders"
        location           = "europe-west1"
        initial_node_count = 1
        ip_allocation_policy {
    -     services_ipv4_cidr_block     = ""
    +     services_ipv4_cidr_block     = null
          cluster_secondary_range_name = "pods"
        }
      }
    EOT
    ,
    <<-EOT
      resource "google_container_cluster" "main" {
        name               = "orders"
        location           = "europe-west1"
        initial_node_count = 1
    -   cluster_ipv4_cidr  = "10.20.0.0/16"
        ip_allocation_policy {}
      }
    EOT
    ,
    <<-EOT
    = site.yml
      - hosts: localhost
        tasks:
          - gcp_container_cluster:
              name: orders
              location: europe-west1
              initial_node_count: 1
    -         cluster_ipv4_cidr: 10.20.0.0/16
    ?         cluster_ipv4_cidr: "{{ lookup('env', 'PODS') }}"
              ip_allocation_policy:
                use_ip_aliases: true
                cluster_secondary_range_name: "{{ pod_range }}"
    EOT
    ,
  ]
}

rule "gke-create-subnetwork-conflict" {
  summary = "A GKE cluster both names a subnet and asks for a new one."
  details = "`create_subnetwork` has GKE make the subnet, under the name in `subnetwork_name`."

  on      = "built.gcp_container_cluster"
  require = !(self.ip_allocation_policy.create_subnetwork && is_set(self.subnetwork))
  message = "the cluster asks for a new subnet, and also names the subnet ${self.subnetwork}"
  related = { "the subnet is named here" = self.subnetwork }
  help    = "turn `create_subnetwork` off, or leave out `subnetwork`"
  fix { value = false }

  source = "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/projects.locations.clusters"

  example = <<-EOT
  = site.yml
    - hosts: localhost
      tasks:
        - google.cloud.gcp_container_cluster:
            name: orders
            location: europe-west1
            initial_node_count: 1
            subnetwork: nodes
            ip_allocation_policy:
              use_ip_aliases: true
  -           create_subnetwork: true
  +           create_subnetwork: false
  ?           create_subnetwork: "{{ is_new }}"
  EOT
}

function "gke_datapath" {
  params = ["cluster"]
  result = default(cluster.datapath_provider, cluster.network_config.datapath_provider)
}

rule "gke-dataplane-v2-network-policy" {
  summary = "A GKE cluster turns on Calico's network policy beside Dataplane V2."
  details = "Dataplane V2 enforces network policies by itself, and always."

  on      = "gke.cluster"
  when    = gke_datapath(self) == "ADVANCED_DATAPATH"
  require = !self.network_policy.enabled
  message = "network policy cannot be turned on for a cluster with Dataplane V2"
  related = { "Dataplane V2 is chosen here" = gke_datapath(self) }
  help    = "turn `network_policy` off: policies are enforced all the same"
  fix { value = false }

  real_errors = "Enabling NetworkPolicy for clusters with DatapathProvider=ADVANCED_DATAPATH is not allowed"
  source      = "https://github.com/hashicorp/terraform-provider-google/issues/11334"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      datapath_provider  = "ADVANCED_DATAPATH"
  -   network_policy { enabled = true }
  +   network_policy { enabled = false }
  ?   network_policy { enabled = var.unknown }
    }
  EOT
}

rule "gke-dual-stack-needs-dataplane-v2" {
  summary = "A Standard GKE cluster is dual-stack without Dataplane V2."
  details = "Only Dataplane V2 routes IPv6. Autopilot always has it."

  on = "gke.cluster"
  let { datapath = gke_datapath(self) }
  when    = self.ip_allocation_policy.stack_type == "IPV4_IPV6" && !self.enable_autopilot
  require = is_set(datapath) ? datapath == "ADVANCED_DATAPATH" : !lacks(datapath)
  at      = self.ip_allocation_policy.stack_type
  message = "a dual-stack cluster needs Dataplane V2"
  related = { "the cluster has the legacy datapath" = default(datapath, self) }
  help    = "set `datapath_provider` to \"ADVANCED_DATAPATH\""
  fix {
    when  = !self.network_policy.enabled
    at    = datapath
    value = "ADVANCED_DATAPATH"
  }
  fix {
    when = !self.network_policy.enabled && datapath == null
    at   = self.name
    add  = "datapath_provider = \"ADVANCED_DATAPATH\""
  }

  source = "https://cloud.google.com/kubernetes-engine/docs/concepts/alias-ips"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
  +   datapath_provider  = "ADVANCED_DATAPATH"
  ?   datapath_provider  = var.unknown
      ip_allocation_policy { stack_type = "IPV4_IPV6" }
    }
  EOT
}

rule "gke-managed-pod-cidr-size" {
  summary = "The Pod range that GKE is asked to create is smaller than a /21."
  details = "The limit holds only for a range given as a CIDR block or netmask. A named secondary range may be smaller."

  on      = "gke.cluster.ip_allocation_policy"
  when    = !surely(is_set(self.cluster_secondary_range_name))
  require = ipv4_prefix(self.cluster_ipv4_cidr_block) <= 21
  message = "GKE creates no Pod range smaller than a /21, and this is ${self.cluster_ipv4_cidr_block}"
  help    = "make it larger, or declare a secondary range on the subnet and give its name"
  fix {
    when  = startswith(self.cluster_ipv4_cidr_block, "/")
    value = "/21"
  }

  real_errors = "Cluster CIDR range is greater than maximum"
  source      = "https://cloud.google.com/kubernetes-engine/docs/concepts/alias-ips"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      ip_allocation_policy {
  -     cluster_ipv4_cidr_block = "/22"
  +     cluster_ipv4_cidr_block = "/21"
  ?     cluster_ipv4_cidr_block = var.unknown
      }
    }
  EOT
}

rule "gke-master-cidr-and-endpoint-subnet" {
  summary = "A GKE cluster has both a control plane range and a subnet for its private endpoint."
  details = "Each says where the endpoint goes, so only one may be given."

  on = "gke.cluster.private_cluster_config"
  let { subnet = self.private_endpoint_subnetwork }
  when    = is_set(subnet) || strcontains(attribute(subnet), "google_compute_subnetwork.")
  require = !is_set(self.master_ipv4_cidr_block)
  message = "the control plane has both the range ${self.master_ipv4_cidr_block} and the endpoint subnet ${subnet}"
  related = { "the subnet is given here" = subnet }
  help    = "leave out the range"
  fix { remove = self.master_ipv4_cidr_block }

  real_errors = "When masterIpv4Cidr is set, privateEndpointSubnetwork must be unset"
  source      = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2119"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      private_cluster_config {
        enable_private_nodes        = true
  -     master_ipv4_cidr_block      = "172.16.0.0/28"
  ?     master_ipv4_cidr_block      = var.unknown
        private_endpoint_subnetwork = "endpoint"
      }
    }
  EOT
}

rule "gke-master-cidr-required" {
  summary = "Private nodes and a control plane range do not come together, and the provider is older than 6.11."
  details = <<-EOT
    Up to 6.10, the Google provider wants `master_ipv4_cidr_block` for a Standard cluster with private nodes, and
    refuses it without them. Later releases leave this to GKE, which needs neither.
  EOT

  on = "built.google_container_cluster"
  let { private = self.private_cluster_config }
  check {
    when        = private.enable_private_nodes && !self.enable_autopilot && !provider_at_least("6.11")
    require     = is_set(private.master_ipv4_cidr_block) || is_set(private.private_endpoint_subnetwork)
    at          = private.enable_private_nodes
    message     = "this provider version takes private nodes only with `master_ipv4_cidr_block`"
    help        = "give it a free /28, or allow provider 6.11 or later"
    real_errors = "master_ipv4_cidr_block must be set if enable_private_nodes is true"
  }
  check {
    when        = !private.enable_private_nodes && !provider_at_least("6.11")
    require     = !is_set(private.master_ipv4_cidr_block)
    at          = private.master_ipv4_cidr_block
    message     = "this provider version takes `master_ipv4_cidr_block` only with private nodes"
    help        = "set `enable_private_nodes = true`, or leave out the range"
    real_errors = "master_ipv4_cidr_block can only be set if"
  }

  fails_at = "plan"
  source   = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2181"

  example = <<-EOT
    terraform {
      required_providers {
        google = { source = "hashicorp/google", version = "~> 5.45" }
      }
    }
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      private_cluster_config {
        enable_private_nodes   = true
  +     master_ipv4_cidr_block = "172.16.0.0/28"
  ?     master_ipv4_cidr_block = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.10.0" }
        }
      }
      resource "google_container_cluster" "main" {
        name               = "orders"
        initial_node_count = 1
        private_cluster_config {
    +     enable_private_nodes   = true
          master_ipv4_cidr_block = "172.16.0.0/28"
        }
      }
    EOT
    ,
    <<-EOT
      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = ">= 5.45" }
        }
      }
      resource "google_container_cluster" "main" {
        name               = "orders"
        initial_node_count = 1
        private_cluster_config { enable_private_nodes = true }
      }
    EOT
    ,
  ]
}

rule "gke-master-cidr-size" {
  summary = "A GKE control plane's range is not an aligned /28."
  details = "Since Private Service Connect the range may be left out, but one that is given must still be a /28."

  on = "gke.cluster.private_cluster_config.master_ipv4_cidr_block"
  let { aligned = "${cidrhost("${split("/", self)[0]}/28", 0)}/28" }
  require = !is_known(aligned) || self == aligned
  help    = "use ${aligned}"
  fix { value = aligned }
  check {
    when        = ipv4_prefix(self) >= 0 && ipv4_prefix(self) != 28
    message     = "the control plane range ${self} is not a /28"
    real_errors = "between 28 and 28 significant bits"
  }
  check {
    when        = ipv4_prefix(self) == 28
    message     = "the control plane range ${self} does not start where a /28 does"
    real_errors = "to contain a valid network Value"
  }

  fails_at   = "plan"
  supersedes = ["gke-range-overlap"]
  source     = "https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/container/resource_container_cluster.go"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      private_cluster_config {
        enable_private_nodes   = true
  -     master_ipv4_cidr_block = "172.16.0.0/24"
  +     master_ipv4_cidr_block = "172.16.0.0/28"
  ?     master_ipv4_cidr_block = var.unknown
      }
    }
  EOT
  tests = [
    <<-EOT
      resource "google_container_cluster" "main" {
        name               = "orders"
        location           = "europe-west1"
        initial_node_count = 1
        private_cluster_config {
          enable_private_nodes   = true
    -     master_ipv4_cidr_block = "172.16.0.8/28"
    +     master_ipv4_cidr_block = ""
        }
      }
    EOT
    ,
  ]
}

rule "gke-private-endpoint-needs-authorized-networks" {
  summary = "A GKE cluster has only a private endpoint, and authorized networks are off."
  details = "They must be on, even with no network listed: the cluster's own subnet is always allowed."

  when = self.private_cluster_config.enable_private_endpoint && default(self.control_plane_endpoints_config.ip_endpoints_config.enabled, true)
  at   = self.private_cluster_config.enable_private_endpoint

  message = "a private endpoint needs authorized networks, and they are off"
  check {
    on      = "built.google_container_cluster"
    require = !lacks(self.master_authorized_networks_config)
    help    = "add a `master_authorized_networks_config` block, which may be empty"
    fix {
      at  = resource
      add = "master_authorized_networks_config {}"
    }
  }
  check {
    on      = "built.gcp_container_cluster"
    require = default(self.master_authorized_networks_config.enabled, !lacks(self.master_authorized_networks_config.enabled))
    help    = "add `master_authorized_networks_config` with `enabled: true`"
  }

  real_errors = "Master authorized networks must be enabled if private endpoint is enabled"
  source      = "https://github.com/hashicorp/terraform-provider-google/issues/10198"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      private_cluster_config {
        enable_private_nodes    = true
        enable_private_endpoint = true
      }
  +   master_authorized_networks_config {}
  ?   dynamic "master_authorized_networks_config" {
  ?     for_each = var.unknown
  ?     content {}
  ?   }
    }
  EOT
  tests = [
    <<-EOT
      resource "google_container_cluster" "main" {
        name               = "orders"
        location           = "europe-west1"
        initial_node_count = 1
        private_cluster_config { enable_private_endpoint = true }
        control_plane_endpoints_config {
          ip_endpoints_config { enabled = false }
        }
      }
    EOT
    ,
  ]
}

# RFC 1918, and what else Google counts as private.
fact "gke_private_ranges" {
  value = [
    "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24",
    "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4",
  ]
}

rule "gke-private-endpoint-public-network" {
  summary = "A GKE cluster that has only a private endpoint authorizes a public network."
  details = "No public address can reach that endpoint, and GKE has been reported to refuse the request."

  on      = "gke.cluster"
  each    = self.master_authorized_networks_config.cidr_blocks[*].cidr_block
  when    = self.private_cluster_config.enable_private_endpoint && ipv4_prefix(each.value) >= 0
  require = anytrue([for range in fact.gke_private_ranges : cidr_contains(range, each.value)])
  at      = each.value
  message = "${each.value} is public, and the cluster has only a private endpoint"
  related = { "the public endpoint is turned off here" = self.private_cluster_config.enable_private_endpoint }
  help    = "authorize the private range that the clients are in"

  severity    = "warning"
  real_errors = "is not a reserved network, which is required for private endpoints"
  source      = "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/153"

  example = <<-EOT
    resource "google_container_cluster" "main" {
      name               = "orders"
      location           = "europe-west1"
      initial_node_count = 1
      private_cluster_config {
        enable_private_nodes    = true
        enable_private_endpoint = true
      }
      master_authorized_networks_config {
  -     cidr_blocks { cidr_block = "0.0.0.0/0" }
  +     cidr_blocks { cidr_block = "10.0.0.0/8" }
  ?     cidr_blocks { cidr_block = var.unknown }
      }
    }
  EOT
}

rule "gke-private-needs-alias-ips" {
  summary = "A GKE cluster has private nodes, and does not ask for alias IPs."
  details = <<-EOT
    Private nodes need a VPC-native cluster. Without `use_ip_aliases`, Ansible leaves the choice to the server, which
    has been reported to pick routes.
  EOT

  on      = "built.gcp_container_cluster"
  when    = self.ip_allocation_policy.use_ip_aliases == false || lacks(self.ip_allocation_policy.use_ip_aliases)
  require = !self.private_cluster_config.enable_private_nodes
  message = "private nodes need alias IPs, and `use_ip_aliases` is not on"
  help    = "set `use_ip_aliases: true` under `ip_allocation_policy`"

  severity    = "warning"
  real_errors = "Alias IP addresses are required for private cluster"
  source      = "https://cloud.google.com/kubernetes-engine/docs/concepts/alias-ips"

  example = <<-EOT
  = site.yml
    - hosts: localhost
      tasks:
        - google.cloud.gcp_container_cluster:
            name: orders
            location: europe-west1
            initial_node_count: 1
            private_cluster_config:
              enable_private_nodes: true
  +         ip_allocation_policy:
  +           use_ip_aliases: true
  ?         ip_allocation_policy:
  ?           use_ip_aliases: "{{ is_native }}"
  EOT
}
