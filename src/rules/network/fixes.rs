//! Fixes that change the literal that a setting comes from, in whichever file and language.

use diagnostic::{Edit, Fix};
use model::{Field, Site};
use syntax::Span;

use crate::{Context, edits};

pub fn rewrite(field: &Field, text: impl ToString, cx: &Context) -> Option<Fix> {
    let (span, old) = (field.value.made_at()?, field.value.to_text()?);
    let written = cx.text(span);
    let is_literal = written.trim_matches(['"', '\'']) == &*old && !field.value.is_sensitive;
    is_literal.then(|| Fix::guess([Edit::replace(span, written.replacen(&*old, &text.to_string(), 1))]))
}

/// Puts a string in the place of the setting's own expression, for a literal that other settings may share.
pub fn replace(site: &Site, setting: &Field, text: &str) -> Option<Fix> {
    Some(Fix::guess([Edit::replace(expression(site, setting)?, format!("{text:?}"))]))
}

/// Makes two settings trade their expressions.
pub fn swap(site: &Site, one: &Field, other: &Field, cx: &Context) -> Option<Fix> {
    let (one, other) = (expression(site, one)?, expression(site, other)?);
    Some(Fix::guess([Edit::replace(one, cx.text(other)), Edit::replace(other, cx.text(one))]))
}

/// Where the root or playbook itself gives a setting. A module may have other callers.
fn expression(site: &Site, setting: &Field) -> Option<Span> {
    let (_, span) = setting.value.key_and_value_spans()?;
    (span.file == site.place.calls.first().unwrap_or(&site.span).file).then_some(span)
}

pub fn remove(setting: &Field, cx: &Context) -> Option<Fix> {
    edits::remove_argument(setting, cx).map(|edit| Fix::guess([edit]))
}

/// Adds a line of HCL beside the Terraform argument `neighbour`.
pub fn add(line: &str, neighbour: &Field, cx: &Context) -> Option<Fix> {
    let path = &cx.project.sources.file(neighbour.span.file).path;
    let is_hcl = path.ends_with(".tf") || path.ends_with(".tofu");
    edits::add_argument_after(neighbour, line, cx).filter(|_| is_hcl).map(|edit| Fix::guess([edit]))
}

/// Gives `setting`, whose name is `name`, the HCL literal `value`. An absent one is added beside `neighbour`.
pub fn set(setting: &Field, name: &str, value: &str, neighbour: &Field, cx: &Context) -> Option<Fix> {
    match setting.is_default() {
        true => add(&format!("{name} = {value}"), neighbour, cx),
        false => rewrite(setting, value.trim_matches('"'), cx),
    }
}

/// Where `setting` is written as a resource's attribute, reads `attribute` of that resource instead.
pub fn read_instead(setting: &Field, attribute: &str, cx: &Context) -> Option<Fix> {
    let (read, written) = (setting.value.references().into_iter().next()?, cx.text(setting.span));
    let (resource, _) = written.rsplit_once('.')?;
    let is_direct = resource.starts_with(&format!("{}.", read.subject.type_name)) && read.path.len() == 1;
    is_direct.then(|| Fix::guess([Edit::replace(setting.span, format!("{resource}.{attribute}"))]))
}
