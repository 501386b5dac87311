//! Rewrites the blocks of helm 2 as the attributes of helm 3. Their text is kept as it is, comments and heredocs too.

use std::rc::Rc;

use syntax::hcl::{Block, Expr, ExprKind};
use syntax::{Span, Text};
use terraform::conformance::content_of;
use terraform::schema::Member;

use crate::prelude::*;

/// Puts the attribute in the place of the first block, and removes the others.
pub fn blocks_to_attribute(blocks: &[Rc<Block>], member: Member, cx: &Context) -> Option<Vec<Edit>> {
    let first = blocks.first().filter(|block| !block.body.is_json)?.span;
    let file = cx.project.sources.file(first.file);
    let rewriter = Rewriter { text: &file.text };
    let indent = rewriter.indent(first);

    let (mut lists, mut objects, mut removals) = (Vec::new(), String::new(), Vec::new());
    for block in blocks {
        let mut comments = Vec::new();
        if block.span != first {
            let above = rewriter.comments_above(block.span);
            comments.extend(rewriter.slice(above).lines().map(str::trim).filter(|line| !line.is_empty()));
            removals.push(Edit::replace(above.to(block.span), ""));
        }
        comments.extend(rewriter.comments_around_content(block));
        let lead: String = comments.iter().map(|comment| format!("\n{indent}{comment}")).collect();
        let lead = if lead.is_empty() { lead } else { format!("{lead}\n{indent}") };
        if block.labels.is_empty() {
            let separator = if objects.is_empty() {
                ""
            } else if lead.is_empty() {
                ", "
            } else {
                ","
            };
            objects += &format!("{separator}{lead}{}", rewriter.object(block, member, Vec::new(), cx)?);
        } else {
            lists.extend((!objects.is_empty()).then(|| format!("[{}]", std::mem::take(&mut objects))));
            lists.push(format!("[{lead}{}]", rewriter.for_expression(block, member, cx)?));
        }
    }
    let is_single = member.holding().element().is_none();
    let value = if is_single && blocks.len() == 1 && lists.is_empty() {
        objects
    } else {
        lists.extend((!objects.is_empty()).then(|| format!("[{objects}]")));
        let list = if lists.len() == 1 { lists.concat() } else { format!("concat({})", lists.join(", ")) };
        if is_single { format!("one({list})") } else { list }
    };
    let attribute = format!("{} = {value}", member.name()).replace("\r\n", "\n");
    Some([Edit::replace(first, attribute)].into_iter().chain(removals).collect())
}

struct Rewriter<'a> {
    text: &'a str,
}

impl<'a> Rewriter<'a> {
    /// The braces of a block and what is between them, with `edits` made and its own blocks rewritten.
    fn object(&self, block: &Block, member: Member, mut edits: Vec<Edit>, cx: &Context) -> Option<String> {
        match &block.body.blocks[..] {
            [] => {}
            // Only `kubernetes` has one, `exec`.
            [inner] if edits.is_empty() => {
                let name = inner.label(0).unwrap_or(&inner.kind.text);
                edits = blocks_to_attribute(&block.body.blocks, member.schema()?.attribute(name)?, cx)?;
            }
            _ => return None,
        }
        edits.sort_by_key(|edit| edit.span);
        let mut done = block.header().end as usize;
        let mut object = String::new();
        for edit in edits {
            object.extend([self.text.get(done..edit.span.start as usize)?, &edit.text]);
            done = edit.span.end as usize;
        }
        object.push_str(self.text.get(done..block.span.end as usize)?);
        Some(object.trim_start().into())
    }

    /// What stands between the brackets of the `for` expression that does the work of a `dynamic` block.
    fn for_expression(&self, block: &Rc<Block>, member: Member, cx: &Context) -> Option<String> {
        let (content, for_each) = (content_of(block)?, block.body.expr("for_each")?);
        let iterator: &Text =
            block.body.expr("iterator").and_then(Expr::as_traversal).map_or(block.label(0)?, |(name, _)| name);
        let mut uses = Vec::new();
        for attribute in &content.body.attributes {
            attribute
                .value
                .free_variables(&mut |variable| uses.extend((variable.name == iterator).then_some(variable)));
        }
        let (mut edits, mut uses_key) = (Vec::new(), false);
        for variable in uses {
            let step = variable.steps.first()?;
            uses_key |= step.name()? == "key";
            edits.push(Edit::replace(variable.span.to(step.span), format!("{iterator}_{}", step.name()?)));
        }
        let key = if uses_key { format!("{iterator}_key, ") } else { String::new() };
        let collection = match (&for_each.kind, self.slice(for_each.span)) {
            (ExprKind::Conditional(_), text) => format!("({text})"),
            (_, text) => text.into(),
        };
        let object = self.object(content, member, edits, cx).filter(|_| content.body.blocks.is_empty())?;
        Some(format!("for {key}{iterator}_value in {collection} : {object}"))
    }

    /// The comments of a `dynamic` block that are in neither its `for_each` nor its `content`.
    fn comments_around_content(&self, block: &Rc<Block>) -> Vec<&'a str> {
        let mut kept: Vec<_> = block.body.expr("for_each").map(|expr| expr.span).into_iter().collect();
        kept.extend(content_of(block).map(|content| content.span));
        kept.sort();
        let starts = [block.span.start].into_iter().chain(kept.iter().map(|span| span.end));
        let ends = kept.iter().map(|span| span.start).chain([block.span.end]);
        let gaps = starts.zip(ends).filter(|_| !block.labels.is_empty());
        let lines = gaps.flat_map(|(start, end)| self.slice(Span { start, end, ..block.span }).lines());
        lines.filter_map(|line| line.get(line.find('#').or(line.find("//"))?..)).map(str::trim_end).collect()
    }

    /// The blank lines and comment lines before `block`, from the end of the last line of code.
    fn comments_above(&self, block: Span) -> Span {
        let mut before = self.slice(Span { start: 0, ..block.before() }).trim_end();
        while let Some((rest, line)) = before.rsplit_once('\n')
            && (line.trim_start().starts_with('#') || line.trim_start().starts_with("//"))
            && !line.contains("*/")
        {
            before = rest.trim_end();
        }
        Span { start: before.len() as u32, ..block.before() }
    }

    fn indent(&self, block: Span) -> &'a str {
        let before = self.slice(Span { start: 0, ..block.before() });
        &before[before.trim_end_matches([' ', '\t']).len()..]
    }

    fn slice(&self, span: Span) -> &'a str {
        self.text.get(span.bytes()).unwrap_or_default()
    }
}
