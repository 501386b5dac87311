//! What the names in a Terragrunt file mean.

use diagnostic::nearest;
use syntax::Span;
use syntax::hcl::{FreeVariable, Step};
use terraform::Problem;
use terraform::expression::{Outcome, Scope};
use value::Value;

use crate::file::{OpenFile, Stage};
use crate::{Lack, TerragruntFault};

const NAMESPACES: [&str; 5] = ["dependency", "feature", "include", "local", "values"];

impl Scope for OpenFile<'_> {
    fn resolve(&self, variable: FreeVariable) -> Outcome<(Value, usize)> {
        let member = variable.steps.first().and_then(Step::name);
        let lacking = |lack| undeclared(variable, 1, lack);
        match (&**variable.name, member) {
            ("local" | "include" | "dependency", _) if self.stage == Stage::Includes => {
                Err(lacking(Lack::TooEarly("`include` and `feature` blocks")))
            }
            ("dependency", _) if self.stage == Stage::Locals => Err(lacking(Lack::TooEarly("`locals`"))),
            ("local", Some(name)) => match self.locals.get(name) {
                Some(value) => Ok((value.clone(), 1)),
                None => Err(lacking(self.lack_of_local(name))),
            },
            ("local", None) => Ok((Value::object(self.locals.clone().into_iter().collect()), 0)),
            ("include", _) => self.include(variable, member),
            ("dependency", Some(name)) => self.dependency(variable, name),
            ("values", _) => match (self.values.as_ref(), member) {
                (Some(values), Some(name)) if values.as_entries().is_some_and(|all| !all.contains_key(name)) => {
                    Err(lacking(values.span().map_or(Lack::Unknown { meant: None }, Lack::NotGiven)))
                }
                (Some(values), _) => Ok((values.clone(), 0)),
                (None, _) => Err(lacking(Lack::Unknown { meant: None })),
            },
            // The command line may define more features.
            ("feature", Some(name)) if let Some(feature) = self.features.get(name) => Ok((feature.clone(), 1)),
            // Newer stacks may name their units.
            ("feature" | "dependency" | "unit" | "stack" | "each" | "count", _) => {
                Ok((Value::unseen("a name that preapply does not follow"), 0))
            }
            (name, _) => Err(undeclared(variable, 0, unknown(name, NAMESPACES))),
        }
    }

    fn call(&self, name: &str, arguments: &[Value], span: Span) -> Option<Outcome> {
        self.function(name, arguments, span)
    }
}

impl OpenFile<'_> {
    fn lack_of_local(&self, name: &str) -> Lack {
        let inherited = self.includes.iter().find_map(|include| {
            let (_, place) = include.locals.iter().find(|(own, _)| &**own == name)?;
            Some(Lack::NotInherited(include.name.clone(), *place))
        });
        inherited.unwrap_or_else(|| unknown(name, self.locals.keys().map(|name| &**name)))
    }

    fn include(&self, variable: FreeVariable, member: Option<&str>) -> Outcome<(Value, usize)> {
        let (include, taken) = match (&self.includes[..], member) {
            ([bare], _) if bare.name.is_empty() => (Some(bare), 0),
            (all, Some(name)) => (all.iter().rfind(|include| &*include.name == name), 1),
            (_, None) => return Ok((Value::unseen("the includes as a whole"), 0)),
        };
        let names = self.includes.iter().map(|include| &*include.name);
        let lack = match include.filter(|_| self.body.blocks("include").next().is_some()) {
            Some(include) if let Some(exposed) = &include.exposed => return Ok((exposed.clone(), taken)),
            Some(include) => Lack::NotExposed(include.span),
            None => unknown(member.unwrap_or_default(), names),
        };
        Err(undeclared(variable, taken, lack))
    }

    fn dependency(&self, variable: FreeVariable, name: &str) -> Outcome<(Value, usize)> {
        let Some(dependency) = self.dependencies.iter().find(|dependency| &*dependency.name == name) else {
            if self.stage < Stage::Rest {
                return Ok((Value::unseen("a dependency that another file may declare"), 1));
            }
            return Err(undeclared(variable, 1, unknown(name, self.dependencies.iter().map(|each| &*each.name))));
        };
        let step = |index: usize| variable.steps.get(index).and_then(Step::name);
        match (step(1), step(2)) {
            (Some("outputs"), Some(output)) => {
                // Until then, an included file may add mocks or replace the block.
                let declared = dependency.state().and_then(self.reader.outputs_of);
                if declared.is_some() || self.stage == Stage::Rest {
                    dependency.check_output(output, declared.as_deref(), variable.steps[2].span)?;
                }
            }
            (Some(other), _) if !matches!(other, "outputs" | "inputs") && !dependency.is_expanded => {
                let meant = nearest(other, ["outputs"]).map_or(format!("outputs.{other}"), String::from);
                return Err(undeclared(variable, 2, Lack::Unknown { meant: Some(meant) }));
            }
            _ => {}
        }
        Ok((dependency.to_value(), 1))
    }
}

pub fn unknown<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Lack {
    Lack::Unknown { meant: nearest(name, candidates).map(String::from) }
}

/// The fault of the name and its first `steps`.
fn undeclared(variable: FreeVariable, steps: usize, lack: Lack) -> Box<Problem> {
    let steps = variable.steps.iter().take(steps).map_while(|step| Some((step.name()?, step.span)));
    let own = Span { end: variable.span.start + variable.name.len() as u32, ..variable.span };
    let (written, span) = steps.fold((variable.name.to_string(), own), |(written, span), (name, last)| {
        (format!("{written}.{name}"), span.to(last))
    });
    TerragruntFault::Undeclared { written, lack }.at(span)
}
