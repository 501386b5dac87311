//! Go's text templates, as a tree.

mod parse;
mod scan;

pub use parse::parse;
use syntax::{Span, Text};
use value::Number;

pub type Statements = std::rc::Rc<[Statement]>;

pub struct GoTemplate {
    pub body: Statements,
    /// What its `define` and `block` actions name.
    pub definitions: Vec<(Text, Statements)>,
}

pub enum Statement {
    Text(Text, Span),
    Action(Pipeline),
    If(Branches),
    With(Branches),
    Range(Branches),
    Template { name: Text, argument: Option<Pipeline>, span: Span },
    Break,
    Continue,
}

pub struct Branches {
    pub subject: Pipeline,
    pub body: Vec<Statement>,
    pub otherwise: Vec<Statement>,
}

pub struct Pipeline {
    pub variables: Vec<Text>,
    /// `=` and not `:=`
    pub is_assignment: bool,
    /// Each has at least one operand.
    pub commands: Vec<Vec<Operand>>,
    pub span: Span,
}

pub struct Operand {
    pub term: Term,
    pub fields: Vec<Text>,
    pub span: Span,
}

pub enum Term {
    Dot,
    Variable(Text),
    Function(Text),
    Group(Pipeline),
    Nil,
    Bool(bool),
    Int(i64),
    Float(Number),
    String(Text),
    /// A constant in a form that we do not read, such as an imaginary number.
    Unread,
}
