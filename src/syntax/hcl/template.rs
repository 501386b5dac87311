//! The final text of a template's literals. Terraform works on a flat run of lines and markers: a strip marker
//! reaches only as far as the next line's start, and indentation is measured after stripping.

use std::borrow::Cow;
use std::ops::Range;

use hcl::edit::Span as _;
use hcl::edit::template::{Directive, Element, Strip};

use super::lower::Lowering;
use super::{Expr, Iteration, TemplatePart};
use crate::Text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// With backslash escapes.
    Quoted,
    /// `<<EOT`, or a template file.
    Verbatim,
    /// `<<-EOT`
    Indented,
}

impl Form {
    pub fn of_heredoc(written: &str) -> Self {
        if written.starts_with("<<-") { Self::Indented } else { Self::Verbatim }
    }
}

enum Token<'a> {
    Line(Line<'a>),
    Interpolation(Expr),
    If(Expr),
    Else,
    For(Box<Iteration>),
    End,
}

struct Line<'a> {
    text: Cow<'a, str>,
    bytes: Range<usize>,
}

struct Flattening<'a> {
    lowering: Lowering<'a>,
    form: Form,
    tokens: Vec<Token<'a>>,
    strips_next: bool,
}

impl Lowering<'_> {
    pub fn template<'e>(self, elements: impl Iterator<Item = &'e Element>, form: Form) -> Vec<TemplatePart> {
        self.parts(form, |flat| elements.for_each(|element| flat.element(element)))
    }

    /// A heredoc that the library has not read. Its text is all but its first and last lines.
    pub fn plain_heredoc(self, bytes: Range<usize>) -> Vec<TemplatePart> {
        let written = &self.0.text[bytes.clone()];
        let [first, last] =
            [written.find('\n'), written.rfind('\n')].map(|end| bytes.start + end.map_or(0, |end| end + 1));
        self.parts(Form::of_heredoc(written), |flat| flat.literal(first..last))
    }

    fn parts(self, form: Form, read: impl FnOnce(&mut Flattening)) -> Vec<TemplatePart> {
        let mut flat = Flattening { lowering: self, form, tokens: Vec::new(), strips_next: false };
        read(&mut flat);
        if form == Form::Indented {
            dedent(&mut flat.tokens);
        }
        self.nest(&mut flat.tokens.into_iter()).0
    }

    /// The parts up to the next `else` or end of a directive, and whether it was an `else`.
    fn nest(self, tokens: &mut std::vec::IntoIter<Token>) -> (Vec<TemplatePart>, bool) {
        let mut parts = Vec::new();
        while let Some(token) = tokens.next() {
            parts.push(match token {
                Token::Line(line) => TemplatePart::Literal(line.text.into(), self.0.span(line.bytes)),
                Token::Interpolation(expr) => TemplatePart::Interpolation(expr),
                Token::If(condition) => {
                    let (then, has_else) = self.nest(tokens);
                    let otherwise = if has_else { self.nest(tokens).0 } else { Vec::new() };
                    TemplatePart::If { condition, then, otherwise }
                }
                Token::For(iteration) => TemplatePart::For { iteration, body: self.nest(tokens).0 },
                Token::Else => return (parts, true),
                Token::End => break,
            });
        }
        (parts, false)
    }
}

impl<'a> Flattening<'a> {
    fn element(&mut self, element: &Element) {
        match element {
            Element::Literal(literal) => self.literal(literal.span().unwrap_or_default()),
            Element::Interpolation(interpolation) => {
                self.marker(Token::Interpolation(self.lowering.expr(&interpolation.expr)), interpolation.strip);
            }
            Element::Directive(directive) => self.directive(directive),
        }
    }

    fn directive(&mut self, directive: &Directive) {
        match directive {
            Directive::If(choice) => {
                self.marker(Token::If(self.lowering.expr(&choice.if_expr.cond_expr)), choice.if_expr.strip);
                choice.if_expr.template.iter().for_each(|element| self.element(element));
                if let Some(otherwise) = &choice.else_expr {
                    self.marker(Token::Else, otherwise.strip);
                    otherwise.template.iter().for_each(|element| self.element(element));
                }
                self.marker(Token::End, choice.endif_expr.strip);
            }
            Directive::For(each) => {
                let head = &each.for_expr;
                let iteration = self.lowering.iteration(head.key_var.as_ref(), &head.value_var, &head.collection_expr);
                self.marker(Token::For(iteration.into()), head.strip);
                head.template.iter().for_each(|element| self.element(element));
                self.marker(Token::End, each.endfor_expr.strip);
            }
        }
    }

    fn literal(&mut self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for written in self.lowering.0.text.get(bytes).unwrap_or_default().split_inclusive('\n') {
            let mut line = Line { text: unescape(written, self.form), bytes: start..start + written.len() };
            start = line.bytes.end;
            if std::mem::take(&mut self.strips_next) {
                line.bytes.start = line.bytes.end - written.trim_start().len();
                line.text = line.text.trim_start().to_owned().into();
            }
            self.tokens.push(Token::Line(line));
        }
    }

    fn marker(&mut self, token: Token<'a>, strip: Strip) {
        if let Some(Token::Line(line)) = self.tokens.last_mut().filter(|_| strip.strip_start()) {
            line.bytes.end = line.bytes.start + self.lowering.0.text[line.bytes.clone()].trim_end().len();
            line.text = line.text.trim_end().to_owned().into();
        }
        self.strips_next = strip.strip_end();
        self.tokens.push(token);
    }
}

/// Takes off the indentation that all lines share. Blank lines neither count nor change.
fn dedent(tokens: &mut [Token]) {
    let (mut shared, mut indented, mut starts_line) = (usize::MAX, Vec::new(), true);
    for token in tokens {
        let ends_line = matches!(token, Token::Line(line) if line.text.ends_with('\n'));
        match token {
            _ if !starts_line => {}
            Token::Line(line) if ends_line && line.text.trim_start().is_empty() => {}
            Token::Line(line) => {
                shared = shared.min(line.text.chars().take_while(|c| c.is_whitespace()).count());
                indented.push(line);
            }
            _ => shared = 0,
        }
        starts_line = ends_line;
    }
    for line in indented {
        let width = line.text.chars().take(shared).map(char::len_utf8).sum();
        line.bytes.start += width;
        match &mut line.text {
            Cow::Borrowed(text) => *text = &text[width..],
            Cow::Owned(text) => drop(text.drain(..width)),
        }
    }
}

/// The text of a quoted string without `${` or `%{`.
pub(super) fn unquote(written: &str) -> Text {
    unescape(&written[1..written.len() - 1], Form::Quoted).into()
}

fn unescape(written: &str, form: Form) -> Cow<'_, str> {
    let has_backslashes = form == Form::Quoted && written.as_bytes().contains(&b'\\');
    if !has_backslashes && !written.as_bytes().contains(&b'{') {
        return written.into();
    }
    let (mut text, mut rest) = (String::with_capacity(written.len()), written);
    while let Some(first) = rest.chars().next() {
        let (character, width) = match first {
            '\\' if has_backslashes => escape(rest).unwrap_or((first, 1)),
            '$' | '%' if rest.starts_with("$${") || rest.starts_with("%%{") => (first, 2),
            _ => (first, first.len_utf8()),
        };
        text.push(character);
        rest = &rest[width..];
    }
    text.into()
}

/// The character that the backslash escape at the start of `text` stands for, and the escape's length.
pub(super) fn escape(text: &str) -> Option<(char, usize)> {
    let code_point = |width| {
        let digits = text.get(2..width).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, width))
    };
    match text.as_bytes().get(1)? {
        b'n' => Some(('\n', 2)),
        b'r' => Some(('\r', 2)),
        b't' => Some(('\t', 2)),
        b'"' => Some(('"', 2)),
        b'\\' => Some(('\\', 2)),
        b'u' => code_point(6),
        b'U' => code_point(10),
        _ => None,
    }
}
