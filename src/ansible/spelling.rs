/// Whether one name is likely a slip for the other, and not its sibling as `port2` is of `port1`.
pub fn is_slip(name: &str, meant: &str) -> bool {
    let most = if name.len() < 12 { 1 } else { 2 };
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    name.len() >= 5
        && name.len().abs_diff(meant.len()) <= most
        && (name.as_bytes().first() == meant.as_bytes().first() || name.as_bytes().last() == meant.as_bytes().last())
        && match strsim::osa_distance(name, meant) {
            1 => true,
            // Two letters make another word of a short one, as `min` and `max`.
            2 => most == 2 && name.split('_').zip(meant.split('_')).all(|(a, b)| a == b || a.len().min(b.len()) >= 6),
            _ => false,
        }
        && letters(name) != letters(meant)
}
