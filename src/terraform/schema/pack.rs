use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde_json::Value as Json;

use super::format::{OFFSET_BYTES, encode, flag, kind, section};
use crate::versions::{Source, Version};

/// Turns the output of `terraform providers schema -json` into a pack.
#[derive(Default)]
pub struct Packer {
    releases: BTreeMap<String, Provider>,
}

#[derive(Deserialize)]
struct Document {
    provider_schemas: BTreeMap<String, Provider>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Provider {
    provider: Schema,
    resource_schemas: BTreeMap<String, Schema>,
    data_source_schemas: BTreeMap<String, Schema>,
    ephemeral_resource_schemas: BTreeMap<String, Schema>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Schema {
    block: Block,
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

impl Packer {
    /// Without a version, the schemas stand for whichever release a root selects.
    pub fn add(&mut self, json: &str, version: Option<Version>) -> Result<(), String> {
        let document: Document =
            serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| describe(&error))?;
        let version = version.map(|version| version.to_string()).unwrap_or_default();
        for (source, provider) in document.provider_schemas {
            self.releases.insert(format!("{} {version}", Source::parse(&source)), provider);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, String> {
        let mut writer = Writer::default();
        // With the names together, and the releases of one resource together, the pack compresses far better.
        let mut schemas: Vec<_> = self.releases.values().flat_map(Provider::types).collect();
        schemas.sort_by_key(|(name, _)| *name);
        let mut names = Writer::default();
        self.write(&mut names);
        let mut names: Vec<_> = names.names.into_keys().collect();
        names.sort();
        names.iter().for_each(|name| _ = writer.name(name));
        schemas.iter().for_each(|(_, schema)| _ = writer.block(&schema.block));
        let root = self.write(&mut writer);
        writer.bytes.extend(encode(root));

        if names.iter().any(|name| name.contains('\0')) {
            return Err("a name holds a zero byte".into());
        }
        if writer.bytes.len() >> (8 * OFFSET_BYTES) > 0 {
            return Err("there are too many schemas".into());
        }
        Ok(writer.bytes)
    }

    fn write(&self, writer: &mut Writer) -> usize {
        let releases = self.releases.iter().map(|(name, provider)| (&**name, (0, writer.provider(provider)))).collect();
        writer.object(releases)
    }
}

impl Provider {
    fn sections(&self) -> [(&'static str, &BTreeMap<String, Schema>); 3] {
        [
            (section::RESOURCES, &self.resource_schemas),
            (section::DATA_SOURCES, &self.data_source_schemas),
            (section::EPHEMERAL_RESOURCES, &self.ephemeral_resource_schemas),
        ]
    }

    fn types(&self) -> impl Iterator<Item = (&String, &Schema)> {
        self.sections().into_iter().flat_map(|(_, types)| types)
    }
}

/// serde's own message may quote the file, which may be a state or a plan given by mistake.
fn describe(error: &serde_json::Error) -> String {
    let fault = if error.is_data() { "it is JSON of another form" } else { "it is not JSON" };
    format!("{fault} (line {}, column {})", error.line(), error.column())
}

/// The flags and the node of each member.
type Members<'a> = BTreeMap<&'a str, (u8, usize)>;

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    names: HashMap<String, usize>,
    nodes: HashMap<Vec<u8>, usize>,
}

impl Writer {
    fn provider(&mut self, provider: &Provider) -> usize {
        let mut sections = Members::from([(section::PROVIDER, (0, self.block(&provider.provider.block)))]);
        for (section, types) in provider.sections() {
            let types = types.iter().map(|(name, schema)| (&**name, (0, self.block(&schema.block)))).collect();
            sections.insert(section, (0, self.object(types)));
        }
        self.object(sections)
    }

    fn block(&mut self, block: &Block) -> usize {
        let mut members = self.attributes(&block.attributes);
        for (name, nested) in &block.block_types {
            let element = self.block(&nested.block);
            let presence = if nested.min_items > 0 { flag::REQUIRED } else { flag::OPTIONAL };
            members.insert(name, (flag::BLOCK | presence, self.nested(nested, element)));
        }
        self.object(members)
    }

    fn attributes<'a>(&mut self, attributes: &'a BTreeMap<String, Attribute>) -> Members<'a> {
        attributes.iter().map(|(name, attribute)| (&**name, self.attribute(attribute))).collect()
    }

    fn attribute(&mut self, attribute: &Attribute) -> (u8, usize) {
        let flags = [
            (attribute.required, flag::REQUIRED),
            (attribute.optional, flag::OPTIONAL),
            (attribute.computed, flag::COMPUTED),
            (attribute.sensitive, flag::SENSITIVE),
            (attribute.nested_type.is_some(), flag::NESTED),
        ];
        let flags = flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum();
        let Some(nested) = &attribute.nested_type else { return (flags, self.ty(&attribute.r#type)) };
        let members = self.attributes(&nested.attributes);
        let element = self.object(members);
        (flags, self.nested(nested, element))
    }

    fn nested(&mut self, nested: &Nested, element: usize) -> usize {
        let Some(kind) = collection_kind(&nested.nesting_mode) else { return element };
        // A limit past a byte is as good as none.
        let limits = [nested.min_items, nested.max_items].map(|limit| u8::try_from(limit).unwrap_or_default());
        self.collection(kind, limits, element)
    }

    /// A type is a name, or a pair such as `["list", "string"]`. Tuples are too rare to tell from `any`.
    fn ty(&mut self, ty: &Json) -> usize {
        if let Some(kind) = ty[0].as_str().and_then(collection_kind) {
            let element = self.ty(&ty[1]);
            return self.collection(kind, [0, 0], element);
        }
        if let (Some("object"), Some(attributes)) = (ty[0].as_str(), ty[1].as_object()) {
            let members = attributes.iter().map(|(name, ty)| (&**name, (0, self.ty(ty)))).collect();
            return self.object(members);
        }
        self.node(vec![match ty.as_str() {
            Some("bool") => kind::BOOL,
            Some("number") => kind::NUMBER,
            Some("string") => kind::STRING,
            _ => kind::ANY,
        }])
    }

    fn collection(&mut self, kind: u8, [fewest, most]: [u8; 2], element: usize) -> usize {
        self.node([[kind, fewest, most], encode(element)].concat())
    }

    fn object(&mut self, members: Members) -> usize {
        let mut node = vec![kind::OBJECT];
        node.extend(encode(members.len()));
        for (name, (flags, shape)) in members {
            node.extend(encode(self.name(name)).into_iter().chain([flags]).chain(encode(shape)));
        }
        self.node(node)
    }

    fn node(&mut self, node: Vec<u8>) -> usize {
        *self.nodes.entry(node).or_insert_with_key(|node| append(&mut self.bytes, node))
    }

    fn name(&mut self, name: &str) -> usize {
        let stored = || append(&mut self.bytes, &[name.as_bytes(), &[0]].concat());
        *self.names.entry(name.into()).or_insert_with(stored)
    }
}

fn append(bytes: &mut Vec<u8>, item: &[u8]) -> usize {
    bytes.extend(item);
    bytes.len() - item.len()
}

fn collection_kind(name: &str) -> Option<u8> {
    match name {
        "list" => Some(kind::LIST),
        "set" => Some(kind::SET),
        "map" => Some(kind::MAP),
        _ => None,
    }
}
