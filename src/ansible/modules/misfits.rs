//! What the validator finds in a task's options, as Ansible sees it.

use knowledge::{Breach, Check, Demand, Kind, Reading, Shape, Violation, validate};
use model::Field;
use syntax::{Span, Text};
use value::{Key, Type, Value};

use super::Module;
use super::conversion::{converted, is_plain_text, like};
use crate::COMMAND_TEXT;

/// An option that does not fit.
pub struct Misfit {
    pub kind: MisfitKind,
    /// As in `config.disk_size_gb`. For what is missing or exclusive, that of the dict that it is about.
    pub path: String,
    pub given: Field,
    /// Whatever the unknowns and the versions in use turn out to be.
    pub is_certain: bool,
}

pub enum MisfitKind {
    /// `holder` is the shape of the dict that has it, and `unset` are the options there that are not given.
    Unsupported {
        name: Text,
        holder: Shape,
        unset: Vec<Text>,
    },
    Removed,
    /// All of `names`, or else one of them, is needed: always, or since the options of `causes` are given.
    Missing {
        names: Vec<Text>,
        needs_all: bool,
        causes: Vec<(Text, Field)>,
    },
    Exclusive {
        options: Vec<(Text, Field)>,
    },
    WrongType {
        wanted: Shape,
    },
    WrongValue {
        check: Check,
    },
    /// A dict is turned into its Python text without a word.
    DictAsText,
}

impl Module {
    /// The options as the module sees them, and what is wrong with them. What is wrong is unknown among the options, so
    /// that no other rule speaks of it.
    pub(crate) fn validate(&self, given: &Value, span: Span) -> (Field, Vec<Misfit>) {
        let options = Field { value: converted(given, &self.shape), span };
        let read = |null_is_set| {
            let reading = Reading { versions: self.versions.clone(), null_is_set, ..Reading::strict() };
            validate(&options.value, &self.shape, &reading)
        };
        let has_null = options.value.known_entries().is_some_and(|all| all.values().any(Value::is_null));
        let mut violations = read(true);
        if has_null {
            violations.retain(|violation| !heeds_values(violation));
            violations.extend(read(false).into_iter().filter(heeds_values));
        }
        // An option that is not supported is likely a slip for one that is then missing, which is no second fault.
        let slips = violations.iter().filter(|violation| matches!(violation.breach, Breach::FieldUnknown));
        let slipped: Vec<_> = slips.filter_map(|slip| Some(slip.path.split_last()?.1)).collect();
        let (mut misfits, mut kept) = (Vec::new(), options.value.clone());
        for violation in &violations {
            let Some(misfit) = self.misfit(violation, &options) else { continue };
            let (path, is_missing) = (&violation.path[..], matches!(misfit.kind, MisfitKind::Missing { .. }));
            kept = match misfit.kind {
                MisfitKind::Exclusive { .. } => kept,
                MisfitKind::Missing { .. } => replaced(&kept, path, &opened),
                MisfitKind::Unsupported { .. } => replaced(&kept, &path[..path.len() - 1], &opened),
                _ => replaced(&kept, path, &refused),
            };
            misfits.extend(Some(misfit).filter(|_| !(is_missing && slipped.contains(&path))));
        }
        let mut unconverted = Vec::new();
        find_unconverted(&options, &self.shape, &mut Vec::new(), &mut unconverted);
        for (path, given, kind) in unconverted {
            kept = replaced(&kept, &path, &refused);
            misfits.push(Misfit { kind, path: dotted(&path), given, is_certain: self.is_current });
        }
        (Field { value: kept, span }, misfits)
    }

    fn misfit(&self, violation: &Violation, options: &Field) -> Option<Misfit> {
        let (given, mut is_certain) = (at(options, &violation.path), violation.is_certain && self.is_current);
        let kind = match &violation.breach {
            Breach::Kind => MisfitKind::WrongType { wanted: violation.shape.clone() },
            Breach::Check(check) => MisfitKind::WrongValue { check: (*check).clone() },
            Breach::FieldMissing(name) => {
                MisfitKind::Missing { names: vec![(*name).clone()], needs_all: true, causes: Vec::new() }
            }
            Breach::FieldOfOtherVersions => {
                is_certain &= self.builtin().is_some() && !may_be_omitted(&given);
                MisfitKind::Removed
            }
            Breach::FieldUnknown => {
                let (Key::Name(name), within) = violation.path.split_last()? else { return None };
                if **name == *COMMAND_TEXT {
                    return None;
                }
                let siblings = at(options, within).value;
                let is_unset = |name: &&Text| siblings.known_entries().is_some_and(|all| !all.contains_key(name));
                let unset = violation.shape.fields.keys().filter(is_unset).cloned().collect();
                is_certain &= !may_be_omitted(&given);
                MisfitKind::Unsupported { name: name.clone(), holder: violation.shape.clone(), unset }
            }
            Breach::Relation { check, given: named, missing } => {
                let field = |(name, _): &(&Text, Value)| ((*name).clone(), given.key(name));
                let is_empty = |field: &Field| check.must.is_some() && field.text() == Some("");
                let mut named: Vec<_> = named.iter().map(field).collect();
                let is_caused = !named.is_empty();
                named.retain(|(_, field)| !may_be_omitted(field) && !is_empty(field));
                // A variable that we do not see may hold `omit` too, though few do.
                is_certain &= named.iter().all(|(_, field)| field.is_absent() || field.value.ty() != Type::Any);
                match &check.demand {
                    Demand::Conflicts(_) => (named.len() > 1).then_some(MisfitKind::Exclusive { options: named })?,
                    _ if is_caused && named.is_empty() => return None,
                    demand => MisfitKind::Missing {
                        names: missing.iter().map(|name| (*name).clone()).collect(),
                        needs_all: !matches!(demand, Demand::AtLeastOne(_)),
                        causes: condition_of(check, violation.shape, &given).into_iter().chain(named).collect(),
                    },
                }
            }
        };
        Some(Misfit { kind, path: dotted(&violation.path), given, is_certain })
    }
}

/// Most rules between options look only at the keys, so that null counts as given.
fn heeds_values(violation: &Violation) -> bool {
    matches!(violation.breach, Breach::Relation { check, .. } if check.must.is_some() || matches!(check.demand, Demand::Requires(_)))
}

fn may_be_omitted(option: &Field) -> bool {
    option.is_unknown() && !option.is_set() && option.value.ty() == Type::Any
}

/// The option whose value brings `check` into force.
fn condition_of(check: &Check, shape: &Shape, options: &Field) -> Option<(Text, Field)> {
    shape.checks.iter().find_map(|outer| match &outer.demand {
        Demand::When(condition) if condition.then.iter().any(|inner| std::ptr::eq(inner, check)) => {
            let given = options.key(&condition.field).or_default(condition.is.first()?.clone());
            Some((condition.field.clone(), given))
        }
        _ => None,
    })
}

/// What the validator takes for unset or unknown, and Ansible does not convert.
fn find_unconverted(given: &Field, shape: &Shape, path: &mut Vec<Key>, found: &mut Vec<(Vec<Key>, Field, MisfitKind)>) {
    let is_refused_null = given.is_absent() && shape.required && !matches!(shape.kind, Kind::Any | Kind::String);
    if is_refused_null || matches!(shape.kind, Kind::Map | Kind::Object) && is_plain_text(&given.value) {
        found.push((path.clone(), given.clone(), MisfitKind::WrongType { wanted: shape.clone() }));
    } else if shape.kind == Kind::String && given.value.known_entries().is_some() {
        found.push((path.clone(), given.clone(), MisfitKind::DictAsText));
    } else {
        for (name, member) in given.value.known_entries().into_iter().flatten() {
            let is_plain = member.to_text().is_some();
            if let Some(field) = shape.fields.get(name).filter(|_| !is_plain) {
                path.push(Key::Name(name.clone()));
                find_unconverted(&given.key(name), field, path, found);
                path.pop();
            }
        }
    }
}

fn at(options: &Field, path: &[Key]) -> Field {
    path.iter().fold(options.clone(), |field, key| match key {
        Key::Name(name) => field.key(name),
        Key::Index(index) => field.item(*index),
    })
}

fn dotted(path: &[Key]) -> String {
    let names = path.iter().filter_map(|key| if let Key::Name(name) = key { Some(&**name) } else { None });
    names.collect::<Vec<_>>().join(".")
}

fn replaced(value: &Value, path: &[Key], replace: &dyn Fn(&Value) -> Value) -> Value {
    let Some((key, rest)) = path.split_first() else { return replace(value) };
    let changed = match (key, value.known_entries(), value.as_items()) {
        (Key::Name(wanted), Some(entries), _) => {
            let mut entries = entries.clone();
            entries.get_mut(wanted).into_iter().for_each(|member| *member = replaced(member, rest, replace));
            like(value, entries)
        }
        // One wrong item makes the list unknown, so that many take no more time than one.
        (Key::Index(_), _, Some(_)) => return refused(value),
        _ => return value.clone(),
    };
    value.with_data(changed.data)
}

fn opened(dict: &Value) -> Value {
    dict.with_data(
        Value::partly_known(dict.known_entries().cloned().unwrap_or_default(), "not all options are known").data,
    )
}

/// It has no tie to the option that another rule could follow.
fn refused(given: &Value) -> Value {
    let unknown = Value::unseen("the module refuses the option");
    given.span().map_or_else(|| unknown.clone(), |span| unknown.clone().written_at(span))
}
