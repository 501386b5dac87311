//! Which root a saved plan was made of. Its file does not say.

use std::rc::Rc;

use options::{Options, UsageError};
use syntax::{Sources, path};
use terraform::Memos;
use terraform::module::Loader;
use terragrunt::TerragruntTree;
use units::{Sign, Survey, Unit, UnitKind};

/// Gives its unit the sign of the plan at `file`.
pub fn mark(
    file: &str,
    (sources, options, memos): (&Sources, &Options, &Memos),
    survey: &mut Survey,
    terragrunt: &mut TerragruntTree,
) -> Result<(), UsageError> {
    let saved = memos.saved_plan(sources, options, file)?;
    let is_named = |folder: &str| {
        options.is_targeted(folder)
            || options.targets.iter().any(|target| path::parent(target) == folder && sources.read(target).is_ok())
    };
    let plain = survey.code().filter(|folder| is_named(folder) && !survey.terragrunt.modules.contains(*folder));
    let plain = plain.filter_map(|folder| {
        let unit = &Unit::new(UnitKind::Root, folder, vec![Sign::Planned.at(file)]);
        Some((folder, Loader { sources, options, modules: &memos.modules, unit }.module(folder)?))
    });
    let units = terragrunt.units.iter().map(|(unit, _)| unit);
    let units = units.filter(|unit| unit.kind == UnitKind::Terragrunt && is_named(&unit.path));
    let all = plain.chain(units.filter_map(|unit| Some((&*unit.path, terragrunt.module(memos, unit)?))));
    let folder = choose(all.map(|(folder, module)| (folder, saved.differences(&module))).collect(), file, options);
    let folder = folder.map_err(|why| UsageError(format!("the plan {} {why}", options.shown_path(file))))?;
    match terragrunt.units.iter_mut().find(|(unit, _)| unit.kind == UnitKind::Terragrunt && unit.path == folder) {
        Some((unit, _)) => *unit = Rc::new(unit.with(Sign::Planned.at(file))),
        None => survey.planned = Some(folder),
    }
    Ok(())
}

/// Each candidate is a folder, with how it differs from the plan. The error is a predicate.
fn choose(candidates: Vec<(&str, Vec<String>)>, file: &str, options: &Options) -> Result<String, String> {
    let fitting = Vec::from_iter(candidates.iter().filter(|(_, differences)| differences.is_empty()).map(|it| it.0));
    let beside = [path::parent(file).to_string(), path::normalize(&options.working_folder)];
    match (&fitting[..], candidates.iter().min_by_key(|(_, differences)| differences.len())) {
        ([only], _) => Ok(only.to_string()),
        ([first, second, ..], _) => beside.into_iter().find(|folder| fitting.contains(&&**folder)).ok_or_else(|| {
            let [first, second] = [first, second].map(|folder| options.shown_path(folder));
            format!("fits several roots, such as {first} and {second}: name the one that it was made of")
        }),
        ([], Some((folder, differences))) => {
            Err(format!("is of another root, or of older code: in {}, {}", options.shown_path(folder), differences[0]))
        }
        ([], None) => Err("has no root among the paths that are checked".into()),
    }
}
