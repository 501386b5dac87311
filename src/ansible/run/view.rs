//! The variables and files that a task's templates see.

use std::rc::Rc;

use syntax::{SourceFile, Span, Text};
use value::{Cause, Subject, SubjectKind, Type, Unknown, Value};

use super::{Runner, Scope};
use crate::jinja::{self, Binding, Environment, Evaluator};
use crate::variables::Rank;

/// What Ansible itself defines, besides every name that starts with `ansible_`.
const MAGIC: &[&str] = &[
    "environment",
    "group_names",
    "groups",
    "hostvars",
    "inventory_dir",
    "inventory_file",
    "inventory_hostname",
    "inventory_hostname_short",
    "play_hosts",
    "role_names",
    "role_uuid",
    "vars",
];

struct View<'a> {
    runner: &'a Runner<'a>,
    scope: &'a Scope,
}

impl Runner<'_> {
    pub(super) fn view<'a>(&'a self, scope: &'a Scope) -> impl Environment {
        View { runner: self, scope }
    }

    pub(super) fn evaluate<T>(&self, scope: &Scope, span: Span, go: impl FnOnce(&mut Evaluator) -> T) -> T {
        go(&mut Evaluator::new(&self.shared.engine, &self.view(scope), span))
    }

    /// `raw` with its templates evaluated.
    pub(super) fn resolve(&self, scope: &Scope, raw: &Value) -> Value {
        raw.span().map_or_else(|| raw.clone(), |span| self.evaluate(scope, span, |evaluator| evaluator.resolve(raw)))
    }
}

impl Environment for View<'_> {
    fn variable(&self, name: &Text, used_at: Span) -> Binding {
        let (host, scope) = (&self.runner.host, self.scope);
        self.runner.shared.engine.spend(scope.variables.count() / 8);
        let remembered = [(Rank::Included, &host.memory.included), (Rank::Facts, &host.memory.facts)]
            .into_iter()
            .filter_map(|(rank, assignments)| Some((rank, assignments.get(name, &scope.guards)?)));
        let wanted = if self.runner.setting.config.merges_dicts { 2 } else { 1 };
        let written =
            [&host.shared, &scope.variables].map(|layers| layers.definitions(name).take(wanted).collect::<Vec<_>>());
        let mut definitions: Vec<_> =
            written.into_iter().flat_map(|found| found.into_iter().rev()).chain(remembered).collect();
        definitions.sort_by_key(|(rank, _)| *rank);
        match definitions.pop() {
            Some((_, Binding::Raw(value) | Binding::Final(value)))
                if wanted > 1
                    && !definitions.is_empty()
                    && (value.as_entries().is_some() || value.as_str().is_some_and(jinja::is_template)) =>
            {
                Binding::Final(Value::unseen("`hash_behaviour` merges its definitions"))
            }
            Some((_, binding)) => binding,
            None => Binding::Final(self.without_definition(name).standing_for(self.subject(name), used_at)),
        }
    }

    fn subject(&self, name: &Text) -> Rc<Subject> {
        let new = || Rc::new(Subject { kind: SubjectKind::Variable, type_name: "".into(), address: name.clone() });
        self.runner.unknowns.borrow_mut().entry(name.clone()).or_insert_with(new).clone()
    }

    fn file(&self, folder: &str, name: &str) -> Option<Rc<SourceFile>> {
        let files = self.runner.files;
        files.read(&files.find(&self.scope.search_path(folder), name)?).ok()
    }
}

impl View<'_> {
    fn without_definition(&self, name: &str) -> Value {
        let (host, scope) = (&self.runner.host, self.scope);
        if name.starts_with("ansible_") || MAGIC.contains(&name) {
            Value::unseen("Ansible sets it as it runs")
        } else if scope.is_open
            || host.memory.is_open
            || scope.variables.may_define_more()
            || host.shared.may_define_more()
        {
            Unknown::new(Type::Any, Cause::Unseen("no file that we see defines it")).never_null().into()
        } else {
            jinja::undefined()
        }
    }
}
