//! The blocks of a rule file, as they are written.

use std::cell::OnceCell;
use std::rc::Rc;

use diagnostic::{Prose, RuleInfo, Severity, Stage, did_you_mean};
use syntax::hcl::{Attribute, Block, Expr, ExprKind, TemplatePart};
use syntax::{Span, SyntaxError, Text};
use value::Value;

use super::path::Path;

/// The arguments that describe a rule as a whole.
const DESCRIBING: &[&str] = &["summary", "details", "severity", "supersedes", "source", "example", "tests"];
/// The constants that a `check` may give for itself.
const SHAPING: &[&str] = &["on", "real_errors", "fails_at", "first_run_only"];
/// The arguments that are evaluated for each thing that a rule is on.
const EVALUATED: &[&str] =
    &["each", "when", "require", "unique", "at", "message", "help", "related", "suggest", "warning_unless"];
pub const EDITS: &[&str] = &["value", "replace", "attribute", "add", "remove"];
const STAGES: &[Stage] = &[Stage::Apply, Stage::Validate, Stage::Plan, Stage::Runtime];

pub type Read<T> = Result<T, SyntaxError>;

pub enum Definition {
    Rule(WrittenRule),
    View(Text, Clause),
    Function(Function),
    Fact(Fact),
}

pub struct WrittenRule {
    pub info: Rc<RuleInfo>,
    pub clauses: Vec<Clause>,
    /// The examples that are not in the manual.
    pub tests: Vec<String>,
}

/// A rule without `check` blocks, one `check` with what its rule gives it, or a view.
pub struct Clause {
    on: Vec<String>,
    /// Empty if the real tools print nothing.
    pub real_error: Prose,
    pub fails_at: Stage,
    pub first_run_only: bool,
    /// The innermost first.
    blocks: Vec<Rc<Block>>,
}

pub struct Function {
    pub parameters: Vec<Text>,
    pub result: Rc<Attribute>,
}

pub struct Fact {
    pub written: Rc<Attribute>,
    pub value: OnceCell<Value>,
}

pub fn mistake<T>(span: Span, message: impl Into<String>) -> Read<T> {
    Err(SyntaxError::new(span, message))
}

/// Says that `name` is none of `known`.
pub fn misnamed<'a, T>(what: &str, name: &str, span: Span, known: impl IntoIterator<Item = &'a str>) -> Read<T> {
    let hint = did_you_mean(name, known).map(|hint| format!("; {hint}")).unwrap_or_default();
    mistake(span, format!("there is no {what} `{name}`{hint}"))
}

impl Definition {
    pub fn clauses(&self) -> &[Clause] {
        match self {
            Self::Rule(rule) => &rule.clauses,
            Self::View(_, clause) => std::slice::from_ref(clause),
            Self::Function(_) | Self::Fact(_) => &[],
        }
    }

    /// `text` is what `block` was parsed from.
    pub fn read(block: &Rc<Block>, text: &str) -> Read<Self> {
        let [name] = &block.labels[..] else { return mistake(block.header(), "this block needs one name") };
        match &*block.kind.text {
            "rule" => Ok(Self::Rule(WrittenRule::read(&name.text, block, text)?)),
            "view" => {
                allow_only(block, &["on", "each", "when", "value"], &["let"])?;
                if Path::of(&name.text).type_name != &*name.text || !name.text.contains('.') {
                    return mistake(name.span, "a view's name is two words with a dot between them");
                }
                Ok(Self::View(name.text.clone(), Clause::read(vec![block.clone()], &["on", "value"])?))
            }
            "function" => {
                allow_only(block, &["params", "result"], &[])?;
                let parameters = texts(block, "params")?.into_iter().map(Text::from).collect();
                Ok(Self::Function(Function { parameters, result: required(block, "result")?.clone() }))
            }
            "fact" => {
                allow_only(block, &["value"], &[])?;
                Ok(Self::Fact(Fact { written: required(block, "value")?.clone(), value: OnceCell::new() }))
            }
            other => misnamed("kind of block", other, block.kind.span, ["rule", "view", "function", "fact"]),
        }
    }
}

impl WrittenRule {
    fn read(id: &str, block: &Rc<Block>, text: &str) -> Read<Self> {
        let of_clause = [EVALUATED, SHAPING].concat();
        allow_only(block, &[DESCRIBING, &of_clause].concat(), &["let", "fix", "check"])?;
        block.body.blocks("check").try_for_each(|check| allow_only(check, &of_clause, &["let", "fix"]))?;
        if id.is_empty() || !id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            return mistake(block.header(), "a rule's id has only lower-case letters, digits and hyphens");
        }
        required(block, "summary")?;
        let mut nested: Vec<_> = block.body.blocks("check").map(|check| vec![check.clone(), block.clone()]).collect();
        nested.extend(nested.is_empty().then(|| vec![block.clone()]));
        let clauses = nested.into_iter().map(Clause::of_rule).collect::<Read<Vec<_>>>()?;
        let mut real_errors = Vec::new();
        for block in [block].into_iter().chain(block.body.blocks("check")) {
            for phrase in texts(block, "real_errors")?.into_iter().map(Prose::from) {
                real_errors.extend((!real_errors.contains(&phrase)).then_some(phrase));
            }
        }
        let sources = texts(block, "source")?.into_iter().map(|source| format!("Source: {source}"));
        let paragraphs = texts(block, "summary")?.into_iter().chain(texts(block, "details")?).chain(sources);
        let listed = |name| Ok(texts(block, name)?.into_iter().map(Prose::from).collect());
        let info = RuleInfo {
            id: id.to_string().into(),
            documentation: Vec::from_iter(paragraphs.map(|text| text.trim().to_string())).join("\n\n").into(),
            severity: choice(block, "severity", &[Severity::Error, Severity::Warning, Severity::Note], Severity::name)?,
            fails_at: choice(block, "fails_at", STAGES, Stage::name)?,
            real_errors: real_errors.into(),
            supersedes: listed("supersedes")?,
            example: block.body.expr("example").map(|expr| example(expr, text)).transpose()?.unwrap_or_default().into(),
        };
        let tests = block.body.expr("tests").into_iter().flat_map(one_or_many).map(|expr| example(expr, text));
        Ok(Self { info: info.into(), clauses, tests: tests.collect::<Read<_>>()? })
    }
}

impl Clause {
    fn read(blocks: Vec<Rc<Block>>, needed: &[&str]) -> Read<Self> {
        let holder =
            |name: &str| blocks.iter().find(|block| block.body.attribute(name).is_some()).unwrap_or(&blocks[0]);
        needed.iter().try_for_each(|name| required(holder(name), name).map(drop))?;
        let real_error = texts(holder("real_errors"), "real_errors")?.into_iter().next().unwrap_or_default();
        let fails_at = choice(holder("fails_at"), "fails_at", STAGES, Stage::name)?;
        let first_run_only = match holder("first_run_only").body.expr("first_run_only") {
            None => false,
            Some(Expr { kind: ExprKind::Bool(flag), .. }) => *flag,
            Some(other) => return mistake(other.span, "this must be `true` or `false`"),
        };
        Ok(Self { on: texts(holder("on"), "on")?, real_error: real_error.into(), fails_at, first_run_only, blocks })
    }

    fn of_rule(blocks: Vec<Rc<Block>>) -> Read<Self> {
        let clause = Self::read(blocks, &["on", "message"])?;
        clause.nested("fix").try_for_each(|fix| allow_only(fix, &[EDITS, &["when", "at"]].concat(), &[]))?;
        match clause.expr("require").is_some() == clause.expr("unique").is_some() {
            true => mistake(clause.blocks[0].header(), "a rule needs either `require` or `unique`"),
            false => Ok(clause),
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = Path<'_>> {
        self.on.iter().map(|text| Path::of(text))
    }

    pub fn expr(&self, name: &str) -> Option<&Expr> {
        self.blocks.iter().find_map(|block| block.body.expr(name))
    }

    pub fn lets(&self) -> impl Iterator<Item = &Rc<Attribute>> {
        self.nested("let").flat_map(|block| &block.body.attributes)
    }

    /// The `fix` blocks of the check, or else those of its rule.
    pub fn fixes(&self) -> impl Iterator<Item = &Rc<Block>> {
        let holder = self.blocks.iter().find(|block| block.body.blocks("fix").next().is_some());
        holder.into_iter().flat_map(|block| block.body.blocks("fix"))
    }

    /// All that may be evaluated.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let arguments = EVALUATED.iter().chain(&["value"]).filter_map(|name| self.expr(name));
        let of_fixes = self.fixes().flat_map(|fix| &fix.body.attributes);
        arguments.chain(self.lets().chain(of_fixes).map(|written| &written.value))
    }

    fn nested(&self, kind: &'static str) -> impl Iterator<Item = &Rc<Block>> {
        self.blocks.iter().flat_map(move |block| block.body.blocks(kind))
    }
}

fn allow_only(block: &Block, arguments: &[&str], blocks: &[&str]) -> Read<()> {
    let names = block.body.attributes.iter().map(|attribute| ("argument", &attribute.name, arguments));
    let mut names = names.chain(block.body.blocks.iter().map(|nested| ("block", &nested.kind, blocks)));
    match names.find(|(_, name, known)| !known.contains(&&*name.text)) {
        Some((what, name, known)) => misnamed(what, &name.text, name.span, known.iter().copied()),
        None => Ok(()),
    }
}

fn required<'a>(block: &'a Block, name: &str) -> Read<&'a Rc<Attribute>> {
    block.body.attribute(name).map_or_else(|| mistake(block.header(), format!("`{name}` is missing")), Ok)
}

fn one_or_many(expr: &Expr) -> &[Expr] {
    if let ExprKind::Tuple(items) = &expr.kind { items } else { std::slice::from_ref(expr) }
}

/// The one string or the several of an argument.
fn texts(block: &Block, name: &str) -> Read<Vec<String>> {
    let literal =
        |part: &TemplatePart| if let TemplatePart::Literal(text, _) = part { Some(text.clone()) } else { None };
    let text = |expr: &Expr| {
        let text = match &expr.kind {
            ExprKind::Template(parts) => parts.iter().map(literal).collect::<Option<Vec<_>>>().map(|all| all.concat()),
            _ => expr.as_str().map(String::from),
        };
        text.map_or_else(|| mistake(expr.span, format!("`{name}` takes plain text; write `$${{` for `${{`")), Ok)
    };
    block.body.expr(name).into_iter().flat_map(one_or_many).map(text).collect()
}

/// The first of `choices` is the default.
fn choice<T: Copy>(block: &Block, name: &str, choices: &[T], spelt: fn(T) -> &'static str) -> Read<T> {
    let Some(expr) = block.body.expr(name) else { return Ok(choices[0]) };
    let chosen = choices.iter().copied().find(|choice| Some(spelt(*choice)) == expr.as_str());
    let names = Vec::from_iter(choices.iter().map(|choice| format!("{:?}", spelt(*choice))));
    chosen.map_or_else(|| mistake(expr.span, format!("`{name}` is one of {}", names.join(", "))), Ok)
}

/// A heredoc as it stands, so that it may hold `${…}`. Its marks are in the column of its closing word.
fn example(expr: &Expr, text: &str) -> Read<String> {
    let lines: Vec<_> = text.get(expr.span.bytes()).unwrap_or_default().trim_end().lines().collect();
    let ([opening, lines @ .., closing], true) = (&lines[..], lines.len() > 2) else {
        return mistake(expr.span, "an example is a heredoc");
    };
    let indentation = &closing[..closing.len() - closing.trim_start().len()];
    let unindented = |line: &&str| {
        let is_marked = |line: &&str| matches!(line.as_bytes(), [b' ' | b'-' | b'+' | b'?' | b'=', b' ', ..] | [_]);
        match line.strip_prefix(indentation).filter(is_marked).or(line.trim().is_empty().then_some("")) {
            Some(line) if opening.starts_with("<<") => Ok(format!("\n{line}")),
            _ => mistake(
                expr.span,
                format!("in the column of `{}` stands a mark or a space, then a space: {line}", closing.trim()),
            ),
        }
    };
    lines.iter().map(unindented).collect()
}
