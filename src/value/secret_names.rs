//! Secrets that can be told by their name or their look.

use std::ops::Range;

/// How the name of a secret ends, without case or separators. `secret_name` and `token_url` name none.
const ENDINGS: &[&str] = &[
    "accesskey",
    "accountkey",
    "apikey",
    "authkey",
    "clientkey",
    "clientkeydata",
    "connectionstring",
    "credential",
    "dockerconfigjson",
    "encryptionkey",
    "licensekey",
    "masterkey",
    "passphrase",
    "passwd",
    "password",
    "passwordhash",
    "passwordwo",
    "privatekey",
    "privatekeydata",
    "privatekeypem",
    "secret",
    "secretbinary",
    "secretdata",
    "secretkey",
    "secretkeybase",
    "secretstring",
    "secretvalue",
    "sharedkey",
    "signingkey",
    "stringdata",
    "tlskey",
    "token",
];

/// Endings that count only as a word of their own: `bypass` is no password.
const LAST_WORDS: &[&str] = &["pass", "psk", "pw", "pwd"];

/// These hold the name of a Kubernetes Secret, not its content.
const REFERENCES: &[&str] = &["existingsecret", "imagepullsecret"];

/// No ending is longer, with an `s` after it.
const MOST_LETTERS: usize = 20;

/// It is asked of every key of every map, and so allocates nothing.
pub fn names_secret(name: &str) -> bool {
    let (mut buffer, mut start) = ([0; MOST_LETTERS], MOST_LETTERS);
    for letter in name.bytes().rev().filter(u8::is_ascii_alphabetic).take(MOST_LETTERS) {
        start -= 1;
        buffer[start] = letter.to_ascii_lowercase();
    }
    let letters = &buffer[start..];
    let singular = letters.strip_suffix(b"s").unwrap_or(letters);
    let ends_with =
        |ending: &&str| ending.as_bytes().last() == singular.last() && singular.ends_with(ending.as_bytes());
    let last_word = || name.rsplit(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty()).unwrap_or(name);
    ENDINGS.iter().any(ends_with) && !REFERENCES.iter().any(ends_with)
        || LAST_WORDS.iter().any(|word| letters.ends_with(word.as_bytes()) && last_word().eq_ignore_ascii_case(word))
}

/// Whether an entry among secrets only says which secret is meant.
pub(super) fn names_reference(key: &impl AsRef<str>) -> bool {
    matches!(key.as_ref(), "name" | "secret_name" | "secretName" | "valueFrom")
}

/// The private keys in `text`, and the passwords in its URLs.
pub fn evident_secrets(text: &str) -> impl Iterator<Item = Range<usize>> {
    const KEY_MARK: &str = "PRIVATE KEY-----";
    let mut marks = text.match_indices(KEY_MARK).map(|(at, _)| at);
    let end_of_line = |from| text[from..].find('\n').map_or(text.len(), |length| from + length);
    let keys = std::iter::from_fn(move || {
        let start = marks.next()? + KEY_MARK.len();
        Some(start..marks.next().unwrap_or_else(|| end_of_line(start)))
    });
    let passwords = text.match_indices("://").filter_map(|(at, mark)| {
        let start = at + mark.len();
        let authority = text[start..].split(['/', '"', '\'', ' ', '\n']).next()?;
        let (colon, sign) = authority.find(':').zip(authority.rfind('@')).filter(|(colon, sign)| colon < sign)?;
        Some(start + colon + 1..start + sign)
    });
    keys.chain(passwords)
}

/// The start of a text that may be a document: its first line, up to the value of a key that names a secret.
pub(super) fn public_start(text: &str) -> &str {
    let line = text.split_once('\n').filter(|(_, more)| !more.is_empty()).map_or(text, |(line, _)| line);
    let is_secret = |key: &str| names_secret(key) || key.ends_with("\"data\"");
    line.match_indices([':', '=']).find(|(at, _)| is_secret(&line[..*at])).map_or(line, |(at, _)| &line[..=at])
}

/// Nearly every text is ruled out by one quick pass.
pub(super) fn has_evident_secret(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'@' | b'K')) && evident_secrets(text).next().is_some()
}

#[cfg(test)]
mod tests {
    use super::names_secret;

    #[test]
    fn the_end_of_the_name_decides() {
        for name in ["password", "adminPassword", "AWS_SECRET_ACCESS_KEY", "auth.token", "tls.key", "become_pass"] {
            assert!(names_secret(name), "{name}");
        }
        for name in ["secret_name", "token_url", "password_length", "key", "bypass", "imagePullSecrets"] {
            assert!(!names_secret(name), "{name}");
        }
    }
}
