//! Puts a finding into words. One that is about a secret shows no computed text, which may give that away.

use diagnostic::{Message, RuleInfo};

use terraform::module::replace_keys;

pub(super) struct Censor {
    pub is_secret: bool,
}

impl Censor {
    pub fn words(&self, message: &Message) -> Option<String> {
        let is_withheld = (self.is_secret || message.has_secret()) && message.has_computed_text();
        (!is_withheld).then(|| message.to_string())
    }

    pub fn message(&self, message: &Message, rule: &RuleInfo) -> String {
        self.words(message).unwrap_or_else(|| rule.summary() + " The details could show a secret.")
    }

    pub fn label(&self, message: &Message) -> String {
        self.words(message).unwrap_or_else(|| "this takes part".into())
    }

    /// The key of an instance may be the secret.
    pub fn addresses<'a>(&self, addresses: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut shown =
            Vec::from_iter(addresses.map(|it| if self.is_secret { replace_keys(it, "") } else { it.into() }));
        shown.dedup();
        shown
    }
}
