//! Joins what the files tell of a value with what the plan does.

use value::{Data, Entries, SequenceKind, Value, convert};

/// Of a list whose order the plan may have changed, this many items are each compared with each other.
const MOST_COMPARED: usize = 64;

/// `own` with the values of `planned` in the place of its unknowns. All keep their trails.
pub fn filled(own: &Value, planned: &Value) -> Value {
    if own.unknown_within().is_none() || planned.is_unknown() {
        return own.clone();
    }
    let value = match (&own.data, &planned.data) {
        (Data::Mapping(mapping), Data::Mapping(other)) => {
            Value::mapping(mapping.kind.clone(), filled_entries(&mapping.entries, &other.entries))
        }
        (Data::Unknown(unknown), Data::Mapping(other)) if let Some(known) = &unknown.attributes => {
            let all = other.entries.iter().cloned().chain(filled_entries(known, &other.entries));
            Value::partly_known(all.collect(), "an attribute that the plan does not have")
        }
        (Data::Unknown(unknown), _) => match convert(planned, &unknown.ty) {
            Ok(value) => value,
            Err(_) => return own.clone(),
        },
        (Data::Sequence(sequence), Data::Sequence(other)) if sequence.items.len() == other.items.len() => {
            let is_ordered = matches!(sequence.kind, SequenceKind::List(_));
            let item = |(own, at_same_place): (&Value, &Value)| {
                let planned = if is_ordered { Some(at_same_place) } else { counterpart(own, &other.items) };
                planned.map_or_else(|| own.clone(), |planned| filled(own, planned))
            };
            Value::sequence(sequence.kind.clone(), sequence.items.iter().zip(&other.items).map(item).collect())
        }
        _ => return own.clone(),
    };
    own.with_data(value.data).secret_if(planned.is_secret())
}

fn filled_entries(own: &Entries, planned: &Entries) -> Entries {
    let entry = |value, planned: Option<&Value>| planned.map_or_else(|| Value::clone(value), |it| filled(value, it));
    own.iter().map(|(name, value)| (name.clone(), entry(value, planned.get(name)))).collect()
}

/// The one of `planned` that `own` can be.
fn counterpart<'a>(own: &Value, planned: &'a [Value]) -> Option<&'a Value> {
    let mut fitting = planned.iter().filter(|each| planned.len() == 1 || may_be(own, each));
    (planned.len() <= MOST_COMPARED).then(|| fitting.next().filter(|_| fitting.next().is_none()))?
}

fn may_be(own: &Value, planned: &Value) -> bool {
    match (own.known_entries(), planned.as_entries()) {
        (Some(own), Some(planned)) => own.iter().all(|(name, it)| planned.get(name).is_none_or(|its| may_be(it, its))),
        _ => own.to_text().zip(planned.to_text()).is_none_or(|(own, planned)| own == planned),
    }
}
