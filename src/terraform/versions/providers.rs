use std::collections::BTreeMap;
use std::rc::Rc;

use options::Options;
use rustc_hash::FxHashMap;
use syntax::Text;

use super::lock::locked_versions;
use super::{Constraints, Requirement, Selection, Source};
use crate::module::{Loader, Module, Resource};
use crate::schema::{BlockSchema, Schemas};

/// The providers of one root.
#[derive(Default)]
pub struct Providers {
    selections: BTreeMap<Source, Rc<Selection>>,
    /// For each module's folder, what its local names stand for.
    local_names: FxHashMap<String, BTreeMap<Text, Source>>,
    unconstrained: Constraints,
}

impl Providers {
    /// `modules` are the root's own and all that it calls. `schemas` come from one `Schemas::load` for all roots.
    pub fn of(loader: &Loader, options: &Options, schemas: &Schemas, root_folder: &str, modules: &[&Module]) -> Self {
        let mut requirements: BTreeMap<Source, Vec<Requirement>> = BTreeMap::new();
        let mut local_names = FxHashMap::default();
        for module in modules {
            if !local_names.contains_key(&module.folder) {
                let mut names = BTreeMap::new();
                for requirement in Requirement::all_of(module) {
                    names.insert(requirement.local_name.clone(), requirement.source.clone());
                    requirements.entry(requirement.source.clone()).or_default().push(requirement);
                }
                local_names.insert(module.folder.clone(), names);
            }
        }
        let locked = locked_versions(loader.sources, options.dialect(), root_folder);
        let select = |(source, requirements): (Source, Vec<Requirement>)| {
            let (locked, releases) = (locked.get(&source).copied(), schemas.releases(loader.sources, &source));
            let selection =
                Selection::new(source.clone(), requirements, None, locked, releases, schemas.given(&source));
            (source, Rc::new(selection))
        };
        Self { selections: requirements.into_iter().map(select).collect(), local_names, ..Self::default() }
    }

    /// The providers that `module` declares or uses.
    pub fn of_module(&self, module: &Module) -> impl Iterator<Item = &Rc<Selection>> {
        let sources = self.local_names.get(&module.folder).into_iter().flat_map(BTreeMap::values);
        sources.filter_map(|source| self.selections.get(source))
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Selection>> {
        self.selections.values()
    }

    /// The provider that `module` calls `local_name`, if it declares or uses one.
    pub fn selection(&self, module: &Module, local_name: &str) -> Option<&Rc<Selection>> {
        self.selections.get(self.local_names.get(&module.folder)?.get(local_name)?)
    }

    /// The versions that may serve the provider that `module` calls `local_name`.
    pub fn allowed(&self, module: &Module, local_name: &str) -> &Constraints {
        self.selection(module, local_name).map_or(&self.unconstrained, |selection| &selection.allowed)
    }

    /// The schema of a resource in the newest allowed release that we know.
    pub fn schema(&self, module: &Module, resource: &Resource) -> Option<BlockSchema<'_>> {
        self.selection(module, resource.provider_name())?.release()?.resource(resource.mode, &resource.type_name)
    }

    /// The schema of a `provider` block in the newest allowed release that we know.
    pub fn provider_schema(&self, module: &Module, local_name: &str) -> Option<BlockSchema<'_>> {
        self.selection(module, local_name)?.release()?.provider()
    }

    /// The versions that may serve a source such as `hashicorp/helm`.
    pub fn allowed_for_source(&self, source: &str) -> &Constraints {
        self.selections.get(&Source::parse(source)).map_or(&self.unconstrained, |selection| &selection.allowed)
    }
}
