//! Functions of paths and of the project's files.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use syntax::{EntryKind, FileId, SourceFile, Sources, Span, Unreadable, is_filtered_by_git, path};
use value::{SequenceKind, Type, Value};

use super::call::{Call, Failure, Outcome, unseen};
use super::encoding::base64;
use super::function::Shape::{Bool, Set, Str};
use super::function::{Function, function};
use crate::{Fault, Problem};

pub const FUNCTIONS: &[Function] = &[
    function("abspath", &[Str], Str, |_| unseen(OF_MACHINE)),
    function("basename", &[Str], Str, basename),
    function("dirname", &[Str], Str, dirname),
    function("file", &[Str], Str, |call| {
        let file = call.files.read_text("file", &call.arguments[0], call.span)?.ok_or(Failure::Unseen(NOT_READ))?;
        Ok(Value::from(file.text.clone()).written_at(file.span()).named(&file.path).passed_at(call.span))
    }),
    function("filebase64", &[Str], Str, |call| Ok(base64(content(call)?.text.as_bytes()))),
    function("fileexists", &[Str], Bool, exists),
    function("fileset", &[Str, Str], Set(&Str), file_set),
    function("pathexpand", &[Str], Str, expand),
];

const NOT_READ: &str = "the file is not one that preapply reads";
const OF_MACHINE: &str = "the path depends on the machine";

/// The project's files, as a run of Terraform in `working_folder` finds them. All runs of a root share one.
#[derive(Clone)]
pub struct Files<'a> {
    pub sources: &'a Sources,
    pub working_folder: &'a str,
    /// For a run that sees a copy of the files: the path in the project of a path as written, if we can tell.
    locate: Option<Rc<Locate<'a>>>,
    /// By the function that decoded them.
    decoded: Rc<RefCell<HashMap<(&'static str, FileId), Value>>>,
    /// Where a function that takes only UTF-8 has read a file that may not be.
    pub lossy_reads: Rc<RefCell<BTreeSet<Span>>>,
}

type Locate<'a> = dyn Fn(&str) -> Option<String> + 'a;

impl<'a> Files<'a> {
    pub fn new(sources: &'a Sources, working_folder: &'a str) -> Self {
        Self { sources, working_folder, locate: None, decoded: Rc::default(), lossy_reads: Rc::default() }
    }

    pub fn located_by(self, locate: impl Fn(&str) -> Option<String> + 'a) -> Self {
        Self { locate: Some(Rc::new(locate)), ..self }
    }

    /// `None` where we cannot know what the file holds, or whether it is there.
    fn read(&self, path: &Value, span: Span) -> Result<Option<Rc<SourceFile>>, Box<Problem>> {
        let Some(resolved) = path.to_text().and_then(|path| self.resolve(&path)) else { return Ok(None) };
        match self.sources.read(&resolved) {
            Err(Unreadable::Missing) => Err(Fault::FileNotFound { path: path.clone(), resolved, meant: None }.at(span)),
            read => Ok(read.ok()),
        }
    }

    /// As `read`, for a function that takes only UTF-8.
    pub fn read_text(
        &self,
        function: &'static str,
        path: &Value,
        span: Span,
    ) -> Result<Option<Rc<SourceFile>>, Box<Problem>> {
        let file = self.read(path, span)?;
        let is_binary = |resolved: String| {
            matches!(self.sources.read(&resolved), Err(Unreadable::Binary))
                && !is_filtered_by_git(self.sources, &resolved)
        };
        if file.is_none() && path.as_str().and_then(|path| self.resolve(path)).is_some_and(is_binary) {
            let reason = "the file is not UTF-8; save it as that, or read its bytes with `filebase64`".into();
            return Err(Fault::FunctionFails { function, arguments: vec![path.clone()], reason }.at(span));
        }
        if file.as_ref().is_some_and(|file| file.is_lossy) {
            self.lossy_reads.borrow_mut().insert(span);
        }
        Ok(file)
    }

    /// The path in the project, if certainly neither a file nor a folder is there.
    pub fn missing(&self, path: &str) -> Option<String> {
        // The listing spares us reading a file that is there.
        let resolved = self.resolve(path).filter(|resolved| self.sources.entry(resolved).is_err())?;
        let is_no_file = matches!(self.sources.read(&resolved), Err(Unreadable::Missing));
        let is_no_folder = || matches!(self.sources.list_matching(&resolved, |_| false), Err(Unreadable::Missing));
        (is_no_file && is_no_folder()).then_some(resolved)
    }

    /// A string to parse. One that is a whole file keeps its places; any other has none of its own.
    pub fn holding(&self, text: &Value) -> Rc<SourceFile> {
        self.whole(text).unwrap_or_else(|| self.sources.computed(text.to_text().unwrap_or_default()))
    }

    /// The file that `text` was read from, if it is all of it.
    pub fn whole(&self, text: &Value) -> Option<Rc<SourceFile>> {
        let made_at = text.made_at()?;
        let file = self.sources.file(made_at.file);
        (made_at == file.span() && text.as_str() == Some(&file.text)).then_some(file)
    }

    /// The path in the project, unless it depends on the machine.
    fn resolve(&self, path: &str) -> Option<String> {
        match &self.locate {
            Some(locate) => locate(path),
            None => (!path::is_of_machine(path)).then(|| path::join(self.working_folder, path)),
        }
    }
}

/// The file that the first argument names, for a function of its very bytes.
pub fn content(call: &Call) -> Outcome<Rc<SourceFile>> {
    call.files.read(&call.arguments[0], call.span)?.filter(|file| !file.is_lossy).ok_or(Failure::Unseen(NOT_READ))
}

/// What the function makes of `file`. A loop or another scenario often asks again.
pub fn decoded_once(call: &Call, file: &SourceFile, decode: &dyn Fn() -> Outcome) -> Outcome {
    let key = (call.function.name, file.id);
    if let Some(known) = call.files.decoded.borrow().get(&key) {
        return Ok(known.clone());
    }
    decode().inspect(|value| drop(call.files.decoded.borrow_mut().insert(key, value.clone())))
}

fn resolved(call: &Call) -> Outcome<String> {
    call.files.resolve(call.text(0)).ok_or(Failure::Unseen(OF_MACHINE))
}

fn basename(call: &Call) -> Outcome {
    Ok(match (call.text(0), call.text(0).trim_end_matches('/')) {
        ("", _) => ".",
        (_, "") => "/",
        (_, trimmed) => path::file_name(trimmed),
    }
    .into())
}

fn dirname(call: &Call) -> Outcome {
    let folder = path::normalize(call.text(0).trim_end_matches(|character| character != '/'));
    if path::is_within(&folder, "/..") { unseen(OF_MACHINE) } else { Ok(folder.into()) }
}

fn expand(call: &Call) -> Outcome {
    if call.text(0).starts_with('~') { unseen(OF_MACHINE) } else { Ok(call.arguments[0].clone()) }
}

fn exists(call: &Call) -> Outcome {
    let (path, sources) = (resolved(call)?, call.files.sources);
    match sources.read(&path) {
        Ok(_) | Err(Unreadable::Binary | Unreadable::TooLarge) => Ok(true.into()),
        Err(Unreadable::Missing) if sources.list_matching(&path, |_| false).is_err() => Ok(false.into()),
        Err(_) => unseen(NOT_READ),
    }
}

fn file_set(call: &Call) -> Outcome {
    /// Symlinks can lead in a circle.
    const MOST_ENTRIES: usize = 100_000;
    const LONGEST_PATH: usize = 4_096;
    let (base, pattern) = (resolved(call)?, path::normalize(call.text(1).trim_start_matches('/')));
    let segments: Vec<_> = pattern.split('/').collect();
    if !segments.iter().all(|segment| is_plain_glob(segment)) {
        return unseen("preapply does not match such a pattern");
    }
    let (mut pending, mut found, mut seen) = (vec![(base.clone(), segments.as_slice())], Vec::new(), 0);
    while let Some((folder, segments)) = pending.pop() {
        let [segment, deeper @ ..] = segments else { continue };
        let is_deep = *segment == "**";
        if is_deep || *segment == ".." {
            pending.push((if is_deep { folder.clone() } else { path::join(&folder, "..") }, deeper));
        }
        let entries = match call.files.sources.list(&folder) {
            Err(Unreadable::Missing) => continue,
            listing => listing.or(unseen(NOT_READ))?,
        };
        seen += entries.len();
        if seen > MOST_ENTRIES || folder.len() > LONGEST_PATH {
            return unseen("the pattern reaches too many files");
        }
        for entry in entries.iter().filter(|entry| is_deep || glob_match::glob_match(segment, &entry.name)) {
            let path = path::join(&folder, &entry.name);
            match entry.kind {
                EntryKind::Folder => pending.push((path, if is_deep { segments } else { deeper })),
                EntryKind::File if deeper.is_empty() => found.push(path::relative(&base, &path).into()),
                EntryKind::File => {}
            }
        }
    }
    Ok(Value::sequence(SequenceKind::Set(Type::String), found))
}

/// Whether our matcher reads this part of a pattern as Terraform's does, and quickly.
fn is_plain_glob(segment: &str) -> bool {
    let count = |character| segment.matches(character).count();
    let is_balanced = count('{') == count('}') && count('[') == count(']');
    is_balanced && count('{') <= 2 && !segment.starts_with('!') && !segment.contains("[!") && count('\\') == 0
}
