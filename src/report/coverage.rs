//! How much was checked, and what was not.

use std::collections::HashSet;

use diagnostic::{Gap, NotChecked};
use options::Level;
use rules::Found;

use super::{Inspection, Summary, severity};

pub fn size(inspection: &Inspection) -> Summary {
    let resources = inspection.roots().filter_map(|root| root.plans.iter().map(|plan| plan.instances.len()).max());
    let projects = || inspection.projects.iter();
    Summary {
        files: inspection.files,
        roots: inspection.roots().count(),
        resources: resources.sum(),
        playbooks: projects().filter(|it| !it.ansible.tasks_checked.is_empty()).count(),
        tasks: projects().flat_map(|project| &project.ansible.tasks_checked).collect::<HashSet<_>>().len(),
        ..Summary::default()
    }
}

/// What the units have passed over, and each file in which a doubt has lowered a finding.
pub fn gaps(inspection: &Inspection, found: &[Found]) -> Vec<NotChecked> {
    let Inspection { sources, options, .. } = inspection;
    let lowered = found.iter().filter(|(rule, _)| options.rules.get(&*rule.id) != Some(&Level::Off)).filter_map(
        |(rule, finding)| {
            let doubt = severity::deciding_doubt(rule, finding).filter(|doubt| !doubt.is_settled)?;
            let fate = match severity::of(rule, finding, options) {
                Some(severity) => format!("a {}", severity.name()),
                None => "left out".into(),
            };
            let message = format!("a finding of `{}` is {fate}, since {}", rule.id, doubt.reason);
            Some(Gap::FindingLowered.at(&sources.file(finding.span.file).path, message))
        },
    );
    let mut gaps = Vec::from_iter(inspection.gaps.iter().cloned().chain(lowered));
    gaps.sort();
    gaps.dedup();
    // A provider or a collection is the same in every file that uses it.
    let mut providers = HashSet::new();
    gaps.retain(|gap| {
        !matches!(gap.kind, Gap::ProviderWithoutSchema | Gap::ModuleWithoutOptions)
            || providers.insert(gap.message.clone())
    });
    gaps.into_iter().map(|gap| NotChecked { file: options.shown_path(&gap.file), ..gap }).collect()
}
