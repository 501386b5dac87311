//! The signs, in the code of a folder that nothing calls, that its files are meant for another module.

use std::collections::{BTreeSet, HashMap, HashSet};

use diagnostic::nearest;
use syntax::path;

use super::{Module, Reference, Target};
use crate::{Fault, Problem};

/// So many missing names are no slip.
const MANY_NAMES: usize = 3;

/// Why the files of `module` are no whole of their own. `above` is the nearest module in a folder above it.
pub fn sign_of_pasting(module: &Module, flaws: &[Problem], above: Option<&Module>) -> Option<&'static str> {
    if has_rival_backends(module) {
        Some("its files name different backends")
    } else if holds_alternatives(module, flaws) {
        Some("most of its files declare the same thing")
    } else if has_only_providers(module) {
        Some("it only configures providers")
    } else {
        let is_lacking = module.variables.is_empty() && lacks_its_host(module, above) || lacks_its_setting(module);
        is_lacking.then_some("it uses names that it does not declare")
    }
}

fn has_rival_backends(module: &Module) -> bool {
    let mut backends = module.settings("backend");
    let Some(first) = backends.next() else { return false };
    backends.any(|other| other.span.file != first.span.file && other.label(0) != first.label(0))
}

/// A root may repeat a provider, a variable or a data source in each file, or keep a copy of one file, by mistake.
fn holds_alternatives(module: &Module, flaws: &[Problem]) -> bool {
    let mut files = HashMap::<_, HashSet<_>>::new();
    for flaw in flaws {
        if let Fault::DuplicateDeclaration { what, first } = &flaw.fault
            && (what.starts_with("resource ") || what.starts_with("module "))
        {
            files.entry(*first).or_default().extend([first.file, flaw.span.file]);
        }
    }
    let has_state = module.settings("backend").chain(module.settings("cloud")).next().is_some();
    !has_state && files.values().any(|files| files.len() > 2 && files.len() * 2 > module.files.len())
}

fn has_only_providers(module: &Module) -> bool {
    !module.providers.is_empty()
        && module.resources.is_empty()
        && module.calls.is_empty()
        && module.locals.is_empty()
        && module.outputs.is_empty()
        && module.settings("backend").next().is_none()
}

fn lacks_its_host(module: &Module, above: Option<&Module>) -> bool {
    // A module sees nothing of its caller, and to think so is a common mistake.
    let above = above.filter(|above| !path::relative(&above.folder, &module.folder).starts_with("modules/"));
    let is_loose = module.is_bare() || module.is_example() && module.providers.is_empty();
    if !is_loose && above.is_none() {
        return false;
    }
    let missing = missing_names(module);
    let lent: Vec<_> = missing.iter().filter(|name| above.is_some_and(|above| !lacks(above, name))).collect();
    // Whoever writes an example may just have left its variables out.
    let is_many = missing.len() >= MANY_NAMES && (module.is_bare() || !missing.iter().all(is_variable));
    let is_snippet =
        module.may_be_snippet() && !missing.is_empty() && !missing.iter().any(|name| is_slip(module, name));
    let is_mostly_lent = lent.len() >= MANY_NAMES || lent.len() > 1 && lent.len() * 2 >= missing.len();
    is_loose && is_many || is_snippet || is_mostly_lent && !lent.into_iter().all(is_variable)
}

/// An example may show a call with its variables, and leave out what the call is wired to.
fn lacks_its_setting(module: &Module) -> bool {
    let is_left_out = |name: &&Target| !is_variable(name) && !is_slip(module, name);
    let fewest = if module.providers.is_empty() { 2 } else { MANY_NAMES };
    module.is_example()
        && module.blocks("terraform").next().is_none()
        && missing_names(module).iter().filter(is_left_out).count() >= fewest
}

fn missing_names(module: &Module) -> BTreeSet<Target<'_>> {
    let mut missing = BTreeSet::new();
    module.each_reference(&mut |usage, Reference { target, .. }| {
        if usage.content.is_none() && lacks(module, &target) {
            missing.insert(target);
        }
    });
    missing
}

fn is_variable(name: &Target) -> bool {
    matches!(name, Target::Variable(_))
}

fn lacks(module: &Module, target: &Target) -> bool {
    match target {
        Target::Variable(name) => !module.variables.contains_key(*name),
        Target::Local(name) => !module.locals.contains_key(*name),
        Target::Call(name) => !module.calls.contains_key(*name),
        Target::Resource(address) => !module.resources.contains_key(address.as_str()),
        Target::Incomplete(_) => true,
        _ => false,
    }
}

fn is_slip(module: &Module, target: &Target) -> bool {
    let (name, declared): (&str, Vec<_>) = match target {
        Target::Local(name) => (name, module.locals.keys().collect()),
        Target::Call(name) => (name, module.calls.keys().collect()),
        Target::Resource(address) => (address, module.resources.keys().collect()),
        _ => return false,
    };
    nearest(name, declared.into_iter().map(|name| &**name)).is_some()
}
