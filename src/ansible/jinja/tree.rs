use std::ops::Range;

use syntax::Text;
use value::Value;

use crate::plugins::Plugin;

pub struct Parsed<T> {
    pub tree: T,
    /// The filters and tests that Jinja looks for when it compiles the text: all but those within an `if`.
    pub plugins: Vec<PluginUse>,
}

pub struct PluginUse {
    pub kind: Plugin,
    pub name: Text,
    pub bytes: Range<usize>,
}

/// Each range gives the bytes of the template.
pub enum Statement {
    Text(Text, Range<usize>),
    Emit(Expression, Range<usize>),
    /// The `if` and each `elif`, then the `else`.
    If(Vec<Branch>, Vec<Statement>),
    For(Box<Loop>),
    Set(Text, Expression, Range<usize>),
    Include(Expression),
    /// What we do not run. It may emit anything, and defines these names.
    Opaque(Vec<Text>),
    /// From here on we cannot tell what runs, or what the values are.
    Stop,
}

pub struct Branch {
    pub condition: Expression,
    pub bytes: Range<usize>,
    pub body: Vec<Statement>,
}

pub struct Loop {
    pub names: Vec<Text>,
    pub items: Expression,
    pub filter: Option<Expression>,
    pub bytes: Range<usize>,
    pub body: Vec<Statement>,
    pub otherwise: Vec<Statement>,
}

#[derive(Clone)]
pub enum Expression {
    Literal(Value),
    Float(Value),
    Name(Text),
    Attribute(Box<Expression>, Text),
    Item(Box<[Expression; 2]>),
    /// What is sliced, the start, the stop and the step. One that is left out is `none`.
    Slice(Box<[Expression; 4]>),
    List(Vec<Expression>),
    Dict(Vec<[Expression; 2]>),
    Not(Box<Expression>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    Binary(Operator, Box<[Expression; 2]>),
    /// The condition, then each branch.
    If(Box<[Expression; 3]>),
    Call(CallKind, Box<Call>),
    Unsupported,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallKind {
    Filter,
    Test,
    Method,
    Function,
}

#[derive(Clone)]
pub struct Call {
    pub name: Text,
    /// What a filter, test or method is applied to comes first.
    pub positional: Vec<Expression>,
    pub named: Vec<(Text, Expression)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    Concatenate,
}
