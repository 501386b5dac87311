//! The checker that a host keeps.

use options::UsageError;
use report::{Position, Report};
use syntax::{MemoryFileSystem, Sources};
use wasm_bindgen::prelude::*;

use super::config::{Config, Past};
use super::host::{Thrown, from_js, to_js};

#[wasm_bindgen]
pub struct Checker {
    sources: Sources,
    checker: checker::Checker,
}

impl Default for Checker {
    fn default() -> Self {
        Self { sources: Sources::new(MemoryFileSystem::default()), checker: checker::Checker::default() }
    }
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `changed` holds every path at which the files differ from those of the last call, if the host knows that.
    pub fn validate(&mut self, config: JsValue, changed: Option<Vec<String>>) -> Result<JsValue, Thrown> {
        to_js(&self.report(Config::read(config)?, changed.as_deref())?)
    }

    /// The expression at the position `at` of `file`, or without one the file's arguments.
    pub fn values(
        &mut self,
        config: JsValue,
        changed: Option<Vec<String>>,
        file: &str,
        at: JsValue,
    ) -> Result<JsValue, Thrown> {
        let (mut config, at) = (Config::read(config)?, from_js::<Option<Position>>("at", at)?);
        self.sources.refresh(config.take_files()?, changed.as_deref());
        let values = self.checker.values(&self.sources, &config.options, file)?;
        to_js(
            &values.map_or(Vec::new(), |values| {
                at.map_or_else(|| values.of_arguments(), |at| Vec::from_iter(values.at(at)))
            }),
        )
    }
}

impl Checker {
    pub(super) fn report(&mut self, mut config: Config, changed: Option<&[String]>) -> Result<Report, UsageError> {
        let (Self { sources, checker }, files) = (self, config.take_files()?);
        match config.past {
            None => {
                sources.refresh(files, changed);
                checker.validate(sources, &config.options)
            }
            Some(Past::Since(before)) => {
                sources.refresh(before, None);
                checker.validate_since(sources, files, &config.options)
            }
            Some(Past::Change(before, paths)) => {
                sources.refresh(before, None);
                checker.validate_change(sources, files, &paths, &config.options)
            }
        }
    }
}
