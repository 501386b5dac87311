//! Functions that regroup lists. Their members are handed on as they are.

use syntax::limits;
use value::{Cause, Key, SequenceKind, Type, Unknown, Value, convert, unify};

use super::call::{Call, Failure, Outcome, fail, list};
use super::function::Shape::{Any, List, Nullable, Number, Str};
use super::function::{Function, Kind, Unknowns, function};
use super::sets::Members;

pub const FUNCTIONS: &[Function] = &[
    function("chunklist", &[List(&Any), Number], List(&List(&Any)), chunk_list).regrouping(),
    function("compact", &[List(&Str)], List(&Str), compact),
    function("concat", &[Any], Any, concat).of(Kind::OrderedItems).at_least(1).regrouping(),
    function("distinct", &[List(&Any)], List(&Any), distinct),
    function("flatten", &[Any], Any, flatten).regrouping(),
    function("matchkeys", &[List(&Any), List(&Any), List(&Any)], List(&Any), match_keys).unknowns(Unknowns::Members),
    function("reverse", &[Any], Any, reverse).regrouping(),
    function("slice", &[Any, Number, Number], Any, slice).regrouping().unknowns(Unknowns::All),
    function("sort", &[List(&Str)], List(&Str), sort).unknowns(Unknowns::All),
    function("list", &[Nullable(&Any)], Any, |_| fail("it is no longer available; use tolist([ ... ])"))
        .at_least(0)
        .unknowns(Unknowns::All),
];

/// A list of the same type as the first argument.
fn same_list(call: &Call, items: impl IntoIterator<Item = Value>) -> Outcome {
    Ok(Value::sequence(call.sequence(0)?.kind.clone(), items.into_iter().collect()))
}

fn chunk_list(call: &Call) -> Outcome {
    let size = match call.integer(1)? {
        ..0 => return fail("the size argument must be positive"),
        size => usize::try_from(size).ok().filter(|size| *size > 0).unwrap_or(usize::MAX),
    };
    let chunks = call.items(0).chunks(size).map(|chunk| same_list(call, chunk.to_vec()));
    Ok(list(call.arguments[0].ty(), chunks.collect::<Outcome<Vec<_>>>()?))
}

fn compact(call: &Call) -> Outcome {
    same_list(call, call.items(0).iter().filter(|item| item.as_str().is_some_and(|text| !text.is_empty())).cloned())
}

fn concat(call: &Call) -> Outcome {
    let sequences = (0..call.arguments.len()).map(|index| call.list_or_tuple(index)).collect::<Outcome<Vec<_>>>()?;
    if call.arguments.iter().map(Value::weight).fold(0, usize::saturating_add) > limits::VALUE_WEIGHT {
        return Err(Failure::TooLarge);
    }
    let items = sequences.iter().flat_map(|sequence| &sequence.items);
    let elements = sequences.iter().map(|sequence| match &sequence.kind {
        SequenceKind::List(element) => Some(element.clone()),
        _ => None,
    });
    Ok(match elements.collect::<Option<Vec<_>>>().and_then(|elements| unify(&elements)) {
        Some(element) => {
            let items = items.map(|item| convert(item, &element)).collect::<Result<Vec<_>, _>>()?;
            list(element, items)
        }
        None => Value::tuple(items.cloned()),
    })
}

fn distinct(call: &Call) -> Outcome {
    let mut numbered: Vec<_> = call.items(0).iter().enumerate().collect();
    numbered.sort_by(|(_, a), (_, b)| a.order(b));
    numbered.dedup_by(|(_, a), (_, b)| a.order(b).is_eq());
    numbered.sort_by_key(|(index, _)| *index);
    same_list(call, numbered.into_iter().map(|(_, item)| item.clone()))
}

fn flatten(call: &Call) -> Outcome {
    #[derive(Default)]
    struct Flat {
        items: Vec<Value>,
        is_sensitive: bool,
        open: Vec<Cause>,
    }
    fn add(value: &Value, flat: &mut Flat) {
        flat.open.extend(value.as_unknown().and_then(Unknown::cause_as_sequence).or(value.open_length()));
        match value.as_items() {
            Some(items) => {
                flat.is_sensitive |= value.is_sensitive;
                items.iter().for_each(|item| add(item, flat));
            }
            None => flat.items.push(value.clone()),
        }
    }
    let mut flat = Flat::default();
    if call.arguments[0].as_items().is_none() {
        let refusal = || call.wrong_type(0, "a list, set or tuple");
        return Cause::of(call.arguments).map_or_else(refusal, |cause| Ok(call.unknown(cause).into()));
    }
    add(&call.arguments[0], &mut flat);
    let open = flat.open.into_iter().reduce(Cause::and);
    Ok(open
        .map_or_else(|| Value::tuple(flat.items), |cause| call.unknown(cause).into())
        .sensitive_if(flat.is_sensitive))
}

fn match_keys(call: &Call) -> Outcome {
    let Some(ty) = unify(&[call.arguments[1].ty(), call.arguments[2].ty()]) else {
        return fail("keys and searchset must be of the same type");
    };
    if call.items(0).len() != call.items(1).len() {
        return fail("length of keys and values should be equal");
    } else if call.items(2).is_empty() {
        return same_list(call, []);
    } else if call.arguments[2].unknown_within().is_some() {
        return Err(Failure::Unseen("a key to search for is unknown"));
    } else if let Some(cause) = Cause::of(call.arguments) {
        return Ok(call.unknown(cause).into());
    }
    let (keys, wanted) = (convert(&call.arguments[1], &ty)?, convert(&call.arguments[2], &ty)?);
    let wanted = Members::of(&wanted);
    let pairs = call.items(0).iter().zip(keys.as_items().unwrap_or_default());
    same_list(call, pairs.filter(|(_, key)| wanted.contains(key)).map(|(value, _)| value.clone()))
}

fn reverse(call: &Call) -> Outcome {
    let sequence = call.sequence(0)?;
    let items = sequence.items.iter().rev().cloned();
    match &sequence.kind {
        SequenceKind::Set(_) if call.arguments[0].open_length().is_some() => {
            Err(Failure::Unseen("the order of a set with unknown members is open"))
        }
        SequenceKind::Set(element) => Ok(list(element.clone(), items)),
        _ => same_list(call, items),
    }
}

fn slice(call: &Call) -> Outcome {
    if let Some(unknown) = call.blocked() {
        return Ok(slice_of_unseen(call).unwrap_or(unknown));
    }
    let items = &call.list_or_tuple(0)?.items;
    let position = |index, name| match call.integer(index)? {
        ..0 => fail(format!("{name} index must not be less than zero")),
        position if position > items.len() as i64 => {
            fail(format!("{name} index must not be greater than the length of the list"))
        }
        position => Ok(position as usize),
    };
    match items.get(position(1, "start")?..position(2, "end")?) {
        Some(items) => same_list(call, items.to_vec()),
        None => fail("start index must not be greater than end index"),
    }
}

/// We know how many items it has. Subnets are commonly laid out over `slice(data.x.zones.names, 0, 3)`.
fn slice_of_unseen(call: &Call) -> Option<Value> {
    const MOST_ITEMS: usize = 64;
    let (source, unknown) = (&call.arguments[0], call.arguments[0].as_unknown()?);
    let element = match &unknown.ty {
        _ if unknown.cause == Cause::UntilApply || source.references().is_empty() => return None,
        Type::List(element) => (**element).clone(),
        Type::Any => Type::Any,
        _ => return None,
    };
    let position = |index: usize| usize::try_from(call.arguments[index].as_number()?.as_integer()?).ok();
    let positions = Some(position(1)?..position(2)?).filter(|positions| (1..=MOST_ITEMS).contains(&positions.len()))?;
    let item = |index| Value::unknown(element.clone(), unknown.cause).member_of(source, Key::Index(index), call.span);
    Some(list(element.clone(), positions.map(item)))
}

fn sort(call: &Call) -> Outcome {
    let given = &call.arguments[0];
    if let Some(cause) = given.unknown_within() {
        let is_refined = given.as_unknown().is_none_or(|unknown| unknown.is_refined);
        return Ok(Unknown { is_refined, ..call.unknown(cause) }.into());
    }
    let mut items = call.items(0).to_vec();
    if items.iter().any(Value::is_null) {
        return fail("a null string cannot be sorted");
    }
    items.sort_by(Value::order);
    Ok(list(Type::String, items))
}
