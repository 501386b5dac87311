//! Which objects name which. To follow another field, add a row.

use std::collections::HashMap;

use model::{Object, SameCluster, Word};

use super::kinds;
use super::manifests::Manifest;
use super::ordering::Actor;
use crate::prelude::*;

/// Stand in the place of a kind, for the `spec` of each workload's Pods and for each container in that.
const POD: &str = "pod";
const CONTAINER: &str = "container";

/// A kind, the path in it to a map, the key in that which holds a name, and the kind that is named unless the map
/// says `kind`. The map may also say `namespace`.
#[rustfmt::skip]
const FIELDS: &[(&str, &str, &str, &str)] = &[
    (POD, "", "serviceAccountName", "ServiceAccount"),
    (POD, "", "priorityClassName", "PriorityClass"),
    (POD, "imagePullSecrets", "name", "Secret"),
    (POD, "volumes.configMap", "name", "ConfigMap"),
    (POD, "volumes.secret", "secretName", "Secret"),
    (POD, "volumes.projected.sources.configMap", "name", "ConfigMap"),
    (POD, "volumes.projected.sources.secret", "name", "Secret"),
    (POD, "volumes.persistentVolumeClaim", "claimName", "PersistentVolumeClaim"),
    (POD, "volumes.csi.volumeAttributes", "secretProviderClass", "SecretProviderClass"),
    (CONTAINER, "env.valueFrom.configMapKeyRef", "name", "ConfigMap"),
    (CONTAINER, "env.valueFrom.secretKeyRef", "name", "Secret"),
    (CONTAINER, "envFrom.configMapRef", "name", "ConfigMap"),
    (CONTAINER, "envFrom.secretRef", "name", "Secret"),
    ("Application", "spec", "project", "AppProject"),
    ("Certificate", "spec.issuerRef", "name", "Issuer"),
    ("ClusterRoleBinding", "roleRef", "name", "ClusterRole"),
    ("ClusterRoleBinding", "subjects", "name", "ServiceAccount"),
    ("ExternalSecret", "spec.secretStoreRef", "name", "SecretStore"),
    ("Gateway", "spec.listeners.tls.certificateRefs", "name", "Secret"),
    ("HorizontalPodAutoscaler", "spec.scaleTargetRef", "name", "Deployment"),
    ("HTTPRoute", "spec.parentRefs", "name", "Gateway"),
    ("HTTPRoute", "spec.rules.backendRefs", "name", "Service"),
    ("Ingress", "metadata.annotations", "cert-manager.io/cluster-issuer", "ClusterIssuer"),
    ("Ingress", "metadata.annotations", "cert-manager.io/issuer", "Issuer"),
    ("Ingress", "metadata.annotations", "networking.gke.io/managed-certificates", "ManagedCertificate"),
    ("Ingress", "metadata.annotations", "networking.gke.io/v1beta1.FrontendConfig", "FrontendConfig"),
    ("Ingress", "spec.defaultBackend.service", "name", "Service"),
    ("Ingress", "spec.rules.http.paths.backend.service", "name", "Service"),
    ("Ingress", "spec.tls", "secretName", "Secret"),
    ("IngressRoute", "spec.routes.middlewares", "name", "Middleware"),
    ("IngressRoute", "spec.routes.services", "name", "Service"),
    ("NodePool", "spec.template.spec.nodeClassRef", "name", "EC2NodeClass"),
    ("PersistentVolumeClaim", "spec", "storageClassName", "StorageClass"),
    ("PersistentVolumeClaim", "spec", "volumeName", "PersistentVolume"),
    ("RoleBinding", "roleRef", "name", "Role"),
    ("RoleBinding", "subjects", "name", "ServiceAccount"),
    ("ScaledObject", "spec.scaleTargetRef", "name", "Deployment"),
    ("ServiceAccount", "imagePullSecrets", "name", "Secret"),
    ("StatefulSet", "spec.volumeClaimTemplates.spec", "storageClassName", "StorageClass"),
    ("TargetGroupBinding", "spec.serviceRef", "name", "Service"),
];

/// Kinds whose operator makes a Secret, and the paths of which the first that is set gives its name.
const SECRET_MAKERS: &[(&str, &[&str])] = &[
    ("Certificate", &["spec.secretName"]),
    ("ExternalSecret", &["spec.target.name", "metadata.name"]),
    ("OnePasswordItem", &["metadata.name"]),
    ("SealedSecret", &["metadata.name"]),
    ("SecretProviderClass", &["spec.secretObjects.secretName"]),
    ("VaultStaticSecret", &["spec.destination.name"]),
];

/// The kind, the name and the namespace of an object, as it has them or as another gives them.
pub struct Address<'a> {
    /// The one that has the address, or that gives it.
    pub object: &'a Object,
    pub kind: String,
    pub name: Field,
    pub namespace: Field,
    /// The manifest, or the map that holds the name. Absent for an object whose content we do not know.
    pub details: Field,
}

pub struct Reference<'a> {
    pub to: Address<'a>,
    /// The positions among the targets of those that it may mean.
    pub meanings: Vec<usize>,
}

#[derive(Default)]
pub struct References<'a> {
    pub all: Vec<Reference<'a>>,
    pub targets: Vec<Address<'a>>,
}

impl<'a> References<'a> {
    pub fn among(manifests: &[Manifest<'a>], deployment: &'a Deployment) -> Self {
        let read = deployment.read_objects.iter().filter_map(|object| {
            let (name, namespace) = (object.name.clone(), object.namespace.clone());
            Some(Address {
                object,
                kind: object.kind.text()?.into(),
                name,
                namespace,
                details: Field::absent(object.site.span),
            })
        });
        let targets = Vec::from_iter(manifests.iter().flat_map(made_by).chain(read));
        // A name that is not known is filed under none.
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (at, target) in targets.iter().enumerate() {
            by_name.entry((&*target.kind, target.name.text())).or_default().push(at);
        }
        let resolve = |to: Address<'a>| {
            let names = [to.name.text().map(Some), Some(None)].into_iter().flatten();
            let namesakes = names.flat_map(|name| by_name.get(&(&*to.kind, name)).cloned().unwrap_or_default());
            let meanings = namesakes.filter(|at| to.is(&targets[*at]) != Some(false)).collect();
            Reference { to, meanings }
        };
        Self { all: manifests.iter().flat_map(named_by).map(resolve).collect(), targets }
    }

    /// Each reference with the one object that it certainly means, if we know that one's content.
    pub fn resolved(&self) -> impl Iterator<Item = (&Address<'a>, &Address<'a>)> {
        self.all.iter().filter_map(|Reference { to, meanings }| {
            let [only] = meanings[..] else { return None };
            let target = &self.targets[only];
            (to.is(target) == Some(true) && !target.details.is_absent()).then_some((to, target))
        })
    }
}

impl Address<'_> {
    /// Whether the names and namespaces agree, if we can tell.
    fn is(&self, other: &Address) -> Option<bool> {
        value::logic::all([agree(&self.name, &other.name), self.is_beside(other)])
    }

    /// Whether both are in one cluster and, where their kinds have one, in one namespace.
    pub fn is_beside(&self, other: &Address) -> Option<bool> {
        let is_global = kinds::is_global(&self.kind) || kinds::is_global(&other.kind);
        if !self.may_share_cluster(other) {
            Some(false)
        } else if is_global {
            Some(true)
        } else {
            agree(&self.namespace, &other.namespace)
        }
    }

    pub fn may_share_cluster(&self, other: &Address) -> bool {
        Actor::from(self.object).shares_cluster(other.object.into()) > SameCluster::No
    }
}

pub fn agree(one: &Field, other: &Field) -> Option<bool> {
    Word::of(one).agrees(&Word::of(other), true)
}

/// All that lies at a dotted path, through each item of the lists on the way.
pub fn all_at(field: &Field, path: &str) -> Vec<Field> {
    let names = path.split('.').filter(|name| !name.is_empty());
    names.fold(vec![field.clone()], |maps, name| maps.iter().flat_map(|map| map.key(name).listed()).collect())
}

fn made_by<'a>(manifest: &Manifest<'a>) -> Vec<Address<'a>> {
    let Manifest { object, kind, body, .. } = manifest;
    let address = |kind: &str, name, details| Address {
        object,
        kind: kind.into(),
        name,
        namespace: manifest.namespace(),
        details,
    };
    let paths = SECRET_MAKERS.iter().filter(|(maker, _)| maker == kind).flat_map(|(_, paths)| *paths);
    let mut secrets = paths.map(|path| all_at(body, path)).find(|names| !names.is_empty()).unwrap_or_default();
    // cert-manager makes those that an annotated Ingress or Gateway names.
    let annotations = object.annotations().entries();
    if annotations.is_none_or(|all| all.iter().any(|(name, _)| name.contains("cert-manager") || name.contains("acme")))
    {
        secrets.extend(
            ["spec.tls.secretName", "spec.listeners.tls.certificateRefs.name"]
                .iter()
                .filter(|_| matches!(*kind, "Ingress" | "Gateway"))
                .flat_map(|path| all_at(body, path)),
        );
    }
    let secrets = secrets.into_iter().map(|name| address("Secret", name, Field::absent(body.span)));
    secrets.chain([address(kind, object.name.clone(), body.clone())]).collect()
}

fn named_by<'a>(manifest: &Manifest<'a>) -> Vec<Address<'a>> {
    let pod = Vec::from_iter(manifest.pod().map(|pod| pod.key("spec")));
    let containers = pod.iter().flat_map(|pod| [all_at(pod, "containers"), all_at(pod, "initContainers")].concat());
    let (containers, whole) = (Vec::from_iter(containers), [manifest.body.clone()]);
    let mut found = Vec::new();
    for &(owner, path, key, usual_kind) in FIELDS {
        let starts = match owner {
            POD => &pod[..],
            CONTAINER => &containers,
            _ if owner == manifest.kind => &whole,
            _ => continue,
        };
        for details in starts.iter().flat_map(|start| all_at(start, path)) {
            let (name, kind) = (details.key(key), details.key("kind").or_default(usual_kind));
            let namespace = details.key("namespace").or(manifest.namespace());
            if let Some(kind) = kind.text().filter(|_| !name.is_absent()) {
                found.push(Address { object: manifest.object, kind: kind.into(), name, namespace, details });
            }
        }
    }
    found
}
