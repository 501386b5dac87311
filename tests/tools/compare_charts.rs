//! Holds our rendering of charts against that of the `helm` on the PATH, wherever we claim to know.
//!
//!     cargo run --example compare-charts -- CHART...
//!     cargo run --example compare-charts -- --record
//!
//! Each chart is rendered with its defaults and with each file in its `ci/`, and then again with some values unknown.
//! `--record` writes what Helm makes of each line of tests/charts/snippets.txt.

#[path = "../support/disk.rs"]
mod disk;
#[path = "../charts/release.rs"]
mod release;
#[path = "../charts/snippets.rs"]
mod snippets;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use model::{ChartPart, Deployment};
use syntax::Sources;
use value::Value;
use value::yaml::{self, Dialect};

type Outcome<T> = Result<T, Box<dyn Error>>;

const MOST_VALUES_FILES: usize = 6;
/// One value in so many is made unknown.
const UNKNOWN_ONE_IN: u8 = 12;

#[derive(Default, Debug)]
struct Tally {
    renderings: usize,
    refused_by_both: usize,
    refused_by_helm_alone: usize,
    objects: usize,
    scalars: usize,
    scalars_known: usize,
    disagreements: usize,
}

fn main() -> Outcome<ExitCode> {
    let (charts, mut tally) = (Vec::from_iter(std::env::args().skip(1)), Tally::default());
    if charts == ["--record"] {
        return record().map(|_| ExitCode::SUCCESS);
    }
    for chart in &charts {
        let sources = Sources::new(disk::Disk::new(chart)?);
        let listing = sources.list("ci").unwrap_or_default();
        let files = listing.iter().filter(|entry| entry.name.ends_with(".yaml")).take(MOST_VALUES_FILES);
        for file in [None].into_iter().chain(files.map(|entry| Some(format!("ci/{}", entry.name)))) {
            compare(chart, file.as_deref(), &sources, &mut tally)?;
        }
    }
    println!("{} charts: {tally:#?}", charts.len());
    Ok(u8::from(tally.disagreements > 0).into())
}

fn compare(chart: &str, file: Option<&str>, sources: &Sources, tally: &mut Tally) -> Outcome<()> {
    let read = |path| {
        let documents = sources.read(path).ok().and_then(|file| sources.yaml(&file).ok()).unwrap_or_default();
        documents.first().map_or_else(Value::null, |first| yaml::to_value(first, Dialect::Helm))
    };
    let (real, given) = (helm(Path::new(chart), file)?, file.map_or_else(Value::null, read));
    let unknowns = with_unknowns(&read("values.yaml"), &mut fastrand::Rng::with_seed(tally.renderings as u64));
    let ours = release::install(".", std::slice::from_ref(&given), sources);
    let mut said = disagreements(&ours, &real);
    let blurred = disagreements(&release::install(".", &[given, unknowns], sources), &real);
    said.extend(blurred.into_iter().map(|words| format!("with unknowns, {words}")));
    said.iter().for_each(|words| println!("{chart} {}: {words}", file.unwrap_or_default()));
    tally.disagreements += said.len();
    tally.renderings += 1;
    match real {
        Ok(objects) => {
            tally.objects += objects.len();
            tally.scalars += objects.iter().map(known_scalars).sum::<usize>();
            let certain =
                ours.objects.iter().filter(|it| it.site.is_certain && it.chart_part != Some(ChartPart::CrdsFolder));
            tally.scalars_known += certain.map(|object| known_scalars(&object.body.value)).sum::<usize>();
        }
        Err(_) if is_refused(&ours) => tally.refused_by_both += 1,
        Err(words) => {
            println!("{chart} {}: only Helm refuses: {}", file.unwrap_or_default(), words.trim());
            tally.refused_by_helm_alone += 1;
        }
    }
    Ok(())
}

fn is_refused(ours: &Deployment) -> bool {
    ours.releases.iter().flat_map(|release| &release.rendered).any(|rendered| !rendered.faults.is_empty())
}

fn disagreements(ours: &Deployment, real: &Result<Vec<Value>, String>) -> Vec<String> {
    let Ok(real) = real else { return Vec::new() };
    if is_refused(ours) {
        return vec!["we refuse what Helm renders".into()];
    }
    let rendered = || ours.objects.iter().filter(|object| object.chart_part != Some(ChartPart::CrdsFolder));
    let mut said = Vec::new();
    for object in rendered().filter(|object| object.site.is_certain) {
        let differences = real.iter().map(|other| release::disagreement(&object.body.value, other));
        if let Some(differences) = differences.collect::<Option<Vec<_>>>() {
            let nearest = differences.iter().find(|words| !words.starts_with(".kind") && words.starts_with(".spec"));
            let nearest = nearest.or(differences.iter().max_by_key(|words| words.len()));
            said.push(format!("{} {}: {}", object.kind, object.name, nearest.map_or("Helm has none", |words| words)));
        }
    }
    let is_whole = ours.releases.iter().flat_map(|release| &release.rendered).all(|it| !it.has_unseen_objects)
        && rendered().all(|object| object.site.is_certain && object.kind.text().is_some());
    if is_whole && rendered().count() != real.len() {
        said.push(format!("we have {} objects, and Helm has {}", rendered().count(), real.len()));
    }
    said
}

/// A layer that makes some of `defaults` unknown, and leaves the rest alone.
fn with_unknowns(defaults: &Value, random: &mut fastrand::Rng) -> Value {
    let entries = defaults.as_entries().into_iter().flatten().filter_map(|(key, member)| {
        let layer =
            if random.u8(..UNKNOWN_ONE_IN) == 0 { Value::unseen("a test") } else { with_unknowns(member, random) };
        layer.unknown_within().map(|_| (key.clone(), layer))
    });
    Value::object(entries.collect())
}

fn known_scalars(value: &Value) -> usize {
    match (value.known_entries(), value.as_items()) {
        (Some(entries), _) => entries.values().map(known_scalars).sum(),
        (_, Some(items)) => items.iter().map(known_scalars).sum(),
        _ => usize::from(!value.is_unknown()),
    }
}

/// The objects that Helm installs, or its error.
fn helm(chart: &Path, values: Option<&str>) -> Outcome<Result<Vec<Value>, String>> {
    let mut command = Command::new("helm");
    command.args(["template", "web", ".", "--namespace=shop", "--kube-version=1.34.0", "--skip-schema-validation"]);
    // Without a cluster, Helm knows no kinds.
    let kinds = ["apps/v1/Deployment", "autoscaling/v2/HorizontalPodAutoscaler", "batch/v1/CronJob"];
    let more = ["networking.k8s.io/v1/Ingress", "networking.k8s.io/v1/IngressClass", "policy/v1/PodDisruptionBudget"];
    command.args(
        kinds.iter().chain(&more).chain(&["apiregistration.k8s.io/v1"]).map(|api| format!("--api-versions={api}")),
    );
    let output = command.args(values.map(|file| format!("--values={file}"))).current_dir(chart).output()?;
    if !output.status.success() {
        return Ok(Err(String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or_default().into()));
    }
    let documents = yaml::decode(&String::from_utf8(output.stdout)?.into(), Dialect::Helm).map_err(|it| it.message)?;
    let member = |value: &Value, key| value.as_entries()?.get(key).cloned();
    let hook =
        |object: &Value| member(&member(&member(object, "metadata")?, "annotations")?, "helm.sh/hook")?.to_text();
    let objects = documents.into_iter().flat_map(|document| match member(&document, "items") {
        Some(items) => items.as_items().unwrap_or_default().to_vec(),
        None => vec![document],
    });
    Ok(Ok(objects.filter(|it| !it.is_null() && hook(it).is_none_or(|events| events.contains("-install"))).collect()))
}

fn record() -> Outcome<()> {
    let (folder, mut recorded) = (std::env::temp_dir().join("preapply-snippet"), String::new());
    fs::create_dir_all(folder.join("templates"))?;
    for snippet in snippets::all() {
        snippets::chart(snippet).iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        let answer = helm(&folder, None)?.ok().and_then(|objects| snippets::answer(objects.first()?).to_text());
        recorded += &format!("{}\n", serde_json::json!([snippet, answer]));
    }
    Ok(fs::write("tests/charts/recorded.jsonl", recorded)?)
}
