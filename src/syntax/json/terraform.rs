//! Terraform's JSON syntax. Which properties are blocks, and how a string is read, depends on where they stand.

use std::collections::HashMap;
use std::rc::Rc;

use crate::excerpt::Excerpt;
use crate::hcl::{self, Attribute, Block, Body, Expr, ExprKind, Name};
use crate::{SourceFile, Span, SyntaxError};

const TOP: &str = "";
const VARIABLES_FILE: &str = "variables file";
/// The kind of a block that only a provider's schema describes.
const PROVIDED: &str = "content";
const RESOURCES: &[&str] = &["resource", "data", "ephemeral", "action"];
const WITH_SCHEMA: &[&str] = &["resource", "data", "ephemeral", "action", "provider", "provisioner", PROVIDED];

/// Outer blocks, the blocks that may stand in them, and how many labels those have.
const BLOCKS: &[(&[&str], &[&str], usize)] = &[
    (&[TOP], RESOURCES, 2),
    (&[TOP], &["variable", "output", "module", "provider", "check"], 1),
    (&[TOP], &["terraform", "locals", "moved", "import", "removed"], 0),
    (&["terraform"], &["backend", "provider_meta"], 1),
    (&["terraform"], &["required_providers", "cloud", "encryption"], 0),
    (&["cloud"], &["workspaces"], 0),
    (&["variable"], &["validation"], 0),
    (&["check"], &["data"], 2),
    (&["check"], &["assert"], 0),
    (&["resource", "data", "ephemeral", "removed"], &["lifecycle"], 0),
    (&["resource", "removed"], &["provisioner"], 1),
    (&["resource", "removed", "provisioner"], &["connection"], 0),
    (&["lifecycle", "output"], &["precondition", "postcondition"], 0),
    (&["lifecycle"], &["action_trigger"], 0),
    (WITH_SCHEMA, &["dynamic"], 1),
    (&["dynamic"], &["content"], 0),
];

/// Blocks, and their arguments whose strings hold an expression without `${ }`.
const BARE_EXPRESSIONS: &[(&[&str], &[&str])] = &[
    (RESOURCES, &["depends_on", "provider"]),
    (&["module"], &["depends_on", "providers"]),
    (&["output"], &["depends_on", "type"]),
    (&["variable"], &["type"]),
    (&["lifecycle"], &["ignore_changes", "replace_triggered_by"]),
    (&["action_trigger"], &["events", "actions"]),
    (&["moved", "removed", "import"], &["from", "to", "provider"]),
    (&["provisioner"], &["when", "on_failure"]),
    (&["dynamic"], &["iterator"]),
    (&["terraform"], &["experiments"]),
];

/// Blocks that are read before anything can be evaluated, so that `${` is mere text in them.
const LITERAL_BLOCKS: &[&str] = &["variable", "terraform", "backend", "cloud", "workspaces", "encryption"];

#[derive(Clone, Copy, PartialEq)]
enum Strings {
    Literal,
    /// Literal, but for the references in `configuration_aliases`.
    Requirement,
    Expression,
    Template,
    /// Templates, in what may be a block of the provider's and so may hold comments.
    TemplateInBlock,
}

/// A `.tf.json` or `.tofu.json` file. Any other is a variables file, whose strings are all literal.
pub fn parse_body(file: &SourceFile) -> Result<Body, SyntaxError> {
    if file.text.starts_with('\u{feff}') {
        let message = "Terraform refuses JSON that starts with a byte order mark; save it as UTF-8 without one";
        return Err(Excerpt::of(&file.text, file.span()).error(0, message));
    }
    let is_configuration = file.path.ends_with(".tf.json") || file.path.ends_with(".tofu.json");
    body(super::parse(file)?, if is_configuration { TOP } else { VARIABLES_FILE })
}

fn body(json: Expr, kind: &str) -> Result<Body, SyntaxError> {
    let mut blocks = Vec::new();
    let (mut attributes, mut positions) = (Vec::<Attribute>::new(), HashMap::new());
    for (name, value) in properties(json)? {
        if let Some(labels) = labels_of(kind, &name.text) {
            add_blocks(&mut blocks, &name, &name.text, Vec::new(), labels, value)?;
        } else if WITH_SCHEMA.contains(&kind) && holds_dynamic(&value) {
            add_blocks(&mut blocks, &name, PROVIDED, Vec::new(), 0, value)?;
        } else {
            let value = expression(value, strings_of(kind, &name.text))?;
            match *positions.entry(name.text.clone()).or_insert(attributes.len()) {
                new if new == attributes.len() => attributes.push(Attribute { name, value }),
                earlier if WITH_SCHEMA.contains(&kind) && is_block_like(&value) => {
                    repeat(&mut attributes[earlier], value)
                }
                _ => return Err(SyntaxError::new(name.span, format!("`{}` is set twice", name.text.escape_debug()))),
            }
        }
    }
    Ok(Body { attributes: attributes.into_iter().map(Rc::new).collect(), blocks, is_json: true })
}

/// Each label is a level of objects, and an array at any level repeats the block.
fn add_blocks(
    blocks: &mut Vec<Rc<Block>>,
    name: &Name,
    kind: &str,
    labels: Vec<Name>,
    label_count: usize,
    json: Expr,
) -> Result<(), SyntaxError> {
    if labels.len() < label_count {
        return properties(json)?.into_iter().try_for_each(|(label, inner)| {
            add_blocks(blocks, name, kind, labels.iter().cloned().chain([label]).collect(), label_count, inner)
        });
    }
    // A block's header is its last label: the others, and its kind, are shared with other blocks.
    let header = labels.last().map_or(name.span, |label| label.span);
    for json in one_or_many(json) {
        let (span, name) = (header.to(json.span), Name { span: header, ..name.clone() });
        blocks.push(Rc::new(Block { kind: name, labels: labels.clone(), span, body: body(json, kind)? }));
    }
    Ok(())
}

/// The properties of an object, or of all objects in an array, without comments.
fn properties(json: Expr) -> Result<Vec<(Name, Expr)>, SyntaxError> {
    let mut properties = Vec::new();
    for object in one_or_many(json) {
        let ExprKind::Object(entries) = object.kind else {
            return Err(SyntaxError::new(object.span, "expected a JSON object"));
        };
        let named = entries.into_iter().filter_map(|(key, value)| match key.kind {
            ExprKind::String(text) if &*text != "//" => Some((Name { text, span: key.span }, value)),
            _ => None,
        });
        properties.extend(named);
    }
    Ok(properties)
}

fn one_or_many(json: Expr) -> Vec<Expr> {
    match json.kind {
        ExprKind::Null => Vec::new(),
        ExprKind::Tuple(items) => items,
        _ => vec![json],
    }
}

fn labels_of(parent: &str, kind: &str) -> Option<usize> {
    let row = BLOCKS.iter().find(|(parents, kinds, _)| parents.contains(&parent) && kinds.contains(&kind));
    row.map(|(_, _, labels)| *labels)
}

fn strings_of(block: &str, argument: &str) -> Strings {
    let is_bare = |(blocks, arguments): &(&[&str], &[&str])| blocks.contains(&block) && arguments.contains(&argument);
    match (block, argument) {
        _ if BARE_EXPRESSIONS.iter().any(is_bare) => Strings::Expression,
        (VARIABLES_FILE | TOP, _) | ("output", "description") => Strings::Literal,
        ("required_providers", _) => Strings::Requirement,
        _ if LITERAL_BLOCKS.contains(&block) => Strings::Literal,
        _ if WITH_SCHEMA.contains(&block) && argument != "for_each" => Strings::TemplateInBlock,
        _ => Strings::Template,
    }
}

fn is_block_like(json: &Expr) -> bool {
    matches!(json.kind, ExprKind::Object(_) | ExprKind::Tuple(_))
}

/// A property that is given again can only be a block of the provider's, which is as good as one more in an array.
fn repeat(earlier: &mut Attribute, again: Expr) {
    let span = earlier.value.span.to(again.span);
    let mut all = one_or_many(std::mem::replace(&mut earlier.value, Expr { span, kind: ExprKind::Null }));
    all.extend(one_or_many(again));
    earlier.value.kind = ExprKind::Tuple(all);
}

/// What holds a `dynamic` block is a block itself, whatever the schema.
fn holds_dynamic(json: &Expr) -> bool {
    fn has_key(json: &Expr, path: &[Option<&str>]) -> bool {
        match (&json.kind, path) {
            (_, []) => true,
            (ExprKind::Tuple(items), _) => items.iter().any(|item| has_key(item, path)),
            (ExprKind::Object(entries), [name, rest @ ..]) => {
                entries.iter().any(|(key, value)| (name.is_none() || key.as_str() == *name) && has_key(value, rest))
            }
            _ => false,
        }
    }
    match &json.kind {
        ExprKind::Tuple(items) => items.iter().any(holds_dynamic),
        ExprKind::Object(entries) => {
            has_key(json, &[Some("dynamic"), None, Some("for_each")])
                || entries.iter().any(|(_, value)| holds_dynamic(value))
        }
        _ => false,
    }
}

fn expression(json: Expr, strings: Strings) -> Result<Expr, SyntaxError> {
    let kind = match json.kind {
        ExprKind::String(text) => {
            let source = Excerpt {
                text: &text,
                place: Span { start: json.span.start + 1, end: json.span.end - 1, ..json.span },
            };
            match strings {
                Strings::Literal | Strings::Requirement => ExprKind::String(text),
                Strings::Expression if !text.starts_with("${") && &*text != "*" => hcl::expression_in(source)?.kind,
                _ if text.contains("${") || text.contains("%{") => hcl::template_in(source)?.kind,
                _ => ExprKind::String(text),
            }
        }
        ExprKind::Tuple(items) => {
            ExprKind::Tuple(items.into_iter().map(|item| expression(item, strings)).collect::<Result<_, _>>()?)
        }
        ExprKind::Object(mut entries) => {
            entries.retain(|(key, _)| strings != Strings::TemplateInBlock || key.as_str() != Some("//"));
            ExprKind::Object(entries.into_iter().map(|both| entry(both, strings)).collect::<Result<_, _>>()?)
        }
        scalar => scalar,
    };
    Ok(Expr { span: json.span, kind })
}

/// The entry as the native syntax would give it, where a bare name as a key is a string.
fn entry((key, value): (Expr, Expr), strings: Strings) -> Result<(Expr, Expr), SyntaxError> {
    let names_providers = strings == Strings::Requirement && key.as_str() == Some("configuration_aliases");
    let mut key = expression(key, strings)?;
    if let ExprKind::Variable(name) = key.kind {
        key.kind = ExprKind::String(name);
    }
    Ok((key, expression(value, if names_providers { Strings::Expression } else { strings })?))
}
