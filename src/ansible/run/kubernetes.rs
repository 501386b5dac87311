//! The manifests, values and charts that the `k8s` and `helm` modules read from text and files.

use model::Field;
use syntax::{SourceFile, path};
use value::Value;

use super::{Runner, Scope};
use crate::data;
use crate::files::resolve;
use crate::jinja::{self, Environment};
use crate::modules::{Kind, Module};

impl Runner<'_, '_> {
    /// Each that we cannot read is one unknown.
    pub(super) fn documents(&self, module: &Module, options: &Field, scope: &Scope) -> Vec<Field> {
        let read = |option: &str, read: &dyn Fn(&Value) -> Option<Vec<Value>>| {
            let field = options.key(option);
            let given = data::listed(data::get(&options.value, option));
            let found = given
                .iter()
                .flat_map(|given| read(given).unwrap_or_else(|| vec![Value::unseen("the file or text is not known")]));
            let found =
                found.filter(|document| !document.is_null()).map(|document| jinja::without_loose_types(&document));
            found
                .map(|document| Field::new(document.sensitive_if(field.value.is_sensitive), field.span))
                .collect::<Vec<_>>()
        };
        let text_of = |file: &SourceFile| Value::from(file.text.clone()).written_at(file.span());
        match module.kind {
            Some(Kind::Release) => read("values_files", &|name| {
                Some(vec![text_of(&*self.files.read(&resolve(&scope.playbook_folder, name.as_str()?)).ok()?)])
            }),
            Some(Kind::Object) => [
                read("src", &|name| data::from_yaml(&text_of(&*self.view(scope).file("files", name.as_str()?)?))),
                read("resource_definition", &|given| {
                    given.known_entries().map(|_| vec![given.clone()]).or_else(|| data::from_yaml(given))
                }),
                read("template", &|given| {
                    // Further keys change Jinja's delimiters.
                    let name =
                        data::get(given, "path").filter(|_| given.as_entries().is_some_and(|keys| keys.len() == 1));
                    let file = self.view(scope).file("templates", name.unwrap_or(given).as_str()?)?;
                    data::from_yaml(&self.check(scope, options.span, |evaluator| evaluator.render_file(&file))?)
                }),
            ]
            .concat(),
            _ => Vec::new(),
        }
    }

    pub(super) fn chart_folder(&self, options: &Field, scope: &Scope) -> Option<String> {
        let folder = resolve(&scope.playbook_folder, options.key("chart_ref").text()?);
        self.files.is_file(&path::join(&folder, "Chart.yaml")).then_some(folder)
    }
}
