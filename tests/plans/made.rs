//! Plans that are written here, of what no provider plans without a cloud or a cluster.

use serde_json::{Value as Json, json};

use super::{check, found, without_plan};

const NOTHING: [&str; 0] = [];

/// Each is an address, an action and the values after it. Those in a module are in the call `remote`.
fn plan(instances: &[(&str, &str, Json)]) -> String {
    let (mut changes, mut own, mut remote) = (Vec::new(), Vec::new(), Vec::new());
    for (address, action, after) in instances {
        let inner = address.strip_prefix("module.remote.");
        let (ty, name) = inner.unwrap_or(address).split_once('.').unwrap();
        let module = if inner.is_some() { "module.remote" } else { "" };
        let change = json!({"actions": [action], "before": after, "after": after});
        changes.push(json!({"address": address, "module_address": module, "mode": "managed", "type": ty, "name": name, "change": change}));
        let written = Json::from_iter(after.as_object().unwrap().keys().map(|name| (name.clone(), json!({}))));
        let resource = json!({"address": format!("{ty}.{name}"), "mode": "managed", "expressions": written});
        if inner.is_some() { &mut remote } else { &mut own }.push(resource);
    }
    let call = json!({"remote": {"source": "example.com/a/b/c", "module": {"resources": remote}}});
    let root = json!({"resources": own, "module_calls": if remote.is_empty() { json!({}) } else { call }});
    json!({"format_version": "1.2", "resource_changes": changes, "configuration": {"root_module": root}}).to_string()
}

#[test]
fn nothing_needs_to_wait_for_a_namespace_that_exists() {
    let code = "resource \"kubernetes_namespace_v1\" \"shop\" {\n  metadata {\n    name = \"shop\"\n  }\n}\n\
        resource \"kubernetes_config_map_v1\" \"web\" {\n  metadata {\n    name = \"web\"\n    namespace = \"shop\"\n  }\n}\n\
        provider \"kubernetes\" {\n  config_path = \"~/.kube/config\"\n}";
    let with = |action| {
        let map = ("kubernetes_config_map_v1.web", "create", json!({}));
        found(&check(&plan(&[("kubernetes_namespace_v1.shop", action, json!({})), map]), &[("main.tf", code)]))
    };
    assert_eq!(with("create").len(), 1);
    assert_eq!(with("no-op"), NOTHING);
}

#[test]
fn what_only_creation_refuses_is_no_fault_of_an_update() {
    let code = "resource \"google_container_cluster\" \"main\" {\n  name = \"main\"\n  location = \"europe-west1\"\n}";
    let with =
        |action| found(&check(&plan(&[("google_container_cluster.main", action, json!({}))]), &[("main.tf", code)]));
    assert_eq!(with("create"), ["error gke-initial-node-count main.tf:1"]);
    assert_eq!(with("update"), NOTHING);
}

#[test]
fn resources_of_one_remote_module_are_in_no_known_order() {
    let code = "module \"remote\" {\n  source = \"example.com/a/b/c\"\n}";
    let object = |name: &str| json!({"metadata": [{"name": name, "namespace": "shop"}]});
    let with = |name| {
        let namespace =
            ("module.remote.kubernetes_namespace_v1.shop", "create", json!({"metadata": [{"name": "shop"}]}));
        let service = ("module.remote.kubernetes_service_v1.web", "create", object(name));
        found(&check(&plan(&[namespace, service]), &[("main.tf", code)]))
    };
    assert_eq!(with("web"), NOTHING);
    assert!(matches!(&with("web.one")[..], [only] if only.ends_with("main.tf:1")), "{:?}", with("web.one"));
}

#[test]
fn a_stand_in_keeps_its_own_resources_and_the_plan_adds_the_others() {
    let code = "module \"remote\" {\n  source = \"terraform-aws-modules/vpc/aws\"\n  version = \"6.0.1\"\n  \
        cidr = \"10.0.0.0/16\"\n  azs = [\"eu-west-1a\"]\n  private_subnets = [\"10.1.0.0/24\"]\n}";
    let with = |action| {
        let subnet = ("module.remote.aws_subnet.other_name", action, json!({"cidr_block": "10.1.0.0/24"}));
        let vpc = ("module.remote.aws_vpc.this", action, json!({"cidr_block": "10.0.0.0/16"}));
        found(&check(&plan(&[vpc, subnet]), &[("main.tf", code)]))
    };
    assert_eq!(with("create"), found(&without_plan(&[("main.tf", code)])));
    assert_eq!((with("create").len(), with("no-op").len()), (1, 0));
}

#[test]
fn a_fault_that_would_have_stopped_the_plan_is_a_warning() {
    let code = "resource \"terraform_data\" \"a\" {\n  input = [1][length(terraform_data.b.input)]\n}\n\
        resource \"terraform_data\" \"b\" {\n  input = \"long\"\n}";
    let whole = plan(&[("terraform_data.a", "create", json!({})), ("terraform_data.b", "create", json!({}))]);
    assert_eq!(found(&check(&whole, &[("main.tf", code)])), ["warning index-invalid main.tf:2"]);
    let failed = whole.replacen('{', "{\"errored\": true,", 1);
    assert_eq!(found(&check(&failed, &[("main.tf", code)])), ["error index-invalid main.tf:2"]);
}
