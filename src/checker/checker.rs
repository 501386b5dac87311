//! The checker that lives on from one check to the next.

use options::{Options, UsageError};
use report::values::Values;
use report::{Inspection, Report};
use rules::{Findings, Library};
use syntax::{FileSystem, Sources, path};
use terragrunt::TerragruntTree;
use units::Survey;

use super::cache::Cache;
use super::pipeline::Pipeline;
use super::planned_root;
use super::selection::Selection;

/// It redoes only the work that rests on something which has changed. All calls must give it the same `Sources`, and
/// `Sources::refresh` tells it of changes.
#[derive(Default)]
pub struct Checker(Cache);

impl Checker {
    pub fn validate(&mut self, sources: &Sources, options: &Options) -> Result<Report, UsageError> {
        let options = configured(sources, options)?;
        finished(self.inspect(sources, &options, Report::new)?, sources, &options, options.is_targeted("."))
    }

    /// Checks the units that the options' paths stand for, and lets `finish` look at them. `options` are `configured`.
    pub fn inspect<T>(
        &mut self,
        sources: &Sources,
        options: &Options,
        finish: impl FnOnce(&Inspection, Findings) -> T,
    ) -> Result<T, UsageError> {
        self.selecting(sources, options, |selection| {
            let units = selection.targeted()?;
            selection.inspect(&units, &|path| options.is_targeted(path), finish)
        })
    }

    /// What the expressions of the file at `path` evaluate to, if it can be read.
    pub fn values(&mut self, sources: &Sources, options: &Options, path: &str) -> Result<Option<Values>, UsageError> {
        let Ok(file) = sources.read(path) else { return Ok(None) };
        self.selecting(sources, &configured(sources, options)?, |selection| selection.values(file).map(Some))
    }

    /// Reports only the units whose findings may differ once `sources` have become `after`, which they do at `changed`.
    pub fn validate_change(
        &mut self,
        sources: &Sources,
        after: Box<dyn FileSystem>,
        changed: &[String],
        options: &Options,
    ) -> Result<Report, UsageError> {
        // The configuration is that of the changed files, as it would be if they were named.
        let configured = || {
            let targets = changed.iter().filter(|path| options.is_targeted(path)).cloned().collect();
            let configured = configured(sources, &Options { targets, ..options.clone() })?;
            Ok(Options { targets: options.targets.clone(), ..configured })
        };
        let marks = |selection: &mut Selection| {
            let units = selection.targeted()?;
            selection.marks(&selection.with_callees(&units))
        };
        let options_before = configured().ok();
        // If the project could not be checked before, all of it is new.
        let before = options_before.as_ref().and_then(|options| self.selecting(sources, options, marks).ok());
        sources.refresh(after, Some(changed));
        let options = configured()?;
        let before = before.filter(|_| options_before.as_ref() == Some(&options)).unwrap_or_default();
        let report = self.selecting(sources, &options, |selection| {
            let (mut units, now) = (selection.targeted()?, marks(selection)?);
            units.retain(|unit| {
                let mut serials = selection
                    .with_callees(std::slice::from_ref(unit))
                    .into_iter()
                    .map(|it| selection.analysis(&it).serial);
                serials.any(|serial| before.get(&serial) != now.get(&serial))
            });
            let is_changed =
                |asked: &str| options.is_targeted(asked) && changed.iter().any(|it| path::is_within(it, asked));
            selection.inspect(&units, &is_changed, Report::new)
        })?;
        finished(report, sources, &options, false)
    }

    /// Reports only what is new once `sources` have become `after`.
    pub fn validate_since(
        &mut self,
        sources: &Sources,
        after: Box<dyn FileSystem>,
        options: &Options,
    ) -> Result<Report, UsageError> {
        let earlier =
            configured(sources, options).and_then(|options| self.inspect(sources, &options, Report::new)).ok();
        sources.refresh(after, None);
        let options = configured(sources, options)?;
        let report = self.inspect(sources, &options, Report::new)?;
        finished(earlier.iter().fold(report, Report::without_earlier), sources, &options, false)
    }

    fn selecting<T>(
        &mut self,
        sources: &Sources,
        options: &Options,
        work: impl FnOnce(&mut Selection) -> Result<T, UsageError>,
    ) -> Result<T, UsageError> {
        self.0.prepare_for(options);
        let Cache { memos, analyses, .. } = &mut self.0;
        let mut survey = Survey::new(sources, options, &memos.survey);
        let mut terragrunt = TerragruntTree::new(sources, options, &memos.terragrunt, survey.folders());
        survey.terragrunt = terragrunt.usage.clone();
        if let Some(file) = &options.plan {
            planned_root::mark(file, (sources, options, &memos.terraform), &mut survey, &mut terragrunt)?;
        }
        let pipeline = Pipeline::new(sources, options, memos, analyses, terragrunt)?;
        pipeline.facts()?;
        work(&mut Selection::new(&survey, pipeline))
    }
}

/// `options` on top of those in the configuration file.
pub fn configured(sources: &Sources, options: &Options) -> Result<Options, UsageError> {
    let options = options.with_rule_files(sources)?;
    let library = Library::of(&options)?;
    let own = library.own_rules().map(|(rule, _)| &*rule.id);
    options.with_file(sources, &Vec::from_iter(own.chain(rules::ids().into_iter().map(|id| -> &str { id }))))
}

/// Only a report that `is_whole` has all the findings of the project.
fn finished(report: Report, sources: &Sources, options: &Options, is_whole: bool) -> Result<Report, UsageError> {
    let mut report = report.without_baseline(sources, options, is_whole)?;
    report.rendered = options.format.map(|format| report.render(format, options.color));
    Ok(report)
}
