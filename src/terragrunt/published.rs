//! A unit whose source is a public module that is not on disk. It is checked as a root that calls the module.

use diagnostic::Assumption;
use model::Field;
use syntax::{Sources, Text, hcl};
use terraform::expression::Environment;
use terraform::functions::Files;
use terraform::registry::{self, Interface, Member, ModuleAddress};
use terraform::{Inputs, Problem};
use value::Value;

use crate::TerragruntFault;
use crate::arrival::arrived;
use crate::assembly::{Assembly, joined};
use crate::config::Config;
use crate::generated::GeneratedText;

/// The code of that root and the values of its variables, if we know the module at `address`.
pub fn call(
    address: &str,
    source: &Field,
    (config, assembly): (&Config, &Assembly),
    problems: &mut Vec<Problem>,
) -> Option<(GeneratedText, Inputs)> {
    let sources = assembly.layout.sources;
    let (address, version) = as_terraform_writes_it(address);
    let interface = Interface::of(sources, ModuleAddress::parse(&address, version)?);
    if interface.record.is_none() && !registry::is_known(&address) {
        return None;
    }
    let given = config.inputs.clone().unwrap_or_default();
    // We follow no other way of giving values here, and any of them beats `inputs`.
    let has_others = !config.extra_arguments.is_empty() || assembly.files.keys().any(|name| name.contains(".tfvars"));
    let is_open = given.is_open || has_others || assembly.is_open;
    let mut inputs = Inputs::default();
    let mut places = Vec::new();
    for (name, value) in given.known.iter().filter(|(name, _)| hcl::is_identifier(name) && !is_reserved(name)) {
        let key = value.key_and_value_spans().map_or(source.span, |(key, _)| key);
        match interface.lacks(Member::Input, name) {
            None => {
                let value = if has_others { None } else { received(name, value, &interface, sources) };
                inputs.values.extend(value.map(|value| (name.clone(), value)));
                places.push((name.clone(), key));
            }
            Some(absence) => {
                let is_likely = |meant: &Text| absence.change.is_some() || diagnostic::is_slip(name, meant);
                let meant = absence.meant.clone().filter(|meant| is_likely(meant) && !given.known.contains_key(meant));
                let fault = |meant: Text| TerragruntFault::InputMisspelt {
                    name: name.clone(),
                    meant: meant.to_string(),
                    is_required: false,
                };
                problems.extend(
                    meant.filter(|_| key.file == config.place.unwrap_or(source.span).file).map(|it| *fault(it).at(key)),
                );
            }
        }
    }
    let (required, is_certain) = interface.required();
    for name in required.into_iter().filter(|name| !given.known.contains_key(name)) {
        let mut problem = TerragruntFault::InputMissing { name: name.clone(), declaration: source.span }
            .at(config.place.unwrap_or(source.span));
        problem.assumptions.push(Assumption::NotSetOutside(name.clone()));
        problems.extend((is_certain && !is_open).then_some(*problem));
        places.push((name, source.span));
    }
    // Rules must not take an input for absent that may be set out of our sight.
    let recorded = interface.record.iter().flat_map(|record| &record.names).flat_map(|names| &names.inputs);
    let unseen = recorded.filter(|name| is_open && interface.lacks(Member::Input, name).is_none());
    let unseen: Vec<_> = unseen
        .filter(|name| places.iter().all(|(set, _)| set != *name))
        .map(|name| (name.clone(), source.span))
        .collect();
    if is_open && unseen.is_empty() {
        return None;
    }
    places.extend(unseen);

    let words = |text: String, span| Value::from(text).written_at(span);
    let pin = version.map(|version| format!("  version = {}\n", hcl::quote(version))).unwrap_or_default();
    let start = words(format!("module \"source\" {{\n  source = {}\n{pin}", hcl::quote(&address)), source.span);
    let arguments = places.iter().map(|(name, key)| words(format!("  {name} = var.{name}\n"), *key));
    let variables = places.iter().map(|(name, key)| words(format!("variable \"{name}\" {{}}\n"), *key));
    let parts = [start].into_iter().chain(arguments).chain([words("}\n".into(), source.span)]).chain(variables);
    Some((GeneratedText::of(&joined(parts.collect(), source.span), source.span), inputs))
}

/// Terragrunt writes a registry's module as `tfr://HOST/ADDRESS?version=X`.
fn as_terraform_writes_it(source: &str) -> (String, Option<&str>) {
    let Some(rest) = source.strip_prefix("tfr://") else { return (source.into(), None) };
    let (address, query) = rest.split_once('?').unwrap_or((rest, ""));
    (address.trim_start_matches('/').into(), query.split('&').find_map(|pair| pair.strip_prefix("version=")))
}

fn received(name: &str, value: &Value, interface: &Interface, sources: &Sources) -> Option<Value> {
    let is_literal = interface.type_of(name, sources).map_or(value.as_str().is_some(), |ty| ty.is_primitive());
    arrived(
        value,
        is_literal && value.as_bool().is_none() && value.as_number().is_none(),
        &Environment::new(Files::new(sources, ".")),
    )
}

fn is_reserved(name: &str) -> bool {
    matches!(name, "count" | "depends_on" | "for_each" | "lifecycle" | "locals" | "providers" | "source" | "version")
}
