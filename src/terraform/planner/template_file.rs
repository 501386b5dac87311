//! The template provider's `template_file` data source, which came before `templatefile`.

use value::{Entries, Type, Value, convert};

use super::{At, Planner};
use crate::Fault;
use crate::module::Resource;

impl Planner<'_> {
    /// The attribute `rendered`, if this is that data source and we can render it.
    pub(super) fn rendered(&self, at: &At, resource: &Resource, config: &Value) -> Option<Value> {
        let config = config.as_entries().filter(|_| &*resource.type_name == "template_file")?;
        let (text, span) = config.get("template").zip(resource.block.body.expr("template").map(|expr| expr.span))?;
        let variables = match config.get("vars").filter(|variables| !variables.is_null()) {
            Some(variables) => convert(variables, &Type::Map(Type::String.into())).ok()?,
            None => Value::object(Entries::new()),
        };
        match self.with_evaluator(at, |evaluator| evaluator.provider_template(text, &variables, span)) {
            // The provider drops Terraform's mark, but the text is no less a secret.
            Ok(rendered) => {
                let mut rendered = rendered.secret_if(text.is_sensitive || variables.has_sensitive());
                rendered.is_sensitive = false;
                Some(rendered)
            }
            Err(problem) => {
                // It has functions of its own, so no other failure is a proof.
                if matches!(
                    problem.fault,
                    Fault::TemplateSyntax { .. } | Fault::TemplateVariableMissing { .. } | Fault::Limit(_)
                ) {
                    self.report(at, problem);
                }
                None
            }
        }
    }
}
