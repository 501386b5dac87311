use terragrunt::{Giver, TerragruntFault};

use crate::prelude::*;

rule! {
    /// A unit reads an output that its dependency does not give.
    ///
    /// A key of `mock_outputs` hides this until the dependency has been applied. A mock counts as an output only where
    /// `apply` may use it and it is merged with the state. A dependency that is disabled, or whose outputs are skipped,
    /// has no outputs but its mocks.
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
    tests: [
        r#"
= live/app/terragrunt.hcl
  dependency "network" {
    config_path                             = "../network"
    mock_outputs                            = { zone = "mock" }
    mock_outputs_merge_strategy_with_state  = "shallow"
-   mock_outputs_allowed_terraform_commands = ["validate", "plan"]
+   mock_outputs_allowed_terraform_commands = ["validate", "plan", "apply"]
?   mock_outputs_allowed_terraform_commands = split(",", get_env("MOCKED"))
  }
  inputs = { zone = dependency.network.outputs.zone }
= live/network/terragrunt.hcl
  locals {}
= live/network/main.tf
  locals {}
"#,
        r#"
= live/app/terragrunt.hcl
  dependency "network" {
    config_path  = "../network"
    skip_outputs = true
-   mock_outputs = { region = "mock" }
+   mock_outputs = { region = "mock", zone = "mock" }
?   mock_outputs = jsondecode(get_env("MOCKS"))
  }
  inputs = { zone = dependency.network.outputs.zone }
= live/network/terragrunt.hcl
  locals {}
"#,
    ],
}

fn check(problem: &Problem, cx: &Context) -> Option<Finding> {
    let TerragruntFault::OutputUnknown { dependency, name, giver, meant, mock } = TerragruntFault::of(problem)? else {
        return None;
    };
    let (span, dependency, output) = (problem.span, Public(dependency), Public(name));
    let (finding, is_for_other_commands) = match giver {
        Giver::Module { folder, is_guessed, may_merge } => {
            let module = Public(cx.project.options.shown_path(folder));
            let message =
                message!("`dependency.{dependency}` has no output `{output}`: its module, {module}, declares none");
            let guess = is_guessed.then_some(Assumption::SameSource("the dependency's module is a guess"));
            (
                Finding::new(span, message).help("declare the output, or read one that exists").assuming(guess),
                *may_merge,
            )
        }
        Giver::Mocks { switch } => {
            let message = message!("`dependency.{dependency}` has no output `{output}`: it gives only mocks");
            let finding = Finding::new(span, message).related(*switch, "this keeps its state from being read");
            (finding.help("let it read the state, or give the output a mock that `apply` may use"), true)
        }
    };
    let label = match is_for_other_commands {
        true => "`mock_outputs_allowed_terraform_commands` keeps this mock from `apply`",
        false => "this mock hides it until the dependency is applied",
    };
    let finding = mock.iter().fold(finding, |finding, mock| finding.related(*mock, label));
    let own = syntax::Span { start: span.end.saturating_sub(name.len() as u32), ..span };
    Some(finding.meant(own, meant.clone().filter(|_| cx.text(own) == **name)))
}
