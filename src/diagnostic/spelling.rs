/// Without a bound, many faults among many names would take quadratic time.
const MOST_CANDIDATES: usize = 1_000;

/// The candidate that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_among(name, &mut candidates.into_iter())
}

fn nearest_among<'a>(name: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let (mut tolerance, mut best) = ((name.len() / 3).clamp(1, 4), None);
    for candidate in candidates.take(MOST_CANDIDATES).filter(|candidate| *candidate != name) {
        if let Some(distance) = distance_within(tolerance, name, candidate) {
            best = best.filter(|best| distance == tolerance && *best < candidate).or(Some(candidate));
            tolerance = distance;
        }
    }
    best
}

/// The edit distance is costly, so it is taken only of what differs, and only if the letters nearly agree.
fn distance_within(tolerance: usize, a: &str, b: &str) -> Option<usize> {
    if a.len().abs_diff(b.len()) > tolerance {
        return None;
    }
    let is_shared = |(a, b): &(u8, u8)| a == b && a.is_ascii();
    let start = a.bytes().zip(b.bytes()).take_while(is_shared).count();
    let end = a[start..].bytes().rev().zip(b[start..].bytes().rev()).take_while(is_shared).count();
    let (a, b) = (&a[start..a.len() - end], &b[start..b.len() - end]);
    let letters = |text: &str| text.bytes().filter(u8::is_ascii).fold(0u64, |set, byte| set | 1 << (byte % 64));
    let (in_a, in_b) = (letters(a), letters(b));
    let fewest_edits = (in_a & !in_b).count_ones().max((in_b & !in_a).count_ones()) as usize;
    (fewest_edits <= tolerance).then(|| strsim::osa_distance(a, b)).filter(|distance| *distance <= tolerance)
}

/// Whether two names differ so little that one is hardly meant as another name than the other.
pub fn is_slip(written: &str, meant: &str) -> bool {
    written.len() > 3 && distance_within(if written.len() < 8 { 1 } else { 2 }, written, meant).is_some()
}

pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(name, candidates).map(|near| format!("did you mean `{near}`?"))
}

#[cfg(test)]
mod tests {
    use super::{distance_within, nearest};

    #[test]
    fn offers_only_a_close_name() {
        assert_eq!(nearest("regoin", ["project", "region"]), Some("region"));
        assert_eq!(nearest("zone", ["project", "region"]), None);
        assert_eq!(nearest("subnet_x", ["subnets_ab", "subnet_b", "subnet_a", "subnet_c"]), Some("subnet_a"));
    }

    #[test]
    fn the_shortcuts_change_no_distance() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut word =
            || String::from_iter((0..random.usize(..7)).filter_map(|_| random.choice(['a', 'b', '1', 'q', 'é'])));
        for _ in 0..5_000 {
            let (a, b) = (word(), word());
            let plain =
                Some(strsim::osa_distance(&a, &b)).filter(|distance| *distance <= 2 && a.len().abs_diff(b.len()) <= 2);
            assert_eq!(distance_within(2, &a, &b), plain, "{a} {b}");
        }
    }
}
