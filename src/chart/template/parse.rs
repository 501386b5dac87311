use syntax::{SourceFile, SyntaxError, Text, limits};

use super::scan::{Scanner, is_in_word};
use super::{Branches, GoTemplate, Operand, Pipeline, Statement, Statements, Term};

type Parsed<T> = Result<T, SyntaxError>;

/// Go refuses a function that it does not have as it parses, even in a branch that is never taken.
pub fn parse(file: &SourceFile, is_function: fn(&str) -> bool) -> Parsed<GoTemplate> {
    let scanner = Scanner::new(&file.text, file.id);
    let mut reader = Reader { scanner, is_function, definitions: Vec::new(), variables: Vec::new(), depth: 0 };
    match reader.statements()? {
        (body, Ending::File) => Ok(GoTemplate { body: body.into(), definitions: reader.definitions }),
        (_, Ending::End(at)) => Err(reader.scanner.error(at, "unexpected {{end}}")),
        (_, Ending::Else(at)) => Err(reader.scanner.error(at, "unexpected {{else}}")),
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    is_function: fn(&str) -> bool,
    definitions: Vec<(Text, Statements)>,
    /// Those in scope, without their `$`.
    variables: Vec<Text>,
    depth: usize,
}

/// What ends a run of statements, and where that starts.
enum Ending {
    File,
    End(usize),
    /// The rest of its action is still to be read.
    Else(usize),
}

impl Reader<'_> {
    fn statements(&mut self) -> Parsed<(Vec<Statement>, Ending)> {
        let mut statements = Vec::new();
        loop {
            let (text, span) = self.scanner.text();
            statements.extend((!text.is_empty()).then_some(Statement::Text(text, span)));
            let start = self.scanner.at;
            if self.scanner.rest().is_empty() {
                return Ok((statements, Ending::File));
            } else if !self.scanner.open()? {
                continue;
            } else if self.scanner.take_keyword("else") {
                return Ok((statements, Ending::Else(start)));
            } else if self.scanner.take_keyword("end") {
                return self.scanner.close().map(|_| (statements, Ending::End(start)));
            }
            statements.extend(self.nested(|this| this.statement(start))?);
        }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            let error = self.scanner.error(self.scanner.at, "the template is nested too deeply");
            return Err(SyntaxError { is_limit: true, ..error });
        }
        self.depth += 1;
        let read = read(self);
        self.depth -= 1;
        read
    }

    fn statement(&mut self, start: usize) -> Parsed<Option<Statement>> {
        let keywords = ["if", "with", "range", "define", "block", "template", "break", "continue"];
        let statement = match keywords.into_iter().find(|keyword| self.scanner.take_keyword(keyword)) {
            Some("if") => return Ok(Some(Statement::If(self.branches(start)?))),
            Some("with") => return Ok(Some(Statement::With(self.branches(start)?))),
            Some("range") => return Ok(Some(Statement::Range(self.branches(start)?))),
            Some("define") => {
                let name = self.name()?;
                return self.definition(name, start).map(|_| None);
            }
            Some(keyword @ ("block" | "template")) => {
                let name = self.name()?;
                let argument = if self.scanner.is_at_close() { None } else { Some(self.pipeline()?) };
                let span = self.scanner.span(start..self.scanner.at);
                if keyword == "block" {
                    self.definition(name.clone(), start)?
                } else {
                    self.scanner.close()?
                }
                return Ok(Some(Statement::Template { name, argument, span }));
            }
            Some("break") => Statement::Break,
            Some(_) => Statement::Continue,
            None => Statement::Action(self.pipeline()?),
        };
        self.scanner.close().map(|_| Some(statement))
    }

    fn name(&mut self) -> Parsed<Text> {
        self.scanner.skip_spaces();
        let start = self.scanner.at;
        match self.scanner.rest().starts_with(['"', '`']).then(|| self.scanner.quoted()).transpose()? {
            Some(Term::String(name)) => Ok(name),
            other => Err(SyntaxError {
                is_limit: other.is_some(),
                ..self.scanner.error(start, "the name of a template must be a quoted string")
            }),
        }
    }

    fn definition(&mut self, name: Text, start: usize) -> Parsed<()> {
        self.scanner.close()?;
        let outer = std::mem::take(&mut self.variables);
        let body = self.until_end(start)?;
        self.variables = outer;
        self.definitions.push((name, body.into()));
        Ok(())
    }

    fn until_end(&mut self, start: usize) -> Parsed<Vec<Statement>> {
        match self.statements()? {
            (statements, Ending::End(_)) => Ok(statements),
            (_, Ending::Else(at)) => Err(self.scanner.error(at, "unexpected {{else}}")),
            (_, Ending::File) => Err(self.unended(start)),
        }
    }

    fn unended(&self, start: usize) -> SyntaxError {
        self.scanner.error(start, "unexpected EOF: this has no {{end}}")
    }

    fn branches(&mut self, start: usize) -> Parsed<Branches> {
        let (outer, subject) = (self.variables.len(), self.pipeline()?);
        self.scanner.close()?;
        let (body, ending) = self.statements()?;
        let otherwise = match ending {
            Ending::File => return Err(self.unended(start)),
            Ending::End(_) => Vec::new(),
            Ending::Else(_) if self.scanner.take_keyword("if") => {
                vec![Statement::If(self.nested(|this| this.branches(start))?)]
            }
            Ending::Else(_) if self.scanner.take_keyword("with") => {
                vec![Statement::With(self.nested(|this| this.branches(start))?)]
            }
            Ending::Else(_) => self.scanner.close().and_then(|_| self.until_end(start))?,
        };
        self.variables.truncate(outer);
        Ok(Branches { subject, body, otherwise })
    }

    fn pipeline(&mut self) -> Parsed<Pipeline> {
        self.scanner.skip_spaces();
        let start = self.scanner.at;
        let (variables, is_assignment) = self.declaration();
        self.variables.extend(variables.iter().cloned());
        let (mut commands, mut end) = (vec![Vec::new()], start);
        while !self.scanner.is_at_close() && !self.scanner.rest().starts_with(')') {
            if self.scanner.take("|") {
                commands.push(Vec::new());
            } else if let Some(command) = commands.last_mut() {
                command.push(self.operand()?);
                end = self.scanner.at;
            }
        }
        // Go lets a pipeline end in `|`.
        commands.pop_if(|last| last.is_empty());
        if commands.is_empty() || commands.iter().any(Vec::is_empty) {
            return Err(self.scanner.error(start, "missing value for command"));
        }
        Ok(Pipeline { variables, is_assignment, commands, span: self.scanner.span(start..end) })
    }

    /// Takes `$a :=`, `$a =` or `$a, $b :=`, if one is there.
    fn declaration(&mut self) -> (Vec<Text>, bool) {
        let (start, mut variables) = (self.scanner.at, Vec::new());
        while self.scanner.take("$") {
            variables.push(self.scanner.word().into());
            self.scanner.skip_spaces();
            if let Some(sign) = [":=", "="].into_iter().find(|sign| self.scanner.take(sign)) {
                return (variables, sign == "=");
            } else if !self.scanner.take(",") {
                break;
            }
            self.scanner.skip_spaces();
        }
        self.scanner.at = start;
        (Vec::new(), false)
    }

    fn operand(&mut self) -> Parsed<Operand> {
        let start = self.scanner.at;
        let (term, mut fields) = (self.term()?, Vec::new());
        while self.scanner.take(".") {
            match self.scanner.word() {
                "" if matches!(term, Term::Dot) && fields.is_empty() => break,
                "" => return Err(self.scanner.error(start, "unexpected <.> in operand")),
                name => fields.push(name.into()),
            }
        }
        match self.scanner.is_at_break() {
            true => Ok(Operand { term, fields, span: self.scanner.span(start..self.scanner.at) }),
            false if self.scanner.rest().starts_with('-') && !fields.is_empty() => {
                Err(self.scanner.error(start, "bad character U+002D '-': a key with a dash needs `index`"))
            }
            false => Err(self.scanner.unexpected()),
        }
    }

    fn term(&mut self) -> Parsed<Term> {
        let (start, rest) = (self.scanner.at, self.scanner.rest());
        if self.scanner.is_at_number() {
            Ok(self.scanner.number())
        } else if rest.starts_with('.') {
            Ok(Term::Dot)
        } else if rest.starts_with(['"', '`', '\'']) {
            self.scanner.quoted()
        } else if self.scanner.take("(") {
            let pipeline = self.nested(Self::pipeline)?;
            let is_closed = self.scanner.take(")");
            if is_closed { Ok(Term::Group(pipeline)) } else { Err(self.scanner.error(start, "unclosed left paren")) }
        } else if self.scanner.take("$") {
            match self.scanner.word() {
                name if name.is_empty() || self.variables.iter().rev().any(|known| **known == *name) => {
                    Ok(Term::Variable(name.into()))
                }
                name => Err(self.scanner.error(start, format!("undefined variable \"${name}\""))),
            }
        } else if rest.starts_with(is_in_word) {
            match self.scanner.word() {
                "nil" => Ok(Term::Nil),
                word @ ("true" | "false") => Ok(Term::Bool(word == "true")),
                name if (self.is_function)(name) => Ok(Term::Function(name.into())),
                name => Err(self.scanner.error(start, format!("function \"{name}\" not defined"))),
            }
        } else {
            Err(self.scanner.unexpected())
        }
    }
}
