//! The limits that keep time, memory and the stack bounded. The manual states each of them.

pub const FILE_BYTES: usize = 16 * 1024 * 1024;
pub const PLAN_BYTES: usize = 64 * 1024 * 1024;
pub const NESTING: usize = 64;
/// The folders outside the named paths that are searched for callers and inputs.
pub const FOLDERS_AROUND: usize = 10_000;
pub const OBJECT_KEYS: usize = 20_000;
/// The keys and scalar values that are written in one YAML document.
pub const YAML_SCALARS: usize = 350_000;
/// The values that all aliases in one YAML text may stand for.
pub const ALIASED_NODES: usize = 250_000;
pub const MODULE_DEPTH: usize = 32;
pub const INSTANCES: usize = 100_000;
/// Of a playbook's tasks, those whose modules we know. Each costs five times what another does.
pub const CHECKED_TASKS: usize = 20_000;
/// Evaluation steps in one run of a root or a playbook.
pub const STEPS: usize = 5_000_000;
/// The most that one value may weigh: see `Value::weight`.
pub const VALUE_WEIGHT: usize = 1_000_000;
/// The levels of a shape in a pack, with those of the shapes that it refers to.
pub const PACK_NESTING: usize = 128;
/// How many times its size a part of a pack may unpack to.
pub const PACK_EXPANSION: usize = 200;
