//! `templatefile`, `templatestring` and the template provider.

use syntax::hcl::{Expr, FreeVariable, is_identifier};
use syntax::{Span, SyntaxError};
use value::{Data, Entries, Key, Type, Value, convert};

use super::{Evaluator, Outcome, Scope, untyped_unless};
use crate::{Fault, Problem};

/// When a template's names are checked.
#[derive(PartialEq)]
enum Names {
    /// Before it is rendered, in branches that are not taken too.
    UpFront,
    OnUse,
}

impl Evaluator<'_> {
    pub fn template_file(&mut self, path: &Value, variables: &Value, path_span: Span, span: Span) -> Outcome {
        let files = &self.environment.files;
        let Some(file) = files.read_text("templatefile", path, path_span)? else {
            return Ok(Value::unseen("a template that we cannot read").written_at(span));
        };
        let template = files.sources.template(&file).map_err(|error| syntax_problem(error, span))?;
        Ok(self.fill(&template, variables, Names::UpFront, span)?.sensitive_if(path.is_sensitive))
    }

    pub(super) fn template_string(&mut self, text: &Value, variables: &Value, span: Span) -> Outcome {
        self.fill_text(text, variables, Names::UpFront, span)
    }

    pub fn provider_template(&mut self, text: &Value, variables: &Value, span: Span) -> Outcome {
        self.fill_text(text, variables, Names::OnUse, span)
    }

    fn fill_text(&mut self, text: &Value, variables: &Value, names: Names, span: Span) -> Outcome {
        if text.as_str().is_none() {
            return Ok(Value::unseen("an unknown template").written_at(span));
        }
        let files = &self.environment.files;
        let template = files.sources.template(&files.holding(text)).map_err(|error| syntax_problem(error, span));
        let filled =
            template.and_then(|template| self.fill(&template, variables, names, span)).map_err(|mut problem| {
                problem.span = if problem.span.is_builtin() { span } else { problem.span };
                problem
            });
        // Unlike a file, a lone `${x}` is made a string.
        let filled = untyped_unless(filled?, Type::is_primitive);
        let string = convert(&filled, &Type::String).ok().filter(|string| !string.is_null());
        Ok(string
            .ok_or_else(|| Fault::TemplateValueNotString { value: filled }.at(span))?
            .sensitive_if(text.is_sensitive))
    }

    fn fill(&mut self, template: &Expr, variables: &Value, names: Names, call: Span) -> Outcome {
        let entries = match &variables.data {
            Data::Mapping(mapping) => &mapping.entries,
            Data::Unknown(unknown) => return Ok(Value::unknown(Type::Any, unknown.cause).written_at(call)),
            _ => {
                return Err(Fault::WrongType {
                    value: variables.clone(),
                    role: "a template's variables",
                    wanted: "a map",
                }
                .at(call));
            }
        };
        let scope = TemplateScope { entries, variables, call };
        if names == Names::UpFront {
            scope.check_names(template)?;
        }
        let mut inner = Evaluator::new(self.environment, &scope);
        let filled = inner.evaluate(template)?;
        self.doubts += inner.doubts;
        Ok(filled.passed_at(call).sensitive_if(variables.is_sensitive))
    }
}

struct TemplateScope<'a> {
    entries: &'a Entries,
    variables: &'a Value,
    call: Span,
}

impl TemplateScope<'_> {
    fn check_names(&self, template: &Expr) -> Outcome<()> {
        if let Some((name, value)) = self.entries.iter().find(|(name, _)| !is_identifier(name)) {
            let fault = Fault::TemplateVariableNameInvalid { name: name.clone() };
            return Err(fault.at(value.key_and_value_spans().map_or(self.call, |(key, _)| key)));
        }
        let mut missing = None;
        template.free_variables(&mut |variable| {
            if missing.is_none() && !self.entries.contains_key(variable.name) {
                missing = self.resolve(variable).err();
            }
        });
        missing.map_or(Ok(()), Err)
    }
}

impl Scope for TemplateScope<'_> {
    fn resolve(&self, FreeVariable { name, span, .. }: FreeVariable) -> Outcome<(Value, usize)> {
        let missing = || Fault::TemplateVariableMissing {
            name: name.clone(),
            variables: self.variables.clone(),
            call: self.call,
        };
        let value = self.entries.get(name).ok_or_else(|| missing().at(span))?;
        Ok((value.clone().member_of(self.variables, Key::Name(name.clone()), span), 0))
    }
}

fn syntax_problem(error: SyntaxError, call: Span) -> Box<Problem> {
    let span = error.span;
    if error.is_limit { Fault::Limit(error.message) } else { Fault::TemplateSyntax { error, call } }.at(span)
}
