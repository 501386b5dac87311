//! Renders the Helm charts that lie in the project, so that their objects are checked like any other.

mod capabilities;
mod command;
mod datum;
mod documents;
mod folder;
mod functions;
mod gaps;
mod heap;
mod installation;
mod render;
mod rope;
mod template;
mod values;

use std::collections::HashMap;

use diagnostic::{Gap, NotChecked};
use model::Deployment;
use syntax::Sources;

use self::folder::ChartFolder;
use self::heap::Heap;

/// Gives each release of a chart in the project its rendering, and adds the chart's objects to its deployment.
pub fn install(deployments: &mut [Deployment], sources: &Sources) {
    let mut folders = HashMap::new();
    for deployment in deployments {
        // The releases of one run share its limit.
        let heap = Heap::default();
        for release in &mut deployment.releases {
            let Some(path) = release.chart_folder.clone() else { continue };
            if let Some(folder) = folders.entry(path).or_insert_with_key(|path| ChartFolder::read(path, sources)) {
                let (rendered, objects) = installation::install(release, folder, &heap, sources);
                release.rendered = Some(rendered);
                deployment.objects.extend(objects);
                heap.clear();
            }
        }
    }
}

/// The files and subcharts that the renderings of a deployment have had to do without.
pub fn not_checked(deployment: &Deployment) -> impl Iterator<Item = NotChecked> {
    let renderings = deployment.releases.iter().filter_map(|release| release.rendered.as_ref());
    renderings.filter(|rendered| rendered.faults.is_empty()).flat_map(|rendered| &rendered.unread).map(|path| {
        NotChecked {
            kind: Gap::FileNotRead,
            file: path.clone(),
            message: "this part of a chart is not rendered: it is absent, an archive, or past a limit".into(),
        }
    })
}
