//! The exports as JavaScript calls them: `cargo test --target wasm32-unknown-unknown --test wasm`.

#![cfg(target_arch = "wasm32")]

use js_sys::{Error, Function, JSON};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

const FAULTY: &str = "resource \"terraform_data\" \"team\" {\n  for_each = [\"web\"]\n}\n";

fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

/// Only plain objects survive `JSON.stringify`.
fn plain(result: Result<JsValue, wasm::Thrown>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&result.unwrap()).unwrap())).unwrap()
}

/// A config whose `fs` has these two methods.
fn with_fs(list: &str, read: &str) -> JsValue {
    let body = format!("return {{ fs: {{ list: (folder) => {list}, read: (path) => {read} }} }}");
    Function::new_no_args(&body).call0(&JsValue::NULL).unwrap()
}

#[wasm_bindgen_test]
fn a_string_is_one_main_tf() {
    let diagnostic = &plain(wasm::validate(FAULTY.into()))["diagnostics"][0];
    assert_eq!([&diagnostic["rule"], &diagnostic["file"]], ["for-each-type", "main.tf"]);
    assert_eq!(diagnostic["range"]["start"], json!({ "line": 2, "column": 14 }));
}

#[wasm_bindgen_test]
fn the_report_equals_its_json() {
    let mut report = plain(wasm::validate(js(json!({ "files": { "a/main.tf": FAULTY }, "format": "json" }))));
    let rendered = report.as_object_mut().unwrap().remove("rendered").unwrap();
    assert_eq!(serde_json::from_str::<Value>(rendered.as_str().unwrap()).unwrap(), report);
}

#[wasm_bindgen_test]
fn files_are_read_on_demand_and_one_that_throws_is_not_checked() {
    let list = "folder === '.' ? [{ name: 'main.tf', kind: 'file' }] : { unreadable: 'missing' }";
    let read = format!("path === 'main.tf' ? {} : {{ unreadable: 'missing' }}", json!(FAULTY));
    assert_eq!(plain(wasm::validate(with_fs(list, &read)))["summary"]["errors"], 1);
    assert_eq!(plain(wasm::validate(with_fs(list, "{ throw 1 }")))["not_checked"][0]["file"], "main.tf");
}

#[wasm_bindgen_test]
fn a_wrong_config_is_a_usage_error_that_names_the_key() {
    let configs = [
        (json!(3), "string or an object"),
        (json!({}), "`files` or `fs`"),
        (json!({ "fs": {} }), "fs: "),
        (json!({ "files": { "main.tf": 1 } }), "files: "),
        (json!({ "files": {}, "partail": true }), "unknown field `partail`"),
        (json!({ "files": {}, "targets": "a" }), "targets: "),
        (json!({ "files": {}, "roots": [{ "glob": 1 }] }), "roots[0].glob: "),
        (json!({ "files": {}, "rules": { "nothing": "off" } }), "no rule \"nothing\""),
    ];
    for (config, expected) in configs {
        let error: Error = JsValue::from(wasm::validate(js(config)).unwrap_err()).dyn_into().unwrap();
        assert!(error.name() == "UsageError" && error.message().includes(expected, 0), "{:?}", error.message());
    }
}

#[wasm_bindgen_test]
fn the_other_exports_answer() {
    let outputs = plain(wasm::render(FAULTY.into(), js(json!(["github"])), false))["outputs"].take();
    assert!(outputs[0].as_str().unwrap().starts_with("::error "));
    assert_eq!(plain(wasm::evaluate("0.1 + 0.2".into(), JsValue::UNDEFINED)), json!({ "ok": true, "text": "0.3\n" }));
    assert_eq!(plain(wasm::evaluate("[][0]".into(), JsValue::UNDEFINED))["ok"], false);
    assert_eq!(plain(wasm::fix(FAULTY.into(), JsValue::UNDEFINED))["applied"], 1);
    assert_eq!(plain(wasm::baseline(FAULTY.into()))["findings"], 1);
    let diagnosis = plain(wasm::why("must be a map, or set of strings".into(), FAULTY.into()));
    assert_eq!(diagnosis["causes"][0]["diagnostics"][0]["file"], "main.tf");
    let rule = plain(wasm::rules(JsValue::UNDEFINED))[0].take();
    assert!(
        wasm::explain(js(rule["id"].clone()), JsValue::UNDEFINED).unwrap().contains(rule["summary"].as_str().unwrap())
    );
}

#[wasm_bindgen_test]
fn bytes_compare_as_they_do_one_by_one() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5_000 {
        let a: Vec<_> = (0..random.usize(1..20)).map(|_| random.u8(..)).collect();
        let mut b = a.clone();
        b[random.usize(..a.len())] = random.u8(..);
        let start = random.usize(..a.len());
        assert_eq!(a[start..].cmp(&b[start..]), a[start..].iter().cmp(&b[start..]));
    }
}

#[wasm_bindgen_test]
fn a_block_may_be_larger_than_all_the_memory_so_far() {
    let size = std::arch::wasm32::memory_size(0) << 17;
    let (small, large) = (vec![1_u8; 2_000], vec![2_u8; size]);
    assert_eq!((small[1_999], large[0], large[size - 1]), (1, 2, 2));
}

#[wasm_bindgen_test]
fn blocks_keep_their_bytes_while_others_grow_shrink_and_go() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut blocks = vec![Vec::new(); 200];
    for _ in 0..5_000 {
        let index = random.usize(..blocks.len());
        assert!(blocks[index].iter().all(|byte| *byte == index as u8));
        blocks[index].resize(random.usize(..2_000), index as u8);
        blocks[index].shrink_to_fit();
    }
}
