//! A sentence that knows which of its parts are our own words, which are values, and which were computed.
//!
//! A value hides itself if it is secret. Computed text cannot, so a finding about a secret shows none.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::{Add, AddAssign};

use value::Value;

/// Written as `format!` is, without options such as `:?`. An argument that is not [`Told`] counts as computed.
#[macro_export]
macro_rules! message {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::macro_support::split_template!(($crate::join_message) $template $(($argument))*)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! join_message {
    ($first:literal $(, $argument:expr, $words:literal)*) => {{
        #[allow(unused_imports)]
        use $crate::macro_support::AsComputed as _;
        $crate::Message::from($first) $(+ $crate::macro_support::Argument(&$argument).message() + $words)*
    }};
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Message {
    parts: Vec<Part>,
    has_secret: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Words(Cow<'static, str>),
    /// A value or a name, as it may be shown.
    Shown(String),
    /// Text that may have been cut or computed from a secret.
    Computed(String),
}

/// What may stand in a message even if the finding is about a secret.
pub trait Told {
    fn told(&self) -> Message;
}

/// Text that comes from no value, such as the name of a declaration.
pub struct Public<T>(pub T);

impl Message {
    /// Words of a rule's author that are not in the code.
    pub fn words(words: impl Into<String>) -> Self {
        Part::Words(words.into().into()).into()
    }

    pub fn joined(items: impl IntoIterator<Item = Message>, separator: &'static str) -> Self {
        items.into_iter().reduce(|all, item| all + separator + item).unwrap_or_default()
    }

    /// Gives other names to the things that it names in backticks.
    pub fn rename(&mut self, rename: &dyn Fn(&str) -> Option<String>) {
        let mut is_quoted = false;
        for part in &mut self.parts {
            let pieces = part.text().split('`').enumerate().map(|(index, piece)| {
                is_quoted ^= index > 0;
                is_quoted.then(|| rename(piece)).flatten().unwrap_or_else(|| piece.into())
            });
            let renamed = pieces.collect::<Vec<_>>().join("`");
            match part {
                Part::Words(words) => *words = renamed.into(),
                Part::Shown(text) | Part::Computed(text) => *text = renamed,
            }
        }
    }

    /// Whether one of its values is secret.
    pub fn has_secret(&self) -> bool {
        self.has_secret
    }

    pub fn has_computed_text(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Computed(_)))
    }

    /// The values and names in it, which stay when a later release words it better.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter(|part| matches!(part, Part::Shown(_))).map(Part::text)
    }
}

impl Part {
    fn text(&self) -> &str {
        match self {
            Self::Words(words) => words,
            Self::Shown(text) | Self::Computed(text) => text,
        }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.parts.iter().try_for_each(|part| f.write_str(part.text()))
    }
}

impl From<Part> for Message {
    fn from(part: Part) -> Self {
        Self { parts: if part.text().is_empty() { Vec::new() } else { vec![part] }, has_secret: false }
    }
}

impl From<&'static str> for Message {
    fn from(words: &'static str) -> Self {
        Part::Words(words.into()).into()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Part::Computed(text).into()
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl<T: Into<Message>> AddAssign<T> for Message {
    fn add_assign(&mut self, more: T) {
        let more = more.into();
        self.parts.extend(more.parts);
        self.has_secret = self.has_secret || more.has_secret;
    }
}

impl<T: Into<Message>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self += more;
        self
    }
}

impl Told for Message {
    fn told(&self) -> Message {
        self.clone()
    }
}

impl Told for Value {
    fn told(&self) -> Message {
        Message { has_secret: self.shows_secret(), ..Part::Shown(self.to_string()).into() }
    }
}

impl<T: Display> Told for Public<T> {
    fn told(&self) -> Message {
        Part::Shown(self.0.to_string()).into()
    }
}

impl<T: Told + ?Sized> Told for &T {
    fn told(&self) -> Message {
        T::told(self)
    }
}

/// An inherent method wins over a trait's, so an argument is told if it can be, and computed text otherwise.
#[doc(hidden)]
pub mod macro_support {
    pub use message_macro::split_template;

    use super::{Display, Message, Told};

    pub struct Argument<'a, T: ?Sized>(pub &'a T);

    impl<T: Told + ?Sized> Argument<'_, T> {
        pub fn message(&self) -> Message {
            self.0.told()
        }
    }

    pub trait AsComputed {
        fn message(&self) -> Message;
    }

    impl<T: Display + ?Sized> AsComputed for Argument<'_, T> {
        fn message(&self) -> Message {
            self.0.to_string().into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_words_values_and_computed_text_apart() {
        let (size, password) = (&Value::from("large"), Value::from("hunter2").secret());
        let told = message!("{size} is no \"{{size}}\" for `{}`", Public("pool"));
        assert_eq!(told.to_string(), "\"large\" is no \"{size}\" for `pool`");
        assert_eq!(Vec::from_iter(told.arguments()), ["\"large\"", "pool"]);
        assert!(!told.has_computed_text() && !told.has_secret());

        let both = message!("{told}: {password} has {} characters", 7);
        assert!(both.has_computed_text() && both.has_secret());
        assert!(both.to_string().ends_with(": (sensitive) has 7 characters"));
    }
}
