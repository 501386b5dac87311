use value::{Number, Value};

use super::tokens::Kind;
use super::{Parse, Parser};
use crate::jinja::tree::{Call, CallKind, Expression, Operator, PluginUse};
use crate::plugins::Plugin;

/// A tree is dropped by recursion, so a longer chain is read and not kept.
const MOST_LINKS: usize = 400;
/// After one of these, a value is no longer what we take it for.
const MUTATING_METHODS: &[&str] =
    &["append", "clear", "extend", "insert", "pop", "popitem", "remove", "reverse", "setdefault", "sort", "update"];

const COMPARISONS: &[(&str, Operator)] = &[
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::LessOrEqual),
    (">", Operator::Greater),
    (">=", Operator::GreaterOrEqual),
    ("in", Operator::In),
];

/// Each with how tightly it binds.
const ARITHMETIC: &[(&str, Operator, u8)] = &[
    ("+", Operator::Add, 0),
    ("-", Operator::Subtract, 0),
    ("~", Operator::Concatenate, 1),
    ("*", Operator::Multiply, 2),
    ("/", Operator::Divide, 2),
    ("//", Operator::FloorDivide, 2),
    ("%", Operator::Remainder, 2),
    ("**", Operator::Power, 3),
];

impl Parser<'_> {
    /// One item, or several that commas make a list of.
    pub(super) fn tuple(&mut self, item: fn(&mut Self) -> Parse<Expression>) -> Parse<Expression> {
        let first = item(self)?;
        if !self.sees(&[","]) {
            return Ok(first);
        }
        let mut items = vec![first];
        while self.skips(&[","]) && !self.sees(&[")"]) && !matches!(self.peek(0).kind, Kind::TagEnd | Kind::End) {
            items.push(item(self)?);
        }
        Ok(Expression::List(items))
    }

    pub(super) fn expression(&mut self) -> Parse<Expression> {
        self.nested(|this| {
            let plugins = this.plugins.len();
            let mut value = this.disjunction()?;
            while this.skips(&["if"]) {
                let condition = this.disjunction()?;
                let otherwise = if this.skips(&["else"]) { this.expression()? } else { Expression::Unsupported };
                value = this.link(Expression::If(Box::new([condition, value, otherwise])));
                this.plugins.truncate(plugins);
            }
            Ok(value)
        })
    }

    pub(super) fn disjunction(&mut self) -> Parse<Expression> {
        self.chain("or", Expression::Or, |this| this.chain("and", Expression::And, Self::negation))
    }

    fn chain(
        &mut self,
        word: &str,
        join: fn(Box<[Expression; 2]>) -> Expression,
        operand: fn(&mut Self) -> Parse<Expression>,
    ) -> Parse<Expression> {
        let mut left = operand(self)?;
        while self.skips(&[word]) {
            let right = operand(self)?;
            left = self.link(join(Box::new([left, right])));
        }
        Ok(left)
    }

    fn link(&mut self, expression: Expression) -> Expression {
        self.links += 1;
        if self.links > MOST_LINKS { Expression::Unsupported } else { expression }
    }

    fn negation(&mut self) -> Parse<Expression> {
        if self.skips(&["not"]) { Ok(Expression::Not(self.nested(Self::negation)?.into())) } else { self.comparison() }
    }

    /// `a < b < c` is `a < b and b < c`.
    fn comparison(&mut self) -> Parse<Expression> {
        let (mut left, mut whole) = (self.arithmetic(0)?, None);
        loop {
            let is_negated = self.sees(&["not", "in"]) && self.skips(&["not"]);
            let Some((_, operator)) = COMPARISONS.iter().find(|(sign, _)| self.skips(&[sign])) else {
                return Ok(whole.unwrap_or(left));
            };
            let right = self.arithmetic(0)?;
            let simple =
                if let Expression::Name(_) | Expression::Literal(_) = right { Some(right.clone()) } else { None };
            let compared = Expression::Binary(*operator, Box::new([left, right]));
            let compared = if is_negated { Expression::Not(compared.into()) } else { compared };
            left = simple.unwrap_or(Expression::Unsupported);
            whole = Some(match whole {
                Some(earlier) => self.link(Expression::And(Box::new([earlier, compared]))),
                None => compared,
            });
        }
    }

    fn arithmetic(&mut self, loosest: u8) -> Parse<Expression> {
        let mut left = self.signed().and_then(|operand| self.filters_and_tests(operand))?;
        while let Some((_, operator, level)) =
            ARITHMETIC.iter().find(|(sign, _, level)| *level >= loosest && self.skips(&[sign]))
        {
            let right = self.arithmetic(level + 1)?;
            left = self.link(Expression::Binary(*operator, Box::new([left, right])));
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parse<Expression> {
        match [("-", Operator::Subtract), ("+", Operator::Add)].into_iter().find(|(sign, _)| self.skips(&[sign])) {
            Some((_, operator)) => Ok(Expression::Binary(
                operator,
                Box::new([Expression::Literal(0_i64.into()), self.nested(Self::signed)?]),
            )),
            None => self.postfixed(),
        }
    }

    fn postfixed(&mut self) -> Parse<Expression> {
        let mut value = self.primary()?;
        loop {
            let longer = if self.skips(&["."]) {
                match self.peek(0).kind {
                    Kind::Integer => Expression::Item(Box::new([value, self.primary()?])),
                    _ => Expression::Attribute(value.into(), self.name()?.into()),
                }
            } else if self.skips(&["["]) {
                self.subscript(value)?
            } else if self.sees(&["("]) {
                self.called(value)?
            } else {
                return Ok(value);
            };
            value = self.link(longer);
        }
    }

    fn subscript(&mut self, container: Expression) -> Parse<Expression> {
        let bounds = |this: &mut Self| {
            let mut bounds = Vec::new();
            while bounds.is_empty() || bounds.len() < 3 && this.skips(&[":"]) {
                let is_left_out = [":", "]", ","].iter().any(|sign| this.sees(&[sign]));
                bounds.push(if is_left_out { Expression::Literal(Value::null()) } else { this.expression()? });
            }
            Ok(bounds)
        };
        let Ok([mut bounds]) = <[_; 1]>::try_from(self.listed("]", bounds)?) else {
            return Ok(Expression::Unsupported);
        };
        let is_slice = bounds.len() > 1;
        let mut next = || if bounds.is_empty() { Expression::Literal(Value::null()) } else { bounds.remove(0) };
        Ok(match is_slice {
            true => Expression::Slice(Box::new([container, next(), next(), next()])),
            false => Expression::Item(Box::new([container, next()])),
        })
    }

    fn called(&mut self, callee: Expression) -> Parse<Expression> {
        match callee {
            Expression::Name(function) => self.call(CallKind::Function, &function, Vec::new()),
            Expression::Attribute(input, method) => {
                self.mutations += usize::from(MUTATING_METHODS.contains(&&*method) || method.starts_with("__"));
                self.call(CallKind::Method, &method, vec![*input])
            }
            _ => self.call(CallKind::Function, "", Vec::new()).map(|_| Expression::Unsupported),
        }
    }

    /// With the arguments in brackets, if any follow.
    fn call(&mut self, kind: CallKind, name: &str, positional: Vec<Expression>) -> Parse<Expression> {
        let (mut call, mut is_spread) = (Call { name: name.into(), positional, named: Vec::new() }, false);
        let argument = |this: &mut Self| {
            if this.skips(&["*"]) || this.skips(&["**"]) {
                is_spread = true;
                this.expression()?;
            } else if this.peek(0).kind == Kind::Name && this.peek(1).text == "=" {
                let name = this.name()?;
                this.next();
                call.named.push((name.into(), this.expression()?));
            } else if call.named.is_empty() {
                call.positional.push(this.expression()?);
            } else {
                return Err(this.unexpected("another `name=value`"));
            }
            Ok(())
        };
        self.skips(&["("]).then(|| self.listed(")", argument)).transpose()?;
        Ok(if is_spread { Expression::Unsupported } else { Expression::Call(kind, call.into()) })
    }

    fn filters_and_tests(&mut self, mut value: Expression) -> Parse<Expression> {
        loop {
            let longer = match self.peek(0).text {
                "|" => self.filters(value, false)?,
                "is" => self.test(value)?,
                "(" => self.called(value)?,
                _ => return Ok(value),
            };
            value = self.link(longer);
        }
    }

    /// In a `filter` tag, the first has no bar before it.
    pub(super) fn filters(&mut self, mut value: Expression, mut lacks_bar: bool) -> Parse<Expression> {
        while std::mem::take(&mut lacks_bar) || self.skips(&["|"]) {
            let name = self.plugin(Plugin::Filter)?;
            let filtered = self.call(CallKind::Filter, &name, vec![value])?;
            value = self.link(filtered);
        }
        Ok(value)
    }

    fn test(&mut self, value: Expression) -> Parse<Expression> {
        self.next();
        let (is_negated, name) = (self.skips(&["not"]), self.plugin(Plugin::Test)?);
        let has_bare_argument = match self.peek(0) {
            token if token.kind == Kind::Name => !matches!(token.text, "and" | "or" | "else"),
            token if token.kind == Kind::Sign => matches!(token.text, "[" | "{"),
            token => matches!(token.kind, Kind::String | Kind::Integer | Kind::Float),
        };
        let bare = has_bare_argument.then(|| self.postfixed()).transpose()?;
        let test = self.call(CallKind::Test, &name, [value].into_iter().chain(bare).collect())?;
        Ok(if is_negated { Expression::Not(test.into()) } else { test })
    }

    fn plugin(&mut self, kind: Plugin) -> Parse<String> {
        let (start, mut name) = (self.peek(0).start, self.name()?.to_string());
        while self.skips(&["."]) {
            name.extend([".", self.name()?]);
        }
        let bytes = start..self.tokens[self.at - 1].bytes().end;
        self.plugins.push(PluginUse { kind, name: name.as_str().into(), bytes });
        Ok(name)
    }

    fn primary(&mut self) -> Parse<Expression> {
        let token = self.next();
        let number = || Number::parse(&token.text.replace('_', "")).map(Value::from);
        Ok(match (token.kind, token.text) {
            (Kind::Name, "true" | "True") => Expression::Literal(true.into()),
            (Kind::Name, "false" | "False") => Expression::Literal(false.into()),
            (Kind::Name, "none" | "None") => Expression::Literal(Value::null()),
            (Kind::Name, name) => Expression::Name(name.into()),
            (Kind::Integer, _) => number().map_or(Expression::Unsupported, Expression::Literal),
            (Kind::Float, _) => number().map_or(Expression::Unsupported, Expression::Float),
            (Kind::String, _) => {
                let mut pieces = vec![self.unquoted(token.text)];
                while self.peek(0).kind == Kind::String {
                    let piece = self.next().text;
                    pieces.push(self.unquoted(piece));
                }
                let text = pieces.into_iter().collect::<Option<String>>();
                text.map_or(Expression::Unsupported, |text| Expression::Literal(text.into()))
            }
            (Kind::Sign, "(") if self.skips(&[")"]) => Expression::List(Vec::new()),
            (Kind::Sign, "(") => self.tuple(Self::expression).and_then(|inner| self.expect(")").map(|()| inner))?,
            (Kind::Sign, "[") => Expression::List(self.listed("]", Self::expression)?),
            (Kind::Sign, "{") if self.sees(&["{"]) => {
                return Err(super::Refusal::new(
                    token.start..token.start + 2,
                    "`{{` is used within an expression".into(),
                ));
            }
            (Kind::Sign, "{") => Expression::Dict(self.listed("}", |this| {
                let key = this.expression()?;
                this.expect(":")?;
                Ok([key, this.expression()?])
            })?),
            _ => {
                self.at -= 1;
                return Err(self.unexpected("a value"));
            }
        })
    }

    /// `None` for one with escapes.
    fn unquoted(&self, quoted: &str) -> Option<String> {
        (self.keeps_backslashes || !quoted.contains('\\')).then(|| quoted[1..quoted.len() - 1].into())
    }
}
