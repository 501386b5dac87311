use std::ops::Range;

use syntax::Text;
use value::Value;

/// Each range gives the bytes of the template.
pub enum Statement {
    Text(Text, Range<usize>),
    Emit(Expression, Range<usize>),
    If { condition: Expression, then: Vec<Statement>, otherwise: Vec<Statement> },
    For(Box<Loop>),
    Set { name: Text, value: Expression },
}

pub struct Loop {
    pub names: Vec<Text>,
    pub items: Expression,
    pub filter: Option<Expression>,
    pub body: Vec<Statement>,
    pub otherwise: Vec<Statement>,
}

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
