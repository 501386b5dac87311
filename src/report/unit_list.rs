//! What `preapply units` prints.

use diagnostic::counted;
use options::Options;
use serde::Serialize;
use syntax::{hcl, path};
use units::{Evidence, Scenario, Sign, Standing, Unit, UnitKind};

use super::Inspection;
use super::words::one_line;

/// `js/src/types.ts` documents each field.
#[derive(Serialize)]
pub struct UnitList {
    pub version: u32,
    pub units: Vec<ListedUnit>,
    pub rendered: String,
    pub configuration: String,
}

#[derive(Serialize)]
pub struct ListedUnit {
    pub kind: &'static str,
    pub path: String,
    pub standing: Standing,
    pub evidence: Vec<ListedEvidence>,
    pub scenarios: Vec<ListedScenario>,
}

#[derive(Serialize)]
pub struct ListedEvidence {
    pub rank: units::Rank,
    pub is_against: bool,
    pub text: String,
}

#[derive(Serialize)]
pub struct ListedScenario {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub files: Vec<String>,
    pub notes: Vec<String>,
}

impl UnitList {
    pub fn new(Inspection { projects, options, .. }: &Inspection) -> Self {
        let projects = || projects.iter().filter(|project| !project.unit.is_callee());
        let mut units: Vec<_> = projects().map(|project| listed(project.unit, options)).collect();
        for (unit, project) in units.iter_mut().zip(projects()) {
            // Workspaces and inventories show only in the runs.
            let names = project.deployments.iter().filter_map(|deployment| deployment.run.scenario.clone());
            let more: Vec<_> =
                names.filter(|name| unit.scenarios.iter().all(|it| it.name.as_ref() != Some(name))).collect();
            unit.scenarios.extend(more.into_iter().map(|name| ListedScenario {
                name: Some(name),
                files: Vec::new(),
                notes: Vec::new(),
            }));
        }
        let rendered = units.iter().map(render).collect::<String>() + &counted(units.len(), "unit") + "\n";
        let home = path::parent(options.file.as_deref().unwrap_or_default());
        let roots = projects().filter(|project| project.unit.kind == UnitKind::Root);
        let configuration = String::from_iter(roots.map(|project| root_block(project.unit, home, options)));
        Self { version: 1, units, rendered, configuration: format!("version = 1\n{configuration}") }
    }
}

fn listed(unit: &Unit, options: &Options) -> ListedUnit {
    let told = |evidence: &Evidence| evidence.told(|file| options.shown_path(file));
    let evidence =
        |it: &Evidence| ListedEvidence { rank: it.sign.rank(), is_against: it.sign.is_against(), text: told(it) };
    let scenario = |scenario: &Scenario| {
        let guessed =
            scenario.layers.iter().filter(|layer| layer.evidence.sign != Sign::Automatic).map(|it| told(&it.evidence));
        let unknown = scenario.unknown.iter().map(|(name, why)| format!("`{name}` is unknown: {}", told(why)));
        let open = scenario.opened_by.iter().map(|why| format!("empty defaults may be filled in: {}", told(why)));
        ListedScenario {
            name: scenario.name.clone(),
            files: scenario.layers.iter().map(|layer| options.shown_path(&layer.evidence.file)).collect(),
            notes: guessed.chain(unknown).chain(open).collect(),
        }
    };
    ListedUnit {
        kind: unit.kind.name(),
        path: options.shown_path(&unit.path),
        standing: unit.standing(),
        evidence: unit.evidence.iter().map(evidence).collect(),
        scenarios: unit.scenarios.iter().map(scenario).collect(),
    }
}

fn render(unit: &ListedUnit) -> String {
    let standing = match unit.standing {
        Standing::Whole => "",
        Standing::Unproven => " (unproven)",
        Standing::Fragment => " (fragment)",
    };
    let mut lines = vec![format!("{} {}{standing}", unit.kind, unit.path)];
    let side = |evidence: &ListedEvidence| if evidence.is_against { "against" } else { "for" };
    lines.extend(unit.evidence.iter().map(|evidence| format!("  {}: {}", side(evidence), evidence.text)));
    for ListedScenario { name, files, notes } in &unit.scenarios {
        let heading = name.as_ref().map_or("inputs".into(), |name| format!("scenario {name}"));
        lines.push(match &files[..] {
            [] if name.is_some() => format!("  {heading}"),
            [] => format!("  {heading}: the defaults"),
            files => format!("  {heading}: {}", files.join(", ")),
        });
        lines.extend(notes.iter().map(|note| format!("    {note}")));
    }
    lines.iter().map(|line| one_line(line) + "\n").collect::<String>() + "\n"
}

/// The block that would state what was guessed, in a configuration file in the folder `home`.
fn root_block(unit: &Unit, home: &str, options: &Options) -> String {
    let why = unit.evidence.first().map(|it| format!("# {}\n", one_line(&it.told(|file| options.shown_path(file)))));
    let line = |scenario: &Scenario| {
        let layers = scenario.layers.iter().filter(|layer| layer.evidence.sign != Sign::Automatic);
        let files: Vec<_> = layers.map(|layer| hcl::quote(&path::relative(&unit.path, &layer.evidence.file))).collect();
        format!("    {} = [{}]\n", hcl::quote(scenario.name.as_deref().unwrap_or("default")), files.join(", "))
    };
    let scenarios = match &unit.scenarios[..] {
        [Scenario { name: None, layers, .. }] if layers.iter().all(|it| it.evidence.sign == Sign::Automatic) => {
            "{}".into()
        }
        all => format!("{{\n{}  }}", String::from_iter(all.iter().map(line))),
    };
    let glob = hcl::quote(&path::escaped(&path::relative(home, &unit.path)));
    format!("\n{}root {glob} {{\n  scenarios = {scenarios}\n}}\n", why.unwrap_or_default())
}
