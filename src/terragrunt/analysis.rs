//! Evaluates one unit, and checks how it fits its module and the other units.

use std::rc::Rc;

use diagnostic::{Assumption, Gap, Place, Run};
use knowledge::{Constraints, Version};
use model::Field;
use options::UsageError;
use syntax::{Span, path};
use terraform::module::{Loader, Module};
use terraform::tree::local_folder;
use terraform::{Analysis, Fault, Inputs, Memos, Problem, Setup};
use units::{Unit, UnitKind};
use value::Value;

use crate::assembly::{Assembly, Code, Laid};
use crate::config::Config;
use crate::layout::{STACK_FILE, STACK_FOLDER, UNIT_FILE, resolve};
use crate::reader::Reader;
use crate::source::Found;
use crate::variables::Handover;
use crate::{Relocation, Sought, TerragruntFault, TerragruntTree, published};

/// Terragrunt 1.0 refuses these.
const REMOVED: [&str; 4] = ["retry_max_attempts", "retry_sleep_interval_sec", "retryable_errors", "skip"];

impl TerragruntTree<'_> {
    pub fn analyse(&self, memos: &Memos, unit: &Unit) -> Result<(Analysis, Relocation), UsageError> {
        if unit.kind == UnitKind::Stack {
            return Ok((
                self.of_stack(unit),
                Relocation { is_doubted: unit.objection().is_some(), ..Relocation::default() },
            ));
        }
        let (analysis, relocation) = self.set_up(memos, unit, |analysis, setup, assembly| {
            let Some(setup) = setup else { return Ok(analysis) };
            let mut analysis = terraform::analyse_with(self.sources, self.options, memos, unit, analysis, setup)?;
            check_calls(assembly, &mut analysis);
            Ok(analysis)
        });
        Ok((analysis?, relocation))
    }

    /// The value of an expression in the scope of a unit's module. `None` where we do not have the module.
    pub fn evaluate(&self, unit: &Unit, text: &str) -> Option<Result<Result<Value, Box<Problem>>, UsageError>> {
        let evaluate = |_, setup: Option<Setup>, _: &Assembly| {
            Some(terraform::evaluate_with(self.sources, self.options, unit, setup?, text))
        };
        self.set_up(&Memos::default(), unit, evaluate).0
    }

    /// The module that a unit runs, with all that is laid over it.
    pub fn module(&self, memos: &Memos, unit: &Unit) -> Option<Rc<Module>> {
        self.set_up(memos, unit, |_, setup, _| Some(setup?.module)).0
    }

    /// `run` gets the faults so far, and what Terraform is given if we have it.
    fn set_up<T>(
        &self,
        memos: &Memos,
        unit: &Unit,
        run: impl FnOnce(Analysis, Option<Setup>, &Assembly) -> T,
    ) -> (T, Relocation) {
        let (layout, placement, file) = (self.layout(), self.placement(&unit.path), path::join(&unit.path, UNIT_FILE));
        let outputs_of = |folder: &str| self.outputs_of(folder);
        let reader = Reader::new(&layout, &unit.path, placement.values.as_ref()).with_outputs(&outputs_of);
        let mut config = reader.config(&file);
        // What Terragrunt refuses may have been meant to give inputs.
        if reader.problems.borrow().iter().any(TerragruntFault::is_refusal) {
            config.inputs.get_or_insert_default().is_open = true;
        }
        let mut analysis = Analysis { problems: reader.problems.take(), ..Analysis::default() };
        let mut of_copy = Vec::new();
        let mut assembly = Assembly::of(&config, &placement, &layout, self.options, &mut of_copy);
        let shown = layout.real(&file).unwrap_or(file);
        let is_excluded = is_excluded(&config);
        check_release(&config, &mut analysis.problems);
        if is_excluded {
            analysis.problems.retain(|problem| matches!(problem.fault, Fault::Syntax(_)));
            analysis.not_checked.push(Gap::UnitNotRun.at(&shown, "it is excluded, so its inputs are not checked"));
        } else {
            self.check_dependencies(&config, &unit.path, &mut analysis.problems);
        }
        let placement_rests_from = if placement.guess.is_some() { 0 } else { analysis.problems.len() };
        analysis.problems.extend(of_copy.into_iter().filter(|_| !is_excluded));

        let loader = Loader { sources: self.sources, options: self.options, modules: &memos.modules, unit };
        let given = match (&assembly.code, &config.source) {
            (Code::Found(Found { folder, .. }), _) => {
                let module = Rc::new(loader.assembled(folder, assembly.code_files(), assembly.is_incomplete()));
                let inputs =
                    if is_excluded { Inputs::unknown() } else { hand_over(&config, &assembly, &module, &mut analysis) };
                Some((module, inputs))
            }
            (Code::Elsewhere(Some(address)), Some(source)) if !is_excluded => {
                published::call(address, source, (&config, &assembly), &mut analysis.problems).map(|(text, inputs)| {
                    // Its own files may use whatever the real module declares, so they are left out.
                    let is_incomplete = assembly.is_open || !assembly.files.is_empty();
                    let laid = Laid::Generated(
                        self.sources.add(&path::join(&unit.path, "source.tf"), &text.text),
                        text.into(),
                    );
                    assembly.files = [("source.tf".into(), laid)].into();
                    (Rc::new(loader.assembled(&unit.path, assembly.code_files(), is_incomplete)), inputs)
                })
            }
            _ => None,
        };
        if given.is_none() && !is_excluded {
            let why = if matches!(assembly.code, Code::None) {
                "it has neither a source nor Terraform files"
            } else {
                "its module is not in the project"
            };
            analysis.not_checked.push(Gap::ModuleNotOnDisk.at(&shown, why));
        }
        let place = Place {
            run: Run { root: unit.path.clone(), scenario: None }.into(),
            address: "".into(),
            calls: placement.blocks.clone().into(),
        };
        for (index, problem) in analysis.problems.iter_mut().enumerate() {
            problem.place = Some(place.clone());
            let guess = assembly.guess.filter(|_| index >= placement_rests_from);
            problem.assumptions.extend(guess.map(Assumption::SameSource));
        }
        let module = given.as_ref().map(|(module, _)| module.clone());
        let relocation = relocation(&assembly, module.as_deref(), unit);
        let states =
            config.dependencies.iter().filter_map(|each| Some((each.subject.clone(), each.state()?.to_string())));
        let setup = given.zip(module.as_ref()).map(|((module, mut inputs), kept)| {
            inputs.set_options(&self.options.vars, kept, self.sources);
            Setup { module, files: assembly.as_seen(&kept.folder), inputs, dependencies: states.collect() }
        });
        (run(analysis, setup, &assembly), relocation)
    }

    fn of_stack(&self, unit: &Unit) -> Analysis {
        let stacks = self.stacks();
        let Some(generation) = stacks.generations.get(&unit.path) else { return Analysis::default() };
        let gap = |block: &Span| {
            let why = format!(
                "`{}` is not followed: its source is not in the project, or its form is unknown",
                self.sources.text(*block)
            );
            Gap::ModuleNotOnDisk.at(&self.sources.file(block.file).path, why)
        };
        // The file is read even if it holds nothing.
        drop(self.sources.read(&path::join(&unit.path, STACK_FILE)));
        Analysis {
            problems: generation.problems.clone(),
            not_checked: generation.unseen.iter().map(gap).collect(),
            ..Analysis::default()
        }
    }

    fn check_dependencies(&self, config: &Config, unit: &str, problems: &mut Vec<Problem>) {
        let layout = self.layout();
        let has_unseen_copies = self.stacks().generations.values().any(|generation| !generation.unseen.is_empty());
        problems.extend(config.dependencies.iter().filter_map(|each| each.check_path(&layout, has_unseen_copies)));
        for written in &config.after {
            let is_seen = |folder: &String| !(has_unseen_copies && folder.contains(STACK_FOLDER));
            let missing =
                written.text().and_then(|text| resolve(unit, text)).filter(|it| is_seen(it) && layout.lacks(it));
            problems.extend(missing.map(|folder| {
                *TerragruntFault::not_found(Sought::Dependency, &written.value, &folder).at(written.span)
            }));
        }
        if let Some(steps) = self.cycle_through(unit) {
            let start = steps[0].1;
            problems.push(*TerragruntFault::Cycle { steps }.at(start));
        }
    }
}

fn hand_over(config: &Config, assembly: &Assembly, module: &Module, analysis: &mut Analysis) -> Inputs {
    if let Some(state) =
        config.remote_state.as_ref().filter(|it| it.key("generate").is_absent() && it.key("disable_init").is_off())
    {
        // Terragrunt searches the text, comments and all.
        let is_declared = |kind: &str| {
            module.files.iter().any(|file| file.contains("backend") && file.contains(&format!("\"{kind}\"")))
        };
        if let Some(kind) = state.key("backend").text().filter(|kind| !is_declared(kind) && !module.is_incomplete) {
            let fault = TerragruntFault::BackendMissing { backend: kind.into(), module: module.folder.clone() };
            analysis.problems.push(*fault.at(state.span));
        }
    }
    let Some(place) = config.place else { return Inputs::unknown() };
    Handover { config, assembly, module, place, analysis, inputs: Inputs::default() }.finish()
}

/// A call of a local module finds only what is in the copy.
fn check_calls(assembly: &Assembly, analysis: &mut Analysis) {
    let (Code::Found(found), Some(root)) = (&assembly.code, &analysis.root) else { return };
    let layout = assembly.layout;
    let is_beside_unit = |folder: &str| {
        !layout.lacks(&path::join(assembly.unit, &path::relative(&found.folder, folder)))
            && path::is_within(folder, &found.folder)
    };
    let in_cache = |folder: &str| {
        path::join(assembly.unit, &format!(".terragrunt-cache/a/b/{}", path::relative(&found.copied, folder)))
    };
    let leads_back = |folder: &str| !in_cache(folder).contains(".terragrunt-cache") && !layout.lacks(&in_cache(folder));
    analysis.problems.retain(
        |it| !matches!(&it.fault, Fault::ModuleNotFound { folder, .. } if is_beside_unit(folder) || leads_back(folder)),
    );
    for node in root.tree.iter().filter(|node| path::is_within(&node.module.folder, &found.copied) && !assembly.is_open)
    {
        for (call, source) in
            node.module.calls.values().filter_map(|call| Some((call, call.block.body.expr("source")?)))
        {
            let is_lost = |folder: &String| {
                !path::is_within(folder, &found.copied) && !leads_back(folder) && !layout.lacks(folder)
            };
            let fault =
                |folder| TerragruntFault::NotCopied { folder, copied: found.copied.clone(), source: assembly.source };
            let mut problem =
                local_folder(&node.module, call).filter(is_lost).map(|folder| fault(folder).at(source.span));
            problem.iter_mut().for_each(|it| it.assumptions.extend(assembly.guess.map(Assumption::SameSource)));
            analysis.problems.extend(problem.map(|problem| *problem));
        }
    }
}

fn relocation(assembly: &Assembly, module: Option<&Module>, unit: &Unit) -> Relocation {
    let generated = assembly.files.values().filter_map(|laid| match laid {
        Laid::Generated(file, text) => Some((file.id, text.clone())),
        Laid::Copied(..) => None,
    });
    let variables = module.iter().flat_map(|module| module.variables.values());
    let own = |module: &Module| {
        module.files.iter().filter(|it| path::parent(&it.path) == module.folder).map(|it| it.id).collect()
    };
    Relocation {
        generated: generated.collect(),
        guess: assembly.guess.zip(module.map(own)),
        defaults: variables.filter_map(|variable| Some(variable.default()?.span)).collect(),
        is_doubted: unit.objection().is_some(),
    }
}

/// Whether `run --all` certainly passes it over.
fn is_excluded(config: &Config) -> bool {
    let stops_plan = |action: &Field| matches!(action.text(), Some("all" | "all_except_output" | "plan" | "apply"));
    let excludes =
        |block: &Field| block.key("if").flag() == Some(true) && block.key("actions").listed().iter().any(stops_plan);
    // Whether `skip` is inherited has changed between releases, so only the unit's own counts.
    let is_own = |value: &Value| value.span().zip(config.place).is_some_and(|(at, place)| at.file == place.file);
    config.exclude.as_ref().is_some_and(excludes)
        || config.settings.get("skip").is_some_and(|it| it.as_bool() == Some(true) && is_own(it))
}

/// A setting that is gone, in a unit that asks for a release without it.
fn check_release(config: &Config, problems: &mut Vec<Problem>) {
    let allowed =
        config.settings.get("terragrunt_version_constraint").and_then(Value::as_str).and_then(Constraints::parse);
    let first_stable = Version::new(1, 0, 0);
    if allowed.as_ref().is_some_and(|allowed| allowed.all_below(first_stable)) {
        return;
    }
    let is_certain = allowed.is_some_and(|allowed| allowed.all_at_least(first_stable));
    for (name, key) in
        REMOVED.iter().filter_map(|name| Some((name, config.settings.get(name)?.key_and_value_spans()?.0)))
    {
        let successor = if *name == "skip" { "exclude" } else { "errors" };
        let why = format!("Terragrunt 1.0 takes no `{name}`, and has the `{successor}` block for it");
        problems.push(*TerragruntFault::Malformed { why, meant: None, is_certain }.at(key));
    }
}
