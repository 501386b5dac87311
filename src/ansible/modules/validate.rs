//! What `AnsibleModule` does to a task's options before the module's own code runs.

use model::Field;
use syntax::{Span, Text};
use value::{Data, Entries, Number, Value};

use super::{Kind, Module, Spec, Takes};
use crate::jinja::python;
use crate::{data, words};

/// An option that does not fit. A `path` is dotted, as in `config.disk_size_gb`.
pub enum Misfit {
    /// `within` is the path of the dict that has it, and `known` are the options there.
    Unsupported {
        name: Text,
        given: Field,
        within: String,
        known: Vec<&'static Spec>,
        /// Those of them that are not given.
        unset: Vec<&'static Spec>,
    },
    Missing {
        path: String,
        span: Span,
    },
    Exclusive {
        options: [(&'static str, Field); 2],
    },
    WrongType {
        path: String,
        given: Field,
        wanted: Takes,
    },
    WrongChoice {
        path: String,
        given: Field,
        choices: &'static [&'static str],
    },
    /// A dict is turned into its Python text without a word.
    DictAsText {
        path: String,
        given: Field,
    },
}

/// The options as the module sees them, and what is wrong with them.
pub fn validate(module: &'static Module, given: &Value, span: Span) -> (Field, Vec<Misfit>) {
    let given = Field { value: given.clone(), span };
    let mut validation = Validation { module, misfits: Vec::new() };
    let specs: Vec<_> = module.options.into_iter().flatten().collect();
    for pair in module.exclusive {
        // A key counts even where it is null.
        let present = |name| {
            find(&given, specs.iter().find(|spec| spec.name == name)?)
                .filter(|(_, field)| field.is_set() || field.is_absent())
        };
        if let [Some(first), Some(second)] = pair.map(present) {
            validation.misfits.push(Misfit::Exclusive { options: [first, second] });
        }
    }
    let options = Field { value: validation.options(&given, &specs, ""), span };
    let installs =
        module.kind == Kind::Release && options.key("release_state").or_default("present").text() == Some("present");
    if installs && options.key("chart_ref").is_absent() {
        validation.misfits.push(Misfit::Missing { path: "chart_ref".into(), span });
    }
    (options, validation.misfits)
}

/// The option under the name that counts.
fn find(given: &Field, spec: &Spec) -> Option<(&'static str, Field)> {
    let entries = given.value.known_entries()?;
    spec.names().rev().find(|name| entries.contains_key(name)).map(|name| (name, given.key(name)))
}

struct Validation {
    module: &'static Module,
    misfits: Vec<Misfit>,
}

impl Validation {
    fn options(&mut self, given: &Field, specs: &[&'static Spec], within: &str) -> Value {
        let Some(entries) = given.value.known_entries() else { return given.value.clone() };
        let is_known = |name: &str| specs.iter().any(|spec| spec.names().any(|known| known == name));
        let unsupported: Vec<_> = entries.keys().filter(|name| self.module.is_google() && !is_known(name)).collect();
        // An option that is not supported is likely a slip for one that is then missing, which is no second fault.
        let is_whole = !given.is_unknown() && unsupported.is_empty();
        self.misfits.extend(unsupported.into_iter().map(|name| Misfit::Unsupported {
            name: name.clone(),
            given: given.key(name),
            within: within.into(),
            known: specs.to_vec(),
            unset: specs.iter().copied().filter(|spec| find(given, spec).is_none()).collect(),
        }));
        let mut options = Vec::new();
        for spec in specs {
            let path = if within.is_empty() { spec.name.into() } else { format!("{within}.{}", spec.name) };
            match find(given, spec) {
                Some((_, mut field)) => {
                    field.value.is_sensitive |= spec.is_secret;
                    options.push((spec.name.into(), self.option(&field, spec, path)));
                }
                None if spec.is_required && is_whole => {
                    self.misfits.push(Misfit::Missing { path, span: given.key_span() });
                    options.push((spec.name.into(), Value::unseen("the option is missing")));
                }
                None => {}
            }
        }
        let options = Entries::from(options);
        given.value.with_data(
            if is_whole { Value::object(options) } else { Value::partly_known(options, "not all options are known") }
                .data,
        )
    }

    fn option(&mut self, given: &Field, spec: &Spec, path: String) -> Value {
        let is_unset = given.is_absent() && (!spec.is_required || matches!(spec.takes, Takes::Text));
        let misfit = match if is_unset { Some(given.value.clone()) } else { self.converted(given, spec.takes, &path) } {
            Some(value)
                if spec.choices.is_empty() || value.as_str().is_none_or(|text| spec.choices.contains(&text)) =>
            {
                return value;
            }
            Some(_) => Misfit::WrongChoice { path, given: given.clone(), choices: spec.choices },
            None => Misfit::WrongType { path, given: given.clone(), wanted: spec.takes },
        };
        self.misfits.push(misfit);
        refused(given)
    }

    /// `None` for what does not convert.
    fn converted(&mut self, given: &Field, takes: Takes, path: &str) -> Option<Value> {
        let value = &given.value;
        let converted = match takes {
            Takes::Text if value.known_entries().is_some() => {
                self.misfits.push(Misfit::DictAsText { path: path.into(), given: given.clone() });
                return Some(refused(given));
            }
            Takes::Dict => return as_dict(given),
            Takes::Options(specs) => {
                let dict = Field { value: as_dict(given)?, span: given.span };
                return Some(self.options(&dict, &specs.iter().collect::<Vec<_>>(), path));
            }
            Takes::Anything => return Some(value.clone()),
            _ if value.is_unknown() => return Some(value.clone()),
            Takes::Text => as_text(value),
            Takes::Integer => as_integer(value)?.into(),
            Takes::Flag => data::flag(value)?.into(),
            Takes::Texts => {
                Value::tuple(as_list(given)?.iter().map(|item| item.value.with_data(as_text(&item.value).data)))
            }
            Takes::ListOfOptions(specs) => {
                let items = as_list(given)?.into_iter().map(|item| self.converted(&item, Takes::Options(specs), path));
                Value::tuple(items.collect::<Option<Vec<_>>>()?)
            }
        };
        Some(value.with_data(converted.data))
    }
}

/// An unknown in the place of an option that has been reported, with no tie to it that another rule could follow.
fn refused(given: &Field) -> Value {
    Value::unseen("the module refuses the option").written_at(given.span)
}

fn as_text(value: &Value) -> Value {
    python::text(value).map_or_else(
        || if value.is_unknown() { value.clone() } else { Value::unseen("its text is unknown") },
        Value::from,
    )
}

/// 2.19 also takes `2.0` and `"2.0"`.
fn as_integer(value: &Value) -> Option<Number> {
    match &value.data {
        Data::Bool(flag) => Some(i64::from(*flag).into()),
        _ => {
            Number::parse(&value.to_text()?.trim().replace('_', "")).filter(|number| !number.to_string().contains('.'))
        }
    }
}

fn as_list(given: &Field) -> Option<Vec<Field>> {
    let item = |text: &str| Field { value: given.value.with_data(Value::from(text).data), span: given.span };
    match &given.value.data {
        Data::Sequence(_) => given.items(),
        Data::Mapping(_) | Data::Null(_) => None,
        _ => Some(python::text(&given.value)?.split(',').map(item).collect()),
    }
}

/// Text converts if it is JSON or `key=value` words.
fn as_dict(given: &Field) -> Option<Value> {
    let value = &given.value;
    let known_text = || value.parts().into_iter().filter_map(Value::as_str).collect::<String>();
    match &value.data {
        Data::Mapping(_) => Some(value.clone()),
        Data::String(text) if text.starts_with('{') => Some(data::from_json(value).unwrap_or_else(|| refused(given))),
        Data::String(text) if text.contains('=') => {
            let (entries, _) = words::assignments(text, given.span, |byte| byte == b',' || byte == b' ');
            Some(value.with_data(Value::object(entries).data))
        }
        Data::Unknown(_)
            if value.parts().first().is_some_and(|first| first.as_str().is_some())
                && !known_text().contains(['=', '{']) =>
        {
            None
        }
        Data::Unknown(_) => Some(value.clone()),
        _ => None,
    }
}
