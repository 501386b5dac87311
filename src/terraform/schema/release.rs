use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use elsa::FrozenMap;
use knowledge::{Pack, Shape};

use super::BlockSchema;
use super::document::{PROBED, PROVIDER, Schema, prefix};
use crate::module::Mode;
use crate::versions::{Source, Version};

const STEADY: [&str; 3] = ["hashicorp/", "terraform.io/", "alekc/kubectl"];

/// The schemas of one release of a provider. Nothing is read until it is asked for.
#[derive(Clone)]
pub struct Release {
    pub source: Source,
    /// Absent where the schemas serve whichever version is selected, as those of `--schema` do.
    pub version: Option<Version>,
    /// The provider in use is a relative of `source`, and may have more.
    pub is_stand_in: bool,
    pub is_learned: bool,
    /// It was not drawn from the running provider, so it has no validators.
    pub is_names_only: bool,
    store: Rc<(Store, FrozenMap<String, Rc<Shape>>)>,
}

pub(super) enum Store {
    Shipped { name: String, pack: OnceCell<Rc<Pack>> },
    Learned(Rc<Pack>),
    Given(BTreeMap<String, Schema>),
}

impl Release {
    pub(super) fn new(source: Source, version: Option<Version>, is_names_only: bool, store: Store) -> Self {
        let is_learned = matches!(store, Store::Learned(_));
        Self {
            source,
            version,
            is_stand_in: false,
            is_learned,
            is_names_only,
            store: Rc::new((store, FrozenMap::new())),
        }
    }

    /// Whether its makers take no name away and add no demand within a major. Others do both in any release.
    pub fn is_steady(&self) -> bool {
        let is_early = self.is_names_only && self.version.is_some_and(|version| version.major == 0);
        STEADY.iter().any(|start| self.source.as_str().starts_with(start)) && !is_early
    }

    /// A browser may not have fetched its pack yet.
    pub fn is_at_hand(&self) -> bool {
        matches!(self.store.0, Store::Given(_)) || self.pack().is_some()
    }

    /// What a `provider` block takes.
    pub fn provider(&self) -> Option<BlockSchema<'_>> {
        self.shape(PROVIDER.into()).map(BlockSchema::new)
    }

    pub fn resource(&self, mode: Mode, type_name: &str) -> Option<BlockSchema<'_>> {
        self.shape(format!("{}{type_name}", prefix(mode))).map(BlockSchema::new)
    }

    /// The shape of a type, if it holds what the provider's validators demand.
    pub fn probed(&self, mode: Mode, type_name: &str) -> Option<&Shape> {
        let shape = self.resource(mode, type_name)?.shape();
        shape.notes.as_deref().is_some_and(|notes| notes == PROBED).then_some(shape)
    }

    /// Unpacks them all, so it is for faults alone.
    pub fn type_names(&self, mode: Mode) -> Vec<&str> {
        match &self.store.0 {
            Store::Given(schemas) => schemas.keys().filter_map(|name| name.strip_prefix(prefix(mode))).collect(),
            _ => self.pack().into_iter().flat_map(|pack| pack.names(prefix(mode))).collect(),
        }
    }

    fn shape(&self, name: String) -> Option<&Shape> {
        let (store, shapes) = &*self.store;
        shapes.get(&name).or_else(|| {
            let shape = match store {
                Store::Given(schemas) => Rc::new(serde_json::from_str(&schemas.get(&name)?.shape().to_string()).ok()?),
                _ => self.pack()?.shape(&name)?,
            };
            Some(shapes.insert(name, shape))
        })
    }

    fn pack(&self) -> Option<&Pack> {
        match &self.store.0 {
            Store::Shipped { name, pack } => {
                // One that a browser lacks now may have come by the next check.
                let open = || knowledge::shipped(name).map(|opened| pack.get_or_init(|| opened));
                pack.get().or_else(open).map(Rc::as_ref)
            }
            Store::Learned(pack) => Some(pack),
            Store::Given(_) => None,
        }
    }
}

impl fmt::Debug for Release {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?}", self.source, self.version)
    }
}
