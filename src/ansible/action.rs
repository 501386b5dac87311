//! A task's module and options, in any of the forms that they can be written in.

use syntax::{Span, Text};
use value::{Entries, Value};

use crate::jinja::{self, Evaluator};
use crate::{Malformation, data, keywords, words};

/// The option that takes what is written without a key, as in `include_tasks: network.yml`.
const FREE_FORM: &str = "file";
/// The same for the text of a command.
pub const COMMAND_TEXT: &str = "_raw_params";
const COMMANDS: &[&str] = &["command", "raw", "script", "shell", "win_command", "win_shell"];
/// The `key=value` words that are options, and not part of a command.
const COMMAND_OPTIONS: &[&str] =
    &["chdir", "creates", "executable", "removes", "stdin", "stdin_add_newline", "strip_empty_ends", "warn"];

pub struct Action<'a> {
    pub name: &'a str,
    /// Of the module's name.
    pub span: Span,
    /// The options as they are written, the winners last.
    sources: Vec<&'a Value>,
    /// The name is among the options: under `module`, or as their first word.
    is_named_within: bool,
}

/// The modules of Ansible's own that bear on what runs, or on variables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Builtin {
    AddHost,
    Assert,
    Fail,
    GroupBy,
    ImportRole,
    ImportTasks,
    IncludeRole,
    IncludeTasks,
    IncludeVars,
    Meta,
    SetFact,
}

impl<'a> Action<'a> {
    pub fn may_be_module(key: &str) -> bool {
        !keywords::is_of_task(key) || matches!(key, "action" | "local_action")
    }

    pub fn of(task: &'a Value) -> Option<Self> {
        let mut candidates = task.as_entries()?.iter().filter(|(key, _)| Self::may_be_module(key));
        let (key, given) = candidates.next().filter(|_| candidates.next().is_none())?;
        let is_named_within = matches!(&**key, "action" | "local_action");
        let (name, span) = match is_named_within {
            true => {
                let named = data::get(given, "module").unwrap_or(given);
                (named.as_str()?.split_whitespace().next()?, named.span()?)
            }
            false => (&**key, given.key_and_value_spans()?.0),
        };
        let inner_args = data::get(given, "args").filter(|_| is_named_within);
        let sources = data::get(task, "args").into_iter().chain([given]).chain(inner_args).collect();
        Some(Self { name, span, sources, is_named_within })
    }

    pub fn builtin(&self) -> Option<Builtin> {
        let name = self.name.strip_prefix("ansible.builtin.").or(self.name.strip_prefix("ansible.legacy."));
        Some(match name.unwrap_or(self.name) {
            "assert" => Builtin::Assert,
            "add_host" => Builtin::AddHost,
            "fail" => Builtin::Fail,
            "group_by" => Builtin::GroupBy,
            "import_role" => Builtin::ImportRole,
            "import_tasks" => Builtin::ImportTasks,
            "include_role" => Builtin::IncludeRole,
            "include_tasks" | "include" => Builtin::IncludeTasks,
            "include_vars" => Builtin::IncludeVars,
            "meta" => Builtin::Meta,
            "set_fact" => Builtin::SetFact,
            _ => return None,
        })
    }

    /// Whether its options are the text of a command.
    pub fn is_command(&self) -> bool {
        COMMANDS.contains(&self.name.rsplit('.').next().unwrap_or_default())
    }

    /// Whether it runs another program, which may build anything.
    pub fn runs_program(&self) -> bool {
        self.is_command() || self.name.ends_with(".terraform")
    }

    /// The options that are written as the keys of a dict.
    pub fn written_names(&self) -> impl Iterator<Item = (&'a str, Span)> {
        let dicts = self.sources.clone().into_iter().flat_map(|dict| data::unknown_keys(dict, |_| false));
        dicts.map(|(name, span)| (&**name, span))
    }

    /// What is wrong with options that are written as one text.
    pub fn malformation(&self) -> Option<(Span, Malformation)> {
        let (text, span) = self.sources.iter().rev().find_map(|source| source.as_str().zip(source.span()))?;
        let takes_words =
            self.is_command() || self.builtin().is_some() || self.is_named_within || jinja::is_template(text);
        let is_stray = |word: &Value| word.as_str().is_some_and(|word| !word.contains(['=', '\\']));
        if !words::is_balanced(text) {
            Some((span, Malformation::Unbalanced))
        } else {
            let has_stray = !takes_words && words::assignments(text, span, words::is_space).1.iter().any(is_stray);
            has_stray.then_some((span, Malformation::StrayWords))
        }
    }

    /// An option as it is written in a dict.
    pub fn written(&self, name: &str) -> Option<&'a Value> {
        self.sources.iter().rev().find_map(|source| data::get(source, name))
    }

    /// Whether a command's text or arguments hold `word` as they are written.
    pub fn mentions(&self, word: &str) -> bool {
        let named = ["cmd", "argv"].into_iter().flat_map(|name| data::listed(self.written(name)));
        self.sources.iter().copied().chain(named).filter_map(Value::as_str).any(|text| text.contains(word))
    }

    /// The options over `defaults`, evaluated. An option replaces its default whole, even with `omit`.
    pub fn options(&self, evaluator: &mut Evaluator, defaults: Vec<&Value>) -> Value {
        let (mut entries, mut is_whole) = (Entries::new(), true);
        for source in defaults.into_iter().chain(self.sources.iter().copied()) {
            match self.entries_of(source, evaluator) {
                Some(more) => entries.extend(more),
                None => (entries, is_whole) = (Entries::new(), false),
            }
        }
        entries.retain(|_, value| !jinja::is_omit(value));
        if is_whole { Value::object(entries) } else { Value::partly_known(entries, "not all options are known") }
    }

    fn entries_of(&self, source: &Value, evaluator: &mut Evaluator) -> Option<Entries> {
        let (mut raw, mut bare) = match (source.as_entries(), source.as_str()) {
            (Some(entries), _) => (entries.clone(), Vec::new()),
            (_, Some(text)) if self.takes_file() && !self.is_named_within && !has_assignment(text) => {
                (Entries::new(), vec![source.clone()])
            }
            (_, Some(text)) if !words::is_balanced(text) => return None,
            (_, Some(text)) if self.is_command() => {
                let mut entries = words::assignments(text, source.span()?, words::is_space).0;
                entries.retain(|key, _| COMMAND_OPTIONS.contains(&&**key));
                entries.extend([(COMMAND_TEXT.into(), source.clone())]);
                (entries, Vec::new())
            }
            (_, Some(text)) => words::assignments(text, source.span()?, words::is_space),
            _ => return source.is_null().then(Entries::new),
        };
        if self.is_named_within {
            raw.retain(|key, _| !matches!(&**key, "module" | "args"));
            bare.retain(|word| word.as_str() != Some(self.name));
        }
        bare.retain(|word| word.as_str() != Some("\\"));
        let mut entries = match &bare[..] {
            [] => Vec::new(),
            [name] if self.takes_file() => vec![(FREE_FORM.into(), evaluator.require(name))],
            [template] => evaluator.require(template).as_entries()?.to_vec(),
            _ => return None,
        };
        for (key, value) in raw {
            let key: Text = if jinja::is_template(&key) { evaluator.resolve(&key.into()).to_text()? } else { key };
            let is_condition = self.builtin() == Some(Builtin::Assert) && &*key == "that";
            // `apply` holds keywords for the included tasks.
            let is_lazy = is_condition || &*key == "apply" && self.builtin().is_some();
            entries.push((key, if is_lazy { value } else { evaluator.require(&value) }));
        }
        Some(entries.into())
    }

    fn takes_file(&self) -> bool {
        matches!(
            self.builtin(),
            Some(Builtin::ImportTasks | Builtin::IncludeTasks | Builtin::IncludeVars | Builtin::Meta)
        )
    }
}

fn has_assignment(text: &str) -> bool {
    words::split(text, words::is_space)
        .into_iter()
        .any(|word| text[word].split_once('=').is_some_and(|(key, _)| !key.contains('{')))
}
