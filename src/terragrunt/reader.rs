//! Evaluates a file in Terragrunt's order: includes, features, locals, dependencies, and then the rest.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use syntax::hcl::Body;
use syntax::{SourceFile, Span, Text, Unreadable, is_filtered_by_git, path};
use terraform::expression::{Environment, Evaluator, NoScope, Outcome};
use terraform::functions::Files;
use terraform::{Fault, Problem};
use value::{Entries, Value};

use crate::config::{Config, Merge};
use crate::dependency::{Dependency, Outputs};
use crate::file::{Include, OpenFile, Stage};
use crate::grammar::{self, Grammar};
use crate::layout::{Layout, VALUES_FILE};
use crate::{Sought, TerragruntFault};

/// Files that read each other with `read_terragrunt_config`.
const MOST_NESTED_READS: usize = 8;

/// The evaluation of one unit or stack, with all the files that it reads.
pub struct Reader<'a> {
    pub layout: &'a Layout<'a>,
    /// The folder in which Terragrunt runs.
    pub original: &'a str,
    /// What a stack has given the folder.
    values: Option<&'a Value>,
    pub outputs_of: &'a dyn Fn(&str) -> Option<Rc<Outputs>>,
    pub environment: Environment<'a>,
    pub problems: RefCell<Vec<Problem>>,
    already_read: RefCell<FxHashMap<String, Outcome>>,
    nested_reads: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(layout: &'a Layout<'a>, original: &'a str, values: Option<&'a Value>) -> Self {
        let mut environment = Environment::new(Files::new(layout.sources, original));
        environment.renders_both_branches = true;
        let (problems, already_read, nested_reads) = Default::default();
        Self { layout, original, values, outputs_of: &|_| None, environment, problems, already_read, nested_reads }
    }

    pub fn with_outputs(self, outputs_of: &'a dyn Fn(&str) -> Option<Rc<Outputs>>) -> Self {
        Self { outputs_of, ..self }
    }

    /// The file at `seen`, with the files that it includes merged in.
    pub fn config(&self, seen: &str) -> Config {
        let Some(mut own) = self.open(seen, path::parent(seen), &grammar::UNIT) else { return Config::unseen() };
        own.read_includes();
        let mut included: Vec<_> = own.includes.iter().map(|include| self.included(include, &own.folder)).collect();
        for (include, file) in own.includes.iter_mut().zip(&included) {
            include.locals = file.iter().flat_map(OpenFile::local_places).collect();
            // Whatever fails here fails again when the file is merged.
            let config = || file.as_ref().map(|file| self.quietly(|| file.config()).0.to_value(include.span));
            let unseen = || Value::unseen("a file that we cannot read");
            include.exposed = include.is_exposed.then(|| config().unwrap_or_else(unseen));
        }
        let merged = || own.includes.iter().zip(&included).filter(|(include, _)| include.merge != Merge::None);
        let features = merged().flat_map(|(_, file)| file.iter().flat_map(|file| file.features.clone())).collect();
        let has_unseen = merged().any(|(_, file)| file.is_none());
        own.read_declarations(features);
        for (include, file) in own.includes.iter().zip(&included).rev() {
            let lower = file.as_ref().map_or(&[][..], |file| &file.dependencies);
            own.dependencies = Dependency::merged(std::mem::take(&mut own.dependencies), lower, include.merge);
        }
        own.stage = if has_unseen { Stage::Dependencies } else { Stage::Rest };
        let mut config = own.config();
        for (include, file) in own.includes.iter().zip(&mut included).rev() {
            if let Some(file) = file.as_mut().filter(|_| include.merge != Merge::None) {
                (file.dependencies, file.stage) = (own.dependencies.clone(), own.stage);
            }
            let lower = file.as_ref().map_or_else(Config::unseen, OpenFile::config);
            config = config.over(lower, include.merge, &mut self.problems.borrow_mut());
        }
        Config { included: own.includes.iter().filter_map(|include| include.file.clone()).collect(), ..config }
    }

    /// What `read_terragrunt_config` gives. It fails with the file's first fault, which `try` may catch.
    pub fn read_config(&self, seen: &str, span: Span) -> Outcome {
        if let Some(outcome) = self.already_read.borrow().get(seen) {
            return Ok(outcome.clone()?.passed_at(span));
        } else if self.nested_reads.get() >= MOST_NESTED_READS {
            return Err(Fault::Limit(format!("files read each other more than {MOST_NESTED_READS} deep")).at(span));
        }
        self.nested_reads.update(|depth| depth + 1);
        let (config, problems) = self.quietly(|| self.config(seen));
        self.nested_reads.update(|depth| depth - 1);
        let (doubtful, certain): (Vec<_>, Vec<_>) = problems.into_iter().partition(|problem| {
            matches!(TerragruntFault::of(problem), Some(TerragruntFault::Malformed { is_certain: false, .. }))
        });
        self.problems.borrow_mut().extend(doubtful);
        let outcome = certain.into_iter().next().map_or_else(|| Ok(config.to_value(span)), |first| Err(first.into()));
        self.already_read.borrow_mut().insert(seen.into(), outcome.clone());
        outcome
    }

    /// The values of a file of `name = value` lines, or of their JSON.
    pub fn assignments(&self, file: &SourceFile) -> Outcome {
        if is_filtered_by_git(self.layout.sources, &file.path) && self.layout.sources.body(file).is_err() {
            return Ok(Value::unseen("a file that is encrypted"));
        }
        let body = self.layout.sources.body(file).map_err(Fault::unparsed)?;
        let mut evaluator = Evaluator::new(&self.environment, &NoScope);
        let entries = body.attributes.iter().map(|each| {
            Ok((each.name.text.clone(), evaluator.evaluate(&each.value)?.keyed(each.name.span, each.value.span)))
        });
        Ok(Value::object(entries.collect::<Outcome<Entries>>()?))
    }

    /// Parses the file at `seen`, whose functions take `folder` for the configuration's.
    pub fn open(&self, seen: &str, folder: &str, grammar: &Grammar) -> Option<OpenFile<'_>> {
        let body = self.parse(seen)?;
        grammar.check(&body, None, &mut self.problems.borrow_mut());
        Some(OpenFile::new(self, body, folder, path::parent(seen), self.values_in(path::parent(seen))))
    }

    #[expect(clippy::boxed_local, reason = "problems travel in boxes")]
    pub fn report(&self, problem: Box<Problem>) {
        let mut problems = self.problems.borrow_mut();
        if problem.is_limit() {
            self.environment.exhaust();
        }
        if !problem.is_limit() || !problems.iter().any(Problem::is_limit) {
            problems.push(*problem);
        }
    }

    fn parse(&self, seen: &str) -> Option<Rc<Body>> {
        let file = self.layout.read(seen).ok().filter(|file| !file.path.ends_with(".json"))?;
        let is_plain = || !is_filtered_by_git(self.layout.sources, &file.path);
        let parsed = self.layout.sources.body(&file);
        parsed.map_err(|error| is_plain().then(|| self.report(Fault::unparsed(error)))).ok()
    }

    fn values_in(&self, folder: &str) -> Option<Value> {
        if let Some(given) = self.values.filter(|_| folder == self.original) {
            return Some(given.clone());
        }
        let real = self.layout.real(folder)?;
        let file = self.layout.sources.read_optional(&real, VALUES_FILE)?;
        Some(self.assignments(&file).unwrap_or_else(|_| Value::unseen("values that do not load")))
    }

    fn included(&self, include: &Include, folder: &str) -> Option<OpenFile<'_>> {
        let seen = include.file.as_ref()?;
        if self.layout.kind(seen) == Err(Unreadable::Missing) {
            self.report(TerragruntFault::not_found(Sought::Include, &include.path.value, seen).at(include.path.span));
        }
        let mut file = self.open(seen, folder, &grammar::UNIT)?;
        if let Some(further) = file.body.blocks("include").next() {
            self.report(
                TerragruntFault::malformed("a file that is included may include no other").at(further.header()),
            );
            return None;
        }
        file.includes.push(Include { name: Text::default(), is_exposed: false, ..include.clone() });
        file.read_declarations(Entries::new());
        Some(file)
    }

    /// The result of `body`, and its problems, which are not reported.
    fn quietly<T>(&self, body: impl FnOnce() -> T) -> (T, Vec<Problem>) {
        let before = self.problems.take();
        (body(), self.problems.replace(before))
    }
}
