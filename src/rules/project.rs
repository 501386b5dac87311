use diagnostic::{Gap, NotChecked};
use model::{self, Deployment, Facts};
use options::{FILE_NAME, Options, UsageError};
use syntax::{Sources, discover, path};
use terraform::lower::{StateWriters, lower};

/// All that the front ends have found out, which is all that a rule may look at.
pub struct Project<'a> {
    pub sources: &'a Sources,
    pub options: &'a Options,
    pub terraform: terraform::Analysis,
    pub ansible: ansible::Analysis,
    pub deployments: Vec<Deployment>,
    /// What each root declares and no run creates. Nothing in it is linked.
    pub switched_off: Vec<Deployment>,
    pub facts: Facts,
    /// Configuration files among the checked folders, other than the one that was read.
    unread_configurations: Vec<String>,
}

impl<'a> Project<'a> {
    pub fn analyse(sources: &'a Sources, options: &'a Options) -> Result<Self, UsageError> {
        let facts = Facts::read(sources, options)?;
        let folders = discover(sources, &options.targets, &options.exclude);
        let terraform = terraform::analyse(sources, options, &folders)?;
        let plans = terraform.roots.iter().flat_map(|root| root.plans.iter().map(move |plan| (root, plan)));
        let (ansible, playbooks) = ansible::analyse(sources, options, &folders)?;
        let writers = StateWriters::among(&terraform.roots);
        let mut deployments: Vec<_> =
            plans.map(|(root, plan)| lower(root, plan, &writers, sources)).chain(playbooks).collect();
        chart::install(&mut deployments, sources);
        model::link(&mut deployments, &facts);
        let lower_off =
            |root: &terraform::Root| Some(lower(root, root.switched_off.as_ref()?, &StateWriters::default(), sources));
        let switched_off = terraform.roots.iter().filter_map(lower_off).collect();
        let configured = folders.iter().filter(|folder| sources.may_hold(&folder.path, FILE_NAME));
        let unread_configurations = (configured.map(|folder| path::join(&folder.path, FILE_NAME)))
            .filter(|file| options.file.as_ref() != Some(file) && options.is_targeted(file))
            .collect();
        Ok(Self { sources, options, terraform, ansible, deployments, switched_off, facts, unread_configurations })
    }

    pub fn empty(sources: &'a Sources, options: &'a Options) -> Self {
        let (terraform, ansible, deployments, switched_off, facts, unread_configurations) = Default::default();
        Self { sources, options, terraform, ansible, deployments, switched_off, facts, unread_configurations }
    }

    /// All that any front end could not look at.
    pub fn not_checked(&self) -> Vec<NotChecked> {
        let mut gaps = [&self.terraform.not_checked[..], &self.ansible.not_checked, &knowledge::take_gaps()].concat();
        gaps.extend(self.deployments.iter().flat_map(chart::not_checked));
        let is_meant_as_text =
            |file: &String| [".yml", ".yaml", ".tfvars", ".hcl", ".ini", ".cfg"].iter().any(|end| file.ends_with(end));
        for file in self
            .sources
            .files_not_text()
            .into_iter()
            .filter(is_meant_as_text)
            .filter(|file| self.options.is_targeted(file))
        {
            gaps.retain(|gap| gap.file != file);
            gaps.push(NotChecked { kind: Gap::FileNotRead, file, message: "not read: it is not UTF-8".into() });
        }
        gaps.extend(self.unread_configurations.iter().map(|file| NotChecked {
            kind: Gap::FileNotRead,
            file: file.clone(),
            message: "not read: a run has one configuration, so move it up or check its folder alone".into(),
        }));
        gaps
    }
}
