use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use syntax::{SourceFile, Span, Text};
use value::{Data, Entries, Subject, Type, Value};

use super::special::{self, differs_by_version, is_template, not_evaluated};
use super::tree::{Expression, Statement};
use super::{Delimiters, Engine, Failure};
use crate::Fault;
use crate::plugins::{Plugin, Presence};

/// Expressions within variables within expressions. It keeps the stack small.
const MOST_DEPTH: usize = 100;

/// What a template can see.
pub trait Environment {
    fn variable(&self, name: &Text, used_at: Span) -> Binding;
    /// What stands for `name` throughout the run, so that two uses of one unknown are known to agree.
    fn subject(&self, name: &Text) -> Rc<Subject>;
    /// The file that a lookup finds, with `folder` being `files` or `templates`.
    fn file(&self, folder: &str, name: &str) -> Option<Rc<SourceFile>>;
    fn plugin(&self, kind: Plugin, name: &str) -> Presence;
}

#[derive(Clone)]
pub enum Binding {
    /// As a file has it: its strings are templates, evaluated at each use.
    Raw(Value),
    Final(Value),
}

/// Evaluates while the variables stay as they are, which is for one item of one task.
pub struct Evaluator<'a> {
    pub(super) engine: &'a Engine,
    pub(super) environment: &'a dyn Environment,
    pub(super) frame: Frame,
    /// The result of each template by its place. It has none yet while it is being evaluated.
    rendered: FxHashMap<(Span, Text), Option<Value>>,
    depth: usize,
    /// Every variable that was asked for.
    pub names: Vec<Text>,
    pub has_met_undefined: bool,
    /// What has gone wrong so far.
    pub failures: Vec<Failure>,
    /// How many conditions that we cannot decide stand before what is being evaluated.
    pub(super) undecided: usize,
}

/// The template that is being evaluated.
pub(super) struct Frame {
    pub span: Span,
    /// The span is the very text of the template, so that each piece has a place of its own.
    pub is_verbatim: bool,
    pub locals: Vec<(Text, Value)>,
    /// We cannot tell all that it emits, or nobody asks. It is run for its failures alone.
    pub is_mute: bool,
}

impl Frame {
    pub fn at(span: Span) -> Self {
        Self { span, is_verbatim: false, locals: Vec::new(), is_mute: false }
    }

    pub fn span_of(&self, bytes: &Range<usize>) -> Span {
        if self.is_verbatim { Span::new(self.span.file, bytes.clone()) } else { self.span }
    }
}

impl<'a> Evaluator<'a> {
    /// `span` is the place for whatever has none.
    pub fn new(engine: &'a Engine, environment: &'a dyn Environment, span: Span) -> Self {
        Self {
            engine,
            environment,
            frame: Frame::at(span),
            rendered: FxHashMap::default(),
            depth: 0,
            names: Vec::new(),
            has_met_undefined: false,
            failures: Vec::new(),
            undecided: 0,
        }
    }

    /// `raw` with every template in it evaluated, and without the keys that are given `omit`.
    pub fn resolve(&mut self, raw: &Value) -> Value {
        self.changed(raw).unwrap_or_else(|| raw.clone())
    }

    /// The same for what a task needs whole, so that nothing in it may be undefined.
    pub fn require(&mut self, raw: &Value) -> Value {
        let value = self.resolve(raw);
        self.consume_all(&value);
        value
    }

    /// The text that the template in a file gives.
    pub fn render_file(&mut self, file: &SourceFile) -> Option<Value> {
        self.run_file(file, &Delimiters::default(), Frame::at(file.span()))
    }

    /// Runs the template in a file for its failures.
    pub fn try_file(&mut self, file: &SourceFile, delimiters: &Delimiters) {
        self.run_file(file, delimiters, Frame { is_mute: true, ..Frame::at(file.span()) });
    }

    pub(super) fn run_file(&mut self, file: &SourceFile, delimiters: &Delimiters, mut frame: Frame) -> Option<Value> {
        let own = ["destpath", "fullpath", "host", "mtime", "path", "run_date", "uid"];
        frame.locals.extend(own.map(|name| (format!("template_{name}").into(), Value::unseen("Ansible sets it"))));
        let parsed = self.engine.file(file, delimiters);
        self.descend(|this| {
            this.within(Frame { is_verbatim: true, ..frame }, |this| {
                let template = this.compile(&parsed)?;
                this.parts(template).map(|parts| this.join(parts))
            })
        })
    }

    /// `None` for a value without templates, which is then shared and not copied.
    fn changed(&mut self, raw: &Value) -> Option<Value> {
        self.engine.spend(1);
        let changed = match &raw.data {
            Data::String(text) if !is_template(text) => return None,
            _ if special::is_unsafe(raw) => return None,
            Data::String(text) => return Some(self.render(raw, text)),
            Data::Sequence(list) => self.changed_members(list.items.iter())?.map(Value::tuple),
            Data::Mapping(dict) if dict.entries.keys().any(|key| is_template(key)) => None,
            Data::Mapping(dict) => self
                .changed_members(dict.entries.values())?
                .map(|values| Value::object(dict.entries.keys().cloned().zip(values).collect::<Entries>())),
            _ => return None,
        };
        Some(
            raw.with_data(
                changed.filter(Value::is_within_limits).map_or_else(not_evaluated, special::without_omit).data,
            ),
        )
    }

    /// The outer `None` is for no change, and the inner for members that lie too deep.
    fn changed_members<'v>(&mut self, raw: impl Iterator<Item = &'v Value> + Clone) -> Option<Option<Vec<Value>>> {
        let changes = self.descend(|this| Some(raw.clone().map(|member| this.changed(member)).collect::<Vec<_>>()));
        let Some(changes) = changes else { return Some(None) };
        changes
            .iter()
            .any(Option::is_some)
            .then(|| Some(raw.zip(changes).map(|(member, change)| change.unwrap_or_else(|| member.clone())).collect()))
    }

    fn render(&mut self, raw: &Value, text: &Text) -> Value {
        let frame = self.frame_of(raw);
        let (span, key) = (frame.span, (frame.span, text.clone()));
        let result = match self.rendered.get(&key) {
            Some(Some(result)) => result.clone(),
            Some(None) => {
                self.fail(span, Fault::RecursiveVariable { template: raw.clone() });
                not_evaluated()
            }
            None => {
                self.rendered.insert(key.clone(), None);
                let parsed = self.engine.template(text);
                let result = self.within(frame, |this| this.compile(&parsed).and_then(|tree| this.render_value(tree)));
                let result = result.unwrap_or_else(not_evaluated).passed_at(span);
                self.rendered.insert(key, Some(result.clone()));
                result
            }
        };
        let result = special::watched(span, result.sensitive_if(raw.is_sensitive).secret_like(raw));
        match raw.key_and_value_spans() {
            Some((key, span)) => result.keyed(key, span),
            None => result,
        }
    }

    /// What a template in a YAML scalar gives. 2.19 keeps the type of a lone result, and 2.18 reads its text back.
    fn render_value(&mut self, template: &[Statement]) -> Option<Value> {
        let last_call = match template {
            [Statement::Emit(Expression::Name(name), _)] => match self.binding(name) {
                Binding::Raw(plain) | Binding::Final(plain)
                    if plain.as_str().is_none() && plain.as_items().is_none() && plain.as_entries().is_none() =>
                {
                    return Some(plain);
                }
                // What fails within it fails for whoever takes it whole.
                Binding::Raw(whole) if whole.as_str().is_none() => return Some(self.resolve(&whole)),
                _ => None,
            },
            [Statement::Emit(Expression::Call(_, call), _)] => Some(&*call.name),
            _ => None,
        };
        let mut parts = self.parts(template)?;
        // Jinja drops a last line break, and Ansible puts it back only on text.
        if let [only, last] = &parts[..]
            && last.as_str() == Some("\n")
            && only.outer_type() != Type::String
        {
            if only.as_items().is_none() && only.as_entries().is_none() {
                self.consume(&parts[0]);
                return Some(differs_by_version());
            }
            parts.pop();
        }
        let result = match <[Value; 1]>::try_from(parts) {
            Ok([only]) => only,
            Err(parts) if parts.is_empty() => return Some(differs_by_version()),
            Err(parts) => {
                parts.iter().for_each(|part| self.consume_all(part));
                self.join(parts)
            }
        };
        let stays_text = matches!(last_call, Some("string" | "to_json" | "to_nice_json" | "to_yaml" | "to_nice_yaml"));
        let looks_like_data =
            |text: &str| text.starts_with(['[', '{']) && !text.starts_with("{{") || text == "True" || text == "False";
        Some(match &result.data {
            Data::Null(_) => differs_by_version(),
            Data::Number(_) if special::as_loose(&result).is_none() => special::loose(result, self.frame.span),
            Data::String(text) if looks_like_data(text) && !stays_text => differs_by_version(),
            _ => special::without_omit(result),
        })
    }

    pub(super) fn binding(&mut self, name: &Text) -> Binding {
        if let Some((_, local)) = self.frame.locals.iter().rev().find(|(local, _)| local == name) {
            return Binding::Final(local.clone());
        }
        if &**name == "omit" {
            return Binding::Final(special::omit());
        }
        self.names.push(name.clone());
        let binding = match self.environment.variable(name, self.frame.span) {
            Binding::Raw(value) => Binding::Raw(value.named(name)),
            Binding::Final(value) => Binding::Final(value.named(name)),
        };
        let (Binding::Raw(value) | Binding::Final(value)) = &binding;
        self.has_met_undefined |= special::is_defined(value) == Some(false);
        binding
    }

    /// One level deeper, unless the stack or the work is spent.
    pub(super) fn descend<T>(&mut self, go: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.engine.spend(1);
        if self.depth >= MOST_DEPTH || self.engine.is_exhausted() {
            return None;
        }
        self.depth += 1;
        let result = go(self);
        self.depth -= 1;
        result
    }

    pub(super) fn frame_of(&self, template: &Value) -> Frame {
        Frame::at(template.made_at().or(template.span()).unwrap_or(self.frame.span))
    }

    pub(super) fn within<T>(&mut self, frame: Frame, go: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = go(self);
        self.frame = outer;
        result
    }
}
