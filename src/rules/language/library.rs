//! The rule files that ship. They are cut into blocks by their layout, and a block is parsed when it is first needed.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::LazyLock;

use diagnostic::RuleInfo;
use memchr::memmem;
use syntax::{SourceFile, SyntaxError, hcl};

use super::definition::{Definition, Path, Read, WrittenRule, mistake};
use super::review;

/// A block that has not been parsed.
pub struct Shipped {
    /// Under `knowledge/rules`, without its extension.
    pub file: &'static str,
    /// What the file's first line calls its rules.
    pub service: &'static str,
    pub name: &'static str,
    kind: &'static str,
    text: &'static str,
    /// The file, up to the end of `text`.
    file_so_far: &'static str,
    position: usize,
}

#[derive(Default)]
struct Index {
    blocks: Vec<Shipped>,
    by_name: HashMap<(&'static str, &'static str), usize>,
    by_type: HashMap<&'static str, Vec<usize>>,
    by_pattern: Vec<(Path<'static>, usize)>,
}

static INDEX: LazyLock<Index> = LazyLock::new(Index::new);

thread_local! {
    static PARSED: Vec<OnceCell<Rc<Definition>>> = INDEX.blocks.iter().map(|_| OnceCell::new()).collect();
}

#[cfg(target_family = "wasm")]
fn files() -> Vec<(&'static str, &'static str)> {
    include!(concat!(env!("OUT_DIR"), "/rule_files.rs")).into()
}

/// A native build reads the folder when it runs, so that trying a rule takes no compiling.
#[cfg(not(target_family = "wasm"))]
fn files() -> Vec<(&'static str, &'static str)> {
    let read =
        |(name, path): (String, _)| (&*name.leak(), &*std::fs::read_to_string(path).expect("a rule file").leak());
    super::folder::rule_files().into_iter().map(read).collect()
}

impl Index {
    fn new() -> Self {
        let mut index = Self::default();
        for (file, whole) in files() {
            let service = whole.strip_prefix("service = \"").and_then(|rest| rest.split('"').next()).unwrap_or(file);
            let mut start = 0;
            for end in memmem::find_iter(whole.as_bytes(), "\n}\n").map(|at| at + 3) {
                let mut text = &whole[start..end];
                start = end;
                while text.starts_with(['\n', '#']) || text.starts_with("service") {
                    text = text.split_once('\n').map_or("", |(_, rest)| rest);
                }
                let mut header = text.split('"').map(str::trim);
                let (kind, name) = (header.next().unwrap_or_default(), header.next().unwrap_or_default());
                index.add(Shipped {
                    file,
                    service,
                    name,
                    kind,
                    text,
                    file_so_far: &whole[..end],
                    position: index.blocks.len(),
                });
            }
            assert!(
                whole[start..].trim().is_empty() || start == 0 && !whole.contains('{'),
                "{file} must end with a line `}}`"
            );
        }
        index
    }

    fn add(&mut self, block: Shipped) {
        for path in block.selectors().map(Path::of) {
            match path.type_name.contains('*') {
                true => self.by_pattern.push((path, block.position)),
                false => self.by_type.entry(path.type_name).or_default().push(block.position),
            }
        }
        self.by_name.insert((block.kind, block.name), block.position);
        self.blocks.push(block);
    }
}

/// Every rule.
pub fn shipped() -> impl Iterator<Item = &'static Shipped> {
    INDEX.blocks.iter().filter(|block| block.kind == "rule")
}

pub fn rules_for<'a>(types: impl Iterator<Item = &'a str>) -> Vec<Rc<WrittenRule>> {
    let mut positions = BTreeSet::<&usize>::new();
    for type_name in types {
        positions.extend(INDEX.by_type.get(type_name).into_iter().flatten());
        positions.extend(INDEX.by_pattern.iter().filter(|(path, _)| path.is_for(type_name)).map(|(_, at)| at));
    }
    positions.into_iter().filter_map(|at| INDEX.blocks[*at].rule()).collect()
}

/// The `function` or the `fact` of this name.
pub fn find(kind: &str, name: &str) -> Option<Rc<Definition>> {
    let by_name: &HashMap<(&str, &str), usize> = &INDEX.by_name;
    Some(INDEX.blocks[*by_name.get(&(kind, name))?].definition())
}

pub fn names(kind: &str) -> impl Iterator<Item = &'static str> {
    INDEX.blocks.iter().filter(move |block| block.kind == kind).map(|block| block.name)
}

impl Shipped {
    pub fn info(&self) -> Rc<RuleInfo> {
        self.rule().expect("only rules are handed out").info.clone()
    }

    pub fn tests(&self) -> Vec<String> {
        self.rule().map(|rule| rule.tests.clone()).unwrap_or_default()
    }

    /// What is wrong with the blocks of this rule's file. A check trusts them, so the tests ask.
    pub fn mistakes_in_file(&self) -> Vec<String> {
        let review =
            |block: &Shipped| {
                let definition = block.parse()?;
                let start = SourceFile::detached("").span();
                if let Some(other) = INDEX.blocks.iter().find(|other| {
                    (other.kind, other.name) == (block.kind, block.name) && other.position != block.position
                }) {
                    return mistake(start, format!("{} has a {} of this name too", other.file, other.kind));
                }
                match &definition {
                    Definition::Rule(rule) if rule.on.len() != block.selectors().count() => {
                        mistake(start, "`on` must start a line, after two spaces")
                    }
                    _ => review::definition(block.name, &definition),
                }
            };
        let blocks = INDEX.blocks.iter().filter(|block| block.file == self.file);
        blocks.filter_map(|block| Some(block.located(&review(block).err()?))).collect()
    }

    /// The strings of `on`.
    fn selectors(&self) -> impl Iterator<Item = &'static str> + use<> {
        let rest = memmem::find(self.text.as_bytes(), b"\n  on ").map_or("", |at| &self.text[at + 5..]);
        let value = rest.trim_start_matches([' ', '=']);
        let value = value.split(if value.starts_with('[') { ']' } else { '\n' }).next().unwrap_or_default();
        value.split('"').skip(1).step_by(2)
    }

    fn rule(&self) -> Option<Rc<WrittenRule>> {
        if let Definition::Rule(rule) = &*self.definition() { Some(rule.clone()) } else { None }
    }

    fn definition(&self) -> Rc<Definition> {
        let parse = || self.parse().unwrap_or_else(|error| panic!("{}", self.located(&error))).into();
        PARSED.with(|parsed| parsed[self.position].get_or_init(parse).clone())
    }

    fn parse(&self) -> Read<Definition> {
        let file = SourceFile::detached(self.text);
        match &hcl::parse_body(&file)?.blocks[..] {
            [block] if &*block.kind.text == self.kind => Definition::read(block, self.text),
            _ => mistake(
                file.span(),
                "each block ends with a `}` that has its line to itself, and comments start with `#`",
            ),
        }
    }

    fn located(&self, error: &SyntaxError) -> String {
        let offset = self.file_so_far.len() - self.text.len() + error.span.start as usize;
        let line = 1 + self.file_so_far.bytes().take(offset).filter(|byte| *byte == b'\n').count();
        format!("knowledge/rules/{}.hcl:{line}: {}", self.file, error.message)
    }
}
