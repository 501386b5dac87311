//! The one way to make a pack.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::pack::{FORMAT, MAGIC, SHARED_MARK, checksum};
use super::{Credit, Pack, patch};

/// A larger chunk would compress little better, and a run would unpack more that it has no use for.
const CHUNK_BYTES: usize = 24 * 1024;
/// Fields that take this much, and stand twice in one shape, are stored once.
const SHARED_BYTES: usize = 400;
const BEST_COMPRESSION: u8 = 10;

/// All that a pack is to hold, as a generator in any language can write it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Description {
    pub credits: Vec<Credit>,
    pub shapes: BTreeMap<String, Json>,
    pub entries: BTreeMap<String, Json>,
}

impl Description {
    /// The text of the pack, which is the same for the same description. Every shape has been read back from it.
    pub fn to_pack(&self) -> Result<String, String> {
        if let Some(name) = self.shapes.keys().chain(self.entries.keys()).find(|name| name.contains(char::is_control)) {
            return Err(format!("the name {name:?} holds a control character"));
        }
        let mut lines: BTreeMap<_, _> =
            self.entries.iter().map(|(name, json)| (name.clone(), json.to_string())).collect();
        for (name, shape) in &self.shapes {
            let json = with_repeats_set_apart(name, shape.clone(), &mut lines).to_string();
            if lines.insert(name.clone(), json).is_some() {
                return Err(format!("{name:?} names both a shape and an entry"));
            }
        }
        let body = format!("{}\n{}", json!(self.credits), chunks(&lines));
        let text = format!("{MAGIC} {FORMAT} {}\n{body}", checksum(&body));

        let pack = Pack::open(text.as_str().into())?;
        self.shapes.keys().for_each(|name| drop(pack.shape(name)));
        self.entries.keys().for_each(|name| _ = pack.has(name));
        pack.damage().map_or(Ok(text), |damage| Err(format!("the description {damage}")))
    }
}

impl Pack {
    /// The text of a pack that holds the same as this one, and stores only how it differs from `base`.
    pub fn based_on(&self, base: &Rc<Self>, base_name: &str) -> Result<String, String> {
        let line = |name: &str| {
            let own: Json = self.entry(name).unwrap_or_default();
            (name.into(), base.entry(name).map_or(own.to_string(), |under| patch::between(&under, &own).to_string()))
        };
        let body = format!("{}\n{}", json!(self.credits), chunks(&self.all_names().map(line).collect()));
        let text = format!("{MAGIC} {FORMAT} {} {base_name} {}\n{body}", checksum(&body), base.checksum);

        let patched = Self::open_on(text.as_str().into(), Some(base.clone()))?;
        let lost = self.all_names().find(|name| patched.entry::<Json>(name) != self.entry(name));
        lost.map_or(Ok(text), |name| Err(format!("{name:?} holds a null, which a patch cannot")))
    }
}

fn chunks(lines: &BTreeMap<String, String>) -> String {
    let mut chunks: Vec<(&str, String)> = Vec::new();
    for (name, json) in lines {
        let line = format!("{name}\t{json}\n");
        match chunks.last_mut().filter(|(_, chunk)| chunk.len() + line.len() <= CHUNK_BYTES) {
            Some((_, chunk)) => chunk.push_str(&line),
            None => chunks.push((name, line)),
        }
    }
    let packed = |chunk: &str| BASE64_STANDARD.encode(compress_to_vec_zlib(chunk.as_bytes(), BEST_COMPRESSION));
    chunks.iter().map(|(name, chunk)| format!("{name}\t{}\n", packed(chunk))).collect()
}

/// Some shapes repeat their parts at many levels, to forty thousand fields in all.
fn with_repeats_set_apart(name: &str, mut shape: Json, lines: &mut BTreeMap<String, String>) -> Json {
    let mut counts = BTreeMap::new();
    each_object(&mut shape, &mut |object| *counts.entry(object.to_string()).or_insert(0) += 1);
    counts.retain(|text, count| *count > 1 && text.len() >= SHARED_BYTES);
    let mut shared = BTreeMap::new();
    set_apart(
        &mut shape,
        &mut |text| {
            counts.contains_key(text).then(|| {
                let next = format!("{name}{SHARED_MARK}{}", shared.len());
                shared.entry(text.to_string()).or_insert(next).clone()
            })
        },
        lines,
    );
    shape
}

fn set_apart(
    shape: &mut Json,
    shared_name: &mut dyn FnMut(&str) -> Option<String>,
    lines: &mut BTreeMap<String, String>,
) {
    let name = is_plain_object(shape).then(|| shared_name(&shape.to_string())).flatten();
    if name.as_ref().is_none_or(|name| !lines.contains_key(name)) {
        parts(shape).for_each(|part| set_apart(part, shared_name, lines));
    }
    if let Some(name) = name {
        let whole = std::mem::replace(shape, json!({ "ref": name }));
        lines.entry(name).or_insert_with(|| whole.to_string());
    }
}

fn each_object(shape: &mut Json, visit: &mut dyn FnMut(&Json)) {
    if is_plain_object(shape) {
        visit(shape);
    }
    parts(shape).for_each(|part| each_object(part, visit));
}

/// Whether a reference can stand for all of it.
fn is_plain_object(shape: &Json) -> bool {
    let is_plain = |key: &String| ["type", "fields", "items", "checks"].contains(&key.as_str());
    shape.as_object().is_some_and(|keys| keys.contains_key("fields") && keys.keys().all(is_plain))
}

fn parts(shape: &mut Json) -> impl Iterator<Item = &mut Json> {
    shape.as_object_mut().into_iter().flatten().flat_map(|(key, part)| match (key.as_str(), part) {
        ("fields", Json::Object(fields)) => fields.values_mut().collect(),
        ("items", items) => vec![items],
        _ => Vec::new(),
    })
}
