//! Lowers minijinja's tree to ours. No other file imports the library.

use minijinja::machinery::{self, Token, ast};
use minijinja::syntax::SyntaxConfig;
use syntax::{Text, limits};
use value::{Number, Value};

use super::tree::{Call, CallKind, Expression, Loop, Operator, Statement};

/// Stands for a backslash while the library reads the text: within `{{ }}` Ansible does not take it as an escape.
const BACKSLASH: &str = "\u{1}";
/// The library builds and drops its tree by recursion, so that long chains and deep brackets would exhaust the stack.
const MOST_TOKENS_IN_TAG: usize = 500;
const MOST_ELIFS: usize = 100;
const MOST_OPEN: usize = 24;
/// After one of these, a value is no longer what we take it for.
const MUTATING_METHODS: &[&str] =
    &["append", "clear", "extend", "insert", "pop", "popitem", "remove", "reverse", "setdefault", "sort", "update"];

/// `None` for what is not valid, or is more than we evaluate.
pub fn template(text: &str) -> Option<Vec<Statement>> {
    let masked = masked(text, false)?;
    let ast::Stmt::Template(root) = machinery::parse(&masked, "", syntax()?).ok()? else { return None };
    Lowering::default().statements(&root.children)
}

/// The text of a `when`, which has no braces.
pub fn condition(text: &str) -> Option<Expression> {
    Lowering::default().expression(&machinery::parse_expr(&masked(text, true)?).ok()?)
}

fn syntax() -> Option<SyntaxConfig> {
    SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build().ok()
}

fn masked(text: &str, is_expression: bool) -> Option<String> {
    let masked = text.replace('\\', BACKSLASH);
    let (mut open, mut in_tag, mut elifs) = (0_usize, 0, 0);
    for token in machinery::tokenize(&masked, is_expression, syntax()?) {
        in_tag += 1;
        match token.ok()?.0 {
            Token::VariableStart | Token::BlockStart => in_tag = 0,
            Token::Ident("elif") => elifs += 1,
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => open += 1,
            Token::ParenClose | Token::BracketClose | Token::BraceClose => open = open.saturating_sub(1),
            _ => {}
        }
        if in_tag > MOST_TOKENS_IN_TAG || elifs > MOST_ELIFS || open > MOST_OPEN {
            return None;
        }
    }
    (!text.contains(BACKSLASH)).then_some(masked)
}

#[derive(Clone, Copy, Default)]
struct Lowering {
    depth: usize,
    is_in_braces: bool,
}

impl Lowering {
    fn deeper(self) -> Option<Self> {
        (self.depth < limits::NESTING).then_some(Self { depth: self.depth + 1, ..self })
    }

    fn statements(self, statements: &[ast::Stmt]) -> Option<Vec<Statement>> {
        let inner = self.deeper()?;
        statements.iter().map(|statement| inner.statement(statement)).collect()
    }

    fn statement(self, statement: &ast::Stmt) -> Option<Statement> {
        let bytes = |span: machinery::Span| span.start_offset as usize..span.end_offset as usize;
        Some(match statement {
            ast::Stmt::EmitRaw(text) => Statement::Text(text.raw.replace(BACKSLASH, "\\").into(), bytes(text.span())),
            ast::Stmt::EmitExpr(emit) => {
                Statement::Emit(Self { is_in_braces: true, ..self }.expression(&emit.expr)?, bytes(emit.span()))
            }
            ast::Stmt::IfCond(branch) => Statement::If {
                condition: self.expression(&branch.expr)?,
                then: self.statements(&branch.true_body)?,
                otherwise: self.statements(&branch.false_body)?,
            },
            ast::Stmt::ForLoop(each) if !each.recursive => Statement::For(Box::new(Loop {
                names: match &each.target {
                    ast::Expr::List(names) => names.items.iter().map(name).collect::<Option<_>>()?,
                    ast::Expr::Tuple(names) => names.items.iter().map(name).collect::<Option<_>>()?,
                    single => vec![name(single)?],
                },
                items: self.expression(&each.iter)?,
                filter: match &each.filter_expr {
                    Some(filter) => Some(self.expression(filter)?),
                    None => None,
                },
                body: self.statements(&each.body)?,
                otherwise: self.statements(&each.else_body)?,
            })),
            ast::Stmt::Set(set) => Statement::Set { name: name(&set.target)?, value: self.expression(&set.expr)? },
            _ => return None,
        })
    }

    fn expression(self, expression: &ast::Expr) -> Option<Expression> {
        let inner = self.deeper()?;
        let lower = |expression| inner.expression(expression);
        let pair = |left, right| Some(Box::new([lower(left)?, lower(right)?]));
        let optional = |part: &Option<ast::Expr>, missing| part.as_ref().map_or(Some(missing), |e| inner.expression(e));
        let bound = |part| optional(part, Expression::Literal(Value::null()));
        Some(match expression {
            ast::Expr::Var(variable) => Expression::Name(variable.id.into()),
            ast::Expr::Const(constant) => self.constant(&constant.value).unwrap_or(Expression::Unsupported),
            ast::Expr::GetAttr(get) => Expression::Attribute(Box::new(lower(&get.expr)?), get.name.into()),
            ast::Expr::GetItem(get) => Expression::Item(pair(&get.expr, &get.subscript_expr)?),
            ast::Expr::Slice(slice) => Expression::Slice(Box::new([
                lower(&slice.expr)?,
                bound(&slice.start)?,
                bound(&slice.stop)?,
                bound(&slice.step)?,
            ])),
            ast::Expr::List(list) => Expression::List(list.items.iter().map(lower).collect::<Option<_>>()?),
            ast::Expr::Tuple(tuple) => Expression::List(tuple.items.iter().map(lower).collect::<Option<_>>()?),
            ast::Expr::Map(map) => Expression::Dict(
                map.keys.iter().zip(&map.values).map(|(key, value)| Some(*pair(key, value)?)).collect::<Option<_>>()?,
            ),
            ast::Expr::UnaryOp(unary) => match unary.op {
                ast::UnaryOpKind::Not => Expression::Not(Box::new(lower(&unary.expr)?)),
                ast::UnaryOpKind::Neg => Expression::Binary(
                    Operator::Subtract,
                    Box::new([Expression::Literal(0_i64.into()), lower(&unary.expr)?]),
                ),
            },
            ast::Expr::BinOp(operation) => binary(&operation.op, pair(&operation.left, &operation.right)?),
            ast::Expr::Compare(chain) => match &chain.ops[..] {
                [only] => comparison(&only.op, pair(&chain.expr, &only.expr)?),
                [first, second] => Expression::And(Box::new([
                    comparison(&first.op, pair(&chain.expr, &first.expr)?),
                    comparison(&second.op, pair(&first.expr, &second.expr)?),
                ])),
                _ => Expression::Unsupported,
            },
            ast::Expr::IfExpr(choice) => Expression::If(Box::new([
                lower(&choice.test_expr)?,
                lower(&choice.true_expr)?,
                optional(&choice.false_expr, Expression::Unsupported)?,
            ])),
            ast::Expr::Filter(filter) => {
                inner.call(CallKind::Filter, filter.name, filter.expr.as_ref(), &filter.args)?
            }
            ast::Expr::Test(test) => inner.call(CallKind::Test, test.name, Some(&test.expr), &test.args)?,
            ast::Expr::Call(call) => match &call.expr {
                ast::Expr::Var(function) => inner.call(CallKind::Function, function.id, None, &call.args)?,
                ast::Expr::GetAttr(method) if !MUTATING_METHODS.contains(&method.name) => {
                    inner.call(CallKind::Method, method.name, Some(&method.expr), &call.args)?
                }
                _ => return None,
            },
        })
    }

    fn constant(self, constant: &minijinja::Value) -> Option<Expression> {
        use minijinja::value::ValueKind;
        Some(match constant.kind() {
            ValueKind::None => Expression::Literal(Value::null()),
            ValueKind::Bool => Expression::Literal(constant.is_true().into()),
            ValueKind::Number if constant.is_integer() => Expression::Literal(constant.as_i64()?.into()),
            ValueKind::Number => {
                Expression::Float(Number::parse(&f64::try_from(constant.clone()).ok()?.to_string())?.into())
            }
            _ => {
                let text = constant.as_str().filter(|text| self.is_in_braces || !text.contains(BACKSLASH))?;
                Expression::Literal(text.replace(BACKSLASH, "\\").into())
            }
        })
    }

    fn call(self, kind: CallKind, name: &str, input: Option<&ast::Expr>, given: &[ast::CallArg]) -> Option<Expression> {
        let positional = input.into_iter().map(|input| self.expression(input)).collect::<Option<_>>()?;
        let mut call = Call { name: name.into(), positional, named: Vec::new() };
        for argument in given {
            match argument {
                ast::CallArg::Pos(value) => call.positional.push(self.expression(value)?),
                ast::CallArg::Kwarg(name, value) => call.named.push(((*name).into(), self.expression(value)?)),
                _ => return Some(Expression::Unsupported),
            }
        }
        Some(Expression::Call(kind, Box::new(call)))
    }
}

fn name(target: &ast::Expr) -> Option<Text> {
    if let ast::Expr::Var(variable) = target { Some(variable.id.into()) } else { None }
}

fn binary(kind: &ast::BinOpKind, operands: Box<[Expression; 2]>) -> Expression {
    use ast::BinOpKind as Kind;
    let operator = match kind {
        Kind::ScAnd => return Expression::And(operands),
        Kind::ScOr => return Expression::Or(operands),
        Kind::Eq => Operator::Equal,
        Kind::Ne => Operator::NotEqual,
        Kind::Lt => Operator::Less,
        Kind::Lte => Operator::LessOrEqual,
        Kind::Gt => Operator::Greater,
        Kind::Gte => Operator::GreaterOrEqual,
        Kind::In => Operator::In,
        Kind::Add => Operator::Add,
        Kind::Sub => Operator::Subtract,
        Kind::Mul => Operator::Multiply,
        Kind::Div => Operator::Divide,
        Kind::FloorDiv => Operator::FloorDivide,
        Kind::Rem => Operator::Remainder,
        Kind::Pow => Operator::Power,
        Kind::Concat => Operator::Concatenate,
    };
    Expression::Binary(operator, operands)
}

fn comparison(kind: &ast::CompareOpKind, operands: Box<[Expression; 2]>) -> Expression {
    use ast::CompareOpKind as Kind;
    let operator = match kind {
        Kind::NotIn => return Expression::Not(Box::new(Expression::Binary(Operator::In, operands))),
        Kind::In => Operator::In,
        Kind::Eq => Operator::Equal,
        Kind::Ne => Operator::NotEqual,
        Kind::Lt => Operator::Less,
        Kind::Lte => Operator::LessOrEqual,
        Kind::Gt => Operator::Greater,
        Kind::Gte => Operator::GreaterOrEqual,
    };
    Expression::Binary(operator, operands)
}
