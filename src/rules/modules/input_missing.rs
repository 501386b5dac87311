use terraform::registry;

use crate::prelude::*;

rule! {
    /// A call of a registry module leaves out an input that has no default.
    id: "registry-input-missing",
    severity: Error,
    fails_at: Validate,
    real_errors: ["The argument … is required, but no definition was found"],
    check: Project(check),
    example: r#"
  module "orders" {
    source     = "terraform-aws-modules/rds/aws"
    version    = "7.2.0"
+   identifier = "orders"
?   identifier = var.unknown
    engine     = "postgres"
    family     = "postgres17"
  }
"#,
    tests: [r#"
  module "aks" {
    source              = "Azure/aks/azurerm"
-   version             = "10.1.0"
+   version             = "9.4.1"
    resource_group_name = "platform"
    prefix              = "orders"
  }
"#],
}

fn check(project: &Project, cx: &mut Context) {
    for (call, module) in registry::unseen_calls(project.terraform) {
        let (required, is_certain) = module.interface.required();
        let strays =
            || call.inputs().map(|input| &*input.name.text).filter(|given| required.iter().all(|it| &**it != *given));
        // Where we know every input, a misspelt one is reported as such.
        let is_misspelt = |name: &str| {
            nearest(name, strays()).is_some_and(|near| module.interface.lacks(registry::Member::Input, near).is_some())
        };
        let missing = required.iter().filter(|name| !call.arguments.contains_key(*name) && !is_misspelt(name));
        let names: Vec<_> = missing.map(|name| message!("`{}`", Public(name))).collect();
        if !names.is_empty() {
            let message = message!("module `{}` needs {}", Public(&call.name), Message::joined(names, ", "));
            cx.report(
                Finding::new(call.block.header(), message).warning_unless(is_certain).assuming([Assumption::AsWritten]),
            );
        }
    }
}
