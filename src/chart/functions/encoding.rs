use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use value::yaml::Dialect;
use value::{Value, yaml};

use super::{Builtin, Invocation, to_yaml};
use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::gaps::readable;
use crate::rope::{Rope, derived};

pub const BUILTINS: &[Builtin] = &[
    ("toYaml", 1..=1, |it| to_yaml(&it[0], it.heap).map(Datum::from)),
    ("toJson", 1..=1, |it| to_json(&it[0], Json { margin: None, escapes_html: true }, it).map(Datum::from)),
    ("toRawJson", 1..=1, |it| to_json(&it[0], Json { margin: None, escapes_html: false }, it).map(Datum::from)),
    ("toPrettyJson", 1..=1, |it| to_json(&it[0], Json { margin: Some(0), escapes_html: true }, it).map(Datum::from)),
    ("fromYaml", 1..=1, |it| decoded(it, it.heap.dict([]).into())),
    ("fromYamlArray", 1..=1, |it| decoded(it, Datum::list([]))),
    ("fromJson", 1..=1, |it| from_json(it, it.heap.dict([]).into())),
    ("fromJsonArray", 1..=1, |it| from_json(it, Datum::list([]))),
    ("b64enc", 1..=1, |it| base64(&it[0])),
    ("b64dec", 1..=1, |it| {
        let bytes = STANDARD.decode(it[0].text()?).map_err(|_| Halt::Unknown)?;
        String::from_utf8(bytes).map(Datum::from).map_err(|_| Halt::Unknown)
    }),
];

pub fn base64(text: &Datum) -> Attempt {
    Ok(Rope::of(&derived(&STANDARD.encode(text.text()?), &text.outline())).into())
}

/// Text that is not of the sort of `empty` gives an error message as a value, which we do not word.
fn decoded(it: &Invocation, empty: Datum) -> Attempt {
    let text = readable(&*it[0].rope()?).to_value(it[0].outline().span());
    let value = yaml::decode_first(&text, Dialect::Helm).map_err(|_| Halt::Unknown)?;
    it.heap.spend(value.weight())?;
    let datum = if value.is_null() { empty.clone() } else { Datum::from_value(&value, &|_| false, it.heap) };
    // The items of a list may stand for any number of others.
    let has_gaps = it[0].rope()?.known().is_none() && holds_unknown_item(&value);
    if datum.type_name()? == empty.type_name()? && !has_gaps { Ok(datum) } else { Err(Halt::Unknown) }
}

fn holds_unknown_item(value: &Value) -> bool {
    let mut items = value.as_items().into_iter().flatten();
    items.any(|item| item.is_unknown() && item.known_entries().is_none() || holds_unknown_item(item))
        || value.known_entries().is_some_and(|entries| entries.values().any(holds_unknown_item))
}

fn from_json(it: &Invocation, empty: Datum) -> Attempt {
    serde_json::from_str::<serde_json::Value>(&it[0].text()?).map_err(|_| Halt::Unknown)?;
    decoded(it, empty)
}

#[derive(Clone, Copy)]
struct Json {
    /// How far lines are indented, if there are any.
    margin: Option<usize>,
    escapes_html: bool,
}

fn to_json(datum: &Datum, json: Json, it: &Invocation) -> Attempt<Rope> {
    let string = |text: &Rope| text.quoted("\"", |text| json.escaped(text));
    let (brackets, members): (_, Vec<_>) = match &datum.sort {
        Sort::Nil => return Ok("null".into()),
        Sort::Text(_) => return Ok(string(&datum.printed(it.heap)?)),
        Sort::Float(number) => return Ok(Rope::of(&derived(&number.to_string(), &datum.origin))),
        Sort::List(items, _) => (["[", "]"], items.iter().map(|item| (None, item.clone())).collect()),
        Sort::Dict(dict) => (["{", "}"], dict.entries()?.into_iter().map(|(key, value)| (Some(key), value)).collect()),
        _ => return datum.printed(it.heap),
    };
    let inner = Json { margin: json.margin.map(|margin| margin + 2), ..json };
    let mut all = Rope::from(brackets[0]);
    for (index, (key, member)) in members.iter().enumerate() {
        all.push(format!("{}{}", if index == 0 { "" } else { "," }, inner.new_line()));
        if let Some(key) = key {
            all.append(&string(&*member.key(key).rope()?));
            all.push(if json.margin.is_some() { ": " } else { ":" });
        }
        all.append(&it.heap.deeper(|| to_json(member, inner, it))?);
    }
    all.push(format!("{}{}", if members.is_empty() { String::new() } else { json.new_line() }, brackets[1]));
    Ok(all)
}

impl Json {
    fn new_line(self) -> String {
        self.margin.map_or(String::new(), |margin| format!("\n{}", " ".repeat(margin)))
    }

    fn escaped(self, text: &str) -> String {
        let quoted = serde_json::Value::from(text).to_string();
        let text = &quoted[1..quoted.len() - 1];
        match self.escapes_html {
            true => text.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026"),
            false => text.into(),
        }
    }
}
