//! Maps whose values we know and whose keys we do not, as in `{ "${var.team}-nodes" = … }`.

use std::rc::Rc;

use model::{Field, Word};
use syntax::Span;
use value::{Cause, Data, Pairs, SequenceKind, Type, Unknown, Value};

/// Each key is compared with each other.
const MOST_KEYS: usize = 64;

/// The map of `pairs`, whose keys must be distinct. Where Terraform does not know the keys, it has nothing of it.
pub fn map_of(pairs: Vec<(Value, Value)>, cause: Cause) -> Value {
    let pairs = (cause != Cause::UntilApply && pairs.len() <= MOST_KEYS).then(|| {
        let (keys, values): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        Rc::new(Pairs { keys, values: Value::tuple(values) })
    });
    Unknown { pairs, ..Unknown::new(Type::Any, cause) }.into()
}

/// Whether the text that we know of the keys tells them all apart.
pub fn are_distinct(pairs: &[(Value, Value)], span: Span) -> bool {
    pairs.len() <= MOST_KEYS && {
        let words = words(pairs, span);
        (0..words.len()).all(|at| words[..at].iter().all(|other| other.agrees(&words[at], true) == Some(false)))
    }
}

/// The keys and values of such a map, or of such a set, in any order.
pub fn pairs(collection: &Value, span: Span) -> Option<Vec<(Value, Value)>> {
    let member = |member: &Value| member.clone().sensitive_if(collection.is_sensitive);
    let zip = |keys: &[Value], values: &[Value]| -> Vec<_> {
        keys.iter().zip(values).map(|(key, value)| (member(key), member(value))).collect()
    };
    match &collection.data {
        Data::Unknown(unknown) => unknown.pairs.as_ref().and_then(|all| Some(zip(&all.keys, all.values.as_items()?))),
        Data::Sequence(set) if matches!(set.kind, SequenceKind::Set(Type::String)) => {
            Some(zip(&set.items, &set.items)).filter(|pairs| are_distinct(pairs, span))
        }
        _ => None,
    }
}

/// The same in the order of the keys, if the text that we know of them decides it.
pub fn pairs_in_order(collection: &Value, span: Span) -> Option<Vec<(Value, Value)>> {
    let pairs = pairs(collection, span)?;
    let words = words(&pairs, span);
    let ranks: Vec<_> = words.iter().map(|word| words.iter().filter(|other| other.precedes(word)).count()).collect();
    (0..pairs.len()).map(|rank| Some(pairs[ranks.iter().position(|own| *own == rank)?].clone())).collect()
}

/// The value that such a map has under the very text that `key` is.
pub fn entry_under_unknown(map: &Value, key: &Value, span: Span) -> Option<Value> {
    map.as_unknown()?;
    let (pairs, wanted) = (pairs(map, span)?, word(key, span));
    let (_, value) = pairs.into_iter().find(|(own, _)| word(own, span).agrees(&wanted, true) == Some(true))?;
    Some(value)
}

/// The steps that it takes to compare the keys of such a map, or of such a set.
pub fn cost(collection: &Value) -> usize {
    let keys = collection.as_unknown().and_then(|unknown| Some(&unknown.pairs.as_ref()?.keys[..]));
    let keys = keys.or(collection.as_items()).unwrap_or_default().iter().take(MOST_KEYS);
    keys.flat_map(Value::parts).map(|part| part.weight() * 4).sum()
}

fn word(key: &Value, span: Span) -> Word {
    Word::of(&Field { value: key.clone(), span })
}

fn words(pairs: &[(Value, Value)], span: Span) -> Vec<Word> {
    pairs.iter().map(|(key, _)| word(key, span)).collect()
}
