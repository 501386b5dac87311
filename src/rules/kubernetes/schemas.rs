//! The shape of each kind: Kubernetes' own, those of the run's CRDs, and those of the common operators.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use knowledge::{Pack, SchemaDialect, Shape};
use model::{Object, group_of};

use crate::prelude::*;

/// The fields at the top of every object, whatever its CRD lists.
const ENVELOPE: [&str; 4] = ["apiVersion", "kind", "metadata", "status"];

#[derive(Clone)]
pub struct Schema {
    pub shape: Rc<Shape>,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    /// A CRD that the run applies.
    Definition,
    /// One release of the operator, which need not be the one that runs.
    Operator,
}

/// A pack of kinds, which is opened when it is first asked.
pub struct Catalog {
    name: &'static str,
    opened: OnceCell<Option<(Rc<Pack>, Kinds)>>,
}

/// By API version and kind, the name of the shape.
type Kinds = BTreeMap<String, BTreeMap<String, String>>;

pub struct Schemas<'a> {
    pub built_in: Catalog,
    pub operators: Catalog,
    /// By group and kind.
    definitions: HashMap<(&'a str, &'a str), &'a Object>,
    /// By API version and kind.
    defined: RefCell<HashMap<[String; 2], Option<Rc<Shape>>>>,
}

impl Catalog {
    fn named(name: &'static str) -> Self {
        Self { name, opened: OnceCell::new() }
    }

    fn open(&self) -> Option<&(Rc<Pack>, Kinds)> {
        let open = || knowledge::shipped(self.name).and_then(|pack| Some((pack.clone(), pack.entry("kinds")?)));
        self.opened.get_or_init(open).as_ref()
    }

    fn shape(&self, api_version: &str, kind: &str) -> Option<Rc<Shape>> {
        let (pack, kinds) = self.open()?;
        pack.shape(kinds.get(api_version)?.get(kind)?)
    }

    /// Each API version with each of its kinds.
    pub fn kinds(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        let versions = self.open().into_iter().flat_map(|(_, kinds)| kinds);
        versions.flat_map(|(version, kinds)| kinds.keys().map(move |kind| (&**version, &**kind)))
    }
}

impl<'a> Schemas<'a> {
    pub fn of(deployment: &'a Deployment) -> Self {
        Self {
            built_in: Catalog::named("kubernetes/api"),
            operators: Catalog::named("kubernetes/operators"),
            definitions: deployment.objects.iter().filter_map(|it| Some((it.defined_kind()?, it))).collect(),
            defined: RefCell::default(),
        }
    }

    pub fn schema(&self, object: &Object) -> Option<Schema> {
        let (api_version, kind) = object.api_version.text().zip(object.kind.text())?;
        let from = |source| move |shape| Schema { shape, source };
        if let Some(definition) = self.definition(group_of(api_version), kind) {
            let mut defined = self.defined.borrow_mut();
            let shape = defined.entry([api_version.into(), kind.into()]);
            return shape
                .or_insert_with(|| defined_shape(definition, api_version))
                .clone()
                .map(from(Source::Definition));
        }
        let of_operator = || self.operators.shape(api_version, kind).map(from(Source::Operator));
        self.built_in.shape(api_version, kind).map(from(Source::BuiltIn)).or_else(of_operator)
    }

    /// The CRD that the run applies for a kind.
    pub fn definition(&self, group: &str, kind: &str) -> Option<&'a Object> {
        let definitions: &HashMap<(&str, &str), &'a Object> = &self.definitions;
        definitions.get(&(group, kind)).copied()
    }

    /// What any object must fit, whatever its kind.
    pub fn envelope(&self) -> Option<Shape> {
        let metadata = self.built_in.open()?.0.shape("meta.v1.ObjectMeta")?;
        let mut shape = Shape::default();
        shape.fields = Rc::new([("metadata".into(), (*metadata).clone())].into());
        Some(shape)
    }
}

fn defined_shape(definition: &Object, api_version: &str) -> Option<Rc<Shape>> {
    let versions = definition.body.get("spec.versions").items()?;
    let version = versions.iter().find(|it| it.key("name").text() == api_version.rsplit('/').next())?;
    let mut shape = Shape::of_schema(&version.get("schema.openAPIV3Schema").value, SchemaDialect::Kubernetes);
    Rc::make_mut(&mut shape.fields).extend(ENVELOPE.map(|name| (name.into(), Shape::default())));
    shape.unconfirmed = !definition.site.is_certain;
    Some(shape.into())
}
