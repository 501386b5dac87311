//! Reads the `Config` that most exports take.

use std::collections::BTreeMap;

use js_sys::{Array, Object, Reflect};
use options::{Options, UsageError};
use syntax::{FileSystem, MemoryFileSystem, Sources};
use wasm_bindgen::prelude::*;

use super::host::{file_system, from_js};

type Files = Box<dyn FileSystem>;

#[derive(Default)]
pub struct Config {
    pub files: Option<Files>,
    pub options: Options,
    pub past: Option<Past>,
}

/// The project as it was.
pub enum Past {
    /// Only what is new is reported.
    Since(Files),
    /// Only the units are reported that the change at these paths touches.
    Change(Files, Vec<String>),
}

impl Config {
    /// A string is the text of one `main.tf`.
    pub fn read(config: JsValue) -> Result<Self, UsageError> {
        if config.is_undefined() {
            return Ok(Self::default());
        }
        if let Some(text) = config.as_string() {
            return Ok(Self { files: Some(in_memory([("main.tf".into(), text)].into())?), ..Self::default() });
        }
        if !config.is_object() || Array::is_array(&config) {
            return Err(UsageError("the config must be a string or an object".into()));
        }
        // Read as a struct, an object would not give away its unknown keys.
        let (mut files, mut pasts, mut options) = (Vec::new(), Vec::new(), serde_json::Map::new());
        for entry in Object::entries(config.unchecked_ref()) {
            let entry: Array = entry.unchecked_into();
            let (key, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
            let member = |name: &str| Reflect::get(&value, &name.into()).unwrap_or_default();
            match key.as_str() {
                _ if value.is_undefined() => {}
                "files" => files.push(in_memory(from_js("files", value)?)?),
                "fs" => files.push(Box::new(file_system(value)?)),
                "since" => pasts.push(Past::Since(Box::new(file_system(value)?))),
                "change" => pasts
                    .push(Past::Change(Box::new(file_system(member("before"))?), from_js("paths", member("paths"))?)),
                _ => drop(options.insert(key.clone(), from_js(&key, value)?)),
            }
        }
        let options = serde_path_to_error::deserialize(serde_json::Value::Object(options));
        let options = options.map_err(|error| UsageError(error.to_string()))?;
        match (files.len(), pasts.len()) {
            (2.., _) => Err(UsageError("the config takes `files` or `fs`, not both".into())),
            (_, 2..) => Err(UsageError("the config takes `since` or `change`, not both".into())),
            _ => Ok(Self { files: files.pop(), options, past: pasts.pop() }),
        }
    }

    pub fn take_files(&mut self) -> Result<Files, UsageError> {
        self.files.take().ok_or_else(|| UsageError("the config needs `files` or `fs`".into()))
    }
}

/// The files and the options of a config that must have files.
pub fn project(config: JsValue) -> Result<(Sources, Options), UsageError> {
    let mut config = Config::read(config)?;
    Ok((Sources::new(config.take_files()?), config.options))
}

fn in_memory(files: BTreeMap<String, String>) -> Result<Files, UsageError> {
    // Discovery would never come to any other file, and the run would be green.
    match files.keys().find(|path| path.starts_with('/')) {
        Some(path) => Err(UsageError(format!("files: {path:?} must be relative to the project"))),
        None => Ok(Box::new(MemoryFileSystem::from_iter(files))),
    }
}
