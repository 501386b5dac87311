use std::rc::Rc;

use syntax::hcl::FreeVariable;
use syntax::{Span, Text, path};
use value::{Cause, Subject, SubjectKind, Type, Unknown, Value};

use super::expansion::Repetition;
use super::{At, Frame, Pass, Planner};
use crate::expression::{Outcome, Scope};
use crate::inputs::Inputs;
use crate::module::{Reference, Symbol, Target};

/// The names within one instance of a module. One that is not declared is unknown here, and a rule's business.
pub struct FrameScope<'a> {
    pub planner: &'a Planner<'a>,
    pub at: &'a At,
}

impl Scope for FrameScope<'_> {
    fn resolve(&self, variable: FreeVariable) -> Outcome<(Value, usize)> {
        let reference = Reference::new(variable);
        let taken = variable.steps.len() - reference.rest.len();
        let value = |symbol| {
            let declared = self.planner.value_of(self.at.frame, symbol);
            declared.or_else(|| self.planner.left_out(self.at.frame, symbol, reference.span))
        };
        let value = match reference.target {
            Target::Variable(name) => value(Symbol::Variable(name)),
            Target::Local(name) => value(Symbol::Local(name)),
            Target::Resource(ref address) => {
                // Without its instance key the reference is a fault of its own.
                let lacks_key = self.planner.module(self.at.frame).lacks_instance_key(&reference).is_some();
                value(Symbol::Resource(address)).filter(|_| !lacks_key)
            }
            Target::Call(name) => match self.planner.output_of_call(self.at.frame, name, &reference)? {
                Some((output, steps)) => return Ok((output, taken + steps)),
                None => value(Symbol::CallEnd(name)),
            },
            Target::Builtin(object, name) => self.builtin(object, name, reference.span),
            Target::SelfObject | Target::Incomplete(_) => None,
        };
        Ok((value.unwrap_or_else(|| Value::unseen("a name without a value")), taken))
    }
}

impl FrameScope<'_> {
    fn builtin(&self, object: &str, name: &str, span: Span) -> Option<Value> {
        let unknown_text = |why| Some(Unknown::new(Type::String, Cause::Unseen(why)).never_null().into());
        let root = self.planner.root;
        match (object, name, &self.at.repetition) {
            ("count", "index", Repetition::Count(value))
            | ("each", "key", Repetition::Each(value, _) | Repetition::Unnamed(value, _))
            | ("each", "value", Repetition::Each(_, value) | Repetition::Unnamed(_, value)) => Some(value.clone()),
            ("path", "module", _) => {
                Some(path::relative(&root.module().folder, &self.planner.module(self.at.frame).folder).into())
            }
            ("path", "root", _) if !root.is_partial => Some(".".into()),
            ("path", ..) => unknown_text("the working folder"),
            ("terraform" | "tofu", "workspace", _) => match self.planner.pass {
                Pass::Plan(Inputs { workspace: Some(name), .. }) => Some(name.clone().into()),
                _ => Some(self.planner.environment.workspaces.unknown(span)),
            },
            _ => None,
        }
    }
}

impl Planner<'_> {
    pub(super) fn value_of(&self, frame: usize, symbol: Symbol<&str>) -> Option<Value> {
        self.frames[frame].values[self.module(frame).symbols().index(symbol)?].clone()
    }

    /// A variable or resource that a fragment does not declare. It is unknown, yet the same wherever it is named.
    fn left_out(&self, frame: usize, symbol: Symbol<&str>, span: Span) -> Option<Value> {
        let module = Some(self.module(frame)).filter(|module| module.is_incomplete)?;
        let (kind, type_name) = match symbol {
            _ if module.symbols().index(symbol).is_some() => return None,
            Symbol::Variable(name) | Symbol::Local(name) => (SubjectKind::Variable, name),
            Symbol::Resource(address) => {
                let kind = if address.starts_with("data.") { SubjectKind::DataSource } else { SubjectKind::Resource };
                (kind, address.rsplit('.').nth(1)?)
            }
            _ => return None,
        };
        let Frame { prefix, left_out, .. } = &self.frames[frame];
        let symbol = symbol.map(|name| Text::from(*name));
        let address = format!("{prefix}{}", symbol.address()).into();
        let subject = Rc::new(Subject { kind, type_name: type_name.into(), address });
        let subject = left_out.borrow_mut().entry(symbol).or_insert(subject).clone();
        Some(Value::unseen("a name that this fragment does not declare").standing_for(subject, span))
    }
}
