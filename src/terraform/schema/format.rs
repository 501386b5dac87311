//! The packed form of schemas, which is read in place.
//!
//! A pack is a run of names and nodes, each stored once and referred to by its offset. It ends with the offset of its
//! root. Offsets and counts are three bytes, little-endian.
//!
//! | Item       | Bytes                                                                     |
//! |------------|---------------------------------------------------------------------------|
//! | name       | UTF-8 and a zero, which compresses better than a length                   |
//! | primitive  | kind                                                                      |
//! | collection | kind, fewest items, most items or 0, offset of the element                |
//! | object     | kind, count, and sorted by name: offset of a name, flags, offset of a node |
//!
//! A nested block is a member with the flag `BLOCK` whose node is an object or a collection of objects. The levels
//! above a resource are objects too: the root maps `source version` to sections, and a section maps type names to
//! their blocks.

pub const OFFSET_BYTES: usize = 3;
pub const MEMBER_BYTES: usize = 2 * OFFSET_BYTES + 1;

pub mod kind {
    pub const ANY: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const NUMBER: u8 = 2;
    pub const STRING: u8 = 3;
    pub const LIST: u8 = 4;
    pub const SET: u8 = 5;
    pub const MAP: u8 = 6;
    pub const OBJECT: u8 = 7;
}

pub mod flag {
    pub const REQUIRED: u8 = 1;
    pub const OPTIONAL: u8 = 2;
    pub const COMPUTED: u8 = 4;
    pub const SENSITIVE: u8 = 8;
    pub const BLOCK: u8 = 16;
    /// An attribute whose object has flags of its own. Providers built on the plugin framework have these.
    pub const NESTED: u8 = 32;
}

pub mod section {
    pub const PROVIDER: &str = "provider";
    pub const RESOURCES: &str = "resource";
    pub const DATA_SOURCES: &str = "data";
    pub const EPHEMERAL_RESOURCES: &str = "ephemeral";
}

pub fn encode(offset: usize) -> [u8; OFFSET_BYTES] {
    let [low, middle, high, ..] = offset.to_le_bytes();
    [low, middle, high]
}

#[inline(always)]
pub fn decode(pack: &[u8], at: usize) -> usize {
    let bytes = &pack[at..at + OFFSET_BYTES];
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], 0]) as usize
}
