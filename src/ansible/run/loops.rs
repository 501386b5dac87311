use std::rc::Rc;

use syntax::{Span, Text};
use value::{Subject, SubjectKind, Value};

use super::{Runner, Scope, TASK_RESULT};
use crate::files::absolute;
use crate::jinja;
use crate::{Fault, data};

pub struct Rounds {
    /// `None` where we cannot tell the items.
    items: Option<Vec<Value>>,
    item_name: Text,
    index_name: Option<Text>,
    span: Span,
}

impl Rounds {
    /// What a round registers: the module's result, and the round's item.
    pub fn result(&self, round: usize, result: Value) -> Option<Value> {
        let mut entries = result.known_entries()?.clone();
        entries.extend([(self.item_name.clone(), self.items.as_ref()?.get(round)?.clone())]);
        let with_item = match result.is_unknown() {
            true => Value::partly_known(entries, TASK_RESULT),
            false => Value::object(entries),
        };
        Some(result.with_data(with_item.data))
    }

    pub fn count(&self) -> usize {
        self.items.as_ref().map_or(1, Vec::len)
    }

    /// An unknown list gives one round, which may not take place.
    pub fn scopes<'a>(&'a self, outer: &'a Scope) -> impl Iterator<Item = Scope> {
        let round = move |index: Value, item: Value| {
            let mut scope = outer.clone();
            scope.bind(&self.item_name, item);
            self.index_name.iter().for_each(|name| scope.bind(name, index.clone()));
            scope
        };
        let unknown = self.items.is_none().then(|| {
            let subject =
                Rc::new(Subject { kind: SubjectKind::Variable, type_name: "".into(), address: self.item_name.clone() });
            let unseen = Value::unseen("the items of the loop are unknown");
            let mut scope = round(unseen.clone(), unseen.standing_for(subject, self.span));
            scope.guard_at(self.span);
            scope
        });
        self.items
            .iter()
            .flatten()
            .enumerate()
            .map(move |(index, item)| round(index.into(), item.clone()))
            .chain(unknown)
    }
}

impl Runner<'_> {
    /// `None` for a task without a loop.
    pub(super) fn rounds(&mut self, task: &Value, span: Span, scope: &Scope) -> Option<Rounds> {
        let is_loop =
            |(key, value): &&(Text, Value)| (&**key == "loop" || key.starts_with("with_")) && !value.is_null();
        let (keyword, written) = task.as_entries()?.iter().find(is_loop)?;
        let (given, span) = (self.resolve(scope, written), written.span().unwrap_or(span));
        let includes_vars = || task.as_entries().into_iter().flatten().any(|(key, _)| key.ends_with("include_vars"));
        let items = match keyword.strip_prefix("with_").unwrap_or("list") {
            "fileglob" => self.globbed(&given, scope),
            "first_found" if includes_vars() => self.first_found(&given, scope),
            plugin => jinja::looked_up(plugin, &given, span),
        };
        let is_no_list = &**keyword == "loop" && items.is_none() && !given.is_unknown();
        if let Some(decided) = is_no_list.then(|| self.decide(scope.clone(), span, true)).flatten() {
            self.report(scope, span, Fault::LoopNotList { value: given }, decided.is_certain());
        }
        let control = |key| data::get(data::get(task, "loop_control")?, key)?.to_text();
        Some(Rounds {
            items,
            item_name: control("loop_var").unwrap_or("item".into()),
            index_name: control("index_var"),
            span,
        })
    }

    fn first_found(&self, names: &Value, scope: &Scope) -> Option<Vec<Value>> {
        for name in names.as_items()? {
            if let Some(file) = self.files.find(&scope.search_path("vars"), name.as_str()?) {
                return Some(vec![absolute(&file).into()]);
            }
        }
        None
    }

    /// A pattern that fits no file here may fit those that the run writes.
    fn globbed(&self, patterns: &Value, scope: &Scope) -> Option<Vec<Value>> {
        let files_of = |pattern: &Value| {
            pattern.as_str()?;
            let mut found =
                scope.search_path("files").into_iter().map(|folder| self.files.matching(&[folder], pattern));
            found.find(|files| !files.is_empty())
        };
        let files = data::listed(Some(patterns)).iter().map(files_of).collect::<Option<Vec<_>>>()?;
        Some(files.iter().flatten().map(|file| absolute(file).into()).collect())
    }
}
