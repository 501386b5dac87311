//! The exports of the wasm module. `js/src/types.ts` documents them.

#[cfg(target_family = "wasm")]
mod compare;
mod host;
#[cfg(target_family = "wasm")]
mod memory;

pub use host::Thrown;
use host::{project, to_js};
use options::Format;
use report::{Summary, manual};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A bare trap would not say where it happened. The panic's own message is left out, as it may quote a secret.
#[wasm_bindgen(start, private)]
fn throw_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&format!("panic at {}", panic.location().map(ToString::to_string).unwrap_or_default()))
    }));
}

/// Gives the core the folder of the packs that ship with it.
#[wasm_bindgen]
pub fn shelve(folder: JsValue) -> Result<(), Thrown> {
    knowledge::shelve(host::file_system(folder)?);
    Ok(())
}

#[wasm_bindgen]
pub fn validate(config: JsValue) -> Result<JsValue, Thrown> {
    let (sources, options) = project(config)?;
    to_js(&checker::validate(&sources, &options)?)
}

#[wasm_bindgen]
pub fn render(config: JsValue, formats: JsValue, is_last_call: bool) -> Result<JsValue, Thrown> {
    #[derive(Serialize)]
    struct Rendered {
        outputs: Vec<String>,
        summary: Summary,
    }
    let formats: Vec<Format> = host::from_js("formats", formats)?;
    let (sources, mut options) = project(config)?;
    options.is_last_call = is_last_call;
    let report = checker::validate(&sources, &options)?;
    let outputs = formats.into_iter().map(|format| report.render(format, options.color)).collect();
    if is_last_call {
        std::mem::forget(sources);
    }
    to_js(&Rendered { outputs, summary: report.summary })
}

#[wasm_bindgen]
pub fn evaluate(expression: JsValue, config: JsValue) -> Result<JsValue, Thrown> {
    let (sources, options) = host::optional_project(config)?;
    let sources = sources.unwrap_or_else(|| host::in_memory([].into()));
    to_js(&checker::evaluate(&host::from_js::<String>("expression", expression)?, &sources, &options)?)
}

#[wasm_bindgen]
pub fn fix(config: JsValue, allow_unsafe: JsValue) -> Result<JsValue, Thrown> {
    let allow_unsafe: Option<bool> = host::from_js("unsafe", allow_unsafe)?;
    let (sources, options) = project(config)?;
    to_js(&checker::fix(sources, &options, allow_unsafe.unwrap_or(false))?)
}

#[wasm_bindgen]
pub fn baseline(config: JsValue) -> Result<JsValue, Thrown> {
    let (sources, options) = project(config)?;
    to_js(&checker::baseline(&sources, &options)?)
}

#[wasm_bindgen]
pub fn networks(config: JsValue) -> Result<JsValue, Thrown> {
    let (sources, options) = project(config)?;
    to_js(&checker::networks(&sources, &options)?)
}

#[wasm_bindgen]
pub fn why(log: JsValue, config: JsValue) -> Result<JsValue, Thrown> {
    let (sources, options) = host::optional_project(config)?;
    to_js(&checker::why(&host::from_js::<String>("log", log)?, sources.as_ref(), &options)?)
}

#[wasm_bindgen]
pub fn secret_files(files: JsValue) -> Result<JsValue, Thrown> {
    let files: std::collections::BTreeMap<String, String> = host::from_js("files", files)?;
    to_js(&report::files_with_secrets(&host::in_memory(files.clone()), files.keys().map(String::as_str)))
}

#[wasm_bindgen]
pub fn rules() -> Result<JsValue, Thrown> {
    to_js(&manual::entries())
}

#[wasm_bindgen]
pub fn explain(id: JsValue) -> Result<String, Thrown> {
    Ok(manual::page(&*manual::find(&host::from_js::<String>("id", id)?)?))
}
