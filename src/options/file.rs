//! `.preapply.hcl`.

use std::collections::{BTreeMap, BTreeSet};

use diagnostic::did_you_mean;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use syntax::hcl::{self, Block, Body, Expr, ExprKind, Name};
use syntax::{SourceFile, Sources, Span, Unreadable, path};

use super::{Options, RootOptions, RuleFile, UsageError, as_variable};

pub const FILE_NAME: &str = ".preapply.hcl";
const SETTINGS: &[&str] = &[
    "assume_applied",
    "baseline",
    "dialect",
    "exclude",
    "facts",
    "inventory",
    "rule_folder",
    "rules",
    "schemas",
    "var_files",
    "vars",
    "version",
];
const ROOT_SETTINGS: &[&str] = &["assume_applied", "scenarios", "vars"];

struct Mistake(Span, String);

impl Options {
    /// These options on top of those in the nearest configuration file.
    pub fn with_file(&self, sources: &Sources, rule_ids: &[&str]) -> Result<Self, UsageError> {
        if let Some(id) = self.rules.keys().find(|id| !rule_ids.contains(&id.as_str())) {
            return Err(UsageError(format!("rules: {}", unknown("rule", id, rule_ids))));
        }
        let stored = self.in_file(sources, |file| read(file, rule_ids))?;
        Ok(stored.map_or_else(|| self.clone(), |stored| self.clone().on_top_of(stored)))
    }

    /// These options with the rules in the folder that the configuration file names. It may speak of their ids.
    pub fn with_rule_files(&self, sources: &Sources) -> Result<Self, UsageError> {
        let rule_files = self.in_file(sources, |file| rule_files(file, sources))?;
        Ok(Self { rule_files: rule_files.unwrap_or_else(|| self.rule_files.clone()), ..self.clone() })
    }

    /// What `take` reads from the nearest configuration file, if there is one.
    fn in_file<T>(
        &self,
        sources: &Sources,
        take: impl FnOnce(&SourceFile) -> Result<T, Mistake>,
    ) -> Result<Option<T>, UsageError> {
        let start = self.configured_folder(sources);
        for folder in path::ancestors(&start).filter(|folder| sources.may_hold(folder, FILE_NAME)) {
            let path = path::join(folder, FILE_NAME);
            let shown = self.shown_path(&path);
            let file = match sources.read(&path) {
                Ok(file) => file,
                Err(Unreadable::Missing | Unreadable::Refused) => continue,
                Err(_) => return Err(UsageError(format!("{shown} is not UTF-8 text, or is too large"))),
            };
            let located = |Mistake(span, what)| UsageError(format!("{shown}:{}: {what}", position(&file, span)));
            return take(&file).map(Some).map_err(located);
        }
        Ok(None)
    }

    /// Where the search for the file starts. A hook passes a README along with the files that a configuration is for.
    fn configured_folder(&self, sources: &Sources) -> String {
        let has_file = |folder: &&str| sources.list(folder).is_ok() && sources.may_hold(folder, FILE_NAME);
        let nearest = |target: &String| path::ancestors(&path::normalize(target)).find(has_file).map(String::from);
        let mut folders: BTreeSet<_> = self.targets.iter().filter_map(nearest).collect();
        folders.pop_first().filter(|_| folders.is_empty()).unwrap_or_else(|| self.shared_folder())
    }

    /// The deepest path that holds all targets.
    fn shared_folder(&self) -> String {
        let first = path::normalize(self.targets.first().unwrap_or(&self.working_folder));
        let mut shared = &*first;
        for target in &self.targets {
            while !path::is_within(&path::normalize(target), shared) {
                shared = path::parent(shared);
            }
        }
        shared.into()
    }

    fn on_top_of(self, stored: Options) -> Self {
        Self {
            dialect: self.dialect.or(stored.dialect),
            vars: stored.vars.into_iter().chain(self.vars).collect(),
            var_files: [stored.var_files, self.var_files].concat(),
            inventory: self.inventory.or(stored.inventory),
            facts: [stored.facts, self.facts].concat(),
            schemas: [stored.schemas, self.schemas].concat(),
            exclude: [stored.exclude, self.exclude].concat(),
            assume_applied: self.assume_applied || stored.assume_applied,
            roots: [stored.roots, self.roots].concat(),
            rules: stored.rules.into_iter().chain(self.rules).collect(),
            baseline: self.baseline.or(stored.baseline),
            file: stored.file,
            ..self
        }
    }
}

fn read(file: &SourceFile, rule_ids: &[&str]) -> Result<Options, Mistake> {
    let body = hcl::parse_body(file).map_err(|error| Mistake(error.span, error.message))?;
    if let Some(version) = body.expr("version").filter(|version| literal(version).ok() != Some(1.into())) {
        return Err(Mistake(version.span, "this release of preapply reads only `version = 1`".into()));
    }
    only_settings(&body, SETTINGS)?;
    let folder = path::parent(&file.path);
    let in_project = |path: String| path::join(folder, &path);
    let paths = |name| Ok(setting::<Vec<String>>(&body, name)?.into_iter().map(in_project).collect());
    let rules = entries(&body, "rules")?.map(|(id, level)| match id.as_str() {
        Some(id) if rule_ids.contains(&id) => Ok((id.to_string(), decoded(level)?)),
        other => Err(Mistake(id.span, unknown("rule", other.unwrap_or_default(), rule_ids))),
    });
    Ok(Options {
        dialect: setting(&body, "dialect")?,
        vars: vars(&body)?,
        var_files: paths("var_files")?,
        inventory: setting::<Option<_>>(&body, "inventory")?.map(in_project),
        facts: paths("facts")?,
        schemas: paths("schemas")?,
        exclude: setting::<Vec<String>>(&body, "exclude")?.iter().filter_map(|line| excluded(folder, line)).collect(),
        assume_applied: setting(&body, "assume_applied")?,
        roots: body.blocks.iter().map(|block| root(block, folder)).collect::<Result<_, _>>()?,
        rules: rules.collect::<Result<_, _>>()?,
        baseline: setting::<Option<_>>(&body, "baseline")?.map(in_project),
        file: Some(file.path.clone()),
        ..Options::default()
    })
}

fn rule_files(file: &SourceFile, sources: &Sources) -> Result<Vec<RuleFile>, Mistake> {
    let body = hcl::parse_body(file).map_err(|error| Mistake(error.span, error.message))?;
    let Some(named) = body.expr("rule_folder") else { return Ok(Vec::new()) };
    let folder = path::join(path::parent(&file.path), &decoded::<String>(named)?);
    let unread = |what: &str| Mistake(named.span, format!("{what} cannot be read"));
    let entries = sources.list_matching(&folder, |name| name.ends_with(".hcl") && !name.starts_with('.'));
    let read = |entry: &syntax::Entry| {
        let file =
            sources.read_entry(&folder, entry).map_err(|_| unread(&format!("{:?} in this folder", entry.name)))?;
        Ok(RuleFile { path: file.path.clone(), text: file.text.clone() })
    };
    entries.map_err(|_| unread("this folder"))?.iter().map(read).collect()
}

/// A pattern in the syntax of `.gitignore` that stands in `folder`, as it would be written at the top of the project.
fn excluded(folder: &str, line: &str) -> Option<String> {
    let (negation, pattern) = line.split_at(usize::from(line.starts_with('!')));
    let (glob, slashes) = pattern.split_at(pattern.trim_end_matches('/').len());
    (!glob.is_empty()).then(|| format!("{negation}/{}{slashes}", path::git_glob(folder, glob)))
}

fn root(block: &Block, folder: &str) -> Result<RootOptions, Mistake> {
    let ("root", [glob]) = (&*block.kind.text, &block.labels[..]) else { return Err(misplaced(block)) };
    if let Some(inner) = block.body.blocks.first() {
        return Err(misplaced(inner));
    }
    only_settings(&block.body, ROOT_SETTINGS)?;
    Ok(RootOptions {
        glob: path::join(folder, &glob.text),
        scenarios: setting(&block.body, "scenarios")?,
        vars: vars(&block.body)?,
        assume_applied: setting(&block.body, "assume_applied")?,
    })
}

fn misplaced(Block { kind: Name { text: kind, span }, .. }: &Block) -> Mistake {
    match SETTINGS.contains(&&**kind) || ROOT_SETTINGS.contains(&&**kind) {
        true => Mistake(*span, format!("`{kind}` is not a block; write `{kind} = …`")),
        false => Mistake(*span, "the only block is `root \"GLOB\" { … }`, at the top level".into()),
    }
}

fn vars(body: &Body) -> Result<BTreeMap<String, String>, Mistake> {
    entries(body, "vars")?.map(|(name, value)| Ok((decoded(name)?, as_variable(literal(value)?)))).collect()
}

fn only_settings(body: &Body, known: &[&str]) -> Result<(), Mistake> {
    match body.attributes.iter().map(|attribute| &attribute.name).find(|name| !known.contains(&&*name.text)) {
        Some(name) => Err(Mistake(name.span, unknown("setting", &name.text, known))),
        None => Ok(()),
    }
}

fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    let help = did_you_mean(name, known.iter().copied()).map(|help| format!("; {help}"));
    format!("there is no {what} {name:?}{}", help.unwrap_or_default())
}

fn setting<T: DeserializeOwned + Default>(body: &Body, name: &str) -> Result<T, Mistake> {
    body.expr(name).map_or(Ok(T::default()), decoded)
}

fn entries<'a>(body: &'a Body, name: &str) -> Result<std::slice::Iter<'a, (Expr, Expr)>, Mistake> {
    match body.expr(name) {
        None => Ok([].iter()),
        Some(Expr { kind: ExprKind::Object(entries), .. }) => Ok(entries.iter()),
        Some(other) => Err(Mistake(other.span, format!("`{name}` takes an object: `{{ name = value }}`"))),
    }
}

fn decoded<T: DeserializeOwned>(expr: &Expr) -> Result<T, Mistake> {
    serde_json::from_value(literal(expr)?).map_err(|error| Mistake(expr.span, error.to_string()))
}

fn literal(expr: &Expr) -> Result<Json, Mistake> {
    let not_literal = || Mistake(expr.span, "only a literal value may stand here; text needs quotes".into());
    match &expr.kind {
        ExprKind::Null => Ok(Json::Null),
        ExprKind::Bool(flag) => Ok(Json::Bool(*flag)),
        ExprKind::Number(digits) => digits.parse().map(Json::Number).map_err(|_| not_literal()),
        ExprKind::Unary(hcl::UnaryOperator::Negate, number) => {
            format!("-{}", literal(number)?).parse().map(Json::Number).map_err(|_| not_literal())
        }
        ExprKind::String(text) => Ok(Json::from(&**text)),
        ExprKind::Tuple(items) => items.iter().map(literal).collect(),
        ExprKind::Object(entries) => {
            entries.iter().map(|(key, value)| Ok((decoded::<String>(key)?, literal(value)?))).collect()
        }
        _ => Err(not_literal()),
    }
}

fn position(file: &SourceFile, span: Span) -> String {
    let before = file.text.get(..span.start as usize).unwrap_or_default().trim_start_matches('\u{feff}');
    let line = before.rsplit('\n').next().unwrap_or_default();
    format!("{}:{}", before.matches('\n').count() + 1, line.encode_utf16().count() + 1)
}

#[cfg(test)]
mod tests {
    use syntax::{MemoryFileSystem, discover};

    use super::*;
    use crate::{Dialect, Level};

    fn configured(path: &str, text: &str, options: Options) -> Result<Options, String> {
        let sources = Sources::new(MemoryFileSystem::from_iter([(path, text)]));
        options.with_file(&sources, &["cycle", "for-each-type"]).map_err(|error| error.0)
    }

    #[test]
    fn paths_start_at_the_folder_of_the_nearest_file() {
        let text = r#"
            version = 1
            facts   = ["../vpcs.json"]
            root "envs/*" {
              scenarios      = { prod = ["a.tfvars", "b.tfvars"] }
              vars           = { name = "x", zones = ["a"], offset = -3 }
              assume_applied = true
            }
        "#;
        let targets = vec!["infra/envs/a/main.tf".into(), "infra/envs/b".into()];
        let options = configured("infra/.preapply.hcl", text, Options { targets, ..Options::default() }).unwrap();
        assert_eq!(options.facts, ["vpcs.json"]);
        assert!(options.assumes_applied("infra/envs/a") && !options.assumes_applied("infra"));
        assert_eq!(Vec::from_iter(options.roots[0].vars.values()), ["x", "-3", r#"["a"]"#]);
    }

    #[test]
    fn exclude_means_the_same_in_any_folder() {
        let cases = [
            (r#"["old"]"#, "a"),
            (r#"["old/", ""]"#, "a"),
            (r#"["/old"]"#, "a a/old"),
            (r#"["old", "!a/old"]"#, "a a/old"),
            (r#"["a/**"]"#, "a old"),
        ];
        for (top, (patterns, kept)) in [".", "infra"].into_iter().flat_map(|top| cases.map(|case| (top, case))) {
            let files = [(FILE_NAME, &*format!("exclude = {patterns}")), ("old/main.tf", ""), ("a/old/main.tf", "")];
            let sources =
                Sources::new(MemoryFileSystem::from_iter(files.map(|(way, text)| (path::join(top, way), text))));
            let options = Options { targets: vec![top.into()], ..Options::default() }.with_file(&sources, &[]).unwrap();
            let found = discover(&sources, &options.targets, &options.exclude);
            let found: Vec<_> = found
                .iter()
                .skip_while(|folder| folder.path != top)
                .skip(1)
                .map(|folder| path::relative(top, &folder.path))
                .collect();
            assert_eq!(found.join(" "), kept, "{patterns} in {top}");
        }
    }

    #[test]
    fn a_target_that_has_no_file_does_not_hide_that_of_the_others() {
        let targets = vec!["README.md".into(), "infra/main.tf".into()];
        let options =
            configured("infra/.preapply.hcl", "assume_applied = true", Options { targets, ..Options::default() });
        assert!(options.unwrap().assume_applied);
    }

    #[test]
    fn the_caller_wins() {
        let given = Options { rules: [("cycle".into(), Level::Note)].into(), ..Options::default() };
        let options = configured(FILE_NAME, r#"rules = { cycle = "off", for-each-type = "off" }"#, given).unwrap();
        assert_eq!(Vec::from_iter(options.rules.into_values()), [Level::Note, Level::Off]);
        let given = Options { dialect: Some(Dialect::Terraform), ..Options::default() };
        assert_eq!(configured(FILE_NAME, r#"dialect = "opentofu""#, given).unwrap().dialect(), Dialect::Terraform);
    }

    #[test]
    fn a_mistake_is_named_with_its_place() {
        let mistakes = [
            ("\nexlude = []", "2:1: there is no setting \"exlude\"; did you mean `exclude`?"),
            ("exclude = \"a\"", "1:11: invalid type: string \"a\", expected a sequence"),
            ("rules = { cycel = \"off\" }", "1:11: there is no rule \"cycel\"; did you mean `cycle`?"),
            ("rules = { cycle = \"of\" }", "1:19: unknown variant `of`"),
            ("rules {}", "1:1: `rules` is not a block"),
            ("dialect = opentofu", "1:11: only a literal value"),
            ("root {}", "1:1: the only block"),
            ("root \"a\" {\n  exclude = []\n}", "2:3: there is no setting"),
            ("version = 2\nnovelty = true", "1:11: this release"),
            ("exclude = [", "1:"),
        ];
        for (text, expected) in mistakes {
            let error = configured(FILE_NAME, text, Options::default()).unwrap_err();
            assert!(error.starts_with(&format!("{FILE_NAME}:{expected}")), "{error}");
        }
    }
}
