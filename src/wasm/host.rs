//! Converts between JavaScript's values and ours.

use std::collections::BTreeMap;

use js_sys::{Array, Object};
use options::{Options, UsageError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use syntax::{Entry, FileSystem, MemoryFileSystem, Sources, Unreadable};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type HostFileSystem;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn host_read(this: &HostFileSystem, path: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = list)]
    fn host_list(this: &HostFileSystem, folder: &str) -> Result<JsValue, JsValue>;

    /// wasm-bindgen copies a string one character at a time, which is slow for a file.
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

impl FileSystem for HostFileSystem {
    fn read(&self, path: &str) -> Result<String, Unreadable> {
        let answer = self.host_read(path).map_err(|_| Unreadable::Refused)?;
        if !answer.is_string() {
            return Err(unreadable(answer));
        }
        String::from_utf8(TextEncoder::new().encode(&answer)).or(Err(Unreadable::Binary))
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable> {
        let answer = self.host_list(folder).map_err(|_| Unreadable::Refused)?;
        serde_wasm_bindgen::from_value(answer.clone()).map_err(|_| unreadable(answer))
    }
}

fn unreadable(answer: JsValue) -> Unreadable {
    #[derive(Deserialize)]
    struct Refusal {
        unreadable: Unreadable,
    }
    serde_wasm_bindgen::from_value(answer).map_or(Unreadable::Refused, |refusal: Refusal| refusal.unreadable)
}

/// What an export throws.
#[derive(Debug)]
pub struct Thrown(JsValue);

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        error
    }
}

impl From<UsageError> for Thrown {
    fn from(UsageError(message): UsageError) -> Self {
        let error = js_sys::Error::new(&report::one_line(&message));
        error.set_name("UsageError");
        Self(error.into())
    }
}

/// The files and the options of a `Config`, or of the text of one `main.tf`.
pub fn project(config: JsValue) -> Result<(Sources, Options), UsageError> {
    let (sources, options) = optional_project(config)?;
    Ok((sources.ok_or_else(|| UsageError("the config needs `files` or `fs`".into()))?, options))
}

pub fn optional_project(config: JsValue) -> Result<(Option<Sources>, Options), UsageError> {
    if config.is_undefined() {
        return Ok((None, Options::default()));
    }
    if let Some(text) = config.as_string() {
        return Ok((Some(in_memory([("main.tf".into(), text)].into())), Options::default()));
    }
    if !config.is_object() || Array::is_array(&config) {
        return Err(UsageError("the config must be a string or an object".into()));
    }
    // Read as a struct, an object would not give away its unknown keys.
    let (mut sources, mut options) = (Vec::new(), serde_json::Map::new());
    for entry in Object::entries(config.unchecked_ref()) {
        let entry: Array = entry.unchecked_into();
        let (key, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        match key.as_str() {
            _ if value.is_undefined() => {}
            "files" => sources.push(in_memory(within_project(from_js("files", value)?)?)),
            "fs" => sources.push(Sources::new(file_system(value)?)),
            _ => drop(options.insert(key.clone(), from_js(&key, value)?)),
        }
    }
    let options = serde_path_to_error::deserialize(serde_json::Value::Object(options));
    let options = options.map_err(|error| UsageError(error.to_string()))?;
    if sources.len() > 1 {
        return Err(UsageError("the config takes `files` or `fs`, not both".into()));
    }
    Ok((sources.pop(), options))
}

pub fn in_memory(files: BTreeMap<String, String>) -> Sources {
    Sources::new(MemoryFileSystem::from_iter(files))
}

/// Discovery would never come to any other file, and the run would be green.
fn within_project(files: BTreeMap<String, String>) -> Result<BTreeMap<String, String>, UsageError> {
    match files.keys().find(|path| path.starts_with('/')) {
        Some(path) => Err(UsageError(format!("files: {path:?} must be relative to the project"))),
        None => Ok(files),
    }
}

pub fn file_system(fs: JsValue) -> Result<impl FileSystem, UsageError> {
    let has = |method: &str| js_sys::Reflect::get(&fs, &method.into()).is_ok_and(|found| found.is_function());
    if !has("read") || !has("list") {
        return Err(UsageError("fs: the methods `read` and `list` are needed".into()));
    }
    Ok(fs.unchecked_into::<HostFileSystem>())
}

pub fn from_js<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, UsageError> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| UsageError(format!("{name}: {}", error.to_string().trim_start_matches("Error: "))))
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, Thrown> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(|error| Thrown(error.into()))
}
