//! The syntax trees of files, each parsed once.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::hcl::{self, Body, Expr};
use super::sources::cached;
use super::yaml::{self, Node};
use super::{FileId, SourceFile, Sources, SyntaxError, json};

type ByFile<T> = RefCell<FxHashMap<FileId, Result<Rc<T>, SyntaxError>>>;

#[derive(Default)]
pub(super) struct Trees {
    originals: RefCell<hcl::Originals>,
    bodies: ByFile<Body>,
    templates: ByFile<Expr>,
    documents: ByFile<[Rc<Node>]>,
}

impl Trees {
    pub fn retain(&self, is_kept: &dyn Fn(FileId) -> bool) {
        self.originals.take();
        self.bodies.borrow_mut().retain(|file, _| is_kept(*file));
        self.templates.borrow_mut().retain(|file, _| is_kept(*file));
        self.documents.borrow_mut().retain(|file, _| is_kept(*file));
    }
}

impl Sources {
    /// A configuration or variables file, in the JSON syntax if its name ends in `.json`.
    pub fn body(&self, file: &SourceFile) -> Result<Rc<Body>, SyntaxError> {
        cached(&self.trees.bodies, &file.id, || {
            if file.path.ends_with(".json") {
                json::parse_body(file)
            } else {
                hcl::body_among(&mut self.trees.originals.borrow_mut(), file)
            }
            .map(Rc::new)
        })
    }

    pub fn template(&self, file: &SourceFile) -> Result<Rc<Expr>, SyntaxError> {
        cached(&self.trees.templates, &file.id, || hcl::parse_template(file).map(Rc::new))
    }

    /// The documents of a YAML file.
    pub fn yaml(&self, file: &SourceFile) -> Result<Rc<[Rc<Node>]>, SyntaxError> {
        cached(&self.trees.documents, &file.id, || yaml::parse(file).map(Rc::from))
    }
}
