//! Reads a JSON schema as a shape. What a shape cannot say is left out, so it never demands more than the schema.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use syntax::{Text, limits};
use value::Value;

use super::{Bounds, Check, Constraints, Demand, Kind, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SchemaDialect {
    /// As in a chart's `values.schema.json`.
    Plain,
    /// As in a CRD: defaults are filled in, and an object has only the fields that are listed.
    Kubernetes,
}

struct Reader<'a> {
    root: &'a Value,
    dialect: SchemaDialect,
    /// By `$ref`. One that is still being read allows anything.
    referred: HashMap<&'a str, Shape>,
}

impl Shape {
    pub fn of_schema(schema: &Value, dialect: SchemaDialect) -> Self {
        Reader { root: schema, dialect, referred: HashMap::new() }.shape(schema, 0)
    }

    fn of_kind(kind: Kind) -> Self {
        Self { kind, items: (kind == Kind::Object).then(Rc::default), ..Self::default() }
    }
}

impl<'a> Reader<'a> {
    fn shape(&mut self, schema: &'a Value, depth: usize) -> Shape {
        if schema.as_entries().is_none() || depth > limits::NESTING {
            return Shape::default();
        }
        if let Some(pointer) = get(schema, "$ref") {
            return pointer.as_str().map(|pointer| self.referred(pointer, depth)).unwrap_or_default();
        }
        let mut shape = Shape { checks: checks(schema), ..Shape::default() };
        match kinds(schema).as_deref() {
            Some([kind]) => shape.kind = *kind,
            Some(kinds @ [_, ..]) => {
                shape.checks.push(check(Demand::AnyOf(kinds.iter().copied().map(Shape::of_kind).collect())))
            }
            _ => {}
        }
        match shape.kind {
            Kind::List => shape.items = get(schema, "items").map(|items| self.shape(items, depth + 1).into()),
            Kind::Object | Kind::Any => self.add_fields(schema, &mut shape, depth + 1),
            _ => {}
        }
        // In a CRD these name only some fields, and are about the object with its defaults.
        if self.dialect == SchemaDialect::Plain {
            let mut each = |key| Vec::from_iter(listed(schema, key).iter().map(|part| self.shape(part, depth + 1)));
            let all = each("allOf").into_iter().map(|part| vec![part]);
            let choices = all.chain([each("anyOf"), each("oneOf")]).filter(|ways| !ways.is_empty());
            shape.checks.extend(choices.map(|ways| check(Demand::AnyOf(ways))));
        }
        shape
    }

    fn add_fields(&mut self, schema: &'a Value, shape: &mut Shape, depth: usize) {
        let is_kubernetes = self.dialect == SchemaDialect::Kubernetes;
        let properties = get(schema, "properties");
        let mut fields = BTreeMap::new();
        for (name, property) in properties.and_then(Value::as_entries).into_iter().flatten() {
            fields.insert(name.clone(), self.shape(property, depth));
        }
        for name in listed(schema, "required").iter().filter_map(Value::as_str) {
            let property = properties.and_then(|properties| get(properties, name));
            let is_filled_in = property.is_some_and(|it| may_have(it, "default") || may_have(it, "nullable"));
            fields.entry(name.into()).or_default().required = !(is_kubernetes && is_filled_in);
        }
        shape.fields = Rc::new(fields);
        let opening = ["patternProperties", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-embedded-resource"];
        let is_open = opening.into_iter().any(|key| may_have(schema, key)) || properties.is_some_and(Value::is_unknown);
        shape.items = match get(schema, "additionalProperties") {
            _ if shape.kind == Kind::Any => None,
            _ if is_open => Some(Rc::default()),
            Some(others) if others.as_bool() == Some(false) => None,
            Some(others) => Some(self.shape(others, depth).into()),
            None => (!is_kubernetes).then(Rc::default),
        };
    }

    fn referred(&mut self, pointer: &'a str, depth: usize) -> Shape {
        if !self.referred.contains_key(pointer) {
            self.referred.insert(pointer, Shape::default());
            let target = pointer.strip_prefix("#/").and_then(|path| path.split('/').try_fold(self.root, get));
            let mut shape = target.map(|target| self.shape(target, depth + 1)).unwrap_or_default();
            // Each use copies the checks, so choices among references could grow without bound.
            shape.checks.retain(|check| !matches!(check.demand, Demand::AnyOf(_)));
            self.referred.insert(pointer, shape);
        }
        self.referred[pointer].clone()
    }
}

fn get<'a>(schema: &'a Value, key: &str) -> Option<&'a Value> {
    schema.known_entries()?.get(key).filter(|value| !value.is_null())
}

fn may_have(schema: &Value, key: &str) -> bool {
    schema.is_unknown() || get(schema, key).is_some()
}

fn listed<'a>(schema: &'a Value, key: &str) -> &'a [Value] {
    get(schema, key).and_then(Value::as_items).unwrap_or_default()
}

/// Without null, of which the validator says nothing.
fn kinds(schema: &Value) -> Option<Vec<Kind>> {
    let given = get(schema, "type")?;
    let names = given.as_items().unwrap_or(std::slice::from_ref(given));
    let kind = |name: &Value| match name.as_str()? {
        "boolean" => Some(Kind::Bool),
        "integer" => Some(Kind::Integer),
        "number" => Some(Kind::Number),
        "string" => Some(Kind::String),
        "array" => Some(Kind::List),
        "object" => Some(Kind::Object),
        _ => None,
    };
    names.iter().filter(|name| name.as_str() != Some("null")).map(kind).collect()
}

fn checks(schema: &Value) -> Vec<Check> {
    let number = |key| get(schema, key)?.to_text()?.parse::<f64>().ok();
    let bounds = |least, most| Some(Bounds(number(least), number(most))).filter(|it| it.0.or(it.1).is_some());
    let choices = get(schema, "const").map_or(listed(schema, "enum"), std::slice::from_ref);
    let choices: Option<Vec<Text>> = choices.iter().filter(|it| !it.is_null()).map(Value::to_text).collect();
    let demands = [
        choices.filter(|choices| !choices.is_empty()).map(Demand::Enum),
        bounds("minimum", "maximum").map(Demand::Range),
        bounds("minLength", "maxLength").map(Demand::Length),
        bounds("minItems", "maxItems").map(Demand::Count),
        get(schema, "pattern").and_then(Value::as_str).map(|pattern| Demand::Pattern(pattern.into())),
    ];
    demands.into_iter().flatten().map(check).collect()
}

fn check(demand: Demand) -> Check {
    Check { demand, versions: Constraints::default(), unconfirmed: false, must: None }
}
