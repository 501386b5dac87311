use model::NodePool;

use crate::network::prelude::*;

rule! {
    /// An AKS node pool's counts do not suit its autoscaling switch.
    ///
    /// With autoscaling on, the default pool needs `min_count` and `max_count`, and a `node_count` must lie between
    /// them. With it off, both must be null.
    id: "aks-autoscaling",
    severity: Error,
    fails_at: Apply,
    real_errors: ["must be set to `null` when", "must be configured when", "`node_count`… must be equal to or"],
    check: Deployment(check),
    example: r#"
  resource "azurerm_kubernetes_cluster" "main" {
    name                = "orders"
    location            = "westeurope"
    resource_group_name = "orders"
    dns_prefix          = "orders"
    identity { type = "SystemAssigned" }
    default_node_pool {
      name    = "system"
      vm_size = "Standard_D4s_v5"
+     auto_scaling_enabled = true
?     auto_scaling_enabled = var.unknown
      min_count            = 1
      max_count            = 3
    }
  }
"#,
    tests: [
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
      min_count            = 1
+     max_count            = 3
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
-     node_count           = 5
+     node_count           = 3
      min_count            = 1
      max_count            = 3
    }
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for pool in deployment.node_pools.iter().filter(|pool| pool.cloud == Cloud::Azure) {
        let finding = match pool.autoscaling.flag() {
            Some(true) => without_bounds(pool).or_else(|| count_out_of_bounds(pool)),
            _ if pool.autoscaling.is_off() => with_bounds(pool),
            _ => None,
        };
        cx.report(finding);
    }
}

fn is_default_pool(pool: &NodePool) -> bool {
    pool.cluster.is_absent()
}

fn with_bounds(pool: &NodePool) -> Option<Finding> {
    let bound = [&pool.min_count, &pool.max_count].into_iter().find(|bound| bound.positive().is_some())?;
    let finding = pool.site.finding(bound, format!("the pool has the bound {bound}, but its autoscaling is off"));
    Some(finding.trail(&pool.autoscaling.value).help("turn autoscaling on, or make `min_count` and `max_count` null"))
}

fn without_bounds(pool: &NodePool) -> Option<Finding> {
    let lacks_minimum = pool.min_count.is_absent() && is_default_pool(pool);
    let missing = pool.max_count.is_absent().then_some("max_count").or(lacks_minimum.then_some("min_count"))?;
    let finding = pool.site.finding(&pool.autoscaling, format!("autoscaling is on, but the pool has no `{missing}`"));
    Some(finding.help("set `min_count` and `max_count`").real_error("must be configured when"))
}

fn count_out_of_bounds(pool: &NodePool) -> Option<Finding> {
    let (count, min, max) = (pool.node_count.integer()?, pool.min_count.integer()?, pool.max_count.integer()?);
    (is_default_pool(pool) && count > 0 && min <= max && !(min..=max).contains(&count)).then(|| {
        let message = format!("`node_count` is {}, outside {} to {}", pool.node_count, pool.min_count, pool.max_count);
        let finding = pool.site.finding(&pool.node_count, message).real_error("`node_count`… must be equal to or");
        finding.help("leave out `node_count`, so that the pool starts at its minimum")
    })
}
