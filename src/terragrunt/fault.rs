use std::rc::Rc;

use syntax::{Span, Text};
use terraform::{Fault, Problem};
use value::{Type, Value};

/// What Terragrunt refuses, or what goes wrong between it and Terraform. Faults of expressions are Terraform's.
#[derive(Debug)]
pub enum TerragruntFault {
    /// A block or an attribute that is not as Terragrunt wants it.
    Malformed {
        why: String,
        /// The name to write in its place.
        meant: Option<&'static str>,
        /// Otherwise some release may take it.
        is_certain: bool,
    },
    /// `written` is the whole reference, as in `local.region`.
    Undeclared {
        written: String,
        lack: Lack,
    },
    NotFound {
        sought: Sought,
        path: Value,
        /// The path in the project. For a parent file, the first folder that is searched.
        resolved: String,
    },
    /// Each unit in order, with the place where it names the next.
    Cycle {
        steps: Vec<(String, Span)>,
    },
    OutputUnknown {
        dependency: Text,
        name: Text,
        giver: Giver,
        meant: Option<String>,
        /// The key of `mock_outputs` that lets a first plan pass.
        mock: Option<Span>,
    },
    InputMissing {
        name: Text,
        declaration: Span,
    },
    InputMisspelt {
        name: Text,
        meant: String,
        is_required: bool,
    },
    /// Terraform parses the text as an expression, since the variable's type is not primitive.
    InputNotParsed {
        name: Text,
        value: Value,
        wanted: Type,
        declaration: Span,
    },
    GeneratedTwice {
        name: Text,
        first: Span,
    },
    /// `if_exists` forbids replacing the file at this path in the project.
    OverwriteRefused {
        existing: String,
    },
    BackendMissing {
        backend: Text,
        module: String,
    },
    /// A call of a folder that lies outside the one that Terragrunt copies.
    NotCopied {
        folder: String,
        copied: String,
        source: Option<Span>,
    },
}

/// Where `apply` gets the outputs of a dependency.
#[derive(Debug)]
pub enum Giver {
    Module {
        folder: String,
        is_guessed: bool,
        /// Mocks are merged with its outputs, for the commands that may use them.
        may_merge: bool,
    },
    /// Only from its mocks, because of the setting at this place.
    Mocks { switch: Span },
}

/// Why a name means nothing.
#[derive(Debug)]
pub enum Lack {
    Unknown {
        meant: Option<String>,
    },
    /// A local of the included file of this name, at this place.
    NotInherited(Text, Span),
    /// An include without `expose`, at this place.
    NotExposed(Span),
    /// It gets its value only after this part of the file.
    TooEarly(&'static str),
    /// A value that the stack's block at this place does not give.
    NotGiven(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    Include,
    ParentFile,
    Configuration,
    VariablesFile,
    Source,
    Dependency,
}

impl TerragruntFault {
    pub(crate) fn is_refusal(problem: &Problem) -> bool {
        matches!(Self::of(problem), Some(Self::Malformed { is_certain: true, .. }))
    }

    pub fn of(problem: &Problem) -> Option<&Self> {
        if let Fault::Foreign(fault) = &problem.fault { fault.downcast_ref() } else { None }
    }

    pub(crate) fn at(self, span: Span) -> Box<Problem> {
        Fault::Foreign(Rc::new(self)).at(span)
    }

    pub(crate) fn malformed(why: impl Into<String>) -> Self {
        Self::Malformed { why: why.into(), meant: None, is_certain: true }
    }

    pub(crate) fn not_found(sought: Sought, path: &Value, resolved: &str) -> Self {
        Self::NotFound { sought, path: path.clone(), resolved: resolved.into() }
    }
}
