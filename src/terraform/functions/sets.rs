use syntax::limits;
use value::{Cause, Data, SequenceKind, Type, Unknown, Value, convert, unify};

use super::call::{Call, Failure, Outcome, fail};
use super::function::Shape::{Any, List, Set};
use super::function::{Function, Marks, Unknowns, function};

pub const FUNCTIONS: &[Function] = &[
    function("setintersection", &[Set(&Any)], Set(&Any), |call| filter(call, true)).at_least(1),
    function("setproduct", &[Any], Any, product).at_least(2).unknowns(Unknowns::All).marks(Marks::Outer),
    function("setsubtract", &[Set(&Any), Set(&Any)], Set(&Any), |call| filter(call, false)),
    function("setunion", &[Set(&Any)], Set(&Any), union).at_least(1).unknowns(Unknowns::Members),
];

/// The known items of a sequence, ready to be searched.
pub struct Members<'a>(Vec<&'a Value>);

impl<'a> Members<'a> {
    pub fn of(sequence: &'a Value) -> Self {
        let mut items: Vec<_> = sequence.as_items().unwrap_or_default().iter().collect();
        items.sort_by(|a, b| a.order(b));
        Self(items)
    }

    pub fn contains(&self, wanted: &Value) -> bool {
        self.0.binary_search_by(|item| item.order(wanted)).is_ok()
    }
}

fn element(collection: &Value) -> Type {
    collection.ty().element().cloned().unwrap_or(Type::Any)
}

/// The element type that the arguments share, and each of them as a set of that.
fn alike(call: &Call) -> Outcome<(Type, Vec<Value>)> {
    let has_say = |set: &&Value| element(set) != Type::Any || set.as_items().is_some_and(|items| !items.is_empty());
    let elements: Vec<_> = call.arguments.iter().filter(has_say).map(element).collect();
    let Some(element) = unify(&elements).or(elements.is_empty().then_some(Type::Any)) else {
        return fail("given sets must all have compatible element types");
    };
    let ty = Type::Set(element.clone().into());
    Ok((element, call.arguments.iter().map(|set| convert(set, &ty)).collect::<Result<_, _>>()?))
}

fn union(call: &Call) -> Outcome {
    let (element, sets) = alike(call)?;
    Ok(Value::sequence(
        SequenceKind::Set(element),
        sets.iter().filter_map(Value::as_items).flatten().cloned().collect(),
    ))
}

/// The members of the first set that are in all of the others, or else in none.
fn filter(call: &Call, is_in_others: bool) -> Outcome {
    let (element, sets) = alike(call)?;
    let mut items = sets[0].as_items().unwrap_or_default().to_vec();
    for other in sets[1..].iter().map(Members::of) {
        items.retain(|item| other.contains(item) == is_in_others);
    }
    Ok(Value::sequence(SequenceKind::Set(element), items))
}

fn product(call: &Call) -> Outcome {
    let open = call.arguments.iter().filter_map(|it| it.as_unknown().map(|unknown| unknown.cause).or(it.open_length()));
    if let Some(cause) = open.reduce(Cause::and) {
        // With an empty factor, Terraform may know the product to be empty.
        let may_be_empty = call.arguments.iter().any(|it| it.as_items().is_some_and(<[Value]>::is_empty));
        let cause = if may_be_empty { cause.and(Cause::Unseen("a factor of the product is unknown")) } else { cause };
        return Ok(Unknown { is_refined: true, ..call.unknown(cause) }.into());
    }
    let is_set = |value: &Value| matches!(&value.data, Data::Sequence(it) if matches!(it.kind, SequenceKind::Set(_)));
    let factors = (0..call.arguments.len()).map(|index| {
        call.sequence(index)?;
        convert(&call.arguments[index], &List(&Any).ty()).or_else(|_| fail("all elements must be of the same type"))
    });
    let factors = factors.collect::<Outcome<Vec<_>>>()?;
    let columns: Vec<_> = factors.iter().filter_map(Value::as_items).collect();
    let count = columns.iter().map(|column| column.len()).fold(1, usize::saturating_mul);
    if count.saturating_mul(columns.len() + 1) > limits::VALUE_WEIGHT {
        return Err(Failure::TooLarge);
    }
    let rows: Vec<_> = (0..count).map(|index| row(&columns, index)).collect();
    if rows.iter().map(Value::weight).fold(0, usize::saturating_add) > limits::VALUE_WEIGHT {
        return Err(Failure::TooLarge);
    }
    let kind = if call.arguments.iter().any(is_set) { SequenceKind::Set } else { SequenceKind::List };
    Ok(Value::sequence(kind(Type::Tuple(factors.iter().map(element).collect())), rows))
}

/// The last column changes fastest.
fn row(columns: &[&[Value]], mut index: usize) -> Value {
    let mut items = Vec::with_capacity(columns.len());
    for column in columns.iter().rev() {
        items.push(column[index % column.len()].clone());
        index /= column.len();
    }
    Value::tuple(items.into_iter().rev())
}
