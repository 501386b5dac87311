//! Runs templates. A branch that may or may not be taken runs too, to learn what it might write and change.

use std::collections::HashMap;
use std::rc::Rc;

use model::ChartFault;
use syntax::{Sources, Span, Text};
use value::Value;

use crate::capabilities::Capabilities;
use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::heap::Heap;
use crate::rope::{Rope, undecided};
use crate::template::{Branches, Pipeline, Statement, Statements};

/// What Go writes for nil. Helm takes it out at the very end.
pub const NO_VALUE: &str = "<no value>";

pub struct Renderer<'a> {
    pub heap: &'a Heap,
    pub sources: &'a Sources,
    pub capabilities: Capabilities,
    pub templates: HashMap<Text, Statements>,
    /// A chart that we cannot read may define more.
    pub may_lack_templates: bool,
}

/// Why running stops.
pub enum Stop {
    Fault(Box<ChartFault>),
    Limit,
    Break,
    Continue,
    /// A `break` or a `continue` that may or may not be reached.
    MayLeave,
}

/// The state of one template as it runs.
pub struct Frame {
    /// Each with the doubt under which it was declared.
    pub variables: Vec<(Text, Datum, usize)>,
    output: Rope,
    /// Within a loop whose rounds are unknown, leaving early changes nothing that we know.
    is_in_undecided_loop: bool,
}

impl From<Halt> for Stop {
    fn from(_: Halt) -> Self {
        Self::Limit
    }
}

impl Renderer<'_> {
    pub fn run(&mut self, body: &[Statement], dot: &Datum) -> Result<Rope, Stop> {
        let variables = vec![("".into(), dot.clone(), self.heap.doubt.get())];
        let mut frame = Frame { variables, output: Rope::default(), is_in_undecided_loop: false };
        self.block(body, dot, &mut frame).map(|_| frame.output)
    }

    pub fn include(&mut self, name: &str, dot: &Datum, span: Span) -> Result<Rope, Stop> {
        match self.templates.get(name).cloned() {
            Some(body) => self.run(&body, dot),
            None if self.may_lack_templates => Ok(self.unseen_template(dot)),
            None => {
                let defined = self.templates.keys().cloned().collect();
                Err(Stop::Fault(ChartFault::NoTemplate { span, name: name.into(), defined }.into()))
            }
        }
    }

    /// A template that we cannot see may change the map that it is given. Hardly any reaches deeper than that.
    pub fn unseen_template(&self, dot: &Datum) -> Rope {
        if let Sort::Dict(dict) = &dot.sort {
            dict.is_open.set(true);
        }
        Rope::of(&undecided())
    }

    fn block(&mut self, statements: &[Statement], dot: &Datum, frame: &mut Frame) -> Result<(), Stop> {
        let (heap, outer) = (self.heap, frame.variables.len());
        let done = heap.deeper(|| statements.iter().try_for_each(|statement| self.statement(statement, dot, frame)));
        frame.variables.truncate(outer);
        done
    }

    fn statement(&mut self, statement: &Statement, dot: &Datum, frame: &mut Frame) -> Result<(), Stop> {
        let written = match statement {
            Statement::Text(text, span) => Rope::of(&Value::from(text.clone()).written_at(*span)),
            Statement::Action(pipeline) => match self.pipeline(pipeline, dot, frame)? {
                _ if !pipeline.variables.is_empty() => return Ok(()),
                datum if datum.is_nil() => NO_VALUE.into(),
                datum => datum.printed(self.heap)?,
            },
            Statement::Template { name, argument, span } => {
                let argument = argument.as_ref().map(|argument| self.pipeline(argument, dot, frame)).transpose()?;
                self.include(name, &argument.unwrap_or(Sort::Nil.into()), *span)?
            }
            Statement::If(branches) | Statement::With(branches) | Statement::Range(branches) => {
                let outer = frame.variables.len();
                let done = match statement {
                    Statement::Range(_) => self.range(branches, dot, frame),
                    _ => self.choose(branches, matches!(statement, Statement::With(_)), dot, frame),
                };
                frame.variables.truncate(outer);
                return done;
            }
            Statement::Break | Statement::Continue if frame.is_in_undecided_loop => return Ok(()),
            Statement::Break => return Err(Stop::Break),
            Statement::Continue => return Err(Stop::Continue),
        };
        self.heap.spend(written.weight())?;
        frame.output.append(&written);
        Ok(())
    }

    fn choose(&mut self, branches: &Branches, binds: bool, dot: &Datum, frame: &mut Frame) -> Result<(), Stop> {
        let subject = self.pipeline(&branches.subject, dot, frame)?;
        let options = [(&branches.body, if binds { &subject } else { dot }), (&branches.otherwise, dot)];
        if let Ok(is_true) = subject.truth() {
            let (statements, dot) = options[usize::from(!is_true)];
            return self.block(statements, dot, frame);
        }
        let mut texts = Vec::new();
        for (statements, dot) in options {
            texts.push(self.doubting(frame, |this, frame| this.block(statements, dot, frame))?);
        }
        frame.output.append(&Rope::choice(texts));
        Ok(())
    }

    /// What `work` writes if it happens. If it would fail, then it does not happen in a run that succeeds.
    pub fn doubting(
        &mut self,
        frame: &mut Frame,
        work: impl FnOnce(&mut Self, &mut Frame) -> Result<(), Stop>,
    ) -> Result<Rope, Stop> {
        let before = std::mem::take(&mut frame.output);
        self.heap.doubt.update(|doubt| doubt + 1);
        let done = work(self, frame);
        self.heap.doubt.update(|doubt| doubt - 1);
        let written = std::mem::replace(&mut frame.output, before);
        match done {
            Ok(()) => Ok(written),
            Err(Stop::Fault(_)) => Ok(Rope::default()),
            Err(Stop::Limit) => Err(Stop::Limit),
            Err(Stop::Break | Stop::Continue | Stop::MayLeave) => Err(Stop::MayLeave),
        }
    }

    fn range(&mut self, branches: &Branches, dot: &Datum, frame: &mut Frame) -> Result<(), Stop> {
        let subject = self.commands(&branches.subject, dot, frame)?;
        let rounds = match self.rounds(&subject) {
            Ok(rounds) if rounds.is_empty() => return self.block(&branches.otherwise, dot, frame),
            Ok(rounds) => rounds,
            Err(Halt::Unknown) => return self.undecided_range(branches, dot, frame),
            Err(halt) => return Err(halt.at(branches.subject.span)),
        };
        let start = frame.output.0.len();
        let was_undecided = std::mem::take(&mut frame.is_in_undecided_loop);
        let done = rounds.into_iter().try_for_each(|(key, item)| match self.round(branches, key, item, frame) {
            Err(Stop::Continue) => Ok(()),
            done => done,
        });
        frame.is_in_undecided_loop = was_undecided;
        match done {
            Err(Stop::Break) => Ok(()),
            Err(Stop::MayLeave) => {
                frame.output.0.truncate(start);
                self.undecided_range(branches, dot, frame)
            }
            done => done,
        }
    }

    fn rounds(&self, subject: &Datum) -> Attempt<Vec<(Datum, Datum)>> {
        match &subject.sort {
            Sort::Nil => Ok(Vec::new()),
            Sort::List(items, _) => Ok((0..).map(|index: i64| index.into()).zip(items.iter().cloned()).collect()),
            Sort::Dict(dict) => Ok(dict.entries()?.into_iter().map(|(key, it)| (it.key(&key), it)).collect()),
            Sort::Files(files) => Ok(files.iter().map(|(name, path)| ((**name).into(), self.file(path))).collect()),
            Sort::Text(_) | Sort::Bool(_) | Sort::Float(_) => {
                subject.fails(format!("range can't iterate over a {}", subject.type_name()?))
            }
            _ => Err(Halt::Unknown),
        }
    }

    fn round(&mut self, branches: &Branches, key: Datum, item: Datum, frame: &mut Frame) -> Result<(), Stop> {
        let outer = frame.variables.len();
        for (name, datum) in branches.subject.variables.iter().rev().zip([item.clone(), key]) {
            self.bind(&branches.subject, name, datum, frame);
        }
        let done = self.block(&branches.body, &item, frame);
        frame.variables.truncate(outer);
        done
    }

    /// One round may undo what the next relies on, so the body runs until it makes nothing more unknown.
    fn undecided_range(&mut self, branches: &Branches, dot: &Datum, frame: &mut Frame) -> Result<(), Stop> {
        let was_undecided = std::mem::replace(&mut frame.is_in_undecided_loop, true);
        let mut earlier_losses = None;
        let body = loop {
            let before = self.heap.losses.get();
            let body =
                self.doubting(frame, |this, frame| this.round(branches, Datum::unknown(), Datum::unknown(), frame))?;
            // What a round loses of its own variables, it loses each time.
            let losses = self.heap.losses.get() - before;
            if losses == 0 || earlier_losses.replace(losses) == Some(losses) {
                break body;
            }
        };
        frame.is_in_undecided_loop = was_undecided;
        let otherwise = self.doubting(frame, |this, frame| this.block(&branches.otherwise, dot, frame))?;
        frame.output.append(&Rope::choice(vec![body, otherwise]));
        Ok(())
    }

    pub fn pipeline(&mut self, pipeline: &Pipeline, dot: &Datum, frame: &mut Frame) -> Result<Datum, Stop> {
        let datum = self.commands(pipeline, dot, frame)?;
        pipeline.variables.iter().for_each(|name| self.bind(pipeline, name, datum.clone(), frame));
        Ok(datum)
    }

    fn bind(&self, pipeline: &Pipeline, name: &Text, datum: Datum, frame: &mut Frame) {
        let doubt = self.heap.doubt.get();
        match frame.variables.iter_mut().rfind(|(known, ..)| pipeline.is_assignment && known == name) {
            Some((_, old, declared_under)) if *declared_under < doubt => {
                self.heap.lose(!matches!(old.sort, Sort::Unknown));
                *old = Datum::unknown();
            }
            Some((_, old, _)) => *old = datum,
            None => frame.variables.push((name.clone(), datum, doubt)),
        }
    }

    pub fn file(&self, path: &str) -> Datum {
        match self.sources.read(path) {
            Ok(file) if !file.is_lossy => Rope::of(&Value::from(file.text.clone()).written_at(file.span())).into(),
            _ => Datum::unknown(),
        }
    }
}

impl Halt {
    /// The fault of what is written at `span`.
    pub fn at(self, span: Span) -> Stop {
        Stop::Fault(Box::new(match self {
            Self::Fails(message, subject) => ChartFault::Fails { span, message, subject },
            Self::Refuses { message, subject } => ChartFault::Refuses { span, message, subject },
            Self::Unknown | Self::Limit => return Stop::Limit,
        }))
    }
}

impl Datum {
    /// The key that this datum stands under, at its own place.
    pub fn key(&self, name: &Text) -> Datum {
        let key = Value::from(name.clone());
        let place = self.origin.key_and_value_spans().map(|(key, _)| key);
        let key = place.map_or(key.clone(), |span| key.computed("template", Vec::new(), span));
        Sort::Text(Rc::new(Rope::of(&key))).into()
    }
}
