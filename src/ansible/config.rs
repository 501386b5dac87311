use syntax::path;

use super::files::Files;

/// What the nearest `ansible.cfg` says. Paths are relative to the project.
#[derive(Default)]
pub struct Config {
    pub inventory: Vec<String>,
    pub roles_path: Vec<String>,
    pub collections_path: Vec<String>,
    /// `hash_behaviour = merge`
    pub merges_dicts: bool,
}

impl Config {
    pub fn nearest(files: &Files, folder: &str) -> Self {
        let path =
            path::ancestors(folder).map(|folder| path::join(folder, "ansible.cfg")).find(|path| files.is_file(path));
        let Some((path, file)) = path.and_then(|path| files.read(&path).ok().map(|file| (path, file))) else {
            return Self::default();
        };
        let (mut config, mut section) = (Self::default(), "");
        for line in file.text.trim_start_matches('\u{feff}').lines().map(str::trim) {
            section = if line.starts_with('[') { line } else { section };
            let Some((key, value)) = line.split_once(['=', ':']).filter(|_| section == "[defaults]") else { continue };
            let value = value.split(" ;").next().unwrap_or(value).trim();
            let paths =
                |separator| value.split(separator).map(|name| path::join(path::parent(&path), name.trim())).collect();
            match key.trim() {
                "inventory" => config.inventory = paths(','),
                "roles_path" => config.roles_path = paths(':'),
                "collections_path" | "collections_paths" => config.collections_path = paths(':'),
                "hash_behaviour" => config.merges_dicts = value == "merge",
                _ => {}
            }
        }
        config
    }
}
