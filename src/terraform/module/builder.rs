//! Gathers the blocks of a folder's files into a module.

use std::collections::BTreeMap;
use std::rc::Rc;

use diagnostic::{Assumption, Gap};
use syntax::hcl::{Attribute, Block, Body, Salvage, salvage};
use syntax::{SourceFile, Sources, Span, SyntaxError, Text};
use value::Type;

use super::overrides::{is_backend, merged, without_overridden_settings};
use super::{Mode, Module, ModuleCall, Resource, Variable, constant_flag, grammar, provider_key};
use crate::expression::{Environment, Evaluator, NoScope, variable_type};
use crate::functions::Files;
use crate::{Fault, Problem};

/// The top-level blocks that we know, and how many labels each has.
const LABELS: [(&str, usize); 14] = [
    ("resource", 2),
    ("data", 2),
    ("ephemeral", 2),
    ("action", 2),
    ("variable", 1),
    ("output", 1),
    ("module", 1),
    ("provider", 1),
    ("check", 1),
    ("locals", 0),
    ("terraform", 0),
    ("import", 0),
    ("moved", 0),
    ("removed", 0),
];
const OF_OPENTOFU: [&str; 2] = ["language", "symbols"];
/// Blocks that often stray to the top level, and where they belong.
const NESTED: [(&str, &str); 4] = [
    ("backend", "terraform"),
    ("required_providers", "terraform"),
    ("lifecycle", "resource"),
    ("provisioner", "resource"),
];

#[derive(Default)]
pub struct Builder {
    pub module: Module,
    /// By kind and name: the block as first written, and as overridden.
    named: BTreeMap<(Text, Text), (Rc<Block>, Rc<Block>)>,
    /// The `required_providers` blocks outside override files.
    requirements: Vec<Span>,
}

impl Builder {
    /// Takes the blocks that do parse. What the others may declare is unknown.
    pub fn salvage_file(&mut self, file: Rc<SourceFile>, error: SyntaxError, is_override: bool) {
        let Salvage { body, broken } = salvage(&file, error);
        let mut unparsed = if self.module.is_incomplete { self.module.unparsed.take() } else { Some(String::new()) };
        for (span, error) in broken {
            unparsed.iter_mut().for_each(|text| *text += &file.text[span.bytes()]);
            self.refuse_file(*Fault::unparsed(error));
        }
        self.module.unparsed = unparsed;
        self.module.files.push(file);
        self.add_file(&body, is_override);
    }

    fn open(&mut self) {
        (self.module.is_incomplete, self.module.unparsed) = (true, None);
    }

    pub fn refuse_file(&mut self, problem: Problem) {
        self.open();
        self.module.flaws.problems.push(problem);
    }

    pub fn skip_file(&mut self, file: &str, why: &str) {
        self.open();
        self.module.flaws.not_checked.push(Gap::FileNotRead.at(file, why));
    }

    pub fn add_file(&mut self, body: &Body, is_override: bool) {
        body.blocks.iter().for_each(|block| self.add_block(block, is_override));
        // A fragment may be the inside of a block.
        if let Some(stray) = body.attributes.first().filter(|_| !self.module.is_incomplete) {
            self.invalid(stray.name.span, format!("`{}` stands outside any block", stray.name.text));
        }
    }

    fn add_block(&mut self, block: &Rc<Block>, is_override: bool) {
        let kind = &*block.kind.text;
        let Some((_, labels)) = LABELS.iter().find(|(known, _)| *known == kind) else { return self.add_unknown(block) };
        if block.labels.len() != *labels {
            self.open();
            let wanted = ["no label", "one label", "two labels, a type and a name"][*labels];
            let fault = Fault::invalid(format!("a `{kind}` block takes {wanted}"), "blocks must have … labels");
            return self.module.flaws.problems.push(*fault.at(block.header()));
        }
        self.module.flaws.problems.extend(grammar::flaws(block, !is_override && !self.module.is_incomplete));
        match kind {
            "locals" => block.body.attributes.iter().for_each(|local| self.add_local(local, is_override)),
            "resource" | "data" | "ephemeral" | "variable" | "output" | "module" | "provider" => {
                self.add_named(block, is_override)
            }
            _ => {
                if is_override {
                    let settings = self.module.other_blocks.iter_mut().filter(|old| &*old.kind.text == "terraform");
                    settings.for_each(|old| *old = without_overridden_settings(old, block));
                }
                let requirements = block.body.blocks("required_providers").filter(|_| !is_override);
                self.requirements.extend(requirements.map(|it| it.header()));
                block.body.blocks("data").for_each(|scoped| self.add_block(scoped, is_override));
                self.module.other_blocks.push(block.clone());
            }
        }
    }

    /// A newer release may know more kinds than we do, so only a near miss is certainly a fault.
    fn add_unknown(&mut self, block: &Block) {
        let kind = &block.kind.text;
        let may_be_nested = self.module.is_incomplete && block.labels.is_empty();
        if !may_be_nested && let Some(meant) = diagnostic::nearest(kind, LABELS.map(|(known, _)| known)) {
            self.open();
            self.invalid(block.kind.span, format!("`{kind}` is not a kind of block; did you mean `{meant}`?"));
        } else if let Some((_, parent)) =
            NESTED.iter().find(|(nested, _)| *nested == &**kind && !self.module.is_incomplete)
        {
            self.invalid(block.kind.span, format!("`{kind}` belongs inside a `{parent}` block"));
        } else if !self.module.is_incomplete && !OF_OPENTOFU.contains(&&**kind) {
            let mut problem = Fault::invalid(format!("`{kind}` is not a kind of block"), "Unsupported block type")
                .at(block.kind.span);
            problem.assumptions.push(Assumption::KnownRelease);
            self.module.flaws.problems.push(*problem);
        }
    }

    fn add_local(&mut self, local: &Rc<Attribute>, is_override: bool) {
        let earlier = self.module.locals.insert(local.name.text.clone(), local.clone());
        if let Some(first) = earlier.filter(|_| !is_override) {
            self.duplicate(format!("local.{}", local.name.text), first.name.span, local.name.span);
        }
    }

    fn add_named(&mut self, block: &Rc<Block>, is_override: bool) {
        let alias =
            block.body.expr("alias").and_then(|alias| alias.as_str()).filter(|_| &*block.kind.text == "provider");
        let name = block.labels.iter().map(|label| &*label.text).chain(alias).collect::<Vec<_>>().join(".");
        let key = (block.kind.text.clone(), Text::from(name));
        match self.named.get_mut(&key) {
            None if is_override && self.module.is_incomplete => {}
            None => drop(self.named.insert(key, (block.clone(), block.clone()))),
            Some((_, current)) if is_override => *current = merged(current, block),
            Some((first, _)) => {
                let first = first.header();
                self.duplicate(format!("{} {}", key.0, key.1), first, block.header());
            }
        }
    }

    pub fn finish(mut self, sources: &Sources, folder: &str) -> Module {
        let environment = Environment::new(Files::new(sources, folder));
        let mut constants = Evaluator::new(&environment, &NoScope);
        self.refuse_second_backend();
        self.refuse_second_requirements();
        for ((kind, name), (original, block)) in std::mem::take(&mut self.named) {
            match &*kind {
                "variable" => self.add_variable(name, block, &mut constants),
                "output" => drop(self.module.outputs.insert(name, block)),
                "provider" => drop(self.module.providers.insert(name, block)),
                "module" => drop(self.module.calls.insert(name.clone(), Rc::new(ModuleCall::new(name, block)))),
                "resource" => self.add_resource(Mode::Managed, name, block, original),
                "data" => self.add_resource(Mode::Data, format!("data.{name}").into(), block, original),
                _ => self.add_resource(Mode::Ephemeral, format!("ephemeral.{name}").into(), block, original),
            }
        }
        Module { folder: folder.into(), ..self.module }
    }

    fn refuse_second_requirements(&mut self) {
        if let [first, again, ..] = self.requirements[..] {
            self.duplicate("required_providers".into(), first, again);
        }
    }

    fn refuse_second_backend(&mut self) {
        let backends = self.module.blocks("terraform").flat_map(|block| &block.body.blocks);
        let mut headers = backends.filter(|block| is_backend(block)).map(|block| block.header());
        let (first, second) = (headers.next(), headers.next());
        drop(headers);
        if let Some((first, again)) = first.zip(second) {
            self.duplicate("backend".into(), first, again);
        }
    }

    fn add_variable(&mut self, name: Text, block: Rc<Block>, constants: &mut Evaluator) {
        let ty = block.body.expr("type").map_or(Ok(Type::Any), |ty| variable_type(ty, constants));
        let ty = ty.map_err(|problem| self.module.flaws.problems.push(*problem)).unwrap_or(Type::Any);
        let is_sensitive = constant_flag(&block.body, "sensitive").unwrap_or(false);
        let is_nullable = constant_flag(&block.body, "nullable").unwrap_or(true);
        self.module
            .variables
            .insert(name, Variable { block, ty, is_sensitive, is_nullable, keys_read: Default::default() });
    }

    fn add_resource(&mut self, mode: Mode, address: Text, block: Rc<Block>, original: Rc<Block>) {
        let type_name = block.labels[0].text.clone();
        let implied = || type_name.split('_').next().unwrap_or_default().into();
        let provider = block.body.expr("provider").and_then(provider_key).map_or_else(implied, Text::from);
        let resource = Resource { mode, type_name, address: address.clone(), provider, block, original };
        self.module.resources.insert(address, Rc::new(resource));
    }

    fn invalid(&mut self, span: Span, why: String) {
        self.module.flaws.problems.push(*Fault::invalid(why, "").at(span));
    }

    fn duplicate(&mut self, what: String, first: Span, again: Span) {
        // Fragments in separate files may be alternatives.
        if !self.module.is_incomplete || first.file == again.file {
            self.module.flaws.problems.push(*Fault::DuplicateDeclaration { what, first }.at(again));
        }
    }
}
