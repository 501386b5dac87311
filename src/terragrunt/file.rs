//! The evaluation of one file's blocks and attributes.

use std::rc::Rc;

use model::Field;
use rustc_hash::FxHashMap;
use syntax::hcl::{Attribute, Block, Body, Expr, ExprKind};
use syntax::{Span, Text};
use terraform::expression::{Environment, Evaluator};
use terraform::functions::Files;
use value::{Data, Entries, Value};

use crate::config::{Config, InputSet, Merge, Section, merge_named};
use crate::dependency::Dependency;
use crate::layout::resolve;
use crate::reader::Reader;
use crate::{TerragruntFault, grammar};

/// A file, and what its names mean so far.
pub struct OpenFile<'a> {
    pub reader: &'a Reader<'a>,
    pub environment: Environment<'a>,
    pub body: Rc<Body>,
    /// That of the configuration, which for an included file is the unit's.
    pub folder: String,
    pub stage: Stage,
    /// Those of the file. An included file has the one that it is included by.
    pub includes: Vec<Include>,
    pub values: Option<Value>,
    pub features: Entries,
    pub locals: FxHashMap<Text, Value>,
    pub dependencies: Vec<Dependency>,
}

/// The part of a file that is being evaluated.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    Includes,
    Locals,
    /// Or any later part, while more dependencies may yet be merged in.
    Dependencies,
    Rest,
}

#[derive(Clone)]
pub struct Include {
    /// Empty for a block without a label.
    pub name: Text,
    pub span: Span,
    pub path: Field,
    pub file: Option<String>,
    pub merge: Merge,
    pub is_exposed: bool,
    pub exposed: Option<Value>,
    /// Where the file defines each of its locals.
    pub locals: Vec<(Text, Span)>,
}

impl<'a> OpenFile<'a> {
    /// `file` and `fileexists` start from `own_folder`.
    pub fn new(reader: &'a Reader<'a>, body: Rc<Body>, folder: &str, own_folder: &str, values: Option<Value>) -> Self {
        let (layout, own_folder) = (reader.layout, own_folder.to_string());
        let files = Files::new(layout.sources, reader.original);
        let files = files.located_by(move |written| layout.real(&resolve(&own_folder, written)?));
        let (includes, features, locals, dependencies) = Default::default();
        let (environment, folder, stage) = (reader.environment.among(files), folder.into(), Stage::Includes);
        Self { reader, environment, body, folder, stage, includes, values, features, locals, dependencies }
    }

    pub fn read_includes(&mut self) {
        const STRATEGIES: [&str; 4] = ["no_merge", "shallow", "deep", "deep_map_only"];
        let include = |block: &Rc<Block>| {
            let Section { name, settings } = self.section(block);
            let (path, strategy) = (settings.key("path"), settings.key("merge_strategy").or_default("shallow"));
            let merge = match self.choice(&strategy, "merge_strategy", &STRATEGIES) {
                Some("no_merge") => Some(Merge::None),
                Some("shallow") => Some(Merge::Shallow),
                Some("deep") => Some(Merge::Deep),
                _ => None,
            };
            let file = merge.and(path.text()).and_then(|path| resolve(&self.folder, path));
            let (span, merge, is_exposed) =
                (block.header(), merge.unwrap_or(Merge::Deep), !settings.key("expose").is_off());
            Include { name, span, path, file, merge, is_exposed, exposed: None, locals: Vec::new() }
        };
        self.includes = self.body.blocks("include").map(include).collect();
    }

    /// Features, locals and dependencies: all that the rest of the file may refer to.
    pub fn read_declarations(&mut self, mut features: Entries) {
        features.extend(self.body.blocks("feature").map(|block| {
            let Section { name, settings } = self.section(block);
            let default = settings.key("default").value;
            let value = match &default.data {
                Data::Bool(_) | Data::String(_) => default,
                _ => Value::unseen("a feature that is neither a switch nor text"),
            };
            (name, Value::object([("value".into(), value)].into()))
        }));
        (self.features, self.stage) = (features, Stage::Locals);
        self.read_locals();
        self.stage = Stage::Dependencies;
        let dependency = |block: &Rc<Block>| match block.body.blocks("expansion").next() {
            None => Dependency::new(self.section(block), &self.folder, false),
            Some(_) => {
                let settings = Field::new(Value::unseen("a block that is repeated"), block.header());
                Dependency::new(Section { name: label(block), settings }, &self.folder, true)
            }
        };
        let dependencies = self.body.blocks("dependency").map(dependency).collect();
        self.dependencies = merge_named(dependencies, Vec::new(), |each| &each.name);
    }

    /// The file's own settings.
    pub fn config(&self) -> Config {
        let locals = self.locals.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
        let first_block = self.body.blocks("terraform").chain(&self.body.blocks).next().map(|block| block.header());
        let place = self.body.attribute("inputs").map(|inputs| inputs.name.span).or(first_block);
        let mut config = Config { locals, place, dependencies: self.dependencies.clone(), ..Config::default() };
        for attribute in &self.body.attributes {
            let field = Field::new(self.setting(attribute), attribute.value.span);
            match &*attribute.name.text {
                _ if field.is_absent() => {}
                "inputs" => config.inputs = Some(self.inputs(&field)),
                "remote_state" => config.remote_state = Some(field),
                "generate" => match field.entries() {
                    Some(all) => {
                        config.generate.extend(all.into_iter().map(|(name, settings)| Section { name, settings }))
                    }
                    None => config.is_open = true,
                },
                _ => config.settings.extend([(attribute.name.text.clone(), field.value)]),
            }
        }
        for block in &self.body.blocks {
            match &*block.kind.text {
                "terraform" => self.read_terraform(block, &mut config),
                "remote_state" => config.remote_state = Some(self.section(block).settings),
                "exclude" => config.exclude = Some(self.section(block).settings),
                "dependencies" => config.after = self.section(block).settings.key("paths").items().unwrap_or_default(),
                "generate" => self.read_generate(block, &mut config),
                "errors" => block.body.blocks.iter().for_each(|inner| drop(self.section(inner))),
                _ => {}
            }
        }
        config
    }

    /// A block's attributes as an object. Those that it could have are null.
    pub fn section(&self, block: &Block) -> Section {
        let known = grammar::UNIT.of_block(&block.kind.text).into_iter().flat_map(|grammar| grammar.attributes());
        let written = block.body.attributes.iter().map(|each| (each.name.text.clone(), self.setting(each)));
        let value = Value::object(known.map(|name| (name.into(), Value::null())).chain(written).collect());
        Section {
            name: label(block),
            settings: Field { value: value.written_at(block.header()), span: block.header() },
        }
    }

    pub fn setting(&self, attribute: &Attribute) -> Value {
        self.value(&attribute.value).keyed(attribute.name.span, attribute.value.span)
    }

    /// What fails is reported and then unknown. Of an object, that is only the entry.
    fn value(&self, expr: &Expr) -> Value {
        if let ExprKind::Object(entries) = &expr.kind
            && let Some(names) = entries.iter().map(|(key, _)| key.as_str()).collect::<Option<Vec<_>>>()
        {
            let values = entries.iter().map(|(key, value)| self.value(value).keyed(key.span, value.span));
            let object = Value::object(names.into_iter().map(Text::from).zip(values).collect()).written_at(expr.span);
            if object.is_within_limits() {
                return object;
            }
        }
        Evaluator::new(&self.environment, self).evaluate_alone(expr).unwrap_or_else(|problem| {
            self.reader.report(problem);
            Value::unseen("an expression that fails")
        })
    }

    /// The word that `setting` is, which must be one of `choices`.
    fn choice(&self, setting: &Field, name: &str, choices: &[&'static str]) -> Option<&'static str> {
        let word = setting.text()?;
        let chosen = choices.iter().copied().find(|choice| *choice == word);
        if chosen.is_none() {
            let why = format!("`{name}` must be one of {}", choices.join(", "));
            self.reader.report(TerragruntFault::malformed(why).at(setting.span));
        }
        chosen
    }

    fn inputs(&self, inputs: &Field) -> InputSet {
        if inputs.entries().is_none() && !inputs.is_unknown() {
            self.reader.report(TerragruntFault::malformed("`inputs` must be a map").at(inputs.span));
        }
        InputSet::of(inputs)
    }

    fn read_terraform(&self, block: &Block, config: &mut Config) {
        let sections = |kind| block.body.blocks(kind).map(|inner| self.section(inner)).collect();
        config.source = Some(self.section(block).settings.key("source")).filter(|source| !source.is_absent());
        config.extra_arguments = sections("extra_arguments");
        (config.before_hooks, config.after_hooks) = (sections("before_hook"), sections("after_hook"));
    }

    fn read_generate(&self, block: &Block, config: &mut Config) {
        let section = self.section(block);
        let modes = ["error", "overwrite", "overwrite_terragrunt", "skip"];
        self.choice(&section.settings.key("if_exists"), "if_exists", &modes);
        match config.generate.iter().find(|first| first.name == section.name) {
            Some(first) => {
                let fault = TerragruntFault::GeneratedTwice { name: section.name, first: first.settings.span };
                self.reader.report(fault.at(block.header()));
            }
            None => config.generate.push(section),
        }
    }
}

fn label(block: &Block) -> Text {
    block.label(0).cloned().unwrap_or_default()
}
