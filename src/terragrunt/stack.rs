//! The units that a `terragrunt.stack.hcl` generates.

use std::rc::Rc;

use model::Field;
use syntax::hcl::Block;
use syntax::{Span, path};
use terraform::{Fault, Problem};
use value::{Entries, Value};

use crate::config::Section;
use crate::layout::{Layout, STACK_FILE, STACK_FOLDER, UNIT_FILE, map_leaves};
use crate::reader::Reader;
use crate::source::{Source, locate};
use crate::{Sought, TerragruntFault, grammar};

const MOST_DEPTH: usize = 8;
const MOST_COPIES: usize = 10_000;

/// A folder in which Terragrunt runs, which may exist only once a stack is generated.
#[derive(Clone, Default)]
pub struct Placement {
    pub folder: String,
    pub values: Option<Value>,
    /// Why the real run may copy another file there.
    pub guess: Option<&'static str>,
    /// The blocks of the stacks that put it there, the outermost first.
    pub blocks: Vec<Span>,
}

/// What a stack generates, with the stacks within it.
#[derive(Default)]
pub struct Generation {
    pub units: Vec<Placement>,
    pub problems: Vec<Problem>,
    /// The blocks whose folders we do not have.
    pub unseen: Vec<Span>,
}

impl Generation {
    /// Adds the stack's folders to `layout`.
    pub fn add(&mut self, stack: &Placement, layout: &mut Layout) {
        for (block, settings, is_stack) in self.components(stack, layout) {
            let Some((mut copy, original)) = self.place(stack, &settings, is_stack, layout) else {
                self.unseen.push(block);
                continue;
            };
            copy.blocks.push(block);
            if layout.copies.contains_key(&copy.folder) {
                let why = "an earlier block of the stack has this `path`";
                self.problems.push(*TerragruntFault::malformed(why).at(settings.key("path").span));
                continue;
            } else if copy.blocks.len() > MOST_DEPTH || layout.copies.len() >= MOST_COPIES {
                let why = format!("stacks nest more than {MOST_DEPTH} deep, or make more than {MOST_COPIES} folders");
                return self.problems.push(*Fault::Limit(why).at(block));
            }
            Rc::make_mut(&mut layout.copies).insert(copy.folder.clone(), original.clone());
            match original {
                None => self.unseen.push(block),
                Some(_) if is_stack => self.add(&copy, layout),
                Some(_) => self.units.push(copy),
            }
        }
    }

    /// The place and the settings of each `unit` and `stack` block, and whether it is a stack.
    fn components(&mut self, stack: &Placement, layout: &Layout) -> Vec<(Span, Field, bool)> {
        let reader = Reader::new(layout, &stack.folder, stack.values.as_ref());
        let mut components = Vec::new();
        if let Some(mut file) = reader.open(&path::join(&stack.folder, STACK_FILE), &stack.folder, &grammar::STACK) {
            file.read_declarations(Entries::new());
            for block in &file.body.blocks {
                match &*block.kind.text {
                    kind @ ("unit" | "stack") if is_plain(block) => {
                        let Section { settings, .. } = file.section(block);
                        let is_enabled = settings.key("enabled").flag() != Some(false);
                        components.extend(is_enabled.then(|| (block.header(), settings, kind == "stack")));
                    }
                    "unit" | "stack" | "include" => self.unseen.push(block.header()),
                    _ => {}
                }
            }
        }
        self.problems.extend(reader.problems.take());
        components
    }

    /// Where a block's copy goes, and the folder that it is made from.
    fn place(
        &mut self,
        stack: &Placement,
        settings: &Field,
        is_stack: bool,
        layout: &Layout,
    ) -> Option<(Placement, Option<String>)> {
        let is_beside = settings.key("no_dot_terragrunt_stack").or_default(false).flag()?;
        let base = path::join(&stack.folder, if is_beside { "." } else { STACK_FOLDER });
        let folder = path::join(&base, settings.key("path").text()?);
        if folder == stack.folder || !path::is_within(&folder, &stack.folder) {
            return None;
        }
        // With this setting, a relative source is meant from where the stack's file is kept.
        let is_from_original = !settings.key("update_source_with_cas").is_off();
        let start = if is_from_original { layout.real(&stack.folder)? } else { stack.folder.clone() };
        let is_wanted: fn(&str) -> bool = if is_stack { |name| name == STACK_FILE } else { |name| name == UNIT_FILE };
        let source = settings.key("source");
        let found = match locate(&source.value, &start, layout, is_wanted) {
            Source::Found(found) => Some(found),
            Source::Missing(missing) if stack.guess.is_none() => {
                self.problems
                    .push(*TerragruntFault::not_found(Sought::Source, &source.value, &missing).at(source.span));
                None
            }
            _ => None,
        };
        let given = settings.key("values");
        let values =
            if given.is_absent() { Value::object(Entries::new()).written_at(settings.span) } else { given.value };
        let guess = stack.guess.or(found.as_ref().and_then(|found| found.guess));
        let values = Some(map_leaves(&values, &Value::clone));
        Some((Placement { folder, values, guess, blocks: stack.blocks.clone() }, found.map(|found| found.folder)))
    }
}

/// Whether it is neither repeated nor given further settings by `autoinclude`.
fn is_plain(block: &Block) -> bool {
    block.body.blocks.is_empty()
}
