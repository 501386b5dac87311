use diagnostic::NotChecked;
use options::Options;
use rules::Project;
use syntax::Sources;
use terraform::Root;

/// The units that a report is about.
pub struct Inspection<'a> {
    pub sources: &'a Sources,
    pub options: &'a Options,
    pub projects: Vec<Project<'a>>,
    pub gaps: Vec<NotChecked>,
    /// How many they have read.
    pub files: usize,
}

impl<'a> Inspection<'a> {
    /// Those from which Terraform's runs start.
    pub fn roots(&self) -> impl Iterator<Item = &'a Root> {
        self.projects.iter().filter(|project| !project.unit.is_callee()).flat_map(|project| &project.terraform.root)
    }
}
