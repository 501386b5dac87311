use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use options::{Options, UsageError};
use syntax::hcl::{self, Step};
use syntax::{Folder, Sources, Span, discover};
use value::Value;

use super::functions::Files;
use super::graph::Graph;
use super::module::{Loader, Module, Resource};
use super::planner::Planner;
use super::roots::{Start, find_starts};
use super::scenarios::{Inputs, Scenarios};
use super::schema::Schemas;
use super::tree::{Tree, TreeNode};
use super::versions::Providers;
use super::{Fault, Plan, Problem, Terragrunt, conformance, targets};

#[derive(Default)]
pub struct Analysis {
    pub roots: Vec<Root>,
    pub problems: Vec<Problem>,
    pub not_checked: Vec<NotChecked>,
    /// Where sensitive values are written.
    pub secrets: Vec<Span>,
    /// Where a function that takes only UTF-8 reads a file that may not be.
    pub lossy_reads: Vec<Span>,
    pub terragrunt: Terragrunt,
}

impl Analysis {
    /// Each of the user's modules, once.
    pub fn own_modules(&self) -> impl Iterator<Item = &Rc<Module>> {
        let mut seen = HashSet::new();
        let modules = self.roots.iter().flat_map(|root| &root.tree).map(|node| &node.module);
        modules.filter(move |module| !module.is_stand_in && seen.insert(Rc::as_ptr(module)))
    }
}

/// A folder from which evaluation starts: a root, or a module that nothing calls.
pub struct Root {
    /// The folder's own module first, then one for each path of calls below it.
    pub tree: Vec<TreeNode>,
    pub providers: Providers,
    /// A module or a fragment: its callers may add anything.
    pub is_partial: bool,
    /// A root only for its defaults.
    pub may_be_module: bool,
    /// One for each scenario.
    pub plans: Vec<Plan>,
    /// The resources that no scenario creates, with all variables unknown.
    pub switched_off: Option<Plan>,
}

impl Root {
    pub fn module(&self) -> &Module {
        &self.tree[0].module
    }

    /// Whether an `import` block may bring the resource in, so that it is not new.
    pub fn may_import(&self, resource: &Resource) -> bool {
        let targets = self
            .tree
            .iter()
            .flat_map(|node| node.module.blocks("import"))
            .filter_map(|block| block.body.expr("to")?.as_traversal());
        targets.into_iter().any(|(first, steps)| {
            let names: Vec<_> = [&**first].into_iter().chain(steps.iter().filter_map(Step::name)).collect();
            names.windows(2).any(|pair| resource.address.split('.').eq(pair.iter().copied()))
        })
    }
}

pub fn analyse(sources: &Sources, options: &Options, folders: &[Folder]) -> Result<Analysis, UsageError> {
    let mut analyser = Analyser::new(sources, options, folders)?;
    for start in find_starts(&mut analyser.loader, options, folders, &mut analyser.analysis.not_checked) {
        let tree = Tree::load(&mut analyser.loader, start.module.clone());
        if targets::is_reached(options, &start, &tree) {
            analyser.check(&start, tree)?;
        }
    }
    Ok(analyser.finish())
}

/// The value of an expression in the scope of the module in `folder`, if there is one.
pub fn evaluate(
    sources: &Sources,
    options: &Options,
    folder: &str,
    text: &str,
) -> Result<Result<Value, Box<Problem>>, UsageError> {
    let expr = match hcl::parse_expression(&sources.add("<expression>", text)) {
        Ok(expr) => expr,
        Err(error) => return Ok(Err(Fault::unparsed(error))),
    };
    let mut analyser = Analyser::new(sources, options, &[])?;
    let mut folders = discover(sources, &[folder.into()], &[format!("/{folder}/*/")]);
    folders.truncate(1);
    let start = find_starts(&mut analyser.loader, options, &folders, &mut Vec::new()).pop();
    let module = start.as_ref().map_or_else(|| Rc::new(Module::empty(folder)), |start| start.module.clone());
    // As in `terraform console`, defaults count, and only the files that are automatic or named.
    let automatic = start.and_then(|start| start.tfvars).map(|found| found.automatic).unwrap_or_default();
    let start = Start { module, tfvars: Some(super::scenarios::Found { automatic, ..Default::default() }) };
    let inputs = analyser.inputs(&start)?.swap_remove(0);
    let tree = Tree::load(&mut analyser.loader, start.module.clone());
    let root = analyser.root(&start, tree);
    let files = Files::new(sources, &start.module.folder);
    Ok(Planner::evaluate(&files, &root, &Graph::new(&root.tree), &inputs, &expr))
}

struct Analyser<'a> {
    sources: &'a Sources,
    options: &'a Options,
    schemas: Schemas,
    loader: Loader<'a>,
    validated: HashSet<*const Module>,
    analysis: Analysis,
}

impl<'a> Analyser<'a> {
    fn new(sources: &'a Sources, options: &'a Options, folders: &[Folder]) -> Result<Self, UsageError> {
        let (schemas, loader) = (Schemas::load(sources, options)?, Loader::new(sources, options, folders));
        Ok(Self { sources, options, schemas, loader, validated: HashSet::new(), analysis: Analysis::default() })
    }

    fn check(&mut self, start: &Start, tree: Tree) -> Result<(), UsageError> {
        let problems_before = self.analysis.problems.len();
        let mut root = self.root(start, tree);
        let mut graph = Graph::new(&root.tree);
        self.analysis.problems.append(&mut graph.cycles);
        let is_new = |node: &TreeNode| !node.module.is_stand_in && self.validated.insert(Rc::as_ptr(&node.module));
        let new_nodes: Vec<_> =
            root.tree.iter().map(is_new).enumerate().filter_map(|(index, is_new)| is_new.then_some(index)).collect();
        let evaluated_from = self.analysis.problems.len();
        let files = Files::new(self.sources, &start.module.folder);
        let (declared, constant) = Planner::validate(&files, &root, &graph, &new_nodes);
        let mut is_past_limit = constant.iter().any(Problem::is_limit);
        self.analysis.problems.extend(constant);
        let mut pending = VecDeque::from(self.inputs(start)?);
        while let Some(inputs) = pending.pop_front() {
            // Each further run would take as long to give up.
            if is_past_limit {
                break;
            }
            let (mut plan, problems) = plan_minding_placeholders(&files, &root, &graph, &inputs);
            is_past_limit = problems.iter().any(Problem::is_limit);
            self.analysis.problems.extend(problems);
            self.analysis.secrets.append(&mut plan.secrets);
            // Which file of variables goes with which workspace would be a guess.
            if inputs.scenario.is_none() && !root.is_partial && !root.may_be_module {
                pending.extend(plan.workspaces.iter().map(|name| inputs.in_workspace(name)));
            }
            root.plans.push(plan);
        }
        let unused = root
            .tree
            .iter()
            .flat_map(|node| node.module.providers.iter().filter(|(key, _)| node.module.never_uses(key)));
        for (_, block) in unused {
            let within =
                self.analysis.problems[evaluated_from..].iter_mut().filter(|each| block.span.contains(each.span));
            within.for_each(|problem| problem.is_in_unused_provider = !problem.is_limit());
        }
        if root.tree.iter().any(|node| node.module.is_for_early_terraform()) {
            let own = self.analysis.problems.split_off(problems_before);
            self.analysis.problems.extend(own.into_iter().filter(|problem| !problem.may_pass_in_early_terraform()));
        }
        root.switched_off = declared.without(&root.plans).filter(|_| !is_past_limit);
        self.analysis.lossy_reads.extend(files.lossy_reads.take());
        self.analysis.roots.push(root);
        Ok(())
    }

    fn root(&mut self, start: &Start, tree: Tree) -> Root {
        let modules: Vec<_> = tree.nodes.iter().map(|node| &*node.module).collect();
        for module in &modules {
            let flaws = self.loader.take_flaws(module);
            self.analysis.problems.extend(flaws.problems);
            self.analysis.not_checked.extend(flaws.not_checked);
        }
        self.analysis.problems.extend(tree.problems);
        self.analysis.not_checked.extend(tree.not_checked);
        let providers = Providers::of(&self.loader, self.options, &self.schemas, &start.module.folder, &modules);
        Root {
            tree: tree.nodes,
            providers,
            is_partial: start.tfvars.is_none()
                || start.module.is_incomplete
                || self.loader.terragrunt.may_run(&start.module.folder),
            may_be_module: start.tfvars.as_ref().is_some_and(|found| found.may_be_module),
            plans: Vec::new(),
            switched_off: None,
        }
    }

    fn inputs(&mut self, Start { module, tfvars }: &Start) -> Result<Vec<Inputs>, UsageError> {
        let Some(found) = tfvars else { return Ok(vec![Inputs::unknown()]) };
        let Analysis { problems, not_checked, .. } = &mut self.analysis;
        let all = Scenarios {
            sources: self.sources,
            options: self.options,
            module,
            terragrunt: &self.loader.terragrunt,
            problems,
            not_checked,
        }
        .all(found)?;
        not_checked.extend(all.iter().flat_map(|inputs| inputs.missing(module)).map(|name| NotChecked {
            kind: Gap::VariableWithoutValue,
            file: self.sources.file(module.variables[name].block.span.file).path.clone(),
            message: format!("variable `{name}` has no value"),
        }));
        Ok(all)
    }

    /// A fault that is there whatever the inputs is not repeated for each run.
    fn finish(self) -> Analysis {
        let mut analysis = Analysis { terragrunt: self.loader.terragrunt, ..self.analysis };
        conformance::survey(&mut analysis);
        let constant: HashSet<_> =
            analysis.problems.iter().filter(|problem| problem.place.is_none()).map(|problem| problem.span).collect();
        analysis.problems.retain(|problem| problem.place.is_none() || !constant.contains(&problem.span));
        analysis.not_checked.sort();
        analysis.not_checked.dedup();
        analysis
    }
}

/// Whatever gives variables their values out of our sight may fill in the empty defaults too.
fn plan_minding_placeholders(files: &Files, root: &Root, graph: &Graph, inputs: &Inputs) -> (Plan, Vec<Problem>) {
    let plan_with = |inputs: &Inputs| Planner::plan(files, root, graph, inputs);
    let (mut plan, mut problems) = plan_with(inputs);
    let placeholders: Vec<_> = root.module().placeholders().map(|(_, default)| default.span).collect();
    let lacks_inputs = inputs.are_partial(root.module());
    if lacks_inputs && !placeholders.is_empty() && !problems.is_empty() && !problems.iter().any(Problem::is_limit) {
        let (_, lasting) = plan_with(&inputs.without_placeholders(root.module()));
        let lasting: HashSet<_> = lasting.iter().map(|problem| problem.span).collect();
        problems.iter_mut().for_each(|problem| problem.rests_on_placeholder = !lasting.contains(&problem.span));
    }
    // A variable that refuses its own empty default is as good as required.
    let demands_value = |problem: &Problem| {
        matches!(problem.fault, Fault::VariableValidation { .. }) && placeholders.contains(&problem.span)
    };
    if lacks_inputs || problems.iter().any(demands_value) {
        plan.placeholders = placeholders;
    }
    (plan, problems)
}
