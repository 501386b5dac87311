//! The evaluator and the functions, against the real Terraform and against themselves.

mod differential;
mod generate;
mod limits;
mod properties;
mod unknowns;

use std::collections::HashMap;

use syntax::hcl::{self, Expr, FreeVariable, StepKind};
use syntax::{MemoryFileSystem, Sources};
use terraform::Fault;
use terraform::expression::{Environment, Evaluator, NoScope, Outcome, Scope, variable_type};
use terraform::functions::{self, Files};
use value::{Cause, Value};

/// The generator's files, and its variables as unknowns.
struct Project {
    sources: Sources,
    variables: HashMap<&'static str, Value>,
}

impl Project {
    fn new(cause: Cause) -> Self {
        let sources = Sources::new(MemoryFileSystem::from_iter(generate::FILES));
        let mut project = Self { sources, variables: HashMap::new() };
        for (name, ty) in generate::VARIABLES {
            let environment = Environment::new(project.files());
            let ty = variable_type(&project.parse(ty).unwrap(), &mut Evaluator::new(&environment, &NoScope)).unwrap();
            drop(environment);
            project.variables.insert(name, Value::unknown(ty, cause));
        }
        project
    }

    fn files(&self) -> Files<'_> {
        Files::new(&self.sources, ".")
    }

    fn parse(&self, text: &str) -> Outcome<Expr> {
        let file = self.sources.add("expression", text);
        hcl::parse_expression(&file).map_err(|error| Fault::Syntax(error).at(file.span()))
    }

    fn evaluate(&self, text: &str) -> Outcome {
        Evaluator::new(&Environment::new(self.files()), self).evaluate_alone(&self.parse(text)?)
    }

    /// `None` if the value holds an unknown.
    fn json(&self, value: &Value) -> Option<String> {
        let span = self.sources.add("encoding", "").span();
        let encoded = functions::call("jsonencode", vec![value.clone()], span, &self.files()).unwrap();
        encoded.as_str().map(String::from)
    }
}

impl Scope for Project {
    fn resolve(&self, FreeVariable { name, steps, span }: FreeVariable) -> Outcome<(Value, usize)> {
        let value = match steps.first().map(|step| &step.kind) {
            Some(StepKind::Attribute(variable)) if &**name == "var" => self.variables.get(&**variable),
            _ => None,
        };
        Ok((value.ok_or_else(|| Fault::invalid(format!("`{name}` is not declared"), "").at(span))?.clone(), 1))
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
