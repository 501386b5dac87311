//! The definitions that a check may use: those that ship, and the user's own.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use diagnostic::RuleInfo;
use options::{Options, RuleFile, UsageError};
use syntax::hcl::{self, Block};
use syntax::{SourceFile, SyntaxError, Text};

use super::definition::{Definition, Read, WrittenRule, mistake};
use super::nodes::Nodes;
use super::{review, shipped};

#[derive(Default)]
pub struct Library {
    files: Vec<RuleFile>,
    /// By kind and name. Only views may share a name.
    own: BTreeMap<(Text, Text), Vec<Rc<Definition>>>,
}

thread_local! {
    /// Each unit asks for the same one.
    static LAST: RefCell<Rc<Library>> = RefCell::default();
}

impl Library {
    /// With the user's own rules, or else the first mistake in them.
    pub fn of(options: &Options) -> Result<Rc<Self>, UsageError> {
        if LAST.with_borrow(|last| last.files != options.rule_files) {
            LAST.set(Self::read(options)?.into());
        }
        Ok(LAST.with_borrow(Rc::clone))
    }

    fn read(options: &Options) -> Result<Self, UsageError> {
        let mut library = Self { files: options.rule_files.clone(), own: BTreeMap::new() };
        let mut added = Vec::new();
        for file in &options.rule_files {
            let definitions = library.add(file).map_err(|error| located(&error, file, options))?;
            added.extend(definitions.into_iter().map(|(name, definition)| (file, name, definition)));
        }
        for (file, name, definition) in added {
            review::definition(&name, &definition, &library).map_err(|error| located(&error, file, options))?;
        }
        Ok(library)
    }

    fn add(&mut self, file: &RuleFile) -> Read<Vec<(Text, Rc<Definition>)>> {
        let body = hcl::parse_body(&SourceFile::detached(&file.text))?;
        if let Some(stray) = body.attributes.iter().find(|it| &*it.name.text != "service") {
            return mistake(stray.name.span, "a file of rules holds only blocks");
        }
        let add = |block: &Rc<Block>| {
            let definition = Rc::new(Definition::read(block, &file.text)?);
            let (kind, name) = (&block.kind.text, &block.labels[0].text);
            let namesakes = self.own.entry((kind.clone(), name.clone())).or_default();
            let is_in_rust = &**kind == "rule" && crate::in_rust().any(|(_, rule)| rule.info.id == **name);
            if is_in_rust || !namesakes.is_empty() && &**kind != "view" {
                return mistake(block.header(), format!("there is a {kind} `{name}` already"));
            }
            namesakes.push(definition.clone());
            Ok((name.clone(), definition))
        };
        body.blocks.iter().map(add).collect()
    }

    /// Each of the user's rules, with the examples that are not its first.
    pub fn own_rules(&self) -> impl Iterator<Item = (&Rc<RuleInfo>, &[String])> {
        self.own.values().flatten().filter_map(|definition| match &**definition {
            Definition::Rule(WrittenRule { info, tests, .. }) => Some((info, &tests[..])),
            _ => None,
        })
    }

    /// The `function` or the `fact` of this name. The user's comes first, so that a new one of ours breaks nothing.
    pub(super) fn find(&self, kind: &str, name: &str, is_for_own: bool) -> Option<Rc<Definition>> {
        let own = || self.own.get(&(kind.into(), name.into()))?.first().cloned();
        is_for_own.then(own).flatten().or_else(|| shipped::find(kind, name))
    }

    pub(super) fn names<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a str> {
        let own = self.own.keys().filter(move |(own_kind, _)| **own_kind == *kind).map(|(_, name)| &**name);
        own.chain(shipped::names(kind).map(|name| -> &'a str { name }))
    }

    /// Each `rule` or `view` that may be on one of `nodes`, and whether it is the user's. Such a rule replaces ours.
    pub(super) fn on(&self, kind: &str, nodes: &Nodes, is_wanted: fn(&str) -> bool) -> Vec<(Rc<Definition>, bool)> {
        let is_kept = |name: &str| kind == "view" || !self.own.contains_key(&(kind.into(), name.into()));
        let ours = shipped::on(kind, nodes.types()).filter(|block| is_wanted(block.name) && is_kept(block.name));
        let own = self
            .own
            .iter()
            .filter(|((own_kind, name), _)| **own_kind == *kind && is_wanted(name))
            .flat_map(|(_, all)| all);
        ours.map(|block| (block.definition(), false)).chain(own.map(|definition| (definition.clone(), true))).collect()
    }
}

fn located(error: &SyntaxError, file: &RuleFile, options: &Options) -> UsageError {
    let before = file.text.get(..error.span.start as usize).unwrap_or_default();
    let (line, column) =
        (before.split('\n').count(), before.chars().rev().take_while(|each| *each != '\n').count() + 1);
    UsageError(format!("{}:{line}:{column}: {}", options.shown_path(&file.path), error.message))
}
