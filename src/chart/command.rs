//! Evaluates the commands of a pipeline: fields, methods and calls.

use syntax::{Span, Text};
use value::Value;

use crate::datum::{Attempt, Datum, Halt, Sort};
use crate::functions::{self, Invocation};
use crate::render::{Frame, NO_VALUE, Renderer, Stop};
use crate::rope::Rope;
use crate::template::{self, Operand, Pipeline, Term};

impl Renderer<'_> {
    pub fn commands(&mut self, pipeline: &Pipeline, dot: &Datum, frame: &mut Frame) -> Result<Datum, Stop> {
        let mut piped = None;
        for command in &pipeline.commands {
            let Some((first, rest)) = command.split_first() else { continue };
            let heap = self.heap;
            piped = Some(heap.deeper(|| self.command(first, rest, piped, dot, frame))?);
        }
        Ok(piped.unwrap_or(Sort::Nil.into()))
    }

    fn command(
        &mut self,
        first: &Operand,
        rest: &[Operand],
        piped: Option<Datum>,
        dot: &Datum,
        frame: &mut Frame,
    ) -> Result<Datum, Stop> {
        let span = first.span.to(rest.last().unwrap_or(first).span);
        let is_called = first.fields.is_empty();
        if let (Term::Function(name), true) = (&first.term, is_called)
            && matches!(&**name, "and" | "or")
        {
            return self.first_with_truth(&**name == "or", rest, piped, dot, frame);
        }
        let mut arguments = Vec::new();
        for operand in rest {
            arguments.push(self.command(operand, &[], None, dot, frame)?);
        }
        arguments.extend(piped);
        let constant = |sort| Datum { sort, origin: Value::null().written_at(first.span) };
        let receiver = match &first.term {
            Term::Function(name) if is_called => return self.call(name, &arguments, span),
            Term::Function(name) => self.call(name, &[], span)?,
            Term::Dot => dot.clone(),
            Term::Variable(name) => {
                let variable = frame.variables.iter().rfind(|(known, ..)| known == name);
                variable.map_or_else(Datum::unknown, |(_, datum, _)| datum.clone())
            }
            Term::Group(pipeline) => self.pipeline(pipeline, dot, frame)?,
            Term::Nil => constant(Sort::Nil),
            Term::Bool(flag) => constant(Sort::Bool(*flag)),
            Term::Int(integer) => constant(Sort::Int(*integer)),
            Term::Float(number) => constant(Sort::Float(number.clone())),
            Term::String(text) => {
                constant(Sort::Text(Rope::of(&Value::from(text.clone()).written_at(first.span)).into()))
            }
            Term::Unread => Datum::unknown(),
        };
        settled(self.fields(receiver, &first.fields, &arguments), span)
    }

    /// `or` and `and`, which evaluate no further than they must.
    fn first_with_truth(
        &mut self,
        wanted: bool,
        operands: &[Operand],
        piped: Option<Datum>,
        dot: &Datum,
        frame: &mut Frame,
    ) -> Result<Datum, Stop> {
        let (mut last, mut is_undecided) = (Datum::unknown(), false);
        for operand in operands.iter().map(Some).chain(piped.is_some().then_some(None)) {
            last = piped.clone().unwrap_or_else(Datum::unknown);
            match operand {
                Some(operand) if is_undecided => {
                    last = Datum::unknown();
                    let evaluate = |this: &mut Self, frame: &mut Frame| {
                        this.command(operand, &[], None, dot, frame).map(|datum| last = datum)
                    };
                    self.doubting(frame, evaluate)?;
                }
                Some(operand) => last = self.command(operand, &[], None, dot, frame)?,
                None => {}
            }
            match last.truth() {
                // After an unknown we cannot tell which operand is the result, though we can tell its truth.
                Ok(truth) if truth == wanted && is_undecided => return Ok(Sort::Truth(wanted).into()),
                Ok(truth) if truth == wanted => return Ok(last),
                Ok(_) => {}
                Err(_) => is_undecided = true,
            }
        }
        Ok(if is_undecided { Datum::unknown() } else { last })
    }

    fn fields(&self, mut receiver: Datum, fields: &[Text], arguments: &[Datum]) -> Attempt {
        for (index, name) in fields.iter().enumerate() {
            receiver = match &receiver.sort {
                Sort::Dict(dict) => match (dict.get(name), &**name) {
                    (Some(member), _) => member,
                    // Methods of `.Values`.
                    (None, "AsMap") => receiver,
                    (None, "YAML" | "Table" | "PathValue") => return Err(Halt::Unknown),
                    (None, _) => Sort::Nil.into(),
                },
                Sort::Files(files) => return self.files_method(files, &fields[index..], arguments),
                Sort::ApiVersions => return self.capabilities.has(arguments),
                // Go forgives a nil that a variable or parentheses give.
                Sort::Nil if index == 0 => return Ok(receiver),
                Sort::Nil => {
                    let parent = &fields[index - 1];
                    return receiver
                        .fails(format!("nil pointer evaluating interface {{}}.{name}: `{parent}` is not set"));
                }
                _ => return receiver.fails(format!("can't evaluate field {name} in type {}", receiver.type_name()?)),
            };
        }
        match arguments.is_empty() {
            true => Ok(receiver),
            false => receiver.type_name().and_then(|_| receiver.fails("can't give argument to non-function")),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Datum], span: Span) -> Result<Datum, Stop> {
        let (first, dot) = match (name, arguments) {
            ("include" | "tpl", [first, dot]) => (first, dot),
            ("include" | "tpl", _) => return Err(functions::miscounted(name, 2, arguments).at(span)),
            _ => {
                let invocation = Invocation { arguments, heap: self.heap, capabilities: &self.capabilities };
                return settled(functions::call(name, &invocation, span), span);
            }
        };
        let text = match first.text() {
            Ok(text) => text,
            // An unknown from outside the chart is taken to be no template itself.
            Err(Halt::Unknown) if name == "tpl" && first.rope().is_ok_and(|rope| !rope.sketch().contains("{{")) => {
                return settled(first.rope().map(|rope| Sort::Text(rope).into()), span);
            }
            Err(Halt::Unknown) => return Ok(self.unseen_template(dot).into()),
            Err(halt) => return Err(halt.at(span)),
        };
        self.heap.spend(text.len() / 16)?;
        match name {
            "include" => self.include(&text, dot, span).map(Datum::from),
            _ if text.contains("{{") => self.tpl(text, &first.outline(), dot, span),
            _ => Ok(first.clone()),
        }
    }

    /// The text is in no file, so its faults are put at the call, and what it writes comes from `source`.
    fn tpl(&mut self, text: String, source: &Value, dot: &Datum, span: Span) -> Result<Datum, Stop> {
        let parsed = match template::parse(&self.sources.computed(text.into()), functions::exists) {
            Ok(parsed) if parsed.definitions.is_empty() => parsed,
            Err(error) if !error.is_limit && !source.is_secret() => {
                return Err(Halt::Fails(format!("error calling tpl: {}", error.message), source.clone()).at(span));
            }
            _ => return Ok(self.unseen_template(dot).into()),
        };
        match self.run(&parsed.body, dot) {
            Ok(rope) => Ok(rope.replace(NO_VALUE, "").placed_at(source).into()),
            Err(Stop::Fault(mut fault)) => {
                fault.place_if_builtin(source.span().unwrap_or(span));
                Err(Stop::Fault(fault))
            }
            Err(stop) => Err(stop),
        }
    }
}

fn settled(attempt: Attempt, span: Span) -> Result<Datum, Stop> {
    match attempt {
        Err(Halt::Unknown) => Ok(Datum::unknown()),
        attempt => attempt.map_err(|halt| halt.at(span)),
    }
}
