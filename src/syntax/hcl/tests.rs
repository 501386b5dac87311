use std::rc::Rc;

use super::*;
use crate::{MemoryFileSystem, SourceFile, Sources, SyntaxError, limits};

fn file(text: &str) -> Rc<SourceFile> {
    Sources::new(MemoryFileSystem::default()).add("main.tf", text)
}

fn error(text: &str) -> SyntaxError {
    parse_body(&file(text)).expect_err(text)
}

pub(super) fn shape(text: &str) -> String {
    body_shape(&parse_body(&file(text)).expect(text))
}

/// A tree on one line: operations in parentheses, and templates in angle brackets.
pub(crate) fn body_shape(body: &Body) -> String {
    let attributes = body.attributes.iter().map(|it| format!("{}={}", it.name.text, expr_shape(&it.value)));
    let blocks = body.blocks.iter().map(|block| {
        let names = [&block.kind].into_iter().chain(&block.labels).map(|name| name.text.to_string());
        format!("{} {{{}}}", spaced(names), body_shape(&block.body))
    });
    spaced(attributes.chain(blocks))
}

fn spaced(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(" ")
}

fn shapes<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> String {
    spaced(exprs.into_iter().map(expr_shape))
}

fn expr_shape(expr: &Expr) -> String {
    match &expr.kind {
        ExprKind::Null => "null".into(),
        ExprKind::Bool(flag) => flag.to_string(),
        ExprKind::Number(text) | ExprKind::Variable(text) => text.to_string(),
        ExprKind::String(text) => format!("{text:?}"),
        ExprKind::Template(parts) => template_shape(parts),
        ExprKind::Tuple(items) => format!("[{}]", shapes(items)),
        ExprKind::Object(entries) => format!("{{{}}}", shapes(entries.iter().flat_map(|(key, value)| [key, value]))),
        ExprKind::Traversal(start, steps) => steps.iter().fold(expr_shape(start), |text, step| match &step.kind {
            StepKind::Attribute(name) => format!("{text}.{name}"),
            StepKind::Index(key) => format!("{text}[{}]", expr_shape(key)),
            StepKind::LegacyIndex(index) => format!("{text}.{index}"),
            StepKind::AttributeSplat => text + ".*",
            StepKind::FullSplat => text + "[*]",
        }),
        ExprKind::Call(call) => format!("({} {})", call.name.text, shapes(&call.arguments)),
        ExprKind::Unary(operator, operand) => format!("({operator:?} {})", expr_shape(operand)),
        ExprKind::Binary(operator, operands) => format!("({operator:?} {})", shapes(&**operands)),
        ExprKind::Conditional(parts) => format!("(? {})", shapes(&**parts)),
        ExprKind::For(each) => {
            let parts = [&each.iteration.collection].into_iter().chain(&each.key).chain([&each.value]);
            format!("(for {} {})", each.iteration.value, shapes(parts.chain(&each.condition)))
        }
        ExprKind::Parenthesis(inner) => expr_shape(inner),
    }
}

fn template_shape(parts: &[TemplatePart]) -> String {
    let parts = parts.iter().map(|part| match part {
        TemplatePart::Literal(text, _) => format!("{text:?}"),
        TemplatePart::Interpolation(expr) => expr_shape(expr),
        TemplatePart::If { condition, then, otherwise } => {
            format!("(if {} {} {})", expr_shape(condition), template_shape(then), template_shape(otherwise))
        }
        TemplatePart::For { iteration, body } => format!("(for {} {})", iteration.value, template_shape(body)),
    });
    format!("<{}>", spaced(parts))
}

const EXPRESSIONS: &[(&str, &str)] = &[
    ("1 + 2 * -3 < 4 && !a", "(And (Less (Add 1 (Multiply 2 -3)) 4) (Not a))"),
    ("[18446744073709551617, - 1.50]", "[18446744073709551617 -1.50]"),
    ("a.*.b.0[*][c]", "a.*.b.0[*][c]"),
    ("provider::aws::arn_parse(a, b...)", "(provider::aws::arn_parse a b)"),
    ("{null = 1, true : 2, a.b = 3, (c) = 4}", r#"{"null" 1 "true" 2 a.b 3 c 4}"#),
    ("[{\n-1 = 2}, {\n!a = 3}, {\n[b] = 4}]", "[{-1 2} {(Not a) 3} {[b] 4}]"),
    ("{for k, v in m : k => v... if !v}", "(for v m k v (Not v))"),
    (r#"{"a long key" = m["a long index"] /* ** */, (k) = ""}"#, r#"{"a long key" m["a long index"] k ""}"#),
    (r#""$${a} %%{b} \u00e9""#, r#""${a} %{b} é""#),
    (r#""%{ if c }a\tb\"%{ else }$${x}%{ endif }""#, r#"<(if c <"a\tb\""> <"${x}">)>"#),
    (r#""a ${~ b ~} c""#, r#"<"a" b "c">"#),
    ("<<-E\n    a\n  \n      ${b}\n    E", r#"<"a\n" "  \n" "  " b "\n">"#),
    ("<<-E\r\n  a\\n\r\n  E", r#"<"a\\n\r\n">"#),
    ("<<-E\n  a\n${b}\n  E", r#"<"  a\n" b "\n">"#),
    ("<<-E\n  %{ if c }\n  a\n  %{ endif }\n  E", r#"<"" (if c <"\n" "a\n" ""> <>) "\n">"#),
    ("<<-E\n  %{ for x in l ~}\n  - ${x}\n  %{ endfor ~}\n  E", r#"<"" (for x <"" "  - " x "\n" "">) "">"#),
];

#[test]
fn expressions_read_as_terraform_reads_them() {
    for (text, expected) in EXPRESSIONS {
        assert_eq!(shape(&format!("a = {text}\n")), format!("a={expected}"));
        assert_eq!(expr_shape(&parse_expression(&file(&format!("\n {text}\n"))).unwrap()), *expected);
    }
}

#[test]
fn spans_point_at_the_text_as_saved() {
    let text = "\u{feff}b \"é\" { one = f(1).x }\r\ntext = <<-E\r\n  first\r\n    second\r\n  E\r\n";
    let body = parse_body(&file(text)).unwrap();
    let block = &body.blocks[0];
    assert_eq!(&text[block.header().bytes()], "b \"é\"");
    assert_eq!(&text[block.body.attributes[0].span().bytes()], "one = f(1).x");
    let ExprKind::Template(parts) = &body.attributes[0].value.kind else { panic!("no template") };
    let TemplatePart::Literal(literal, span) = &parts[1] else { panic!("no literal") };
    assert_eq!([&**literal, &text[span.bytes()]], ["  second\r\n"; 2]);
}

#[test]
fn a_copied_block_has_the_tree_that_parsing_would_give() {
    for (text, _) in EXPRESSIONS {
        let block = format!("outer \"é\" {{\n  inner {{\n    a = {text}\n  }}\n}}\n");
        let sources = Sources::new(MemoryFileSystem::default());
        let original = sources.body(&sources.add("a.tf", &format!("# far down\n\n{block}"))).unwrap();
        let second = sources.add("b.tf", &format!("\u{feff}{block}"));
        let copy = sources.body(&second).unwrap();
        assert!(Rc::ptr_eq(&original.blocks[0].kind.text, &copy.blocks[0].kind.text), "{text} was parsed again");
        assert_eq!(format!("{copy:?}"), format!("{:?}", parse_body(&second).unwrap()));
    }
}

#[test]
fn a_quoted_text_reads_back_as_itself() {
    for text in ["a\"b\\c\n\t", "${a} %{b}", "$${a}", "é\u{1}\u{8}\u{c}"] {
        assert_eq!(parse_expression(&file(&quote(text))).unwrap().as_str(), Some(text));
    }
}

#[test]
fn an_error_is_at_the_fault() {
    // `‸` stands before the character to blame.
    for (marked, phrase) in [
        ("a = ‸\"one\nb = \"two\"\n", "does not end"),
        ("b ‸{\n  a = 1\n", "never closed"),
        ("a = 1\n‸}\n", "closes nothing"),
        ("a = [1,\nb ‸= 2\n", "line above is still open"),
        ("a = [\n  \"x\"\n  ‸\"y\"\n]\n", "a comma"),
        ("a ‸= ", "expected a value"),
        ("a = f(1)\n  ‸+ 2\n", "name of an argument"),
        ("a = 1 ‸& 2\n", "`&&`"),
        ("a = ‸'x'\n", "double quotes"),
        ("a = ‸“x”\n", "double quotes"),
        ("a = ‸10.0.0.0/8\n", "needs quotes"),
        ("a = \"‸\\d\"\n", "escape"),
        ("a = \"‸%{ if b }c\"\n", "endif"),
        ("a = \"‸%{http_code}\"\n", "`%%{`"),
        ("a = \"${HOME‸:-x}\"\n", "no `?`"),
        ("a = ‸<<E\nx\n E)\n", "never ends"),
        ("a = 1\n‸a = 2\n", "set twice"),
        ("b {}\nc {\n  a = 1\n  ‸a = 2\n}\n", "set twice"),
        ("a = 1 ‸/* b *\n", "never closed"),
        ("a = 1‸,\n", "no comma"),
        ("a = { ‸b }\n", "after this key"),
        ("a = { b = 1, b ‸= }\n", "expected a value"),
    ] {
        let error = error(&marked.replace('‸', ""));
        assert_eq!(marked.find('‸'), Some(error.span.start as usize), "{marked}: {}", error.message);
        assert!(error.message.contains(phrase) && !error.is_limit, "{marked}: {}", error.message);
    }
}

#[test]
fn what_is_past_a_limit_is_told_from_bad_syntax() {
    let object = |keys| format!("a = {{\n{}}}", (0..keys).map(|n| format!("k{n} = 1\n")).collect::<String>());
    let repeated = ["[", "\"${", "!", "1 + ", "a ? b : "].map(|text| format!("a = {}1", text.repeat(50_000)));
    for text in repeated.into_iter().chain(["b {\n".repeat(50_000), object(limits::OBJECT_KEYS + 1)]) {
        assert!(parse_body(&file(&text)).unwrap_err().is_limit, "{}", &text[..20]);
    }
    assert!(parse_body(&file(&object(limits::OBJECT_KEYS))).is_ok());
    let (open, close) = ("[".repeat(limits::NESTING), "]".repeat(limits::NESTING));
    for innermost in ["", "\"a long string\"", "<<EMPTY\nEMPTY\n"] {
        assert!(parse_body(&file(&format!("a = {open}{innermost}{close}"))).is_ok(), "{innermost}");
    }
}

/// Each text stands deep within sums, where the library would take hours to give up on a fault that it backtracks from.
#[test]
fn damaged_text_gives_a_tree_or_an_error_in_its_bounds() {
    let scraps: Vec<_> =
        "\" ${ %{ } { [ ] ( ) <<E\n \nE\n \\ \r \n # /* é & | ! < = : ? , . ~ - * 0 9e for if in".split(' ').collect();
    let mut generator = fastrand::Rng::with_seed(1);
    let mut random = |below| generator.usize(..below);
    for _ in 0..3_000 {
        let mut text = EXPRESSIONS[random(EXPRESSIONS.len())].0.to_string();
        for _ in 0..=random(3) {
            let start = text.floor_char_boundary(random(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + random(3)), scraps[random(scraps.len())]);
        }
        let text = format!("a = {}{text}\n{}\n", "1+1+(".repeat(30), ")".repeat(30));
        if let Err(error) = parse_body(&file(&text)) {
            assert!(text.get(error.span.bytes()).is_some_and(|blamed| !blamed.is_empty()), "{text}");
        }
    }
}
