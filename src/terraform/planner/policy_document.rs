//! The data source `aws_iam_policy_document`, which reads nothing but its arguments.

use model::Field;
use syntax::{Span, Text};
use value::yaml::{self, Dialect};
use value::{Cause, Entries, Value};

use crate::unknown_keys;

pub const TYPE: &str = "aws_iam_policy_document";

/// Each attribute that holds the policy stays unknown, as the provider lays the text out, but leads back to the policy.
pub fn describe(config: &Field, attributes: &mut Entries) {
    let policy = policy(config);
    for name in ["json", "minified_json"] {
        if let Some(text) = attributes.get_mut(name) {
            *text = text.clone().computed("jsonencode", vec![policy.clone()], config.span);
        }
    }
}

fn policy(config: &Field) -> Value {
    let documents = |names: [&str; 2]| names.map(|name| config.key(name).listed()).concat();
    let sources = documents(["source_policy_documents", "source_json"]);
    let has_overrides =
        ["override_policy_documents", "override_json"].iter().any(|it| config.key(it).is_filled() != Some(false));
    let own = config.key("statement").listed();
    let mut statements: Vec<_> = own.iter().filter(|it| !it.is_unknown()).map(statement).collect();
    let is_open = has_overrides || !sources.is_empty() || statements.len() < own.len();
    // A statement with a Sid may be replaced by a later one.
    let is_kept = |statement: &Value| {
        statement
            .as_entries()
            .is_some_and(|it| it.get("Sid").is_none_or(|sid| sid.is_null() || sid.as_str() == Some("")))
    };
    statements.retain(|statement| !has_overrides || is_kept(statement));
    for source in sources.iter().filter_map(|source| yaml::decode_first(&source.value, Dialect::Terraform).ok()) {
        let inherited = Field::new(source, config.span).key("Statement").listed();
        statements.extend(inherited.into_iter().map(|it| it.value).filter(is_kept));
    }
    let mut listed = Value::tuple(statements).written_at(config.span);
    if is_open {
        let unseen = || Value::unseen("the statements of other documents");
        listed = unseen().computed("concat", vec![listed, unseen()], config.span);
    }
    let version = config.key("version").or_default("2012-10-17").value;
    object([("Version", version), ("Id", config.key("policy_id").value), ("Statement", listed)], config.span)
}

fn statement(block: &Field) -> Value {
    let lists = [
        ("Action", "actions"),
        ("NotAction", "not_actions"),
        ("Resource", "resources"),
        ("NotResource", "not_resources"),
    ];
    let members = [
        ("Sid", block.key("sid").value),
        ("Effect", block.key("effect").or_default("Allow").value),
        ("Principal", principals(&block.key("principals"))),
        ("NotPrincipal", principals(&block.key("not_principals"))),
        ("Condition", conditions(&block.key("condition"))),
    ];
    object(
        lists.map(|(name, argument)| (name, shortened(block.key(argument).value))).into_iter().chain(members),
        block.span,
    )
}

fn principals(blocks: &Field) -> Value {
    match blocks.items().as_deref() {
        Some([only]) if only.key("type").text() == Some("*") => only.key("type").value,
        _ => grouped(blocks, "type", &|same| joined(same, "identifiers")),
    }
}

fn conditions(blocks: &Field) -> Value {
    grouped(blocks, "test", &|same| {
        let same = Field { value: Value::tuple(same.iter().map(|block| block.value.clone())), span: same[0].span };
        grouped(&same, "variable", &|same| joined(same, "values"))
    })
}

/// A map from the argument `by` of the blocks to what is made of those that share it.
fn grouped(blocks: &Field, by: &str, make: &dyn Fn(&[Field]) -> Value) -> Value {
    let Some(all) = blocks.items() else { return Value::unseen("blocks that are undecided") };
    let mut all = Vec::from_iter(all.into_iter().map(|block| (block.key(by), block)));
    all.sort_by_key(|(key, _)| key.value.to_text());
    let pair = |same: &[(Field, Field)]| {
        let (key, made) = (&same[0].0, make(&Vec::from_iter(same.iter().map(|(_, block)| block.clone()))));
        let span = made.span().unwrap_or(key.span);
        (key.value.clone(), made.keyed(key.span, span))
    };
    let pairs: Vec<_> = all.chunk_by(|(a, _), (b, _)| a.value.is_same_as(&b.value)).map(pair).collect();
    let entries = pairs.iter().map(|(key, value)| Some((key.to_text()?, value.clone()))).collect::<Option<Entries>>();
    let is_secret = pairs.iter().any(|(key, _)| key.is_secret());
    let map = match entries {
        _ if pairs.is_empty() => return Value::null(),
        Some(entries) => Value::object(entries),
        None => unknown_keys::map_of(pairs, Cause::Unseen("a key that is unknown")),
    };
    map.written_at(blocks.span).sensitive_if(is_secret)
}

fn joined(blocks: &[Field], argument: &str) -> Value {
    let lists: Vec<_> = blocks.iter().map(|block| block.key(argument).value).collect();
    match (&lists[..], lists.iter().map(Value::as_items).collect::<Option<Vec<_>>>()) {
        ([only], _) => shortened(only.clone()),
        (_, Some(items)) => Value::tuple(items.concat()).sensitive_if(lists.iter().any(|list| list.is_sensitive)),
        _ => Value::unseen("lists that are unknown").computed("concat", lists, blocks[0].span),
    }
}

/// The provider writes a list of one as that item. An unknown stays in its list, which shows that it is one item.
fn shortened(list: Value) -> Value {
    match list.as_items() {
        Some([only]) if !only.is_unknown() => only.clone().sensitive_if(list.is_sensitive),
        _ => list,
    }
}

/// The provider leaves out what is empty. Here such a value stays, so that a finding can show where it comes from.
fn object<'a>(members: impl IntoIterator<Item = (&'a str, Value)>, span: Span) -> Value {
    let written = members.into_iter().filter(|(_, value)| !value.is_null() || value.has_origin());
    Value::object(written.map(|(name, value)| (Text::from(name), value)).collect()).written_at(span)
}
