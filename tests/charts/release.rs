//! Renders a chart as a release named `web` in the namespace `shop`.

use std::rc::Rc;

use diagnostic::{Place, Run};
use model::helm_values::Layer;
use model::{Deployment, Field, HelmValues, Order, Release, Site, Tool};
use syntax::Sources;
use value::{Subject, SubjectKind, Value};

/// `layers` are maps of values, of which the last wins.
pub fn install(folder: &str, layers: &[Value], sources: &Sources) -> Deployment {
    let span = sources.add("main.tf", "release").span();
    let run = Rc::new(Run { root: ".".into(), scenario: None });
    let subject = Subject { kind: SubjectKind::Resource, type_name: "helm_release".into(), address: "web".into() };
    let place = Place { run: run.clone(), address: "web".into(), calls: [].into() };
    let site = Site { subject: subject.into(), span, place, step: 0, is_certain: true };
    let field = |value: Value| Field::new(value, span);
    let mut deployments = [Deployment::new(run, Tool::Terraform, Order::sequence().into())];
    deployments[0].releases.push(Release {
        namespace: field("shop".into()),
        chart_folder: Some(folder.into()),
        values: HelmValues::new(span, layers.iter().map(|layer| Layer::Plain(field(layer.clone())))),
        ..Release::new(site, field("web".into()), field(folder.into()))
    });
    chart::install(&mut deployments, sources);
    let [deployment] = deployments;
    deployment
}

/// The path to the first thing that `ours` claims to know and that is otherwise in `real`.
pub fn disagreement(ours: &Value, real: &Value) -> Option<String> {
    match (ours.known_entries(), real.as_entries(), ours.as_items(), real.as_items()) {
        (Some(known), Some(entries), ..) => {
            let lacking = entries.keys().find(|key| !ours.is_unknown() && !known.contains_key(key));
            lacking.map(|key| format!(".{key} is lacking")).or_else(|| {
                known.iter().find_map(|(key, member)| {
                    Some(format!(".{key}{}", disagreement(member, entries.get(key).unwrap_or(&Value::null()))?))
                })
            })
        }
        // An unknown item stands for any number of them.
        (.., Some(items), _) if items.iter().any(is_opaque) => {
            let mut rest = real.as_items().unwrap_or_default().iter();
            let mut known = items.iter().filter(|item| !is_opaque(item));
            known
                .find(|item| !rest.any(|other| disagreement(item, other).is_none()))
                .map(|item| format!(" has no {item}"))
        }
        (.., Some(items), Some(others)) if items.len() == others.len() => {
            let mut pairs = items.iter().zip(others).enumerate();
            pairs.find_map(|(index, (item, other))| Some(format!("[{index}]{}", disagreement(item, other)?)))
        }
        _ if is_opaque(ours) || ours.equals(real) == Some(true) => None,
        _ => Some(format!(" is {:?} and not {:?}", shown(real), shown(ours))),
    }
}

fn is_opaque(value: &Value) -> bool {
    value.is_unknown() && value.known_entries().is_none_or(|known| known.is_empty())
}

fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
