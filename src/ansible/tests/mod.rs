mod fuzz;
mod projects;
mod recorded;

use options::Options;
use syntax::{MemoryFileSystem, Sources, discover};

use super::Analysis;

fn analysed<P: AsRef<str>, T: Into<String>>(files: impl IntoIterator<Item = (P, T)>, options: &Options) -> Analysis {
    let sources = Sources::new(MemoryFileSystem::from_iter(files));
    let folders = discover(&sources, &options.targets, &options.exclude);
    super::analyse(&sources, options, &folders).expect("the options are valid").0
}
