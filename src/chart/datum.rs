//! What a template computes with. Unlike a `Value`, a map is shared and can be changed, and a float is no integer.

use std::rc::Rc;

use syntax::Text;
use value::{Data, Notation, Number, Value};

use crate::heap::{Dict, Heap};
use crate::rope::{Rope, derived, undecided};

#[derive(Clone)]
pub struct Datum {
    pub sort: Sort,
    /// Only its origin and its mark count, unless it is unknown.
    pub origin: Value,
}

#[derive(Clone)]
pub enum Sort {
    Nil,
    Bool(bool),
    Int(i64),
    /// Every number in a values file is one.
    Float(Number),
    Text(Rc<Rope>),
    /// With how deeply lists lie within it.
    List(Rc<[Datum]>, usize),
    Dict(Rc<Dict>),
    /// `.Files`: each file's name in the chart, and its path.
    Files(Rc<[(Text, String)]>),
    /// `.Capabilities.APIVersions`
    ApiVersions,
    /// An unknown of which we can tell only what `if` makes of it.
    Truth(bool),
    Unknown,
}

/// Why there is no result.
pub enum Halt {
    /// It rests on something that we do not know.
    Unknown,
    /// Go refuses, in these words, because of this value.
    Fails(String, Value),
    /// The chart itself refuses, with `required` or `fail`.
    Refuses {
        message: Value,
        subject: Value,
    },
    Limit,
}

pub type Attempt<T = Datum> = Result<T, Halt>;

impl Datum {
    pub fn unknown() -> Self {
        Self { sort: Sort::Unknown, origin: undecided() }
    }

    pub fn list(items: impl IntoIterator<Item = Datum>) -> Self {
        let items: Rc<[Datum]> = items.into_iter().collect();
        let depth = |item: &Datum| if let Sort::List(_, depth) = item.sort { depth } else { 0 };
        match items.iter().map(depth).max().unwrap_or(0) {
            syntax::limits::NESTING.. => Self::unknown(),
            deepest => Sort::List(items, deepest + 1).into(),
        }
    }

    /// `is_integer` tells the numbers that did not come through YAML or JSON.
    pub fn from_value(value: &Value, is_integer: &dyn Fn(&Value) -> bool, heap: &Heap) -> Self {
        let member = |member: &Value| {
            Self::from_value(&member.clone().secret_if(value.is_sensitive).secret_like(value), is_integer, heap)
        };
        let sort = match (&value.data, value.known_entries()) {
            (_, Some(entries)) => {
                let dict = heap.dict(entries.iter().map(|(name, value)| (name.clone(), member(value))));
                dict.is_open.set(value.is_unknown());
                Sort::Dict(dict)
            }
            (Data::Bool(flag), _) => Sort::Bool(*flag),
            (Data::Number(Number::Integer(integer)), _) if is_integer(value) => Sort::Int(*integer),
            (Data::Number(number), _) => Sort::Float(number.clone()),
            (Data::Sequence(sequence), _) => Self::list(sequence.items.iter().map(member)).sort,
            (Data::Null(_), _) => Sort::Nil,
            // Digits and dots around an unknown may make a number.
            (Data::Unknown(_), _) if !value.known_texts().iter().any(|text| text.contains(char::is_alphabetic)) => {
                Sort::Unknown
            }
            _ => Sort::Text(Rope::of(value).into()),
        };
        Self { sort, origin: value.clone() }
    }

    /// This datum as a value, without the members of a list or a map.
    pub fn outline(&self) -> Value {
        match &self.sort {
            Sort::Nil => self.origin.with_data(Value::null().data),
            Sort::Bool(flag) => self.origin.with_data(Data::Bool(*flag)),
            Sort::Int(integer) => self.origin.with_data(Data::Number((*integer).into())),
            Sort::Float(number) => self.origin.with_data(Data::Number(number.clone())),
            Sort::Text(rope) if !rope.0.is_empty() => rope.to_value(None),
            Sort::Text(_) => self.origin.with_data(Data::String("".into())),
            _ => self.origin.clone(),
        }
    }

    /// Go's name for its type.
    pub fn type_name(&self) -> Attempt<&'static str> {
        Ok(match self.sort {
            Sort::Nil => "<nil>",
            Sort::Bool(_) => "bool",
            Sort::Int(_) => "int64",
            Sort::Float(_) => "float64",
            Sort::Text(_) => "string",
            Sort::List(..) => "[]interface {}",
            Sort::Dict(_) => "map[string]interface {}",
            _ => return Err(Halt::Unknown),
        })
    }

    /// What `if` makes of it.
    pub fn truth(&self) -> Attempt<bool> {
        match &self.sort {
            Sort::Nil => Some(false),
            Sort::Bool(flag) | Sort::Truth(flag) => Some(*flag),
            Sort::Int(integer) => Some(*integer != 0),
            Sort::Float(number) => Some(*number != Number::Integer(0)),
            Sort::Text(rope) => rope.is_empty().map(|is_empty| !is_empty),
            Sort::List(items, _) => Some(!items.is_empty()),
            Sort::Dict(dict) => dict.is_empty().map(|is_empty| !is_empty),
            Sort::Files(files) => Some(!files.is_empty()),
            Sort::ApiVersions => Some(true),
            Sort::Unknown => None,
        }
        .ok_or(Halt::Unknown)
    }

    pub fn is_nil(&self) -> bool {
        matches!(self.sort, Sort::Nil)
    }

    /// As an argument that must be a string.
    pub fn rope(&self) -> Attempt<Rc<Rope>> {
        match &self.sort {
            Sort::Text(rope) => Ok(rope.clone()),
            Sort::Unknown => Ok(Rope::of(&self.origin).into()),
            _ => self.is_not("string"),
        }
    }

    pub fn text(&self) -> Attempt<String> {
        self.rope()?.known().ok_or(Halt::Unknown)
    }

    pub fn int(&self) -> Attempt<i64> {
        match &self.sort {
            Sort::Int(integer) => Ok(*integer),
            // A constant such as `2.0` would do.
            Sort::Float(_) => Err(Halt::Unknown),
            _ => self.is_not("int"),
        }
    }

    pub fn items(&self) -> Attempt<&[Datum]> {
        if let Sort::List(items, _) = &self.sort { Ok(items) } else { Err(Halt::Unknown) }
    }

    /// Whether Go takes nil for a map depends on how it got there, so that is no fault here.
    pub fn dict(&self, heap: &Heap) -> Attempt<Rc<Dict>> {
        match &self.sort {
            Sort::Dict(dict) => Ok(dict.clone()),
            Sort::Nil => Ok(heap.dict([])),
            _ => self.is_not("map[string]interface {}"),
        }
    }

    pub fn is_not<T>(&self, expected: &str) -> Attempt<T> {
        self.fails(format!("wrong type for value; expected {expected}; got {}", self.type_name()?))
    }

    pub fn fails<T>(&self, message: impl Into<String>) -> Attempt<T> {
        Err(Halt::Fails(message.into(), self.outline()))
    }

    /// As Go's `%v` writes it.
    pub fn printed(&self, heap: &Heap) -> Attempt<Rope> {
        let scalar = |text: String| Ok(Rope::of(&self.origin.with_data(Data::String(text.into()))));
        let (opening, members): (_, Vec<_>) = match &self.sort {
            Sort::Nil => return Ok("<nil>".into()),
            Sort::Bool(flag) => return scalar(flag.to_string()),
            Sort::Int(integer) => return scalar(integer.to_string()),
            Sort::Float(number) => return scalar(number.written(Notation::General, None)),
            Sort::Text(rope) => return heap.spend(rope.weight()).map(|_| (**rope).clone()),
            Sort::Unknown => return Ok(Rope::of(&self.origin)),
            Sort::Files(_) | Sort::ApiVersions | Sort::Truth(_) => return Ok(Rope::of(&undecided())),
            Sort::Dict(dict) if dict.is_open.get() => return Ok(Rope::of(&undecided())),
            Sort::List(items, _) => ("[", items.iter().map(|item| (String::new(), item.clone())).collect()),
            Sort::Dict(dict) => {
                ("map[", dict.entries()?.into_iter().map(|(key, it)| (format!("{key}:"), it)).collect())
            }
        };
        let mut rope = Rope::of(&derived(opening, &self.origin));
        for (index, (label, member)) in members.into_iter().enumerate() {
            rope.push(if index == 0 { label } else { format!(" {label}") });
            rope.append(&heap.deeper(|| member.printed(heap))?);
        }
        rope.push(derived("]", &self.origin));
        Ok(rope)
    }

    /// Go's `reflect.DeepEqual`.
    pub fn equals(&self, other: &Datum, heap: &Heap) -> Attempt<bool> {
        let pairs: Vec<_> = match (&self.sort, &other.sort) {
            (Sort::Bool(a), Sort::Bool(b)) => return Ok(a == b),
            (Sort::Int(a), Sort::Int(b)) => return Ok(a == b),
            (Sort::Float(a), Sort::Float(b)) => return Ok(a == b),
            (Sort::Text(a), Sort::Text(b)) => {
                heap.spend(a.weight() + b.weight())?;
                let differs = a.is_empty().zip(b.is_empty()).is_some_and(|(a, b)| a != b);
                return Ok(!differs && self.text()? == other.text()?);
            }
            (Sort::List(a, _), Sort::List(b, _)) if a.len() == b.len() => a.iter().cloned().zip(b.to_vec()).collect(),
            (Sort::Dict(a), Sort::Dict(b)) => {
                let (a, b) = (a.entries()?, b.entries()?);
                if !a.iter().map(|(key, _)| key).eq(b.iter().map(|(key, _)| key)) {
                    return Ok(false);
                }
                a.into_iter().zip(b).map(|((_, a), (_, b))| (a, b)).collect()
            }
            _ => return Ok(self.type_name()? == other.type_name()? && self.is_nil()),
        };
        for (a, b) in pairs {
            if !heap.deeper(|| a.equals(&b, heap))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl From<Sort> for Datum {
    fn from(sort: Sort) -> Self {
        Self { sort, origin: Value::null() }
    }
}

macro_rules! data_from {
    ($($source:ty => $sort:expr),* $(,)?) => {$(
        impl From<$source> for Datum {
            fn from(source: $source) -> Self {
                $sort(source).into()
            }
        }
    )*};
}

data_from! {
    bool => Sort::Bool,
    i64 => Sort::Int,
    Rc<Dict> => Sort::Dict,
    Rope => |rope: Rope| Sort::Text(rope.into()),
    &str => |text: &str| Sort::Text(Rope::from(text).into()),
    String => |text: String| Sort::Text(Rope::from(&*text).into()),
}
