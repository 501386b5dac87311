//! Reads scripts, Makefiles and pipelines well enough to find the words of their commands.

/// Each way to write a variable, the longer before the shorter.
const EXPANSIONS: [(&str, &str); 4] = [("${{", "}}"), ("{{", "}}"), ("${", "}"), ("$(", ")")];
/// No command that matters is longer.
const LONGEST_LINE: usize = 10_000;

/// The lines that are no comments, each with those that continue it, and with `*` for each variable.
pub fn commands(text: &str) -> Vec<String> {
    let joined = text.replace("\r\n", "\n").replace("\\\n", " ").replace("`\n", " ");
    let lines = joined.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| line.len() < LONGEST_LINE);
    let code = lines.filter(|line| !line.starts_with('#')).map(without_comment);
    code.map(with_wildcards).collect()
}

/// The word after each `mark`, without quotes.
pub fn words_after<'a>(line: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    line.split(mark).skip(1).filter_map(|rest| words(rest.trim_start_matches('=')).next())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', '"', '\'', '\\', ';', ',', ')', ']']).filter(|word| !word.is_empty())
}

/// The name at the start of a word such as `zone=b` or `zone:`.
pub fn name_in(word: &str) -> &str {
    word.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next().unwrap_or_default()
}

fn without_comment(line: &str) -> &str {
    let is_unquoted = |at: &usize| ['"', '\''].iter().all(|quote| line[..*at].matches(*quote).count() % 2 == 0);
    &line[..line.match_indices(" # ").map(|(at, _)| at).find(is_unquoted).unwrap_or(line.len())]
}

fn with_wildcards(line: &str) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some(start) = rest.find(['$', '{']) {
        let (before, tail) = rest.split_at(start);
        let bracketed = EXPANSIONS.iter().find_map(|(open, close)| Some(tail.strip_prefix(open)?.split_once(close)?.1));
        let bare =
            || Some(tail.strip_prefix('$')?.trim_start_matches(|c: char| c.is_alphanumeric() || "_$@".contains(c)));
        let (stand_in, after) = bracketed.or_else(bare).map_or(("{", &tail[1..]), |after| ("*", after));
        plain.extend([before, stand_in]);
        rest = after;
    }
    plain + rest
}
