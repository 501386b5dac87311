//! Where a GitHub Actions workflow runs a root.

use syntax::{Sources, Span, path};
use value::Value;
use value::yaml::{self, Dialect};

use super::layout::workflows_in;

const HOSTED_RUNNERS: [&str; 3] = ["ubuntu-", "windows-", "macos-"];
/// Words that tell of a way into a private network, or of a run that happens elsewhere.
const WAYS_IN: [&str; 14] = [
    "vpn",
    "tailscale",
    "wireguard",
    "twingate",
    "zerotier",
    "netbird",
    "warp",
    "tunnel",
    "proxy",
    "ssh",
    "bastion",
    "start-session",
    "tf_api_token",
    "cli_config_credentials",
];

/// The `runs-on` of a job that applies the root, provided that all such jobs run outside any private network.
pub fn hosted_runner(sources: &Sources, root: &str) -> Option<Span> {
    let mut hosted = None;
    let paths = path::ancestors(root).flat_map(|folder| workflows_in(sources, folder));
    for file in paths.filter_map(|path| sources.read(&path).ok()).filter(|file| is_for(root, &file.text)) {
        let documents = sources.yaml(&file).unwrap_or_default();
        let workflow = documents.first().map(|document| yaml::to_value(document, Dialect::Helm));
        let jobs = workflow.as_ref().and_then(|workflow| member(workflow, "jobs")?.as_entries());
        for job in jobs.into_iter().flat_map(|jobs| jobs.values()).filter(|job| applies(job)) {
            let labels = member(job, "runs-on")?;
            let label = if let Some([only]) = labels.as_items() { only } else { labels };
            let is_hosted =
                HOSTED_RUNNERS.iter().any(|start| label.as_str().is_some_and(|name| name.starts_with(start)));
            let text = file.text.to_lowercase();
            if !is_hosted || WAYS_IN.iter().any(|word| text.contains(word)) {
                return None;
            }
            hosted = hosted.or(label.span());
        }
    }
    hosted
}

fn is_for(root: &str, workflow: &str) -> bool {
    let names_a_folder = ["working-directory", "-chdir", "cd "].iter().any(|word| workflow.contains(word));
    root == "." || !names_a_folder || workflow.contains(path::file_name(root))
}

fn applies(job: &Value) -> bool {
    let is_command = |line: &str| {
        let mut words = line.split_whitespace().skip_while(|word| !["terraform", "tofu", "terragrunt"].contains(word));
        words.any(|word| word == "apply" || word == "plan")
    };
    let steps = member(job, "steps").and_then(Value::as_items).unwrap_or_default();
    steps.iter().any(|step| {
        let text = |key| member(step, key).and_then(Value::as_str).unwrap_or_default();
        text("run").lines().any(is_command)
            || ["terraform-apply", "tofu-apply"].iter().any(|it| text("uses").contains(it))
    })
}

fn member<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    value.as_entries()?.get(key)
}
