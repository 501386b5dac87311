use crate::prelude::*;

rule! {
    /// A key in the map of a template's variables is not a name.
    ///
    /// The keys are not paths into the YAML: each is a name that the template uses as `${name}`. Quoting the key does
    /// not help, and neither does leaving it unused.
    id: "template-variable-name-invalid",
    severity: Error,
    fails_at: Validate,
    real_errors: ["invalid template variable name"],
    check: Problem(check),
    example: r#"
  output "values" {
-   value = templatefile("values.yaml.tftpl", { "controller.replicas" = 2 })
+   value = templatefile("values.yaml.tftpl", { replicas = 2 })
?   value = templatefile("values.yaml.tftpl", { (var.unknown) = 2 })
  }
= values.yaml.tftpl
  controller:
    replicaCount: ${replicas}
"#,
    tests: [r#"
  output "values" {
    value = templatefile("values.yaml", { with-hyphen = 1, _leading = 2 })
  }
= values.yaml
  replicas: ${with-hyphen}
"#],
}

fn check(problem: &Problem, _: &Context) -> Option<Finding> {
    let Fault::TemplateVariableNameInvalid { name } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, format!("`{name}` cannot be the name of a template's variable"));
    Some(finding.help("choose a plain name, and write `${that_name}` in the template where the value belongs"))
}
