//! What a plan sends into clusters, and through which connections.

use std::collections::HashMap;
use std::rc::Rc;

use model::{Client, Connection, Deployment, Field, Object, Release, Request, Sender, YamlBody};
use syntax::{Sources, path};
use value::yaml::{self, Dialect};
use value::{SubjectKind, Value};

use super::RemoteStates;
use super::cluster_outputs::Clusters;
use super::connections::connection;
use super::helm_values::helm_values;
use super::typed_resources::api_version_and_kind;
use crate::{Instance, Plan, Root};

/// Data sources of these providers that only read files.
const OFFLINE: &[&str] = &[
    "helm_template",
    "kubectl_file_documents",
    "kubectl_filename_list",
    "kubectl_kustomize_documents",
    "kubectl_path_documents",
];

/// Resources of other providers that may put anything into a cluster.
const INSTALLERS: &[&str] = &[
    "ansible_playbook",
    "argocd_application",
    "aws_eks_capability",
    "azurerm_kubernetes_cluster_extension",
    "azurerm_kubernetes_flux_configuration",
    "flux_bootstrap_git",
    "google_gke_hub_feature",
    "google_gke_hub_feature_membership",
    "google_gke_hub_namespace",
    "k8s_manifest",
    "kustomization_resource",
    "shell_script",
];

/// EKS add-ons that keep to `kube-system`.
const PLAIN_ADD_ONS: &[&str] = &[
    "aws-ebs-csi-driver",
    "aws-efs-csi-driver",
    "coredns",
    "eks-pod-identity-agent",
    "kube-proxy",
    "metrics-server",
    "vpc-cni",
];

pub fn lower(root: &Root, plan: &Plan, states: &RemoteStates, sources: &Sources, deployment: &mut Deployment) {
    let clusters = Clusters::of(plan, states, &deployment.clusters);
    let mut connections = HashMap::new();
    for provider in &plan.providers {
        if let Some(lowered) = connection(root, provider, &clusters).map(Rc::new) {
            connections.insert(Rc::as_ptr(provider), lowered.clone());
            deployment.connections.push(lowered);
        }
    }
    for instance in &plan.instances {
        if is_unseen_installer(instance) {
            deployment.unseen_installers.push(instance.site.clone());
        }
        let connection =
            instance.provider.as_ref().and_then(|provider| connections.get(&Rc::as_ptr(provider))).cloned();
        let Some(request) = request(root, instance, connection.clone()) else { continue };
        deployment.requests.push(request);
        let is_created = instance.site.subject.kind == SubjectKind::Resource;
        if is_created && instance.type_name() == "helm_release" {
            deployment.releases.push(Release { connection, ..release(instance, sources) });
        } else if let Some(object) = object(instance) {
            let objects = if is_created { &mut deployment.objects } else { &mut deployment.read_objects };
            objects.push(Object { connection, is_imported: instance.exists, ..object });
        }
    }
    let with_add_ons = plan.remote_calls.iter().filter(|call| {
        let add_ons = call.config.get("addons").or(call.config.get("cluster_addons")).entries();
        add_ons.is_none_or(|add_ons| add_ons.iter().any(|(name, _)| !PLAIN_ADD_ONS.contains(&&**name)))
    });
    deployment.unseen_installers.extend(with_add_ons.map(|call| call.site.clone()));
}

fn is_unseen_installer(instance: &Instance) -> bool {
    let is_plain = || instance.get("addon_name").text().is_some_and(|name| PLAIN_ADD_ONS.contains(&name));
    INSTALLERS.contains(&instance.type_name())
        || instance.type_name() == "aws_eks_addon" && !is_plain()
        || instance.resource.block.body.blocks("provisioner").next().is_some()
}

fn request(root: &Root, instance: &Instance, connection: Option<Rc<Connection>>) -> Option<Request> {
    let type_name = Some(instance.type_name()).filter(|name| !OFFLINE.contains(name))?;
    let client = Client::named(type_name.split('_').next()?)?;
    let is_unconfigured = match &connection {
        Some(connection) => connection.is_empty(),
        None => !instance.has_provider_block && !may_have_callers(root),
    };
    let (is_manifest, is_unconfigured) = (type_name == "kubernetes_manifest", is_unconfigured && !root.is_partial);
    Some(Request { site: instance.site.clone(), client, connection, is_manifest, is_unconfigured })
}

/// A folder that takes variables and sets up neither a provider nor a backend may be a module with defaults for all.
fn may_have_callers(root: &Root) -> bool {
    let module = root.module();
    let has_backend = module.settings("backend").chain(module.settings("cloud")).next().is_some();
    !module.variables.is_empty() && !module.outputs.is_empty() && module.providers.is_empty() && !has_backend
}

fn release(instance: &Instance, sources: &Sources) -> Release {
    let (chart, repository) = (instance.get("chart"), instance.get("repository"));
    let within =
        if repository.is_absent() { Some(".") } else { repository.text().filter(|text| !text.contains("://")) };
    let folder = within
        .zip(chart.text())
        .map(|(within, chart)| path::join(&path::join(&instance.site.place.run.root, within), chart));
    Release {
        namespace: instance.get("namespace"),
        creates_namespace: instance.get("create_namespace"),
        repository,
        version: instance.get("version"),
        skips_crds: instance.get("skip_crds"),
        post_renderer: instance.get("postrender"),
        is_stand_in: instance.module.is_stand_in,
        values: helm_values(&instance.config),
        chart_folder: folder.filter(|folder| sources.read(&path::join(folder, "Chart.yaml")).is_ok()),
        ..Release::new(instance.site.clone(), instance.get("name"), chart)
    }
}

fn object(instance: &Instance) -> Option<Object> {
    let site = instance.site.clone();
    match instance.type_name() {
        "kubernetes_manifest" => Some(Object::new(site, Sender::KubernetesManifest, instance.get("manifest"))),
        "kubectl_manifest" => (site.subject.kind == SubjectKind::Resource).then(|| kubectl_object(instance)),
        _ => {
            let (api_version, kind) = api_version_and_kind(instance)?;
            let implied = |text| Field::absent(instance.site.span).or_default(text);
            let object = Object::new(site, Sender::TypedResource, instance.config.clone());
            Some(Object { api_version: implied(api_version), kind: implied(kind), ..object })
        }
    }
}

fn kubectl_object(instance: &Instance) -> Object {
    let text = instance.get("yaml_body");
    let documents = yaml::decode(&text.value, Dialect::Helm);
    // The provider stops reading after the first document.
    let error = documents.is_err().then(|| yaml::decode_first(&text.value, Dialect::Helm).err()).flatten();
    let documents = documents.unwrap_or_default();
    let mut documents =
        documents.into_iter().filter(|document| !document.is_null()).map(|document| Field::new(document, text.span));
    let body = documents.next().unwrap_or_else(|| Field::new(Value::unseen("YAML that holds no object"), text.span));
    let object = Object::new(instance.site.clone(), Sender::KubectlManifest, body);
    let namespace = instance.get("override_namespace").or(object.namespace.clone());
    let dropped_documents = documents.collect();
    let is_applied_by_server = instance.get("server_side_apply").flag() == Some(true);
    Object { namespace, is_applied_by_server, yaml: Some(YamlBody { text, error, dropped_documents }), ..object }
}
