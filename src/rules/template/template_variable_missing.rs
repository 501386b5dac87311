use syntax::Span;

use crate::prelude::*;

rule! {
    /// A template uses a name that its call does not pass.
    ///
    /// A template sees only the map that it is given, never `var.` or `local.`. Terraform looks for every name before
    /// it renders, so comments, branches that are not taken and `try()` excuse nothing. Write `$${NAME}` for a
    /// placeholder that a shell or Grafana is to fill. The `template_file` data source is checked too, in the branches
    /// that it takes.
    id: "template-variable-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: ["vars map does not contain key", "Unknown variable; There is no variable named"],
    check: Problem(check),
    example: r#"
  output "values" {
-   value = templatefile("values.yaml.tftpl", { host = "example.org" })
+   value = templatefile("values.yaml.tftpl", { hostname = "example.org" })
?   value = templatefile("values.yaml.tftpl", var.unknown)
  }
= values.yaml.tftpl
  hostname: ${hostname}
"#,
    tests: [
        r#"
  data "template_file" "start" {
    template = file("start.sh")
-   vars     = { prot = 80 }
+   vars     = { port = 80 }
?   vars     = var.unknown
  }
= start.sh
  serve ${port} %{ if false }${unused}%{ endif } ${list("a")[0]}
"#,
        r#"
  output "values" {
    value = templatefile("values.yaml", {})
  }
= values.yaml
- # password: ${LOKI_PASSWORD}
+ # password: $${LOKI_PASSWORD}
"#,
        r#"
  output "values" {
    value = templatefile("values.yaml", { replicas = 2 })
  }
= values.yaml
- replicas: ${replica}
+ replicas: ${replicas}
"#,
        r#"
  output "values" {
    value = templatefile("values.yaml", { zones = ["a"], unused = 1 })
  }
= values.yaml
  %{ for zone in zones }- ${zone} $HOME $(date)%{ endfor }
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let Fault::TemplateVariableMissing { name, variables, call } = &problem.fault else { return None };
    let finding = Finding::new(problem.span, format!("the template uses `{name}`, which is not among its variables"))
        .related(*call, format!("it is given {variables}"));
    let name_span = Span { end: problem.span.start + name.len() as u32, ..problem.span };
    let opening = Span { start: problem.span.start.saturating_sub(2), ..problem.span.before() };
    Some(if let Some(meant) = nearest(name, variables.as_entries()?.keys().map(|key| &**key)) {
        finding.meant(name_span, Some(meant.into()))
    } else if matches!(&**name, "var" | "local" | "module" | "data" | "each" | "count" | "path" | "terraform") {
        finding.help(format!("a template cannot see `{name}`: pass the value in the map, under a plain name"))
    } else if !name.contains(char::is_lowercase) && cx.text(opening) == "${" {
        let help = format!("if another program is to fill it, write `$${{{name}}}`; otherwise pass it in the map");
        finding.help(help).fix(Fix::guess([Edit::replace(opening, "$${")]))
    } else {
        finding.help(format!("add `{name} = …` to the map"))
    })
}
