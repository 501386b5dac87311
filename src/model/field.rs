use diagnostic::{Message, Told};
use syntax::{Span, Text};
use value::{Data, Key, Number, Type, Value};

/// Of a list with unknowns, this many items are each compared with each other.
const MOST_COMPARED: usize = 64;

/// A setting and the place to blame for it. One that is absent is null, and has the place of what lacks it.
#[derive(Clone, Debug)]
pub struct Field {
    pub value: Value,
    pub span: Span,
}

impl Field {
    /// `value` at its own place, or else at `fallback`.
    pub fn new(value: Value, fallback: Span) -> Self {
        Self { span: value.span().unwrap_or(fallback), value }
    }

    pub fn absent(span: Span) -> Self {
        Self { value: Value::null(), span }
    }

    /// The setting at a dotted path. Terraform's nested blocks are lists, so of a list the first item is taken.
    pub fn get(&self, path: &str) -> Field {
        let (name, rest) = path.split_at(path.bytes().position(|byte| byte == b'.').unwrap_or(path.len()));
        let field = match self.value.as_items() {
            Some([first, ..]) => self.member(first.clone(), Key::Index(0)).key(name),
            _ => self.key(name),
        };
        match rest {
            "" => field,
            _ if field.is_absent() => Self::absent(field.span),
            _ => field.get(&rest[1..]),
        }
    }

    /// The entry under one key, which may hold dots. That of an unknown is unknown.
    pub fn key(&self, name: &str) -> Field {
        match (self.value.known_entries().and_then(|entries| entries.get_key_value(name)), self.value.as_unknown()) {
            (Some((name, value)), _) => self.member(value.clone(), Key::Name(name.clone())),
            (None, Some(unknown)) => self.member(Value::unknown(Type::Any, unknown.cause), Key::Name(name.into())),
            (None, None) => Self::absent(self.span),
        }
    }

    /// The items of a list, or repeated blocks. Absent is empty, a lone object is one block, and unknown is `None`.
    pub fn items(&self) -> Option<Vec<Field>> {
        match &self.value.data {
            Data::Null(_) => Some(Vec::new()),
            Data::Mapping(_) => Some(vec![self.clone()]),
            Data::Sequence(sequence) => Some(
                sequence.items.iter().enumerate().map(|(i, item)| self.member(item.clone(), Key::Index(i))).collect(),
            ),
            _ => None,
        }
    }

    /// The items of a list, as far as we know them. An unknown list stands for its own.
    pub fn listed(&self) -> Vec<Field> {
        let part = |value: &Value| Field::new(value.clone().sensitive_if(self.value.is_sensitive), self.span);
        let is_kept = |item: &Field| !item.is_absent() && item.text() != Some("");
        self.items().unwrap_or_else(|| match self.value.call() {
            Some(("concat", lists)) if lists.len() > 1 => {
                lists.iter().map(part).flat_map(|list| list.items().unwrap_or_else(|| vec![list])).collect()
            }
            Some(("distinct", [list]))
                if let Some(items) = Some(part(list).listed()).filter(|it| it.len() <= MOST_COMPARED) =>
            {
                let is_first = |at: &usize| !items[..*at].iter().any(|other| other.value.is_same_as(&items[*at].value));
                (0..items.len()).filter(is_first).map(|at| items[at].clone()).collect()
            }
            Some(("flatten", [list])) if let Some(items) = part(list).items() => {
                let is_list = |item: &Field| item.is_unknown() || item.value.as_items().is_some();
                items.into_iter().flat_map(|item| if is_list(&item) { item.listed() } else { vec![item] }).collect()
            }
            Some(("compact", [list])) => part(list).listed().into_iter().filter(is_kept).collect(),
            _ => vec![self.clone()],
        })
    }

    /// The item at one position of a list. That of an unknown is unknown.
    pub fn item(&self, index: usize) -> Field {
        let unknown = || self.value.as_unknown().map(|unknown| Value::unknown(Type::Any, unknown.cause));
        let item = self.value.as_items().and_then(|items| items.get(index).cloned()).or_else(unknown);
        item.map_or(Self::absent(self.span), |item| self.member(item, Key::Index(index)))
    }

    /// The entries of a map. Absent is empty, and unknown is `None`.
    pub fn entries(&self) -> Option<Vec<(Text, Field)>> {
        match &self.value.data {
            Data::Null(_) => Some(Vec::new()),
            Data::Mapping(mapping) => Some(mapping.entries.keys().map(|name| (name.clone(), self.key(name))).collect()),
            _ => None,
        }
    }

    /// This setting, or `fallback` where it is certainly absent.
    pub fn or(self, fallback: Field) -> Field {
        if self.is_absent() && !fallback.is_absent() { fallback } else { self }
    }

    /// This setting, or the tool's default where it is certainly absent.
    pub fn or_default(self, default: impl Into<Value>) -> Field {
        if self.is_absent() { Self { value: default.into(), ..self } } else { self }
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_null()
    }

    /// Certainly not null. An unknown may be neither set nor absent.
    pub fn is_set(&self) -> bool {
        self.value.equals(&Value::null()) == Some(false)
    }

    /// Whether it is neither null nor an empty string or list, if we can tell.
    pub fn is_filled(&self) -> Option<bool> {
        let is_empty =
            self.is_absent() || self.text() == Some("") || self.value.as_items().is_some_and(<[_]>::is_empty);
        (!self.is_unknown()).then_some(!is_empty)
    }

    /// A switch that is certainly absent or false.
    pub fn is_off(&self) -> bool {
        self.is_absent() || self.flag() == Some(false)
    }

    pub fn is_unknown(&self) -> bool {
        self.value.is_unknown()
    }

    /// Whether no text of the user's gave the value.
    pub fn is_default(&self) -> bool {
        self.value.span().is_none()
    }

    pub fn text(&self) -> Option<&str> {
        self.value.as_str()
    }

    pub fn flag(&self) -> Option<bool> {
        self.value.as_bool().or_else(|| self.text()?.parse().ok())
    }

    pub fn integer(&self) -> Option<i64> {
        self.value.as_number().and_then(Number::as_integer).or_else(|| self.text()?.parse().ok())
    }

    pub fn positive(&self) -> Option<u64> {
        u64::try_from(self.integer()?).ok().filter(|count| *count > 0)
    }

    /// The name that the setting is given under, or else its place.
    pub fn key_span(&self) -> Span {
        self.value.key_and_value_spans().map_or(self.span, |(key, _)| key)
    }

    fn member(&self, member: Value, key: Key) -> Field {
        let Some(span) = member.span().or((member.is_unknown() && !self.is_default()).then_some(self.span)) else {
            return Self { value: member.sensitive_if(self.value.is_sensitive), span: self.span };
        };
        Self { value: member.member_of(&self.value, key, span), span }
    }
}

impl Told for Field {
    fn told(&self) -> Message {
        self.value.told()
    }
}

/// The value, as a message shows it.
impl std::fmt::Display for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.value.fmt(f)
    }
}
