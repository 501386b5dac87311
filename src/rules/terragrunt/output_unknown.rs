use terragrunt::TerragruntFault;

use crate::prelude::*;

rule! {
    /// A unit reads an output that its dependency's module does not declare.
    ///
    /// A key of `mock_outputs` hides this until the dependency has been applied. A mock counts as an output only where
    /// it is merged with the state, or where the dependency is disabled or its outputs are skipped.
    id: "terragrunt-output-unknown",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "This object does not have an attribute named",
    ],
    check: Problem(check),
    example: r#"
= live/app/terragrunt.hcl
  dependency "network" {
    config_path  = "../network"
    mock_outputs = { subnets = ["subnet-mock"], subnet_ids = ["subnet-mock"] }
  }

  inputs = {
-   subnets = dependency.network.outputs.subnets
+   subnets = dependency.network.outputs.subnet_ids
?   subnets = dependency.network.outputs[get_env("OUTPUT")]
  }
= live/network/terragrunt.hcl
  locals {}
= live/network/main.tf
  output "subnet_ids" {
    value = ["subnet-0a1b2c3d"]
  }
"#,
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::OutputUnknown { dependency, name, module, meant, mock, is_certain } =
        TerragruntFault::of(problem)?
    else {
        return None;
    };
    let (module, span) = (Public(cx.project.options.shown_path(module)), problem.span);
    let message = message!(
        "`dependency.{}` has no output `{}`: its module, {module}, declares none",
        Public(dependency),
        Public(name)
    );
    let finding = Finding::new(span, message).help("declare the output, or read one that exists");
    let finding = mock
        .iter()
        .fold(finding, |finding, mock| finding.related(*mock, "this mock hides it until the dependency is applied"));
    let own = syntax::Span { start: span.end.saturating_sub(name.len() as u32), ..span };
    let finding = finding.meant(own, meant.clone().filter(|_| cx.text(own) == **name));
    Some(finding.assuming((!is_certain).then_some(Assumption::SameSource("the dependency's module is a guess"))))
}
