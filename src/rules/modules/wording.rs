//! What the rules about modules that are not on disk say alike.

use syntax::Span;
use terraform::module::ModuleCall;
use terraform::registry::{Change, Fit, Interface};

use crate::prelude::*;

/// Where a call chooses its release.
pub fn version_span(call: &ModuleCall) -> Span {
    call.block.body.expr("version").or(call.block.body.expr("source")).map_or(call.block.header(), |expr| expr.span)
}

/// As in `from version 21` or `before version 20.31`.
pub fn since(change: &Change) -> Message {
    let release = change.release.to_string();
    let release = release.trim_end_matches(".0");
    message!("{} version {}", Public(if change.is_added { "before" } else { "from" }), Public(release))
}

/// The constraint that keeps a call on the other side of a change.
pub fn other_side(change: &Change) -> Message {
    let (major, release) = (change.release.major, change.release);
    match (change.is_added, release.minor == 0 && release.patch == 0) {
        (true, _) => message!("move to `version = \"~> {}.{}\"`", Public(major), Public(release.minor)),
        (false, true) => message!("keep to `version = \"~> {}.0\"`", Public(major - 1)),
        (false, false) => message!("keep to a version before {}", Public(release)),
    }
}

/// What to add where the call may get another release than the one that we know.
pub fn doubt(interface: &Interface) -> Message {
    match &interface.record {
        Some(record) if record.fit != Fit::Same => {
            message!(" in version {}, which is the one that preapply knows", Public(&record.release))
        }
        _ => Message::default(),
    }
}
