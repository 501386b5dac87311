use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use syntax::{Text, limits};

use super::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Not decided: `any` in a constraint, and the type of a bare `null` or of an unknown that could be anything.
    Any,
    Bool,
    Number,
    String,
    List(Rc<Type>),
    Set(Rc<Type>),
    Map(Rc<Type>),
    Tuple(Rc<[Type]>),
    Object(Rc<BTreeMap<Text, AttributeType>>),
}

#[derive(Clone, Debug)]
pub struct AttributeType {
    pub ty: Type,
    /// In a constraint, what an `optional` attribute takes when it is absent or null.
    pub default: Option<Value>,
}

impl PartialEq for AttributeType {
    fn eq(&self, other: &Self) -> bool {
        self.ty == other.ty
    }
}

impl Type {
    pub fn object(attributes: impl IntoIterator<Item = (Text, Type)>) -> Self {
        let required = attributes.into_iter().map(|(name, ty)| (name, AttributeType { ty, default: None }));
        Self::Object(Rc::new(required.collect()))
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::Bool | Self::Number | Self::String)
    }

    /// How many types it is made of, or `None` past `most` or the limit on nesting. Types share their parts, so one
    /// that keeps doubling costs nothing until it is compared.
    pub fn size_within(&self, most: usize) -> Option<usize> {
        fn visit(ty: &Type, left: usize, depth: usize) -> Option<usize> {
            let (left, depth) = (left.checked_sub(1)?, depth.checked_sub(1)?);
            match ty {
                Type::Tuple(types) => types.iter().try_fold(left, |left, ty| visit(ty, left, depth)),
                Type::Object(attributes) => attributes.values().try_fold(left, |left, it| visit(&it.ty, left, depth)),
                _ => ty.element().map_or(Some(left), |element| visit(element, left, depth)),
            }
        }
        Some(most - visit(self, most, limits::NESTING + 1)?)
    }

    /// Whether there is no `Any` in it.
    pub fn is_decided(&self) -> bool {
        match self {
            Self::Any => false,
            Self::Tuple(types) => types.iter().all(Self::is_decided),
            Self::Object(attributes) => attributes.values().all(|attribute| attribute.ty.is_decided()),
            _ => self.element().is_none_or(Self::is_decided),
        }
    }

    /// The type of each element of a list, set or map.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(element) => Some(element),
            _ => None,
        }
    }
}

/// As Terraform names a type in its messages.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any type"),
            Self::Bool => f.write_str("bool"),
            Self::Number => f.write_str("number"),
            Self::String => f.write_str("string"),
            Self::List(element) => write!(f, "list of {element}"),
            Self::Set(element) => write!(f, "set of {element}"),
            Self::Map(element) => write!(f, "map of {element}"),
            Self::Tuple(_) => f.write_str("tuple"),
            Self::Object(_) => f.write_str("object"),
        }
    }
}
