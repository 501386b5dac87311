//! The files that a task takes from the controller.

use diagnostic::nearest;
use model::Field;
use syntax::{Span, path};
use value::Value;

use super::{Runner, Scope, Tolerance};
use crate::files::{is_in_project, resolve};
use crate::jinja::Delimiters;
use crate::modules::Module;
use crate::{COMMAND_TEXT, Fault, data};

impl Runner<'_, '_> {
    pub(super) fn check_sources(&mut self, module: &Module, options: &Field, scope: &Scope) {
        let is_set = |name, wanted: bool| {
            data::get(&options.value, name).is_some_and(|given| data::flag(given) != Some(!wanted))
        };
        let is_remote = is_set("remote_src", true) || is_set("copy", false);
        let source = options.key("src");
        match &*module.name {
            "template" | "win_template" => self.check_template(&source, &options.value, scope),
            "copy" | "win_copy" | "unarchive" if !is_remote && !options.is_unknown() => {
                // Read, it counts as used, and is not taken for a template.
                let file = self.source(&source.value, source.span, "files", scope);
                file.filter(|file| file.ends_with(".j2")).map(|file| self.files.read(&file));
            }
            "script" => {
                let command = options.key(COMMAND_TEXT).or(options.key("cmd"));
                let file = command
                    .text()
                    .and_then(|text| text.split_whitespace().next())
                    .filter(|word| !word.contains(['=', '"', '\'']));
                file.map(|file| {
                    self.source(&command.value.with_data(Value::from(file).data), command.span, "files", scope)
                });
            }
            _ => {}
        }
        if !scope.may_be_local && !scope.is_blind {
            let has_key = module.builtin() == Some("user") && is_set("generate_ssh_key", true);
            let keys =
                options.key("name").text().filter(|_| has_key).map(|user| format!("/home/{user}/.ssh/id_").into());
            let makes_file = matches!(module.builtin(), Some("copy" | "template" | "get_url"))
                || &*module.collection == "community.crypto";
            let made = data::get(&options.value, "dest").or(data::get(&options.value, "path")).filter(|_| makes_file);
            self.remote_paths.extend(keys.or(made.and_then(Value::to_text)).map(|made| (made, options.span)));
        }
    }

    fn check_template(&self, source: &Field, options: &Value, scope: &Scope) {
        let file =
            self.source(&source.value, source.span, "templates", scope).and_then(|file| self.files.read(&file).ok());
        let file = file.filter(|file| !file.text.starts_with("$ANSIBLE_VAULT") && !file.is_lossy);
        if let Some((file, delimiters)) = file.zip(Delimiters::of_options(options)) {
            // Which file it is may rest on an assumption too.
            let scope = Scope {
                is_assumed: scope.is_assumed || self.has_assumed.get() && source.value.spans().len() > 1,
                ..scope.clone()
            };
            self.check(&scope, file.span(), |evaluator| evaluator.try_file(&file, &delimiters));
        }
    }

    /// Where `name` leads, as Ansible looks for it in a `folder` such as `templates`.
    fn source(&self, name: &Value, span: Span, folder: &'static str, scope: &Scope) -> Option<String> {
        let text = name.as_str().filter(|text| !text.is_empty())?;
        let found = self.files.find_any(&scope.search_path(folder), text);
        if found.is_none() {
            let is_as_written = name.spans().len() <= 1 || !self.has_assumed.get();
            self.file_not_found(scope, span, name, folder, scope.is_certain() && is_as_written);
        }
        found
    }

    /// A file may be made by an earlier task, be put there by hand, or lie beside a playbook that we do not see. One of
    /// nearly that name, or of that name in the wrong folder, shows that none of this is so.
    pub(super) fn file_not_found(
        &self,
        scope: &Scope,
        span: Span,
        name: &Value,
        folder: &'static str,
        is_certain: bool,
    ) {
        let Some(text) = name.as_str().filter(|text| is_in_project(text)) else { return };
        let folders = [scope.search_path(folder), vec![self.setting.config.folder().into()]].concat();
        let places: Vec<_> = folders.iter().map(|folder| resolve(folder, text)).collect();
        if !places.iter().all(|place| self.files.is_missing(place)) {
            return;
        }
        let misplaced = ["files", "templates", "vars"]
            .iter()
            .find_map(|other| self.files.find_any(&scope.search_path(other), text));
        let similar = |place: &String| {
            let (own, names) = (path::file_name(place), self.files.named_like(path::parent(place), |_| true));
            let mut names = names.iter().map(|name| path::file_name(name));
            let is_stem = |a: &str, b: &str| {
                a.strip_suffix(".j2").or(a.strip_suffix(".yml")).or(a.strip_suffix(".yaml")) == Some(b)
            };
            let meant = names
                .clone()
                .find(|name| is_stem(name, own) || is_stem(own, name))
                .or_else(|| nearest(own, &mut names));
            meant.map(|meant| path::join(path::parent(place), meant))
        };
        // A folder that is nowhere may be installed or made by a script.
        let has_folder = places.iter().any(|place| self.files.is_folder(path::parent(place)));
        let found = misplaced.or_else(|| places.iter().find_map(similar));
        let found = found.or_else(|| (!has_folder).then(|| self.moved(text, scope)).flatten());
        let is_optional = scope.tolerance != Tolerance::Fatal;
        if found.is_none() && (is_optional || !has_folder && folder != "tasks") {
            return;
        }
        let is_certain = is_certain && has_folder;
        let may_be_elsewhere =
            self.has_written_locally && folder != "templates" || self.setting.is_partial || scope.is_dormant;
        let is_written = name.spans().len() <= 1;
        if !may_be_elsewhere && (is_written || is_certain) || found.is_some() && is_written {
            let is_certain =
                is_certain && !may_be_elsewhere && (found.is_some() || matches!(folder, "templates" | "tasks"));
            self.report(scope, span, Fault::FileNotFound { name: name.clone(), folder, found }, is_certain);
        }
    }

    /// The only file of that name in the role, or under the playbook's folder.
    pub(super) fn moved(&self, name: &str, scope: &Scope) -> Option<String> {
        let (home, mentions) = (scope.roles.last().unwrap_or(&scope.playbook_folder), self.shared.mentions());
        let mut files = mentions.files_named(path::file_name(name)).filter(|file| path::is_within(file, home));
        files.next().filter(|_| files.next().is_none()).cloned()
    }

    pub(super) fn lookup_not_found(
        &self,
        scope: &Scope,
        span: Span,
        name: &Value,
        folder: &'static str,
        is_certain: bool,
    ) {
        let text = name.as_str().unwrap_or_default();
        let is_made =
            |(made, _): &&(syntax::Text, Span)| **made == *text || made.ends_with("/id_") && text.starts_with(&**made);
        match self.remote_paths.iter().find(is_made).filter(|_| text.starts_with('/') && !self.has_written_locally) {
            Some((_, made_at)) => {
                self.report(scope, span, Fault::LookupOfRemoteFile { name: name.clone(), made_at: *made_at }, false)
            }
            None => self.file_not_found(scope, span, name, folder, is_certain),
        }
    }
}
