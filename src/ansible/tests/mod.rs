mod fuzz;
mod projects;
mod recorded;

use options::Options;
use syntax::{MemoryFileSystem, Sources, discover};

use value::Value;

use super::task::Intent;
use super::{Analysis, Task};

fn analysed<P: AsRef<str>, T: Into<String>>(files: impl IntoIterator<Item = (P, T)>, options: &Options) -> Analysis {
    let sources = Sources::new(MemoryFileSystem::from_iter(files));
    let analyser = super::Analyser::new(&sources, options).expect("the options are valid");
    let candidates = super::candidates(&sources, options, &discover(&sources, &options.targets, &options.exclude));
    let (mut all, mut read) = (Analysis::default(), Vec::new());
    for candidate in candidates {
        if !candidate.unless_read.iter().any(|file| read.contains(file)) {
            let ((analysis, _), reads) = sources.recording(|| analyser.analyse(&candidate.unit));
            reads.each_file(&mut |file| read.push(file.path.clone()));
            all.tasks.extend(analysis.tasks);
            all.problems.extend(analysis.problems);
            all.unparsed.extend(analysis.unparsed);
            all.not_checked.extend(analysis.not_checked);
            all.perhaps_unparsed.extend(analysis.perhaps_unparsed);
            all.tasks_checked.extend(analysis.tasks_checked);
        }
    }
    all
}

/// The name and the `msg` of each `debug` task that may run.
fn messages(analysis: &Analysis) -> impl Iterator<Item = (&str, Value)> {
    let runs = |task: &&Task| task.module.builtin() == Some("debug") && task.intent != Intent::Other;
    analysis.tasks.iter().filter(runs).map(|task| {
        let given = task.options.value.known_entries().and_then(|options| options.get("msg").cloned());
        (&*task.site.place.address, given.unwrap_or("Hello world!".into()))
    })
}
