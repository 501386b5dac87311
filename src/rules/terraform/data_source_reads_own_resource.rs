use std::collections::HashMap;
use std::rc::Rc;

use terraform::module::Mode;
use terraform::{Instance, Plan};

use crate::prelude::*;

rule! {
    /// A data source looks up what the same run is yet to create.
    ///
    /// Terraform reads a data source at plan, unless it names a resource that has changes. So the first run finds
    /// nothing. A name that comes through a local, a variable or an output does not make it wait.
    id: "data-source-reads-own-resource",
    severity: Warning,
    fails_at: Plan,
    real_errors: ["couldn't find resource", "no matching … found", "… was not found"],
    check: Project(check),
    example: r#"
  resource "aws_sqs_queue" "orders" {
    name = "orders"
  }

  data "aws_sqs_queue" "orders" {
-   name = "orders"
+   name = aws_sqs_queue.orders.name
?   name = var.unknown
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "shop"
    project            = "shop"
    location           = "europe-west1"
    initial_node_count = 1
  }
  locals {
-   name = google_container_cluster.main.name
+   name = element(split("/", google_container_cluster.main.id), 5)
  }
  data "google_container_cluster" "main" {
    name     = local.name
    project  = "shop"
    location = "europe-west1"
  }
"#,
        r#"
  locals { name = "shop" }
  resource "aws_vpc" "main" {
    cidr_block = "10.0.0.0/16"
    tags       = { Name = local.name, Team = "a" }
  }
  module "nodes" {
    source     = "./nodes"
    name       = local.name
+   depends_on = [aws_vpc.main]
  }
= nodes/main.tf
  variable "name" {}
  data "aws_vpc" "main" {
    filter {
      name   = "tag:Name"
      values = [var.name]
    }
  }
"#,
        r#"
  resource "azurerm_user_assigned_identity" "app" {
    name                = "app"
    location            = "westeurope"
    resource_group_name = "shop"
  }
  data "azurerm_user_assigned_identity" "app" {
    name                = "app"
-   resource_group_name = "shop"
+   resource_group_name = "shared"
  }
"#,
    ],
}

/// Their data sources fail when nothing is found.
const PROVIDERS: [&str; 3] = ["aws_", "azurerm_", "google_"];
/// One of these tells which thing is meant.
const NAMES: [&str; 14] = [
    "name",
    "tags.Name",
    "account_id",
    "bucket",
    "cluster_identifier",
    "cluster_name",
    "dataset_id",
    "family",
    "function_name",
    "group_name",
    "replication_group_id",
    "repository_id",
    "secret_id",
    "user_name",
];
/// Where it lies. Left out, each stands for the provider's.
const SCOPES: [&str; 4] = ["project", "region", "zone", "private_zone"];

fn check(project: &Project, cx: &mut Context) {
    let Some(root) = &project.terraform.root else { return };
    for plan in &root.plans {
        let lookups = Vec::from_iter(of_mode(plan, Mode::Data).filter(|it| !it.may_wait));
        let mut made: HashMap<_, Vec<_>> = HashMap::new();
        for resource in of_mode(plan, Mode::Managed).filter(|it| !lookups.is_empty() && !it.exists) {
            name_of(resource)
                .into_iter()
                .for_each(|name| made.entry((resource.type_name(), name)).or_default().push(resource));
        }
        for lookup in lookups {
            let same = |name: &(&str, String)| {
                made.get(&(lookup.type_name(), name.clone()))?.iter().find(|it| finds(lookup, it)).copied()
            };
            let Some((path, resource)) = name_of(lookup).iter().find_map(|name| Some((name.0, same(name)?))) else {
                continue;
            };
            let (name, address) = (setting(lookup, path), Public(&resource.site.place.address));
            // What is worked out from a computed attribute, such as the id, is not known at plan.
            if resource.site.read_by(&name.value).is_some_and(|read| read.attribute() != path) {
                continue;
            }
            let message = message!("this looks up {name} at plan, before `{address}` creates it");
            let finding =
                lookup.site.finding(&name, message).related(setting(resource, path).span, "it gets that name here");
            cx.report(finding.help("refer to the resource itself, or add it to `depends_on`").first_run_only());
        }
    }
}

fn of_mode(plan: &Plan, mode: Mode) -> impl Iterator<Item = &Instance> {
    let is_of_cloud = |it: &Instance| PROVIDERS.iter().any(|start| it.type_name().starts_with(start));
    plan.instances.iter().filter(move |it| it.resource.mode == mode && it.site.is_certain && is_of_cloud(it))
}

fn name_of(instance: &Instance) -> Vec<(&'static str, String)> {
    NAMES.into_iter().filter_map(|path| Some((path, setting(instance, path).text()?.into()))).collect()
}

/// AWS also takes the tag as a filter.
fn setting(instance: &Instance, path: &str) -> Field {
    let filters = instance.get("filter").items().filter(|_| path == "tags.Name").unwrap_or_default();
    match &filters[..] {
        [only]
            if only.get("name").text() == Some("tag:Name")
                && only.get("values").items().is_some_and(|it| it.len() == 1) =>
        {
            only.get("values").item(0)
        }
        _ => instance.get(path),
    }
}

/// Whether all that `lookup` asks for is true of `resource`.
fn finds(lookup: &Instance, resource: &Instance) -> bool {
    let is_same_provider = lookup.provider.as_ref().map(Rc::as_ptr) == resource.provider.as_ref().map(Rc::as_ptr);
    let agrees = |path: &str| lookup.get(path).value.is_same_as(&resource.get(path).value);
    let holds = |(name, asked): (syntax::Text, Field)| match &*name {
        _ if asked.is_absent() => true,
        "filter" => setting(lookup, "tags.Name").text().is_some() && lookup.get("tags").is_absent(),
        "tags" => asked
            .entries()
            .is_some_and(|tags| tags.iter().all(|(key, it)| it.value.is_same_as(&resource.get("tags").key(key).value))),
        name => agrees(name),
    };
    // A private zone may have the name of a public one.
    let is_private_zone = resource.type_name() == "aws_route53_zone" && !resource.get("vpc").is_absent();
    is_same_provider
        && !is_private_zone
        && SCOPES.into_iter().all(agrees)
        && lookup.config.entries().is_some_and(|all| all.into_iter().all(holds))
}
