use syntax::Text;

use super::tokens::{Kind, Token};
use super::{Parse, Parser, Refusal};
use crate::jinja::tree::{Branch, Expression, Loop, Statement};

impl<'a> Parser<'a> {
    /// The statements up to a tag with one of the names in `ends`, and that name. `opener` is the tag that it ends.
    pub(super) fn statements(&mut self, opener: Option<Token>, ends: &[&str]) -> Parse<(Vec<Statement>, &'a str)> {
        let mut statements = Vec::new();
        loop {
            let (first, mutations) = (self.next(), self.mutations);
            (self.links, self.keeps_backslashes) = (0, self.is_inline && first.kind == Kind::VariableStart);
            let statement = match (first.kind, opener) {
                (Kind::Text, _) => Statement::Text(first.text.into(), first.bytes()),
                (Kind::VariableStart, _) => {
                    let value = self.tuple(Self::expression)?;
                    Statement::Emit(value, first.start..self.end_of_tag()?)
                }
                (Kind::BlockStart, _) => match self.take(Kind::Name, "the name of a tag")? {
                    name if ends.contains(&name.text) => return Ok((statements, name.text)),
                    name => {
                        let statement = self.nested(|this| this.statement(name, opener))?;
                        self.end_of_tag()?;
                        statement
                    }
                },
                (_, None) => return Ok((statements, "")),
                (_, Some(tag)) => {
                    return Err(Refusal::new(tag.bytes(), format!("this `{0}` has no `end{0}`", tag.text)));
                }
            };
            statements.push(if self.mutations > mutations { Statement::Stop } else { statement });
        }
    }

    fn end_of_tag(&mut self) -> Parse<usize> {
        Ok(self.take(Kind::TagEnd, "the end of the tag")?.bytes().end)
    }

    fn body(&mut self, tag: Token, ends: &[&str]) -> Parse<(Vec<Statement>, &'a str)> {
        self.skips(&[":"]);
        self.end_of_tag()?;
        self.statements(Some(tag), ends)
    }

    /// A body that we do not run, after which `names` are defined.
    fn passed_over(&mut self, tag: Token, names: Vec<Text>) -> Parse<Statement> {
        self.body(tag, &[&format!("end{}", tag.text)])?;
        Ok(Statement::Opaque(names))
    }

    fn statement(&mut self, tag: Token, opener: Option<Token>) -> Parse<Statement> {
        match tag.text {
            "if" => self.branches(tag),
            "for" => self.repetition(tag),
            "set" => self.assignment(tag),
            "include" => {
                let name = self.expression()?;
                self.skips(&["ignore", "missing"]);
                Ok(if self.context() == Some(false) { Statement::Opaque(Vec::new()) } else { Statement::Include(name) })
            }
            "import" | "from" => self.import(tag),
            "macro" => {
                let name = self.name()?;
                self.parameters()?;
                self.passed_over(tag, vec![name.into()])
            }
            "block" => {
                let name = self.name()?;
                self.skips(&["scoped"]);
                self.skips(&["required"]);
                self.passed_over(tag, Vec::new()).inspect(|_| _ = self.skips(&[name]))
            }
            "call" | "filter" | "with" | "autoescape" | "trans" => {
                self.heading(tag)?;
                self.passed_over(tag, Vec::new())
            }
            "extends" | "print" => self.tuple(Self::expression).map(|_| Statement::Stop),
            // These come with extensions, which the environment may switch on.
            "do" => self.tuple(Self::expression).map(|_| Statement::Stop),
            "break" | "continue" | "debug" | "pluralize" => Ok(Statement::Stop),
            name => {
                let is_part = name.starts_with("end") || matches!(name, "else" | "elif");
                let message = match opener {
                    Some(open) if is_part => format!("this `{name}` comes where a `{}` is still open", open.text),
                    None if is_part => format!("this `{name}` has no tag to belong to"),
                    _ => "Jinja has no tag of this name".into(),
                };
                Err(Refusal::new(tag.bytes(), message))
            }
        }
    }

    fn heading(&mut self, tag: Token) -> Parse<()> {
        match tag.text {
            "filter" => drop(self.filters(Expression::Unsupported, true)?),
            "with" | "trans" => {
                while self.peek(0).kind == Kind::Name {
                    self.targets()?;
                    self.skips(&["="]).then(|| self.expression()).transpose()?;
                    self.skips(&[","]);
                }
            }
            _ => {
                self.sees(&["("]).then(|| self.parameters()).transpose()?;
                self.expression()?;
            }
        }
        Ok(())
    }

    fn branches(&mut self, tag: Token) -> Parse<Statement> {
        let (mut branches, mut ending, plugins) = (Vec::new(), "elif", self.plugins.len());
        while ending == "elif" {
            let start = self.peek(0).start;
            let condition = self.tuple(Self::disjunction)?;
            let bytes = start..self.tokens[self.at - 1].bytes().end;
            let body;
            (body, ending) = self.body(tag, &["elif", "else", "endif"])?;
            branches.push(Branch { condition, bytes, body });
        }
        let otherwise = if ending == "else" { self.body(tag, &["endif"])?.0 } else { Vec::new() };
        self.plugins.truncate(plugins);
        Ok(Statement::If(branches, otherwise))
    }

    fn repetition(&mut self, tag: Token) -> Parse<Statement> {
        let names = self.targets()?;
        self.expect("in")?;
        let items = self.tuple(Self::disjunction)?;
        let filter = self.skips(&["if"]).then(|| self.expression()).transpose()?;
        let (bytes, is_recursive) = (tag.start..self.tokens[self.at - 1].bytes().end, self.skips(&["recursive"]));
        let (body, ending) = self.body(tag, &["else", "endfor"])?;
        let otherwise = if ending == "else" { self.body(tag, &["endfor"])?.0 } else { Vec::new() };
        Ok(match is_recursive {
            true => Statement::Opaque(Vec::new()),
            false => Statement::For(Box::new(Loop { names, items, filter, bytes, body, otherwise })),
        })
    }

    fn assignment(&mut self, tag: Token) -> Parse<Statement> {
        let mut names = self.targets()?;
        if !self.skips(&["="]) {
            self.filters(Expression::Unsupported, false)?;
            return self.passed_over(tag, names);
        }
        let value = self.tuple(Self::expression)?;
        let bytes = tag.start..self.tokens[self.at - 1].bytes().end;
        Ok(if names.len() == 1 { Statement::Set(names.remove(0), value, bytes) } else { Statement::Opaque(names) })
    }

    /// The names that a `for` or a `set` assigns to. A member of a namespace is none.
    fn targets(&mut self) -> Parse<Vec<Text>> {
        let mut names = Vec::new();
        loop {
            if self.skips(&["("]) {
                names.extend(self.nested(Self::targets)?);
                self.expect(")")?;
            } else {
                let name = self.name()?;
                if self.skips(&["."]) { _ = self.name()? } else { names.push(name.into()) }
            }
            if !self.skips(&[","]) {
                return Ok(names);
            } else if ["in", ")", "="].iter().any(|end| self.sees(&[end])) {
                // So that a lone name with a comma is not taken for the whole.
                return Ok([names, vec!["".into()]].concat());
            }
        }
    }

    fn import(&mut self, tag: Token) -> Parse<Statement> {
        self.expression()?;
        self.expect(if tag.text == "from" { "import" } else { "as" })?;
        let mut names = Vec::new();
        while self.context().is_none() && (names.is_empty() || self.skips(&[","])) && self.context().is_none() {
            let name = self.name()?;
            names.push(if self.skips(&["as"]) { self.name()? } else { name }.into());
        }
        Ok(Statement::Opaque(names))
    }

    /// Whether another template gets this one's variables, if the tag says.
    fn context(&mut self) -> Option<bool> {
        ["with", "without"].into_iter().find(|word| self.skips(&[word, "context"])).map(|word| word == "with")
    }

    fn parameters(&mut self) -> Parse<()> {
        self.expect("(")?;
        let parameter = |this: &mut Self| {
            this.name()?;
            this.skips(&["="]).then(|| this.expression()).transpose()
        };
        self.listed(")", parameter).map(drop)
    }
}
