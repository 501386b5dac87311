//! The one type that several types convert to, as for the arms of a conditional.

use super::Type;

/// `None` only where Terraform certainly finds no common type. An `Any` may stand for a type that we do not see, so
/// whatever it could sway stays `Any`.
pub fn unify(types: &[Type]) -> Option<Type> {
    let first = types.first()?;
    let all = |test: fn(&Type) -> bool| types.iter().all(test);
    if types.iter().all(|ty| ty == first) {
        Some(first.clone())
    } else if all(|ty| ty.is_primitive() || *ty == Type::Any) && types.contains(&Type::String) {
        Some(Type::String)
    } else if types.contains(&Type::Any) {
        Some(Type::Any)
    } else if all(|ty| matches!(ty, Type::Object(_))) {
        unify_objects(types)
    } else if all(|ty| matches!(ty, Type::Tuple(_))) {
        unify_tuples(types)
    } else if all(|ty| matches!(ty, Type::Set(_))) {
        Some(Type::Set(unify_members(types)?.into()))
    } else if all(|ty| matches!(ty, Type::Map(_) | Type::Object(_))) {
        unify_as_collection(types).map(|element| Type::Map(element.into())).or_else(|| choose_among(types))
    } else if all(|ty| matches!(ty, Type::List(_) | Type::Tuple(_))) {
        unify_as_collection(types).map(|element| Type::List(element.into())).or_else(|| choose_among(types))
    } else if all(|ty| matches!(ty, Type::List(_) | Type::Set(_) | Type::Tuple(_))) {
        choose_among(types)
    } else {
        None
    }
}

fn unify_objects(types: &[Type]) -> Option<Type> {
    let Type::Object(first) = types.first()? else { return None };
    if !types.iter().all(|ty| matches!(ty, Type::Object(other) if other.keys().eq(first.keys()))) {
        return Some(Type::Map(unify_members(types)?.into()));
    }
    Some(Type::object(first.keys().cloned().zip(unify_by_position(types)?)))
}

fn unify_tuples(types: &[Type]) -> Option<Type> {
    let Type::Tuple(first) = types.first()? else { return None };
    if !types.iter().all(|ty| matches!(ty, Type::Tuple(other) if other.len() == first.len())) {
        return Some(Type::List(unify_members(types)?.into()));
    }
    Some(Type::Tuple(unify_by_position(types)?.into()))
}

fn unify_by_position(types: &[Type]) -> Option<Vec<Type>> {
    let rows: Vec<_> = types.iter().map(members).collect();
    let column = |index| rows.iter().filter_map(|row| row.get(index).cloned()).collect::<Vec<_>>();
    (0..rows.first()?.len()).map(|index| unify(&column(index))).collect()
}

fn unify_members(types: &[Type]) -> Option<Type> {
    unify(&types.iter().flat_map(members).collect::<Vec<_>>())
}

/// The element type for collections beside tuples or objects, which first have to agree among themselves.
fn unify_as_collection(types: &[Type]) -> Option<Type> {
    let (collections, structures): (Vec<_>, Vec<_>) = types.iter().cloned().partition(|ty| ty.element().is_some());
    let mut elements: Vec<_> = collections.iter().flat_map(members).collect();
    if !structures.is_empty() {
        elements.push(unify_members(&structures)?);
    }
    unify(&elements)
}

/// The most general of the types themselves that all the others convert to.
fn choose_among(types: &[Type]) -> Option<Type> {
    const MOST_CANDIDATES: usize = 32;
    let mut candidates: Vec<&Type> = Vec::new();
    for ty in types {
        if candidates.len() == MOST_CANDIDATES {
            return Some(Type::Any);
        } else if !candidates.contains(&ty) {
            candidates.push(ty);
        }
    }
    candidates.sort_by_key(|ty| particularity(ty));
    let chosen = candidates.iter().find(|wanted| candidates.iter().all(|found| is_convertible(found, wanted)));
    chosen.map(|ty| (*ty).clone()).or_else(|| (!types.iter().all(Type::is_decided)).then_some(Type::Any))
}

fn particularity(ty: &Type) -> Vec<u8> {
    let own = match ty {
        Type::String | Type::List(_) | Type::Map(_) => 0,
        Type::Bool | Type::Number | Type::Tuple(_) | Type::Object(_) => 1,
        Type::Set(_) => 2,
        Type::Any => 3,
    };
    std::iter::once(own).chain(members(ty).iter().flat_map(particularity)).collect()
}

fn members(ty: &Type) -> Vec<Type> {
    match ty {
        Type::Tuple(types) => types.to_vec(),
        Type::Object(attributes) => attributes.values().map(|attribute| attribute.ty.clone()).collect(),
        _ => ty.element().into_iter().cloned().collect(),
    }
}

/// Whether some value of type `found` converts to `wanted`.
pub(super) fn is_convertible(found: &Type, wanted: &Type) -> bool {
    match (found, wanted) {
        (Type::Any, _) | (_, Type::Any) => true,
        (Type::Bool, Type::Number) | (Type::Number, Type::Bool) => false,
        (Type::List(_) | Type::Set(_) | Type::Tuple(_), Type::List(element) | Type::Set(element))
        | (Type::Map(_) | Type::Object(_), Type::Map(element)) => {
            let members = members(found);
            members.iter().all(|member| is_convertible(member, element))
                && (**element != Type::Any || members.is_empty() || unify(&members).is_some())
        }
        (Type::Tuple(found), Type::Tuple(wanted)) => {
            found.len() == wanted.len() && found.iter().zip(&**wanted).all(|(a, b)| is_convertible(a, b))
        }
        (Type::Object(found), Type::Object(wanted)) => wanted.iter().all(|(name, wanted)| match found.get(name) {
            Some(found) => is_convertible(&found.ty, &wanted.ty),
            None => wanted.default.is_some(),
        }),
        (Type::Map(found), Type::Object(wanted)) => {
            wanted.values().all(|wanted| wanted.default.is_some() || is_convertible(found, &wanted.ty))
        }
        _ => found.is_primitive() && wanted.is_primitive(),
    }
}
