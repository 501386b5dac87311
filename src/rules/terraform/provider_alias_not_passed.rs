use terraform::module::{Module, ModuleCall, configures_provider};

use crate::prelude::*;

rule! {
    /// A module lists a provider under `configuration_aliases`, and its call does not pass it.
    ///
    /// Only a default configuration is inherited. One with an alias must be named in the call's `providers`.
    id: "provider-alias-not-passed",
    severity: Error,
    fails_at: Validate,
    real_errors: ["Missing required provider configuration"],
    check: Call(check),
    example: r#"
  provider "google" {
    alias   = "dns"
    project = "shared-dns"
  }

  module "zone" {
    source    = "./modules/zone"
+   providers = { google.dns = google.dns }
  }
= modules/zone/main.tf
  terraform {
    required_providers {
      google = {
        source                = "hashicorp/google"
        configuration_aliases = [google, google.dns]
      }
    }
  }
"#,
    tests: [r#"
  module "zone" {
    source = "./modules/zone"
  }
= modules/zone/main.tf
  terraform {
    required_providers {
      google = { configuration_aliases = [google.dns] }
    }
  }
  provider "google" {
    alias   = "dns"
    project = "shared-dns"
  }
"#],
}

fn check(call: &ModuleCall, callee: &Module, cx: &mut Context) {
    let is_served = |key: &str| {
        call.passed_provider(key).is_some() || callee.providers.get(key).is_some_and(|block| configures_provider(block))
    };
    let aliases = callee.configuration_aliases().filter(|(key, _)| key.contains('.') && !is_served(key));
    for (key, span) in aliases {
        cx.report(
            Finding::new(
                call.block.header(),
                format!("module `{}` needs the provider configuration `{key}`", call.name),
            )
            .related(span, "it is asked for here")
            .help(format!("pass it: `providers = {{ {key} = … }}`")),
        );
    }
}
