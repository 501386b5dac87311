//! Finds the errors that a Terraform apply or an Ansible run would hit, from the files alone.

use options::{Options, UsageError};
use report::fix::Fixed;
use report::networks::AddressPlan;
use report::why::{Diagnosis, Inquiry};
use report::{Baseline, Evaluation, Report};
use rules::Project;
use syntax::Sources;

/// Checks a project.
pub fn validate(sources: &Sources, options: &Options) -> Result<Report, UsageError> {
    let options = options.with_file(sources, &rules::ids())?;
    let mut report = check(sources, &options)?.without_baseline(sources, &options)?;
    report.rendered = options.format.map(|format| report.render(format, options.color));
    Ok(report)
}

fn check(sources: &Sources, options: &Options) -> Result<Report, UsageError> {
    let project = Project::analyse(sources, options)?;
    let findings = rules::check(&project);
    let report = Report::new(&project, findings);
    knowledge::take_damage().map_or(Ok(()), |damage| Err(UsageError(damage)))?;
    if options.is_last_call {
        std::mem::forget(project);
    }
    Ok(report)
}

/// A baseline of all that is found now.
pub fn baseline(sources: &Sources, options: &Options) -> Result<Baseline, UsageError> {
    Ok(check(sources, &options.with_file(sources, &rules::ids())?)?.to_baseline())
}

/// The networks of a project, and what takes their addresses.
pub fn networks(sources: &Sources, options: &Options) -> Result<AddressPlan, UsageError> {
    Ok(AddressPlan::new(&Project::analyse(sources, &options.with_file(sources, &rules::ids())?)?))
}

/// The files as the fixes would leave them.
pub fn fix(sources: Sources, options: &Options, allow_unsafe: bool) -> Result<Fixed, UsageError> {
    report::fix::until_stable(sources, options, allow_unsafe, validate)
}

/// The value of a Terraform expression, in the scope of the module in the working folder.
pub fn evaluate(expression: &str, sources: &Sources, options: &Options) -> Result<Evaluation, UsageError> {
    let options = options.with_file(sources, &rules::ids())?;
    let folder = syntax::path::normalize(&options.working_folder);
    Ok(match terraform::evaluate(sources, &options, &folder, expression)? {
        Ok(value) => Evaluation::of_value(&value),
        Err(problem) => Evaluation::of_problem(*problem, sources, &options),
    })
}

/// The cause of the errors in `log`, and where it lies in the project, if one is given.
pub fn why(log: &str, sources: Option<&Sources>, options: &Options) -> Result<Diagnosis, UsageError> {
    let mut inquiry = Inquiry::new(log);
    let Some(sources) = sources else { return Ok(inquiry.conclude(None, options.color)) };
    let options = options.with_file(sources, &rules::ids())?;
    let project = Project::analyse(sources, &options)?;
    inquiry.look_into(&project);
    Ok(inquiry.conclude(Some(&Report::new(&project, rules::check(&project))), options.color))
}
