//! Paths are relative to the project and use `/`. The project itself is `.`.

/// `path` as seen from `folder`, with `.` and `..` resolved as far as the text allows.
pub fn join(folder: &str, path: &str) -> String {
    let is_absolute = path.starts_with('/') || folder.starts_with('/');
    let start = if path.starts_with('/') { "" } else { folder };
    let mut names = Vec::new();
    for name in start.split('/').chain(path.split('/')) {
        match name {
            "" | "." => {}
            ".." if names.last().is_some_and(|last| *last != "..") => drop(names.pop()),
            _ => names.push(name),
        }
    }
    match (is_absolute, names.is_empty()) {
        (true, _) => format!("/{}", names.join("/")),
        (false, true) => ".".into(),
        (false, false) => names.join("/"),
    }
}

/// Whether what a path names depends on the machine, and not only on the folder that it is seen from.
pub fn is_of_machine(path: &str) -> bool {
    path.starts_with(['/', '~']) || path.contains('\\') || path.get(1..2) == Some(":")
}

pub fn normalize(path: &str) -> String {
    join(".", path)
}

pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or(".", |(folder, _)| folder)
}

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

pub fn is_yaml(path: &str) -> bool {
    path.ends_with(".yml") || path.ends_with(".yaml")
}

/// `folder` and each folder above it, up to the project.
pub fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |inner| (*inner != ".").then(|| parent(inner)))
}

/// The glob over the project's paths that a pattern means in a git file in `folder`.
pub fn git_glob(folder: &str, pattern: &str) -> String {
    join(folder, &if pattern.contains('/') { pattern.trim_start_matches('/').into() } else { format!("**/{pattern}") })
}

/// The glob that matches nothing but `path`.
pub fn escaped(path: &str) -> String {
    path.chars().flat_map(|c| "*?[]{}!\\".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// Whether `path` is `folder` or lies under it.
pub fn is_within(path: &str, folder: &str) -> bool {
    folder == "." || path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The way from `folder` to `path`.
pub fn relative(folder: &str, path: &str) -> String {
    let names = |path| str::split(path, '/').filter(|name| *name != ".").collect::<Vec<_>>();
    let (from, to) = (names(folder), names(path));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    normalize(&("../".repeat(from.len() - shared) + &to[shared..].join("/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn join_resolves_dots_and_keeps_what_leaves_the_project() {
        assert_eq!(join("a/b", "../c/./d"), "a/c/d");
        assert_eq!(join("a", ".."), ".");
        assert_eq!(join("a", "../../x"), "../x");
        assert_eq!(join("a", "/etc/hosts"), "/etc/hosts");
    }

    #[test]
    fn relative_is_the_inverse_of_join() {
        for (folder, path) in [(".", "a/b"), ("a/b", "a/c/d"), ("a", "."), ("a", "a")] {
            assert_eq!(join(folder, &relative(folder, path)), path);
        }
    }

    #[test]
    fn a_folder_does_not_hold_its_longer_named_sibling() {
        assert!(is_within("prod/main.tf", "prod"));
        assert!(!is_within("production/main.tf", "prod"));
    }
}
