use model::NodePool;

use crate::network::prelude::*;

rule! {
    /// A node pool's sizes are out of order, or of two kinds.
    ///
    /// The minimum may not exceed the maximum, and the desired size of an EKS node group or an Auto Scaling group must
    /// lie between them. The EKS module's desired size is 1 unless it is given, so raising only the minimum fails. A GKE
    /// pool takes limits for each zone or totals, but not both.
    id: "autoscaling-bounds",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "can't be greater than desired",
        "`max_count` must be >= `min_count`",
        "can't be greater than desiredSize",
        "must be between the specified min size",
    ],
    check: Deployment(check),
    example: r#"
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = "orders"
    autoscaling {
-     min_node_count = 5
+     min_node_count = 1
?     min_node_count = var.unknown
      max_node_count = 3
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_node_pool" "general" {
    name    = "general"
    cluster = "orders"
    autoscaling {
-     min_node_count       = 1
+     min_node_count       = 0
      total_max_node_count = 6
    }
  }
"#,
        r#"
  module "eks" {
    source  = "terraform-aws-modules/eks/aws"
    version = "~> 21.0"
    name    = "orders"
    addons  = { vpc-cni = { before_compute = true } }
    eks_managed_node_groups = {
      general = {
        min_size     = 2
+       desired_size = 2
      }
    }
  }
"#,
        r#"
  module "eks" {
    source = "terraform-aws-modules/eks/aws"
    name   = "orders"
    self_managed_node_groups = {
-     general = { min_size = 2, max_size = 5 }
+     general = { min_size = 2, max_size = 5, desired_size = 0 }
?     general = { min_size = 2, max_size = 5, desired_size = var.unknown }
    }
  }
"#,
        r#"
  module "aks" {
    source              = "Azure/aks/azurerm"
    prefix              = "orders"
    location            = "westeurope"
    resource_group_name = "orders"
    node_pools = {
-     batch = { name = "batch", auto_scaling_enabled = true, min_count = 4, max_count = 3 }
+     batch = { name = "batch", auto_scaling_enabled = true, min_count = 0, max_count = 3 }
    }
  }
"#,
        r#"
  resource "azurerm_kubernetes_cluster" "main" {
    name                = "orders"
    location            = "westeurope"
    resource_group_name = "orders"
    dns_prefix          = "orders"
    identity { type = "SystemAssigned" }
    default_node_pool {
      name    = "system"
      vm_size = "Standard_D4s_v5"
      auto_scaling_enabled = true
-     min_count            = 4
+     min_count            = 3
      max_count            = 3
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for pool in deployment.node_pools.iter().filter(|pool| pool.autoscaling.flag() == Some(true)) {
        cx.report(mixed(pool).or_else(|| out_of_order(pool, cx)));
    }
}

fn out_of_order(pool: &NodePool, cx: &Context) -> Option<Finding> {
    let (min, max, desired) =
        (("minimum", &pool.min_count), ("maximum", &pool.max_count), ("desired size", &pool.node_count));
    let pairs = match pool.cloud {
        Cloud::Google => {
            vec![(min, max), (("total minimum", &pool.total_min_count), ("total maximum", &pool.total_max_count))]
        }
        Cloud::Aws => vec![(min, max), (min, desired), (desired, max)],
        Cloud::Azure => vec![(min, max)],
    };
    let exceeds = |low: &Field, high: &Field| low.integer().zip(high.integer()).is_some_and(|(low, high)| low > high);
    let ((low_name, low), (high_name, high)) = pairs.into_iter().find(|((_, low), (_, high))| exceeds(low, high))?;
    let shown = |field: &Field| if field.is_default() { format!("{field} by default") } else { field.to_string() };
    let message = format!("the {low_name}, {}, is above the {high_name}, {}", shown(low), shown(high));
    let (blamed, other) = if low.is_default() { (high, low) } else { (low, high) };
    let finding = pool.site.finding(blamed, message).involving(other, "the other size comes from here");
    let finding = finding.help(format!("lower the {low_name}, or raise the {high_name} to {low}"));
    Some(match pool.cloud {
        Cloud::Google => finding.without_real_error(),
        Cloud::Aws if &*pool.site.subject.type_name == "aws_autoscaling_group" => {
            finding.real_error("must be between the specified min size")
        }
        Cloud::Aws if std::ptr::eq(high, &pool.node_count) => {
            finding.fix(low.integer().and_then(|size| set(high, "desired_size", &size.to_string(), low, cx)))
        }
        Cloud::Aws => finding,
        Cloud::Azure => finding.real_error("`max_count` must be >= `min_count`"),
    })
}

fn mixed(pool: &NodePool) -> Option<Finding> {
    let is_given = |count: &&Field| count.positive().is_some();
    let per_zone = [&pool.min_count, &pool.max_count].into_iter().find(is_given)?;
    let total = [&pool.total_min_count, &pool.total_max_count].into_iter().find(is_given)?;
    let message = format!("the pool has both a limit for each zone, {per_zone}, and a total one, {total}");
    let finding = pool.site.finding(total, message).involving(per_zone, "the limit for each zone comes from here");
    Some(finding.help("give both the minimum and the maximum as totals, or neither").without_real_error())
}
