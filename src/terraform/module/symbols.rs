//! The parts of a module that are evaluated one by one, and which uses which.

use std::collections::BTreeSet;

use indexmap::{Equivalent, IndexSet};
use rustc_hash::FxBuildHasher;
use syntax::hcl::{Step, StepKind};
use syntax::{Span, Text};

use super::{Module, Reference, Target, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol<T = Text> {
    Variable(T),
    /// Apart from its variable, since a condition may use what the variable feeds.
    Validation(T),
    Local(T),
    Provider(T),
    Resource(T),
    Output(T),
    /// A call's `count`, `for_each` and `depends_on`.
    Call(T),
    /// A call's name and one of its arguments.
    Input(T, T),
    /// All that a call builds.
    CallEnd(T),
}

impl Equivalent<Symbol> for Symbol<&str> {
    fn equivalent(&self, other: &Symbol) -> bool {
        *self == other.map(|name| &**name)
    }
}

impl<T> Symbol<T> {
    pub fn map<'a, U>(&'a self, convert: impl Fn(&'a T) -> U) -> Symbol<U> {
        match self {
            Self::Variable(name) => Symbol::Variable(convert(name)),
            Self::Validation(name) => Symbol::Validation(convert(name)),
            Self::Local(name) => Symbol::Local(convert(name)),
            Self::Provider(key) => Symbol::Provider(convert(key)),
            Self::Resource(address) => Symbol::Resource(convert(address)),
            Self::Output(name) => Symbol::Output(convert(name)),
            Self::Call(name) => Symbol::Call(convert(name)),
            Self::Input(call, name) => Symbol::Input(convert(call), convert(name)),
            Self::CallEnd(name) => Symbol::CallEnd(convert(name)),
        }
    }
}

impl Symbol {
    /// Within its module.
    pub fn address(&self) -> String {
        match self {
            Self::Variable(name) | Self::Validation(name) => format!("var.{name}"),
            Self::Local(name) => format!("local.{name}"),
            Self::Provider(key) => format!("provider.{key}"),
            Self::Resource(address) => address.to_string(),
            Self::Output(name) => format!("output.{name}"),
            Self::Call(name) | Self::Input(name, _) | Self::CallEnd(name) => format!("module.{name}"),
        }
    }
}

#[derive(Debug)]
pub struct Use {
    pub used: Used,
    pub span: Span,
}

#[derive(Debug)]
pub enum Used {
    Symbol(usize),
    /// A call's name and one of its outputs.
    Output(Text, Text),
}

#[derive(Default)]
pub struct Symbols {
    pub all: IndexSet<Symbol, FxBuildHasher>,
    /// For each symbol, in the same order.
    pub uses: Vec<Vec<Use>>,
    /// For each symbol that is a resource with any reference to it, the attributes that those name.
    pub attributes_read: Vec<Option<BTreeSet<Text>>>,
}

impl Symbols {
    pub(super) fn of(module: &Module) -> Self {
        let mut all: Vec<_> = (module.variables.keys().cloned().map(Symbol::Variable))
            .chain(module.validated_variables().map(|(name, _)| Symbol::Validation(name.clone())))
            .chain(module.locals.keys().cloned().map(Symbol::Local))
            .chain(module.providers.keys().cloned().map(Symbol::Provider))
            .chain(module.resources.keys().cloned().map(Symbol::Resource))
            .chain(module.outputs.keys().cloned().map(Symbol::Output))
            .collect();
        for (name, call) in &module.calls {
            all.push(Symbol::Call(name.clone()));
            all.extend(call.inputs().map(|input| Symbol::Input(name.clone(), input.name.text.clone())));
            all.push(Symbol::CallEnd(name.clone()));
        }
        let all = IndexSet::from_iter(all);
        let mut symbols =
            Self { uses: all.iter().map(|_| Vec::new()).collect(), attributes_read: vec![None; all.len()], all };
        module.each_reference(&mut |usage, reference| {
            symbols.add_use(usage, &reference);
        });
        symbols
    }

    pub fn index(&self, symbol: Symbol<&str>) -> Option<usize> {
        self.all.get_index_of(&symbol)
    }

    fn add_use(&mut self, usage: &Usage, reference: &Reference) -> Option<()> {
        let symbol = |symbol| self.index(symbol).map(Used::Symbol);
        let used = match (&reference.target, output_step(reference.rest)) {
            (Target::Variable(name), _) => symbol(Symbol::Variable(name)),
            (Target::Local(name), _) => symbol(Symbol::Local(name)),
            (Target::Resource(address), _) => symbol(Symbol::Resource(address)),
            (Target::Call(call), Some((output, _))) => Some(Used::Output((*call).into(), output.into())),
            (Target::Call(call), _) => symbol(Symbol::CallEnd(call)),
            _ => None,
        }?;
        if let (Target::Resource(_), Used::Symbol(resource)) = (&reference.target, &used) {
            self.attributes_read[*resource]
                .get_or_insert_default()
                .extend(reference.rest.iter().take(2).filter_map(Step::name).map(Text::from));
        }
        let user = usage.symbol.as_ref()?;
        let input = match user {
            Symbol::Call(call) => self.index(Symbol::Input(call, usage.part)),
            _ => None,
        };
        let user = input.or_else(|| self.all.get_index_of(user))?;
        let is_itself = matches!(used, Used::Symbol(index) if index == user);
        if !is_itself || usage.is_configuration() && usage.part != "depends_on" {
            self.uses[user].push(Use { used, span: reference.span });
        }
        Some(())
    }
}

/// The output that `.name` or `[constant].name` after a call's name picks, and how many steps that is.
pub fn output_step(steps: &[Step]) -> Option<(&str, usize)> {
    let first = steps.first()?;
    let skipped = usize::from(first.is_static() && !matches!(first.kind, StepKind::Attribute(_)));
    match &steps.get(skipped)?.kind {
        StepKind::Attribute(name) => Some((name, skipped + 1)),
        _ => None,
    }
}
