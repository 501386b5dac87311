//! The kubectl provider's data sources that split YAML into documents. They read nothing but files.

use syntax::{Span, path};
use value::yaml::{self, Dialect};
use value::{Cause, Entries, MappingKind, SequenceKind, Type, Unknown, Value};

use super::Planner;
use crate::expression::{Evaluator, NoScope};
use crate::functions;

impl Planner<'_> {
    /// The attributes `documents` and `manifests`, if this is such a data source and we can read what it does.
    pub(super) fn documents(&self, type_name: &str, config: &Value, span: Span) -> Option<Entries> {
        let config = config.as_entries()?;
        let texts = match type_name {
            "kubectl_file_documents" => vec![config.get("content")?.clone()],
            "kubectl_path_documents" => self.matching_files(config, span)?,
            _ => return None,
        };
        let (mut documents, mut manifests) = (Vec::new(), Vec::new());
        for text in &texts {
            for document in yaml::decode(text, Dialect::Helm).ok()?.into_iter().filter(|document| !document.is_null()) {
                let (link, encoded) = (self_link(&document)?, self.encode(document, span)?);
                documents.push(encoded.clone());
                manifests.push((link.into(), encoded));
            }
        }
        let documents = Value::sequence(SequenceKind::List(Type::String), documents).written_at(span);
        let manifests = Value::mapping(MappingKind::Map(Type::String), manifests.into()).written_at(span);
        Some(Entries::from([("documents".into(), documents), ("manifests".into(), manifests)]))
    }

    /// The text of each file, rendered as a template unless that is turned off.
    fn matching_files(&self, config: &Entries, span: Span) -> Option<Vec<Value>> {
        let call = |name, arguments| functions::call(name, arguments, span, &self.environment.files).ok();
        let given = |name: &str| config.get(name).filter(|value| !value.is_null());
        let pattern =
            config.get("pattern")?.as_str().filter(|pattern| !pattern.contains("**") && !pattern.contains('{'))?;
        let folder = path::parent(pattern.split(['*', '?', '[']).next()?);
        let names = call("fileset", vec![folder.into(), path::relative(folder, pattern).into()])?;
        let variables = call("merge", ["vars", "sensitive_vars"].into_iter().filter_map(given).cloned().collect())?;
        let is_template = !given("disable_template").map_or(Some(false), Value::as_bool)?;
        let read = |name: &Value| {
            let path = Value::from(path::join(folder, name.as_str()?));
            match is_template {
                true => Evaluator::new(&self.environment, &NoScope).template_file(&path, &variables, span, span).ok(),
                false => call("file", vec![path]),
            }
        };
        names.as_items()?.iter().map(read).collect()
    }

    /// Text that leads back to `document`. A secret's is left unknown, since the text may become an instance's key.
    fn encode(&self, document: Value, span: Span) -> Option<Value> {
        if document.has_sensitive() || document.as_entries()?.get("kind")?.as_str() == Some("Secret") {
            let unknown = Unknown::new(Type::String, Cause::Unseen("the text of a secret")).never_null();
            return Some(Value::from(unknown).computed("yamlencode", vec![document], span));
        }
        functions::call("yamlencode", vec![document], span, &self.environment.files).ok()
    }
}

/// The key that the provider gives a document, as in `/apis/apps/v1/namespaces/shop/deployments/web`.
fn self_link(document: &Value) -> Option<String> {
    let document = document.as_entries()?;
    let (api_version, kind) = (document.get("apiVersion")?.as_str()?, document.get("kind")?.as_str()?);
    let metadata = document.get("metadata")?.as_entries()?;
    let namespace = match metadata.get("namespace").filter(|namespace| !namespace.is_null()) {
        Some(namespace) => format!("/namespaces/{}", namespace.as_str()?),
        None => String::new(),
    };
    let api = if api_version == "v1" { "api" } else { "apis" };
    let plural = kind.to_lowercase() + if kind.ends_with('s') { "es" } else { "s" };
    Some(format!("/{api}/{api_version}{namespace}/{plural}/{}", metadata.get("name")?.as_str()?))
}
