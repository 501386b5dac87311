use std::cell::{Cell, RefCell};

use syntax::Span;

use super::Field;

/// What a setting is where a front end gives none.
pub trait Unset {
    fn unset(span: Span) -> Self;
}

impl Unset for Field {
    fn unset(span: Span) -> Self {
        Self::absent(span)
    }
}

impl Unset for bool {
    fn unset(_: Span) -> Self {
        false
    }
}

impl Unset for Cell<bool> {
    fn unset(_: Span) -> Self {
        false.into()
    }
}

impl<T> Unset for Vec<T> {
    fn unset(_: Span) -> Self {
        Self::new()
    }
}

impl<T: Unset> Unset for RefCell<T> {
    fn unset(span: Span) -> Self {
        Self::new(T::unset(span))
    }
}

/// Declares a struct whose `new` leaves every setting unset, so that a front end fills only what it has:
/// `Subnet { name, ..Subnet::new(site, cloud) }`.
///
/// The members in parentheses follow `site` as arguments of `new`. A struct without them is a part of another.
macro_rules! settings {
    ($(#[$doc:meta])* pub struct $name:ident($($given:ident: $given_type:ty),*) {
        $($(#[$member_doc:meta])* pub $member:ident: $ty:ty,)*
    }) => {
        $(#[$doc])*
        pub struct $name {
            pub site: $crate::Site,
            $(pub $given: $given_type,)*
            $($(#[$member_doc])* pub $member: $ty,)*
        }

        impl $name {
            pub fn new(site: &$crate::Site, $($given: $given_type),*) -> Self {
                Self { site: site.clone(), $($given,)* $($member: $crate::settings::Unset::unset(site.span),)* }
            }
        }
    };
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$member_doc:meta])* pub $member:ident: $ty:ty,)* }) => {
        $(#[$doc])*
        pub struct $name {
            $($(#[$member_doc])* pub $member: $ty,)*
        }

        impl $name {
            pub fn new(site: &$crate::Site) -> Self {
                Self { $($member: $crate::settings::Unset::unset(site.span),)* }
            }
        }
    };
}

pub(super) use settings;
