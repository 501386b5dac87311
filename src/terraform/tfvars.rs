//! Files of variable values.

use std::rc::Rc;

use syntax::hcl::Attribute;
use syntax::{Entry, Sources, Span, Text, path};
use value::Value;

use super::Fault;
use super::Problem;
use super::expression::{Environment, Evaluator, NoScope};
use super::functions::Files;
use super::module::{Module, load_body};

pub struct Tfvars {
    pub path: String,
    /// A link, and so likely shared by several roots.
    pub is_link: bool,
    /// `None` where the file did not load.
    pub settings: Option<Vec<Setting>>,
    pub problems: Vec<Problem>,
}

pub struct Setting {
    pub name: Text,
    pub span: Span,
    pub value: Value,
}

pub fn is_tfvars(name: &str) -> bool {
    name.trim_end_matches(".json").ends_with(".tfvars")
}

/// Whether Terraform loads it unasked.
pub fn is_automatic(name: &str) -> bool {
    let name = name.trim_end_matches(".json");
    name == "terraform.tfvars" || name.ends_with(".auto.tfvars")
}

/// Whether the name says that the file is to be copied and filled in.
pub fn is_sample(path: &str) -> bool {
    let mut words = path.split(|c: char| !c.is_alphabetic());
    words.any(|word| matches!(word.trim_end_matches('s'), "sample" | "example" | "template" | "dist"))
}

/// The name of the file that a blank such as `terraform.tfvars.example` is to be copied to.
pub fn filled_in_as(name: &str) -> Option<&str> {
    name.rsplit_once('.').filter(|(copy, ending)| is_tfvars(copy) && is_sample(ending)).map(|(copy, _)| copy)
}

impl Tfvars {
    pub fn load(sources: &Sources, folder: &str, entry: &Entry) -> Self {
        let mut problems = Vec::new();
        let body =
            load_body(sources, folder, entry).map_err(|problem| problems.extend(problem.map(|problem| *problem)));
        let settings = body.ok().map(|(_, body)| {
            let why = "a tfvars file holds only `name = value`: this block needs an `=`";
            problems.extend(body.blocks.iter().map(|block| *Fault::invalid(why, "").at(block.header())));
            let environment = Environment::new(Files::new(sources, folder));
            let mut evaluator = Evaluator::new(&environment, &NoScope);
            let setting = |attribute: &Rc<Attribute>| {
                let value = Fault::not_constant("a value in a tfvars file", &attribute.value)
                    .map_or_else(|| evaluator.evaluate(&attribute.value), Err);
                let value = value
                    .map_err(|problem| problems.push(*problem))
                    .unwrap_or_else(|()| Value::unseen("a value that fails"));
                let (name, span) = (attribute.name.text.clone(), attribute.name.span);
                Setting { name, span, value: value.keyed(span, attribute.value.span) }
            };
            body.attributes.iter().map(setting).collect()
        });
        Self { path: path::join(folder, &entry.name), is_link: entry.target.is_some(), settings, problems }
    }

    /// A file that we only guess a run to load proves nothing by its faults.
    pub fn into_guess(mut self) -> Self {
        self.settings = self.settings.filter(|_| self.problems.is_empty());
        Self { problems: Vec::new(), ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.settings.iter().flatten().map(|setting| &setting.name)
    }

    pub fn is_beside(&self, other: &Self) -> bool {
        path::parent(&self.path) == path::parent(&other.path)
    }

    pub fn is_namesake_of(&self, other: &Self) -> bool {
        path::file_name(&self.path) == path::file_name(&other.path)
    }

    /// Whether it sets other variables than `other`, as a layer does and an alternative does not.
    pub fn complements(&self, other: &Self) -> bool {
        self.names().all(|name| other.names().all(|its| its != name))
    }

    /// Whether it sets most variables of `module`, as a file does that several roots share.
    pub fn covers(&self, module: &Module) -> bool {
        let declared = self.names().filter(|name| module.variables.contains_key(*name)).count();
        declared > 1 && declared * 2 > module.variables.len()
    }

    /// Whether it may be meant for `module`, unlike a backend's configuration or another root's values.
    pub fn suits(&self, module: &Module) -> bool {
        let declared = self.names().filter(|name| module.variables.contains_key(*name)).count();
        declared > 0 && declared * 2 >= self.names().count()
    }
}
