//! The functions of Go, Sprig and Helm. One that we do not compute gives an unknown.

mod dicts;
mod encoding;
mod lists;
mod logic;
mod numbers;
mod printing;
mod semver;
mod strings;
mod yaml_writer;

use std::ops::RangeInclusive;

pub use encoding::base64;
use syntax::Span;
use value::Value;
pub use yaml_writer::to_yaml;

use crate::capabilities::Capabilities;
use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::heap::Heap;
use crate::rope::Rope;

pub struct Invocation<'a> {
    /// What is piped in comes last.
    pub arguments: &'a [Datum],
    pub heap: &'a Heap,
    pub capabilities: &'a Capabilities,
}

/// A name, how many arguments it takes, and what it does.
type Builtin = (&'static str, RangeInclusive<usize>, fn(&Invocation) -> Attempt);

const MANY: usize = usize::MAX;

const FAMILIES: &[&[Builtin]] = &[
    logic::BUILTINS,
    printing::BUILTINS,
    strings::BUILTINS,
    dicts::BUILTINS,
    encoding::BUILTINS,
    lists::BUILTINS,
    numbers::BUILTINS,
    semver::BUILTINS,
];

/// Those that the renderer runs itself, and those whose result is random, comes from outside or is seldom needed.
const OTHERS: &str = "and or include tpl lookup call html js urlquery hello ago date date_in_zone date_modify dateInZone \
    dateModify duration durationRound htmlDate htmlDateInZone must_date_modify now toDate unixEpoch abbrev abbrevboth untitle \
    initials randAlphaNum randAlpha randAscii randNumeric swapcase shuffle snakecase camelcase kebabcase wrap wrapWith plural \
    sha1sum sha256sum sha512sum adler32sum seq toDecimal splitn randInt add1f addf subf divf mulf maxf minf ceil floor round \
    typeIsLike getHostByName clean isAbs osBase osClean osDir osExt osIsAbs b32enc b32dec chunk bcrypt htpasswd genPrivateKey \
    derivePassword buildCustomCert genCA genCAWithKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert \
    genSignedCertWithKey encryptAES decryptAES randBytes uuidv4 semver regexQuoteMeta urlParse urlJoin toToml fromToml \
    toYamlPretty";

pub fn exists(name: &str) -> bool {
    builtin(name).is_some() || OTHERS.split(' ').any(|other| is_named(other, name))
}

pub fn call(name: &str, invocation: &Invocation, span: Span) -> Attempt {
    let (name, counts, body) = builtin(name).ok_or(Halt::Unknown)?;
    let given = invocation.arguments;
    if !counts.contains(&given.len()) {
        return Err(miscounted(name, *counts.start(), given));
    }
    invocation.heap.spend(given.iter().map(weight).sum())?;
    let result = body(invocation)?;
    invocation.heap.spend(weight(&result))?;
    Ok(traced(result, name, given, span))
}

pub fn miscounted(name: &str, wanted: usize, given: &[Datum]) -> Halt {
    Halt::Fails(format!("wrong number of args for {name}: want {wanted} got {}", given.len()), Value::null())
}

fn builtin(name: &str) -> Option<&'static Builtin> {
    FAMILIES.iter().copied().flatten().find(|(known, ..)| is_named(known, name))
}

/// `mustAppend` is `append` that fails in other words.
fn is_named(known: &str, name: &str) -> bool {
    known == name || name.strip_prefix("must").is_some_and(|rest| rest.eq_ignore_ascii_case(known))
}

fn weight(datum: &Datum) -> usize {
    match &datum.sort {
        Sort::Text(rope) => rope.weight(),
        Sort::List(items, _) => items.len(),
        _ => 0,
    }
}

/// Gives what a function has newly made the origin and the mark of its arguments.
fn traced(result: Datum, name: &'static str, arguments: &[Datum], span: Span) -> Datum {
    let is_new = |datum: &Datum| match &datum.sort {
        Sort::Text(rope) => rope.known().is_some() && !rope.parts().iter().any(Value::has_origin),
        Sort::Int(_) | Sort::Float(_) => !datum.origin.has_origin(),
        _ => false,
    };
    let trace = |datum: &Datum| {
        let inputs: Vec<_> = arguments.iter().map(Datum::outline).collect();
        let is_secret = inputs.iter().any(Value::has_secret) || datum.outline().is_secret();
        let origin = datum.outline().computed(name, inputs, span).secret_if(is_secret);
        let sort = if origin.as_str().is_some() { Sort::Text(Rope::of(&origin).into()) } else { datum.sort.clone() };
        Datum { sort, origin }
    };
    match &result.sort {
        Sort::List(items, _) if arguments.iter().any(|argument| argument.outline().is_secret()) => {
            Datum::list(items.iter().map(|item| if is_new(item) { trace(item) } else { item.clone() }))
        }
        _ if is_new(&result) => trace(&result),
        _ => result,
    }
}

impl std::ops::Index<usize> for Invocation<'_> {
    type Output = Datum;

    fn index(&self, index: usize) -> &Datum {
        &self.arguments[index]
    }
}
