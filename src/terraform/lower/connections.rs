//! The configurations of the kubernetes, helm and kubectl providers.

use model::{Client, ClusterOutput, Connection, Field, Output, Pem};
use value::Value;

use super::cluster_outputs::Clusters;
use crate::versions::Version;
use crate::{ProviderConfig, Root};

/// Functions whose result is, for our purpose, their first argument.
const TRANSPARENT: &[&str] = &["try", "tostring", "trimspace", "chomp", "sensitive", "nonsensitive"];
/// The keys of a kubeconfig that hold PEM in base64.
const KUBECONFIG_DATA: &[&str] = &["certificate-authority-data", "client-certificate-data", "client-key-data"];
/// How PEM's five dashes start in base64.
const ENCODED_PEM: &str = "LS0t";

pub fn connection(root: &Root, provider: &ProviderConfig, clusters: &Clusters) -> Option<Connection> {
    let client = Client::named(&provider.site.subject.type_name)?;
    // Settings that are put beside helm's `kubernetes`, and not in it, are a fault of their own.
    let settings = provider.config.get("kubernetes").or(provider.config.clone());
    let get = |name| non_empty(settings.get(name));
    let pem = |name| pem(name, get(name), clusters);
    let host = get("host");
    let (scheme, endpoint) = split_host(&host.value, clusters);
    let retries = get("apply_retry_count").or_default(1_i64);
    Some(Connection {
        site: provider.site.clone(),
        client,
        is_default: provider.site.place.calls.is_empty() && provider.block.body.attribute("alias").is_none(),
        is_repeated: provider.block.body.attribute("for_each").is_some(),
        host,
        scheme,
        endpoint,
        ca: pem("cluster_ca_certificate"),
        insecure: get("insecure"),
        client_certificate: pem("client_certificate"),
        client_key: pem("client_key"),
        token: get("token"),
        username: get("username"),
        exec: get("exec"),
        may_know_alpha_exec: may_know_alpha_exec(root, client),
        kubeconfig: kubeconfig(client, &settings),
        context: get("config_context"),
        proxy_url: get("proxy_url"),
        retries: retries.integer().is_none_or(|count| count > 1),
    })
}

fn non_empty(field: Field) -> Field {
    let is_empty = field.text() == Some("") || field.value.as_items().is_some_and(<[_]>::is_empty);
    if is_empty { Field { value: field.value.with_data(Value::null().data), ..field } } else { field }
}

fn kubeconfig(client: Client, settings: &Field) -> Field {
    let paths = non_empty(settings.get("config_paths"));
    let is_one = paths.value.as_items().is_some_and(|paths| paths.len() == 1);
    let given = non_empty(settings.get("config_path")).or(if is_one { paths.item(0) } else { paths });
    let has_default = client == Client::Kubectl && settings.get("load_config_file").flag() != Some(false);
    if has_default { given.or_default("~/.kube/config") } else { given }
}

fn may_know_alpha_exec(root: &Root, client: Client) -> bool {
    let is_below = |source, version| root.providers.allowed_for_source(source).all_below(version);
    match client {
        Client::Kubernetes => is_below("hashicorp/kubernetes", Version::new(2, 17, 0)),
        Client::Helm => is_below("hashicorp/helm", Version::new(2, 6, 0)),
        // Its forks are many, and we do not know when each dropped it.
        Client::Kubectl => true,
    }
}

/// The scheme, which is empty for a bare address, and the cluster's attribute that follows it.
fn split_host(host: &Value, clusters: &Clusters) -> (Option<String>, Option<ClusterOutput>) {
    let host = underlying(host, clusters);
    let (prefix, address) = match host.call() {
        Some(("format", [format, address])) => match format.as_str().and_then(|format| format.split_once("%s")) {
            Some((prefix, _)) => (prefix.to_string(), Some(address)),
            None => return (None, None),
        },
        Some(("join", [separator, list])) if separator.as_str() == Some("") => {
            split_at_unknown(list.as_items().unwrap_or_default().iter().collect())
        }
        _ => split_at_unknown(host.parts()),
    };
    let scheme = prefix.rfind("://").map(|start| &prefix[..start + "://".len()]);
    let is_at_start = prefix == scheme.unwrap_or_default();
    let output = address.filter(|_| is_at_start).and_then(|address| address_of(address, clusters));
    let endpoint = output.filter(|output| output.kind != Output::EncodedPem);
    let scheme = match (&endpoint, scheme) {
        (Some(endpoint), _) if endpoint.kind == Output::Url => Some(format!("{prefix}https://")),
        (_, Some(scheme)) => Some(scheme.into()),
        (Some(_), None) => Some(String::new()),
        (None, None) => host.as_str().map(|_| String::new()),
    };
    (scheme, endpoint)
}

/// The cluster's attribute that `address` is. A choice between one cluster's two addresses counts as the public one.
fn address_of(address: &Value, clusters: &Clusters) -> Option<ClusterOutput> {
    let address = underlying(address, clusters);
    let Some(("?:", [_, then, otherwise])) = address.call() else { return clusters.output(&address) };
    let (then, otherwise) = (address_of(then, clusters)?, address_of(otherwise, clusters)?);
    let (private, public) = if then.kind == Output::PrivateAddress { (then, otherwise) } else { (otherwise, then) };
    let is_pair = (private.kind, public.kind) == (Output::PrivateAddress, Output::Address);
    (is_pair && private.cluster.is(&public.cluster) == Some(true)).then_some(public)
}

/// The text before the first unknown part, and that part.
fn split_at_unknown(parts: Vec<&Value>) -> (String, Option<&Value>) {
    let known = parts.iter().map_while(|part| part.to_text());
    (known.map(|text| text.to_string()).collect(), parts.into_iter().find(|part| part.is_unknown()))
}

fn pem(name: &'static str, field: Field, clusters: &Clusters) -> Pem {
    let (mut value, mut encodings) = (underlying(&field.value, clusters), 0);
    while let Some((function @ ("base64decode" | "base64encode"), [argument])) =
        value.call().filter(|_| value.is_unknown())
    {
        encodings += if function == "base64encode" { 1 } else { -1 };
        value = underlying(argument, clusters);
    }
    let source = clusters.output(&value).filter(|output| output.kind == Output::EncodedPem);
    let is_of_kubeconfig = value.is_unknown() && value.first_key().is_some_and(|key| KUBECONFIG_DATA.contains(&key));
    let is_encoded =
        source.is_some() || is_of_kubeconfig || value.as_str().is_some_and(|text| text.starts_with(ENCODED_PEM));
    // What we do not know may have been encoded any number of times.
    let encodings = if is_encoded { encodings + 1 } else { encodings.max(0) };
    Pem { name, field, source, encodings }
}

/// The value that `value` merely hands on.
fn underlying(value: &Value, clusters: &Clusters) -> Value {
    let is_filled = |value: &&Value| !value.is_null() && value.as_str() != Some("");
    let inner = match value.call().filter(|_| value.is_unknown()) {
        Some((function, [first, ..])) if TRANSPARENT.contains(&function) => Some(first),
        Some(("coalesce", choices)) => choices.iter().find(is_filled),
        // `join("", cluster.main[*].endpoint)` is how a resource under `count` used to be read.
        Some(("join" | "one", [.., list])) => match (list.as_items(), list.call()) {
            (Some([only]), _) | (_, Some(("[*]", [_, only]))) => Some(only),
            _ => None,
        },
        _ => None,
    };
    match inner {
        Some(inner) => underlying(inner, clusters),
        None => clusters.states.output(value).map_or_else(|| value.clone(), |output| underlying(&output, clusters)),
    }
}
