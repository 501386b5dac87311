//! Go's regular expressions, rewritten for the engine that we have. What it cannot express is unknown.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use regex_lite::{Regex, RegexBuilder};

/// Why a pattern cannot be run.
#[derive(Clone, Copy, Debug)]
pub enum Unusable {
    /// Go refuses it, for this reason.
    Invalid(&'static str),
    Unsupported,
}

type Outcome<T> = Result<T, Unusable>;

const LONGEST_PATTERN: usize = 10_000;
const MOST_CACHED: usize = 512;
const MOST_COMPILED_BYTES: usize = 256 * 1024;
/// A search takes time in proportion to the length of the pattern times that of the text.
const MOST_WORK: usize = 50_000_000;

thread_local! {
    static COMPILED: RefCell<HashMap<String, Rc<Regex>>> = RefCell::default();
}

/// `pattern`, ready to search `text`.
pub fn compile(pattern: &str, text: &str) -> Outcome<Rc<Regex>> {
    let may_fold_unicode = pattern.contains("(?i") && !(pattern.is_ascii() && text.is_ascii());
    let needs_unicode = may_fold_unicode || pattern.contains("\\p") && !text.is_ascii();
    if needs_unicode || pattern.len() > LONGEST_PATTERN || pattern.len().saturating_mul(text.len()) > MOST_WORK {
        return Err(Unusable::Unsupported);
    }
    COMPILED.with_borrow_mut(|compiled| {
        if let Some(regex) = compiled.get(pattern) {
            return Ok(regex.clone());
        }
        let built = RegexBuilder::new(&translate(pattern)?).size_limit(MOST_COMPILED_BYTES).build();
        let regex = Rc::new(built.map_err(|_| Unusable::Unsupported)?);
        if compiled.len() == MOST_CACHED {
            compiled.clear();
        }
        compiled.insert(pattern.into(), regex.clone());
        Ok(regex)
    })
}

/// The first character of `part` that no text which matches `pattern` can hold, whatever stands around it.
pub fn stray_character(pattern: &str, part: &str) -> Option<char> {
    let alphabet = compile(&alphabet(pattern)?, part).ok()?;
    part.chars().find(|character| !alphabet.is_match(character.encode_utf8(&mut [0; 4])))
}

/// A pattern for each single character that `pattern` can take, if it must take the whole of a text.
fn alphabet(pattern: &str) -> Option<String> {
    let mut rest = pattern.strip_prefix('^')?;
    let (mut atoms, mut open_groups) = (Vec::new(), 0_usize);
    while rest != "$" {
        let start = rest;
        if repetition(&mut rest).ok()?.is_some() {
            continue;
        }
        match next(&mut rest)? {
            '(' if matches!(group_opening(&mut rest).ok()?, "" | "?:") => open_groups += 1,
            ')' => open_groups = open_groups.checked_sub(1)?,
            '|' if open_groups > 0 => {}
            '(' | '|' => return None,
            '\\' if rest.starts_with(['Q', 'p']) => return None,
            first => {
                match first {
                    '\\' => drop(escape(&mut rest).ok()?),
                    '[' => drop(class(&mut rest).ok()?),
                    _ => {}
                }
                atoms.push(&start[..start.len() - rest.len()]);
            }
        }
    }
    Some(atoms.join("|"))
}

fn invalid<T>(why: &'static str) -> Outcome<T> {
    Err(Unusable::Invalid(why))
}

fn translate(pattern: &str) -> Outcome<String> {
    let (mut rest, mut out, mut open_groups) = (pattern, String::new(), 0_usize);
    // What a repetition would apply to.
    let (mut has_operand, mut is_repeated) = (false, false);
    while !rest.is_empty() {
        if let Some(repetition) = repetition(&mut rest)? {
            match (has_operand, is_repeated) {
                (false, _) => return invalid("missing argument to repetition operator"),
                (true, true) => return invalid("invalid nested repetition operator"),
                (true, false) => out.push_str(repetition),
            }
            is_repeated = true;
            continue;
        }
        let Some(character) = next(&mut rest) else { break };
        (has_operand, is_repeated) = (!matches!(character, '(' | '|'), false);
        match character {
            '\\' if rest.starts_with('p') => out.extend(["[", category(&mut rest)?, "]"]),
            '\\' => out.push_str(&escape(&mut rest)?),
            '[' => out.push_str(&class(&mut rest)?),
            '{' | '}' | ']' => out.push_str(&literal(character)),
            '(' => {
                let opening = group_opening(&mut rest)?;
                has_operand = opening.ends_with(')');
                open_groups += usize::from(!has_operand);
                out.extend(["(", opening]);
            }
            ')' if open_groups == 0 => return invalid("unexpected )"),
            _ => {
                open_groups -= usize::from(character == ')');
                out.push(character);
            }
        }
    }
    if open_groups > 0 { invalid("missing closing )") } else { Ok(out) }
}

fn next(rest: &mut &str) -> Option<char> {
    let character = rest.chars().next()?;
    *rest = &rest[character.len_utf8()..];
    Some(character)
}

fn take<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(length);
    taken
}

/// The library takes no escape as the end of a range where it ignores case, so a letter stays as it is.
fn literal(character: char) -> String {
    if character.is_ascii_alphabetic() { character.into() } else { format!("\\x{{{:x}}}", u32::from(character)) }
}

/// Takes `*`, `+?` or `{2,3}`. Any other `{` is a literal.
fn repetition<'a>(rest: &mut &'a str) -> Outcome<Option<&'a str>> {
    const MOST_REPEATS: u32 = 1_000;
    let length = match rest.as_bytes() {
        [b'*' | b'+' | b'?', ..] => 1,
        [b'{', inner @ ..] => {
            let bounds = &rest[1..=inner.iter().take_while(|byte| byte.is_ascii_digit() || **byte == b',').count()];
            let (least, most) = bounds.split_once(',').filter(|(_, most)| !most.is_empty()).unwrap_or_else(|| {
                let only = bounds.strip_suffix(',').unwrap_or(bounds);
                (only, only)
            });
            let count = |digits: &str| digits.parse::<u32>().ok().filter(|count| count.to_string() == digits);
            match count(least).zip(count(most)).filter(|_| inner.get(bounds.len()) == Some(&b'}')) {
                Some((least, most)) if least > most || most > MOST_REPEATS => return invalid("invalid repeat count"),
                Some(_) => bounds.len() + 2,
                None => return Ok(None),
            }
        }
        _ => return Ok(None),
    };
    Ok(Some(take(rest, length + usize::from(rest[length..].starts_with('?')))))
}

/// Takes what makes a group special, such as `?:`, `?P<name>` or `?i)`.
fn group_opening<'a>(rest: &mut &'a str) -> Outcome<&'a str> {
    let Some(after) = rest.strip_prefix('?') else { return Ok("") };
    let is_named = after.starts_with("P<") || after.starts_with('<') && !after[1..].starts_with(['=', '!']);
    let end = if is_named { after.find('>') } else { after.find(|flag| !"imsU-".contains(flag)) };
    match end.filter(|end| is_named || after[*end..].starts_with([':', ')'])) {
        Some(end) => Ok(take(rest, end + 2)),
        None => invalid("invalid or unsupported Perl syntax, such as a look-ahead"),
    }
}

/// Takes what follows a backslash.
fn escape(rest: &mut &str) -> Outcome<String> {
    let Some(character) = next(rest) else { return invalid("trailing backslash at end of expression") };
    match character {
        'Q' => {
            let quoted;
            (quoted, *rest) = rest.split_once("\\E").unwrap_or((rest, ""));
            if quoted.is_empty() { Err(Unusable::Unsupported) } else { Ok(quoted.chars().map(literal).collect()) }
        }
        'x' => {
            let length = if rest.starts_with('{') { rest.find('}').map(|end| end + 1) } else { Some(2) };
            let length = length.filter(|length| rest.is_char_boundary(*length)).ok_or(Unusable::Unsupported)?;
            Ok(format!("\\x{}", take(rest, length)))
        }
        'a' | 'f' | 'n' | 'r' | 't' | 'v' | 'A' | 'z' | 'b' | 'B' | 'd' | 'D' | 's' | 'S' | 'w' | 'W' => {
            Ok(format!("\\{character}"))
        }
        '0' | 'P' | 'C' => Err(Unusable::Unsupported),
        '1'..='7' if rest.starts_with(|digit: char| digit.is_digit(8)) => Err(Unusable::Unsupported),
        _ if character.is_ascii() && !character.is_ascii_alphanumeric() => Ok(literal(character)),
        _ => invalid("invalid escape sequence"),
    }
}

/// Takes `p{L}` and the like, and gives the members of that Unicode category which ASCII text can hold.
fn category(rest: &mut &str) -> Outcome<&'static str> {
    const CATEGORIES: [(&str, &str); 8] = [
        ("p{L}", "[:alpha:]"),
        ("p{Ll}", "[:lower:]"),
        ("p{Lo}", r"\xaa"),
        ("p{Lu}", "[:upper:]"),
        ("p{N}", "[:digit:]"),
        ("p{Nd}", "[:digit:]"),
        ("p{Z}", r"\x20"),
        ("p{Zs}", r"\x20"),
    ];
    let (name, members) = CATEGORIES.iter().find(|(name, _)| rest.starts_with(name)).ok_or(Unusable::Unsupported)?;
    take(rest, name.len());
    Ok(members)
}

/// Takes what follows a `[`. Every literal is escaped, as the engine gives more of them a meaning than Go does.
fn class(rest: &mut &str) -> Outcome<String> {
    let mut out = format!("[{}", take(rest, usize::from(rest.starts_with('^'))));
    loop {
        let low = rest.chars().next().filter(|low| *low != '\\');
        let (member, is_single) = class_member(rest)?;
        out.push_str(&member);
        if is_single && rest.starts_with('-') && !rest.starts_with("-]") {
            out.push_str(take(rest, 1));
            if low > rest.chars().next() && !rest.starts_with('\\') {
                return invalid("invalid character class range");
            }
            out.push_str(&class_member(rest)?.0);
        }
        if rest.starts_with(']') {
            return Ok(out + take(rest, 1));
        }
    }
}

/// The next member of a class, and whether it is one character that may start a range.
fn class_member(rest: &mut &str) -> Outcome<(String, bool)> {
    if let Some(end) = rest.strip_prefix("[:").and_then(|name| name.find(":]")) {
        return Ok((take(rest, end + "[::]".len()).into(), false));
    }
    match next(rest) {
        None => invalid("missing closing ]"),
        Some('\\') if rest.starts_with('Q') => invalid("invalid escape sequence"),
        Some('\\') if rest.starts_with('p') => Ok((category(rest)?.into(), false)),
        Some('\\') => {
            let is_single = !rest.starts_with(['d', 'D', 's', 'S', 'w', 'W']);
            Ok((escape(rest)?, is_single))
        }
        Some(character) => Ok((literal(character), true)),
    }
}
