use knowledge::{Breach, Demand, Reading, Violation, validate};
use terraform::Instance;
use terraform::module::Mode;

use crate::prelude::*;

rule! {
    /// A value passes the provider, and breaks a limit that the cloud publishes for the request.
    ///
    /// The lengths, patterns, ranges and choices come from the API models of AWS and Google Cloud, and are paired with
    /// the provider's arguments by name. A model may be stricter than its service, so this is a warning.
    id: "api-limit",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["failed to satisfy constraint: Member must"],
    check: Project(check),
    example: r#"
  resource "aws_location_map" "shops" {
-   map_name = "shops of europe"
+   map_name = "shops-of-europe"
?   map_name = var.unknown
    configuration { style = "VectorHereExplore" }
  }
"#,
    tests: [r#"
  resource "google_compute_instance" "web" {
    name         = "web"
    machine_type = "e2-small"
    zone         = "europe-west1-b"
    boot_disk { source = "web" }
    network_interface {
      network = "default"
      access_config {
-       network_tier = "PREMUIM"
+       network_tier = "PREMIUM"
      }
    }
  }
"#],
}

const CLOUDS: [&str; 2] = ["aws", "google"];
/// A longer list of choices is a catalogue, which grows.
const MOST_CLOSED_CHOICES: usize = 8;

fn check(project: &Project, cx: &mut Context) {
    let plans = project.terraform.root.iter().flat_map(|root| &root.plans);
    let reading = Reading { only_checks: true, ..Reading::terraform() };
    for instance in plans.flat_map(|plan| &plan.instances).filter(|it| it.resource.mode == Mode::Managed) {
        let cloud = CLOUDS.into_iter().find(|cloud| instance.type_name().split('_').next() == Some(cloud));
        let pack = cloud.and_then(|cloud| knowledge::shipped(&format!("apis/{cloud}")));
        if let Some(shape) = pack.and_then(|pack| pack.shape(instance.type_name())) {
            validate(&instance.config.value, &shape, &reading).iter().for_each(|it| cx.report(describe(it, instance)));
        }
    }
}

fn describe(violation: &Violation, instance: &Instance) -> Option<Finding> {
    let Violation { breach: Breach::Check(check), value, .. } = violation else { return None };
    // A provider does not send these.
    if value.to_text().is_some_and(|text| ["", "0"].contains(&&*text)) {
        return None;
    }
    let (path, words) = (Public(violation.path_text()), Public(check.words()));
    let message = message!("the API wants `{path}` to {words}, and it is {value}");
    let finding = instance.site.finding_at(violation.span?, message).trail(value);
    let Demand::EnumAnyCase(choices) = &check.demand else { return Some(finding) };
    let text = value.to_text()?;
    let without_digits = |text: &str| text.to_lowercase().replace(|letter: char| letter.is_ascii_digit(), "");
    if choices.iter().any(|choice| without_digits(choice) == without_digits(&text)) {
        return None;
    }
    let slip = nearest(&text, choices.iter().map(|choice| &**choice)).filter(|_| !text.contains(char::is_numeric));
    let help = slip.filter(|_| !value.is_secret()).map(|choice| message!("did you mean \"{}\"?", Public(choice)));
    (slip.is_some() || choices.len() <= MOST_CLOSED_CHOICES).then(|| finding.maybe_help(help))
}
