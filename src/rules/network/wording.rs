//! What the network and cluster rules say in the same way.

use diagnostic::{Finding, Message, Traced};
use model::{Deployment, Field, FreeBlocks, Range, Role};

use super::fixes::rewrite;
use crate::Context;

pub trait Involving {
    /// Shows a second setting that takes part in the fault, and the way that its value came.
    fn involving(self, field: &Field, message: impl Into<Message>) -> Self;
}

impl Involving for Finding {
    fn involving(self, field: &Field, message: impl Into<Message>) -> Self {
        self.related(field.span, message).trail(&field.value)
    }
}

/// `range` overlaps `other`, and could move to a block of `free`.
pub fn overlap(cx: &Context, range: &Range, other: &Range, free: &mut FreeBlocks) -> Finding {
    let message = format!("{}, {range}, overlaps {}, {other}", range.field, other.field);
    let finding =
        range.site.finding(range.field, message).involving(other.field, format!("{} is taken here", other.field));
    let finding = finding.warning_unless(range.is_certain && other.is_certain && other.site.is_certain);
    // A whole network cannot move without its subnets.
    let block = if matches!(range.role, Role::Network) { None } else { free.take(range.cidr) };
    let Some(block) = block else { return finding.help("give each its own addresses") };
    // A reservation's text is only an address, and one literal may serve both ranges.
    let is_movable =
        !matches!(range.role, Role::Reserved) && range.field.value.made_at() != other.field.value.made_at();
    let fix = rewrite(range.field, block, cx).filter(|_| is_movable);
    finding.help(format!("{block} is of the same size, and free as far as these files tell")).fix(fix)
}

/// Whether a setting is certainly not given.
pub fn lacks(deployment: &Deployment, cx: &Context, setting: &Field) -> bool {
    cx.project.shows_all_arguments(deployment) && (setting.is_absent() || setting.text() == Some(""))
}
