//! The inputs of a call that its module has only in another release.

use terraform::module::ModuleCall;
use terraform::registry::{Interface, Member};

use super::wording::{other_side, since, version_span};
use crate::prelude::*;

/// One finding for them all, as one wrong version is behind them. `module` is what the message calls it.
pub fn finding(call: &ModuleCall, interface: &Interface, module: Message) -> Option<Finding> {
    let strays = call.inputs().filter_map(|input| {
        let absence = interface.lacks(Member::Input, &input.name.text)?;
        Some((&input.name, absence.change?, absence.meant, absence.is_certain))
    });
    let strays: Vec<_> = strays.collect();
    let ((first, change, meant, _), others) = strays.split_first()?;
    let (fate, remedy) = match meant {
        Some(meant) => (message!("is called `{}`", Public(meant)), "rename it"),
        None if change.is_added => ("does not exist".into(), "remove it"),
        None => ("does not exist".into(), "replace it as the module's upgrade guide says"),
    };
    let message = message!("{} of {module}, `{}` {fate}", since(change), Public(&first.text));
    let finding = Finding::new(first.span, message).help(Message::from(remedy) + ", or " + other_side(change));
    let finding = finding.related(version_span(call), "the version is chosen here");
    let finding = others.iter().fold(finding, |finding, (name, _, meant, _)| match meant {
        Some(meant) => finding.related(name.span, message!("and this is `{}`", Public(meant))),
        None => finding.related(name.span, "and this does not exist"),
    });
    let edits: Option<Vec<_>> =
        strays.iter().map(|(name, _, meant, _)| Some(Edit::replace(name.span, meant.as_deref()?))).collect();
    Some(finding.fix(edits.map(Fix::guess)).warning_unless(strays.iter().any(|(.., is_certain)| *is_certain)))
}
