//! What a chart can ask of its cluster and of its own files.

use std::rc::Rc;

use syntax::Text;
use value::{Cause, Value};

use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::functions::{base64, to_yaml};
use crate::heap::Heap;
use crate::render::Renderer;

/// A cluster whose version is not declared is taken to be no older than this minor.
const OLDEST_MINOR: u64 = 25;
const VERSION_UNKNOWN: &str = "the cluster's exact version is unknown";

/// APIs that every cluster serves, and the minor since which it does.
const STABLE: &[(&str, u64)] = &[
    ("v1", 0),
    ("admissionregistration.k8s.io/v1", 16),
    ("apiextensions.k8s.io/v1", 16),
    ("apiregistration.k8s.io/v1", 10),
    ("apps/v1", 9),
    ("apps/v1/Deployment", 9),
    ("autoscaling/v1", 2),
    ("autoscaling/v2", 23),
    ("autoscaling/v2/HorizontalPodAutoscaler", 23),
    ("batch/v1", 2),
    ("batch/v1/CronJob", 21),
    ("networking.k8s.io/v1", 8),
    ("networking.k8s.io/v1/Ingress", 19),
    ("networking.k8s.io/v1/IngressClass", 19),
    ("policy/v1", 21),
    ("policy/v1/PodDisruptionBudget", 21),
    ("rbac.authorization.k8s.io/v1", 8),
    ("scheduling.k8s.io/v1", 14),
    ("storage.k8s.io/v1", 6),
];

pub struct Capabilities {
    /// The cluster's minor version is this or later.
    pub oldest_minor: u64,
}

impl Capabilities {
    pub fn new(declared_minor: Option<u64>) -> Self {
        Self { oldest_minor: declared_minor.unwrap_or(OLDEST_MINOR) }
    }

    /// `.Capabilities`
    pub fn object(heap: &Heap) -> Datum {
        let version = Datum { sort: Sort::Unknown, origin: Value::unseen(VERSION_UNKNOWN) };
        let of_cluster = heap.dict([("Version".into(), version.clone()), ("GitVersion".into(), version)]);
        of_cluster.is_open.set(true);
        let all =
            heap.dict([("KubeVersion".into(), of_cluster.into()), ("APIVersions".into(), Sort::ApiVersions.into())]);
        all.is_open.set(true);
        all.into()
    }

    /// Whether `text` is the cluster's version, however it was passed on.
    pub fn is_version(text: &Datum) -> bool {
        text.rope().is_ok_and(
            |rope| matches!(&rope.parts()[..], [only] if only.unknown_within() == Some(Cause::Unseen(VERSION_UNKNOWN))),
        )
    }

    /// `.Capabilities.APIVersions.Has`
    pub fn has(&self, arguments: &[Datum]) -> Attempt {
        let api = arguments.first().ok_or(Halt::Unknown)?.text()?;
        let is_served = STABLE.iter().any(|(stable, since)| *stable == api && *since <= self.oldest_minor);
        if is_served { Ok(true.into()) } else { Err(Halt::Unknown) }
    }
}

impl Renderer<'_> {
    pub fn files_method(&self, files: &Rc<[(Text, String)]>, methods: &[Text], arguments: &[Datum]) -> Attempt {
        let ([method], heap) = (methods, self.heap) else { return Err(Halt::Unknown) };
        heap.spend(files.len())?;
        let by_base_name = |encode: &dyn Fn(Datum) -> Datum| {
            let entries =
                files.iter().map(|(name, path)| (syntax::path::file_name(name).into(), encode(self.file(path))));
            Ok(to_yaml(&heap.dict(entries).into(), heap)?.into())
        };
        match (&**method, arguments) {
            ("Get", [name]) => {
                let name = name.text()?;
                // A file that is absent may be written before the run.
                files.iter().find(|(known, _)| **known == name).map(|(_, path)| self.file(path)).ok_or(Halt::Unknown)
            }
            ("Glob", [pattern]) => {
                // Helm's `**` crosses folders wherever it stands.
                let pattern = pattern.text()?;
                let crossing = pattern.replace("**/", "\0").replace("**", "**/*").replace('\0', "*/**/");
                let found = files.iter().filter(|(name, _)| glob_match::glob_match(&crossing, name));
                Ok(Sort::Files(found.cloned().collect()).into())
            }
            ("AsConfig", []) => by_base_name(&|text| text),
            ("AsSecrets", []) => by_base_name(&|text| base64(&text).unwrap_or_else(|_| Datum::unknown())),
            _ => Err(Halt::Unknown),
        }
    }
}
