//! The dependency graph of a root. A step is one symbol of one node of the tree, whatever its instances.

use std::rc::Rc;

use model::{Order, StepId};
use syntax::{Span, Text};

use super::module::{Symbol, Used};
use super::tree::{TreeNode, full_address, provider_block};
use super::{Fault, Problem};

pub struct Graph {
    /// Each step's node and symbol.
    pub steps: Vec<(usize, usize)>,
    /// Every step, after those that it needs.
    pub sequence: Vec<StepId>,
    pub order: Rc<Order>,
    pub cycles: Vec<Problem>,
    first_steps: Vec<StepId>,
}

struct Edge {
    needed: StepId,
    /// The reference that makes the edge, unless it is part of the language.
    span: Option<Span>,
}

impl Graph {
    pub fn new(nodes: &[TreeNode]) -> Self {
        let (mut steps, mut first_steps) = (Vec::new(), Vec::new());
        for (index, node) in nodes.iter().enumerate() {
            first_steps.push(steps.len());
            steps.extend((0..node.module.symbols().all.len()).map(|symbol| (index, symbol)));
        }
        let mut builder = Builder { nodes, first_steps: &first_steps, needs: Vec::new(), may_need: Vec::new() };
        steps.iter().for_each(|(node, symbol)| builder.add_step(*node, *symbol));
        let Builder { needs, may_need, .. } = builder;
        let (sequence, cycles) = sort(&needs);
        let cycles = cycles.iter().filter_map(|cycle| describe_cycle(nodes, &steps, cycle)).collect();
        let waits =
            needs.iter().enumerate().flat_map(|(step, edges)| edges.iter().map(move |edge| (step, edge.needed)));
        let order = Rc::new(Order::new(steps.len(), waits.chain(may_need)));
        Self { steps, sequence, order, cycles, first_steps }
    }

    pub fn step(&self, node: usize, symbol: usize) -> StepId {
        self.first_steps[node] + symbol
    }
}

struct Builder<'a> {
    nodes: &'a [TreeNode],
    first_steps: &'a [StepId],
    needs: Vec<Vec<Edge>>,
    /// Waits through modules that are not on disk. They count for order, but prove no cycle.
    may_need: Vec<(StepId, StepId)>,
}

impl Builder<'_> {
    fn add_step(&mut self, node: usize, index: usize) {
        let symbols = self.nodes[node].module.symbols();
        let mut edges: Vec<_> =
            self.implied(node, &symbols.all[index]).into_iter().map(|needed| Edge { needed, span: None }).collect();
        for each in &symbols.uses[index] {
            let needed = match &each.used {
                Used::Symbol(symbol) => Some(self.first_steps[node] + symbol),
                Used::Output(call, output) => self.output(node, call, output),
            };
            edges.extend(needed.map(|needed| Edge { needed, span: Some(each.span) }));
        }
        self.needs.push(edges);
    }

    fn output(&mut self, node: usize, call: &Text, output: &Text) -> Option<StepId> {
        let child = self.nodes[node].children.get(call).copied();
        if child.is_none_or(|child| self.nodes[child].module.is_stand_in) {
            self.may_need.push((self.needs.len(), self.find(node, Symbol::CallEnd(call))?));
        }
        let declared = child.and_then(|child| self.find(child, Symbol::Output(output)));
        declared.or_else(|| self.find(node, Symbol::Call(call)))
    }

    /// What a symbol needs without naming it.
    fn implied(&mut self, node: usize, symbol: &Symbol) -> Vec<StepId> {
        let TreeNode { module, caller, children, .. } = &self.nodes[node];
        let mut needed = Vec::new();
        if let Some((caller, call)) = caller {
            needed.extend(self.find(*caller, Symbol::Call(&call.name)));
            if let Symbol::Variable(name) = symbol {
                needed.extend(self.find(*caller, Symbol::Input(&call.name, name)));
            }
        }
        match symbol {
            Symbol::Validation(name) => needed.extend(self.find(node, Symbol::Variable(name))),
            Symbol::Resource(address) => {
                let provider = provider_block(self.nodes, node, &module.resources[address].provider);
                needed.extend(provider.map(|(node, symbol)| self.first_steps[node] + symbol));
                if let Some((caller, call)) = caller.as_ref().filter(|_| module.is_stand_in) {
                    let end = self.find(*caller, Symbol::CallEnd(&call.name));
                    self.may_need.extend(end.map(|end| (self.needs.len(), end)));
                }
            }
            Symbol::Input(call, _) => needed.extend(self.find(node, Symbol::Call(call))),
            Symbol::CallEnd(call) => {
                // What a saved plan has in a module that is not on disk is all this one step, in an unknown order.
                if children.get(call).is_none_or(|child| self.nodes[*child].module.is_stand_in) {
                    self.may_need.push((self.needs.len(), self.needs.len()));
                }
                let inputs = module.calls[call].inputs().map(|input| Symbol::Input(&**call, &input.name.text));
                needed.extend(inputs.chain([Symbol::Call(&**call)]).filter_map(|symbol| self.find(node, symbol)));
                if let Some(child) = children.get(call) {
                    needed.extend((self.first_steps[*child]..).take(self.nodes[*child].module.symbols().all.len()));
                }
            }
            _ => {}
        }
        needed
    }

    fn find(&self, node: usize, symbol: Symbol<&str>) -> Option<StepId> {
        Some(self.first_steps[node] + self.nodes[node].module.symbols().index(symbol)?)
    }
}

/// A cycle's steps, each with the reference that leads to the next.
type Cycle = Vec<(StepId, Option<Span>)>;

/// Depth first and without recursion, since a chain of locals may be thousands long. No step is in two of the cycles.
fn sort(needs: &[Vec<Edge>]) -> (Vec<StepId>, Vec<Cycle>) {
    #[derive(Clone, Copy)]
    enum Mark {
        New,
        /// Its position on the path.
        Open(usize),
        Done,
    }
    let mut marks = vec![Mark::New; needs.len()];
    let (mut sequence, mut cycles) = (Vec::new(), Vec::new());
    // Each open step, and how many of its edges have been followed.
    let mut path: Vec<(StepId, usize)> = Vec::new();
    // The path below this length may hold steps of a cycle already found.
    let mut reported = 0;
    for start in 0..needs.len() {
        let mut next = Some(start);
        loop {
            match next.map(|step| (step, marks[step])) {
                Some((step, Mark::New)) => {
                    marks[step] = Mark::Open(path.len());
                    path.push((step, 0));
                }
                Some((_, Mark::Open(position))) if position >= reported => {
                    cycles.push(
                        path[position..]
                            .iter()
                            .map(|(step, followed)| (*step, needs[*step][followed - 1].span))
                            .collect(),
                    );
                    reported = path.len();
                }
                _ => {}
            }
            let Some((step, followed)) = path.last_mut() else { break };
            next = needs[*step].get(*followed).map(|edge| edge.needed);
            *followed += 1;
            if next.is_none() {
                marks[*step] = Mark::Done;
                sequence.push(*step);
                path.pop();
                reported = reported.min(path.len());
            }
        }
    }
    (sequence, cycles)
}

fn describe_cycle(nodes: &[TreeNode], steps: &[(usize, usize)], cycle: &Cycle) -> Option<Problem> {
    let mut described = Vec::new();
    for (step, span) in cycle {
        let (node, symbol) = steps[*step];
        let module = &nodes[node].module;
        if module.is_stand_in {
            return None;
        }
        let address = full_address(nodes, node, module.symbols().all[symbol].address());
        described.extend(span.map(|span| (address, span)));
    }
    let (_, span) = *described.first()?;
    Some(*Fault::Cycle { steps: described }.at(span))
}
