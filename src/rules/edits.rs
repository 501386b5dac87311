//! Edits of HCL that several fixes make. Each gives nothing where the text is not laid out as it expects.

use diagnostic::Edit;
use model::Field;
use syntax::Span;
use value::Value;

use super::Context;

/// Removes the lines of an argument that has them to itself.
pub fn remove_argument(argument: &Field, cx: &Context) -> Option<Edit> {
    remove_lines(span_of(argument)?, cx)
}

/// Removes the lines of the argument at `span`, if it has them to itself.
pub fn remove_lines(span: Span, cx: &Context) -> Option<Edit> {
    let (lines, _) = own_lines(span, cx)?;
    Some(Edit::replace(lines, ""))
}

/// Puts `text` in the place of a whole argument.
pub fn replace_argument(argument: &Field, text: String) -> Option<Edit> {
    Some(Edit::replace(span_of(argument)?, text))
}

/// Adds `text` on a line of its own after `argument`.
pub fn add_argument_after(argument: &Field, text: &str, cx: &Context) -> Option<Edit> {
    let (lines, indentation) = own_lines(span_of(argument)?, cx)?;
    Some(Edit::replace(lines.after(), format!("{indentation}{text}\n")))
}

/// Adds `text` as the first line of the block whose header is at `header`.
pub fn add_to_block(header: Span, text: &str, cx: &Context) -> Option<Edit> {
    let file = cx.project.sources.file(header.file);
    let indentation = file.text.get(..header.start as usize)?.rsplit('\n').next()?;
    let rest = file.text.get(header.end as usize..)?.split_inclusive('\n').next()?;
    let next_line = header.end as usize + rest.len();
    let is_own_block = indentation.trim().is_empty() && rest.trim() == "{" && !cx.text(header).starts_with("module");
    (is_own_block && file.is_hcl())
        .then(|| Edit::replace(Span::new(header.file, next_line..next_line), format!("{indentation}  {text}\n")))
}

/// Replaces `old` in the nearest text on the value's trail that holds it.
pub fn replace_in_literal(value: &Value, old: &str, new: &str, cx: &Context) -> Option<Edit> {
    value.parts().into_iter().filter_map(Value::made_at).find_map(|span| {
        let text = cx.text(span);
        let start = span.start as usize + text.find(old).filter(|_| text.matches(old).count() == 1)?;
        Some(Edit::replace(Span::new(span.file, start..start + old.len()), new))
    })
}

fn span_of(argument: &Field) -> Option<Span> {
    let (key, value) = argument.value.key_and_value_spans()?;
    (key.file == value.file).then(|| key.to(value))
}

/// The whole lines of `name = value` or `name: value`, and their indentation.
fn own_lines(span: Span, cx: &Context) -> Option<(Span, String)> {
    let file = cx.project.sources.file(span.file);
    let (before, after) = (file.text.get(..span.start as usize)?, file.text.get(span.end as usize..)?);
    let indentation = before.rsplit('\n').next()?;
    let rest = after.split_inclusive('\n').next().filter(|rest| rest.ends_with('\n'))?;
    let is_alone = indentation.trim().is_empty() && rest.split('#').next()?.trim().trim_start_matches(',').is_empty();
    let lines = Span::new(span.file, before.len() - indentation.len()..span.end as usize + rest.len());
    (is_alone && !file.path.ends_with(".json")).then(|| (lines, indentation.into()))
}
