//! Turns the output of `terraform providers schema -json` into shapes.

use std::collections::BTreeMap;

use knowledge::{Credit, Description};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::module::Mode;

/// The name of the shape of a `provider` block.
pub const PROVIDER: &str = "provider";
/// The note on the shape of a type whose validators have been drawn out.
pub const PROBED: &str = "probed";

/// How the name of a type's shape starts.
pub fn prefix(mode: Mode) -> &'static str {
    match mode {
        Mode::Managed => "resource/",
        Mode::Data => "data/",
        Mode::Ephemeral => "ephemeral/",
    }
}

#[derive(Deserialize)]
pub struct Document {
    pub provider_schemas: BTreeMap<String, Provider>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Provider {
    provider: Schema,
    resource_schemas: BTreeMap<String, Schema>,
    data_source_schemas: BTreeMap<String, Schema>,
    ephemeral_resource_schemas: BTreeMap<String, Schema>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Schema {
    block: Block,
    /// What the probe adds, by paths such as `disk.0.size`.
    checks: Option<BTreeMap<String, Vec<Json>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Block {
    attributes: BTreeMap<String, Attribute>,
    block_types: BTreeMap<String, Nested>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attribute {
    r#type: Json,
    nested_type: Option<Nested>,
    required: bool,
    optional: bool,
    computed: bool,
    sensitive: bool,
    /// Bindings tell no more than its name.
    unconfirmed: bool,
}

/// A nested block has `block`, and a nested attribute has `attributes`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Nested {
    nesting_mode: String,
    min_items: usize,
    max_items: usize,
    block: Block,
    attributes: BTreeMap<String, Attribute>,
}

/// The text of the pack for the JSON of one provider's schema.
pub fn provider_pack(json: &str, credits: Vec<Credit>) -> Result<String, String> {
    let provider: Provider = parse(json)?;
    let shapes = provider.into_schemas().into_iter().map(|(name, schema)| (name, schema.shape())).collect();
    Description { credits, shapes, ..Description::default() }.to_pack()
}

/// serde's own message may quote the file, which may be a state or a plan given by mistake.
pub fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
        let fault = if error.is_data() { "it is JSON of another form" } else { "it is not JSON" };
        format!("{fault} (line {}, column {})", error.line(), error.column())
    })
}

impl Provider {
    /// By the names that their shapes have in a pack.
    pub fn into_schemas(self) -> BTreeMap<String, Schema> {
        let sections = [
            (Mode::Managed, self.resource_schemas),
            (Mode::Data, self.data_source_schemas),
            (Mode::Ephemeral, self.ephemeral_resource_schemas),
        ];
        let types = sections.into_iter().flat_map(|(mode, types)| {
            types.into_iter().map(move |(name, schema)| (format!("{}{name}", prefix(mode)), schema))
        });
        types.chain([(PROVIDER.into(), self.provider)]).collect()
    }
}

impl Schema {
    pub fn shape(&self) -> Json {
        let mut shape = object(&self.block.attributes, &self.block.block_types);
        let Some(checks) = &self.checks else { return shape };
        shape["notes"] = PROBED.into();
        for (path, checks) in checks {
            let step = |name: &str| if name == "0" { "/items".into() } else { format!("/fields/{name}") };
            let pointer: String = path.split_terminator('.').map(step).collect();
            shape.pointer_mut(&pointer).into_iter().for_each(|part| add_checks(part, checks));
        }
        shape
    }
}

fn add_checks(shape: &mut Json, checks: &[Json]) {
    shape["checks"] = shape["checks"].as_array().into_iter().flatten().chain(checks).cloned().collect();
}

fn object(attributes: &BTreeMap<String, Attribute>, blocks: &BTreeMap<String, Nested>) -> Json {
    let attributes = attributes.iter().map(|(name, attribute)| (name, attribute.shape()));
    let blocks = blocks.iter().map(|(name, nested)| {
        let shape = nested.around(object(&nested.block.attributes, &nested.block.block_types));
        (name, flagged(shape, [("block", true), ("required", nested.min_items > 0)]))
    });
    of_fields(attributes.chain(blocks).collect())
}

fn of_fields(fields: Json) -> Json {
    Json::from_iter([("type", "object".into()), ("fields", fields)])
}

fn of_items(kind: &str, items: Json) -> Json {
    Json::from_iter([("type", kind.into()), ("items", items)])
}

fn flagged<const N: usize>(mut shape: Json, flags: [(&str, bool); N]) -> Json {
    flags.into_iter().filter(|(_, is_set)| *is_set).for_each(|(flag, _)| shape[flag] = true.into());
    shape
}

impl Attribute {
    fn shape(&self) -> Json {
        let nested = |nested: &Nested| nested.around(object(&nested.attributes, &BTreeMap::new()));
        let flags = [
            ("required", self.required),
            ("computed", self.computed && self.optional),
            ("read_only", self.computed && !self.optional),
            ("sensitive", self.sensitive),
            ("nested", self.nested_type.is_some()),
            ("unconfirmed", self.unconfirmed),
        ];
        flagged(self.nested_type.as_ref().map_or_else(|| of_type(&self.r#type), nested), flags)
    }
}

impl Nested {
    fn around(&self, object: Json) -> Json {
        if !is_collection(&self.nesting_mode) {
            return object;
        }
        let mut shape = of_items(&self.nesting_mode, object);
        let limits = [Some(self.min_items).filter(|least| *least > 1), Some(self.max_items).filter(|most| *most > 0)];
        if limits != [None, None] {
            add_checks(&mut shape, &[json!({ "count": limits })]);
        }
        shape
    }
}

/// A type is a name, or a pair such as `["list", "string"]`. Tuples are too rare to tell from `any`.
fn of_type(ty: &Json) -> Json {
    match (ty[0].as_str().or(ty.as_str()), ty[1].as_object()) {
        (Some(kind), _) if is_collection(kind) => of_items(kind, of_type(&ty[1])),
        (Some("object"), Some(fields)) => of_fields(fields.iter().map(|(name, ty)| (name, of_type(ty))).collect()),
        (Some(kind @ ("bool" | "number" | "string")), _) => json!({ "type": kind }),
        _ => json!({}),
    }
}

fn is_collection(kind: &str) -> bool {
    matches!(kind, "list" | "set" | "map")
}
