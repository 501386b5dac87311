use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use granit_parser::{ErrorKind, Event, Options, Parser, ScalarKind, ScalarStyle, ScanError, StructureStyle, Tag};

use super::leniency::{MOST_MENDS, mend};
use super::{Node, NodeKind, Style};
use crate::excerpt::Excerpt;
use crate::{FileId, SourceFile, Span, SyntaxError, Text, limits};

/// The documents of a file.
pub fn parse(file: &SourceFile) -> Result<Vec<Rc<Node>>, SyntaxError> {
    documents(Excerpt::of(&file.text, file.span()), usize::MAX)
}

/// The first `most` documents of text that is in no file. Their spans are mere offsets in `text`.
pub fn parse_text(text: &str, most: usize) -> Result<Vec<Rc<Node>>, SyntaxError> {
    documents(Excerpt::of(text, Span::new(FileId::NONE, 0..text.len())), most)
}

fn documents(source: Excerpt, most: usize) -> Result<Vec<Rc<Node>>, SyntaxError> {
    let (mut text, mut tabs) = (Cow::Borrowed(source.text), Vec::new());
    for _ in 0..MOST_MENDS {
        let mut builder = Builder::new(source);
        let refusal = builder.read(&text, most)?.map(|error| (offset_of(&error), error));
        if let Some((offset, error)) = &refusal
            && mend(&mut text, error.kind(), *offset)
        {
            tabs.extend(matches!(error.kind(), ErrorKind::TabInBlockIndentation).then(|| (*offset, error.clone())));
            continue;
        }
        tabs.retain(|(offset, _)| !builder.enclosed.iter().any(|bytes| bytes.contains(offset)));
        return match tabs.into_iter().next().or(refusal) {
            None => Ok(builder.documents),
            Some((offset, error)) if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) => {
                Err(source.too_deep(offset))
            }
            Some((offset, error)) => Err(source.error(offset, error.info())),
        };
    }
    Err(source.limit(0, format!("more than {MOST_MENDS} places are not YAML 1.2")))
}

fn offset_of(error: &ScanError) -> usize {
    error.marker().byte_offset().unwrap_or_default()
}

/// Ansible, Helm and Terraform all read YAML with libyaml or a port of it.
fn like_libyaml() -> Options {
    let mut options = Options::default();
    options.bom_inside_document_as_content = true;
    options.block_scalar_eof_without_line_feed = true;
    options.block_scalar_indent_at_least_one = true;
    options
}

struct Builder<'a> {
    source: Excerpt<'a>,
    open: Vec<Collection>,
    anchors: HashMap<usize, (Rc<Node>, Extent)>,
    /// The scalars of the current document.
    written: usize,
    /// The size of all that aliases stand for.
    aliased: usize,
    documents: Vec<Rc<Node>>,
    /// What stands in brackets or quotes, where indentation means nothing.
    enclosed: Vec<Range<usize>>,
}

struct Collection {
    start: usize,
    is_flow: bool,
    anchor: usize,
    tag: Option<Text>,
    members: Vec<Rc<Node>>,
    extent: Extent,
    /// Where the last member is written, which for an alias is not where its node is.
    end: usize,
}

/// How large a node is with its aliases expanded.
#[derive(Clone, Copy)]
struct Extent {
    size: usize,
    depth: usize,
}

const BYTES_PER_NODE: usize = 64;

impl<'a> Builder<'a> {
    fn new(source: Excerpt<'a>) -> Self {
        let (open, anchors, documents, enclosed) = Default::default();
        Self { source, open, anchors, written: 0, aliased: 0, documents, enclosed }
    }

    /// Gives what the parser refuses in `text`, which is the source or a mended copy.
    fn read(&mut self, text: &str, most: usize) -> Result<Option<ScanError>, SyntaxError> {
        for event in Parser::new_from_str_with_options(text, like_libyaml()) {
            match event {
                Ok((event, span)) => self.event(event, span.byte_range().unwrap_or_default())?,
                Err(error) => return Ok(Some(error)),
            }
            if self.documents.len() == most {
                break;
            }
        }
        Ok(None)
    }

    fn event(&mut self, event: Event, bytes: Range<usize>) -> Result<(), SyntaxError> {
        match event {
            Event::DocumentStart { .. } => self.written = 0,
            Event::Scalar { .. } if self.written == limits::YAML_SCALARS => {
                let message = format!("the document has more than {} keys and scalars", limits::YAML_SCALARS);
                return Err(self.source.limit(bytes.start, message));
            }
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                self.written += 1;
                let extent = Extent { size: 1 + value.len() / BYTES_PER_NODE, depth: 0 };
                let is_quoted = matches!(style.kind(), ScalarKind::SingleQuoted | ScalarKind::DoubleQuoted);
                self.enclosed.extend(is_quoted.then(|| bytes.clone()));
                let node = self.scalar(&value, style, tag.as_deref(), bytes);
                let end = node.span.end.saturating_sub(self.source.place.start) as usize;
                self.add(Rc::new(node), extent, anchor_id, end);
            }
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, bytes)?,
            Event::SequenceStart { style, anchor_id, tag, .. } | Event::MappingStart { style, anchor_id, tag, .. } => {
                if self.open.len() == limits::NESTING {
                    return Err(self.source.too_deep(bytes.start));
                }
                self.open.push(Collection {
                    start: bytes.start,
                    is_flow: style == StructureStyle::Flow,
                    anchor: anchor_id,
                    tag: tag.as_deref().map(tag_name),
                    members: Vec::new(),
                    extent: Extent { size: 1, depth: 1 },
                    end: bytes.start,
                });
            }
            Event::SequenceEnd { .. } => self.close(bytes.end, NodeKind::Sequence),
            Event::MappingEnd { .. } => self.close(bytes.end, |members| {
                let mut members = members.into_iter();
                NodeKind::Mapping(std::iter::from_fn(|| members.next().zip(members.next())).collect())
            }),
            _ => {}
        }
        Ok(())
    }

    fn scalar(&self, text: &str, style: ScalarStyle, tag: Option<&Tag>, bytes: Range<usize>) -> Node {
        let (text, written) = match style.is_omitted() {
            true => ("", ""),
            false => (text, self.source.text.get(bytes.clone()).unwrap_or_default().trim_end()),
        };
        let text = if written == "-" { written } else { text };
        let style = match style.kind() {
            ScalarKind::Plain => Style::Plain,
            ScalarKind::Literal | ScalarKind::Folded => Style::Block,
            _ => Style::Quoted,
        };
        let span = self.source.span(bytes.start..bytes.start + written.len());
        Node { span, tag: tag.map(tag_name), kind: NodeKind::Scalar(text.into(), style) }
    }

    fn alias(&mut self, anchor: usize, bytes: Range<usize>) -> Result<(), SyntaxError> {
        let Some((node, extent)) = self.anchors.get(&anchor).cloned() else {
            return Err(self.source.limit(bytes.start, "this alias is within the value that it stands for"));
        };
        self.aliased += extent.size;
        if self.aliased > limits::ALIASED_NODES {
            let message = format!("aliases stand for more than {} values", limits::ALIASED_NODES);
            return Err(self.source.limit(bytes.start, message));
        }
        if self.open.len() + extent.depth > limits::NESTING {
            return Err(self.source.too_deep(bytes.start));
        }
        self.add(node, extent, 0, bytes.end);
        Ok(())
    }

    fn close(&mut self, bracket_end: usize, kind: fn(Vec<Rc<Node>>) -> NodeKind) {
        let Some(collection) = self.open.pop() else { return };
        let end = if collection.is_flow { bracket_end.max(collection.end) } else { collection.end };
        self.enclosed.extend(collection.is_flow.then_some(collection.start..end));
        let span = self.source.span(collection.start..end);
        let node = Node { span, tag: collection.tag, kind: kind(collection.members) };
        self.add(Rc::new(node), collection.extent, collection.anchor, end);
    }

    /// An `anchor` of 0 is none.
    fn add(&mut self, node: Rc<Node>, extent: Extent, anchor: usize, end: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), extent));
        }
        let Some(parent) = self.open.last_mut() else { return self.documents.push(node) };
        parent.members.push(node);
        parent.extent.size += extent.size;
        parent.extent.depth = parent.extent.depth.max(extent.depth + 1);
        parent.end = parent.end.max(end);
    }
}

fn tag_name(tag: &Tag) -> Text {
    match tag.suffix_in_namespace("tag:yaml.org,2002:") {
        Some(name) => format!("!!{name}").into(),
        None => format!("{}{}", tag.handle(), tag.suffix()).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn document(text: &str) -> Rc<Node> {
        parse_text(text, 1).unwrap().remove(0)
    }

    #[test]
    fn spans_are_bytes_and_end_with_the_last_character() {
        let text = "\u{feff}é: 'ü'\r\nlist:\r\n  - [1, 2]\r\n  - b # note\r\n\r\nlast: 1\r\n";
        let root = document(text);
        assert_eq!(&text[root.get("é").unwrap().span.bytes()], "'ü'");
        assert_eq!(&text[root.get("list").unwrap().span.bytes()], "- [1, 2]\r\n  - b");
        assert_eq!(&text[root.get("list").unwrap().as_items().unwrap()[0].span.bytes()], "[1, 2]");
    }

    #[test]
    fn scalars_keep_their_text_and_tag() {
        let root = document("a: 1.30\nb:\nc: !vault |\n  x\nd: !!str 1\n");
        assert_eq!(root.get("a").unwrap().as_str(), Some("1.30"));
        assert_eq!(root.get("b").unwrap().as_str(), Some(""));
        assert_eq!(root.get("c").unwrap().tag.as_deref(), Some("!vault"));
        assert_eq!(root.get("d").unwrap().tag.as_deref(), Some("!!str"));
    }

    #[test]
    fn what_libyaml_takes_is_taken() {
        let root = document("a: \"1\"# text\nb: [c,\n\t-]# list\nd: |# block\n  e\nf: 'g\n\th'\n");
        let items = root.get("b").unwrap().as_items().unwrap().iter();
        let texts = ["a", "d", "f"].map(|key| root.get(key).unwrap().as_str());
        let texts = Vec::from_iter(texts.into_iter().chain(items.map(|item| item.as_str())).flatten());
        assert_eq!(texts, ["1", "e\n", "g h", "c", "-"]);
        assert_eq!(parse_text("a:\n\tb: c\n", 1).unwrap_err().span.start, 4);
    }

    #[test]
    fn own_keys_beat_merged_ones_and_the_first_merged_beats_the_next() {
        let root = document("a: 0\na: 1\n<<: [{a: 2, b: 2}, {b: 3, c: 3}]\n");
        let entries = root.entries().unwrap().into_iter();
        let texts: Vec<_> = entries.map(|(key, value)| (key.as_str().unwrap(), value.as_str().unwrap())).collect();
        assert_eq!(texts, [("a", "1"), ("b", "2"), ("c", "3")]);
    }

    #[test]
    fn what_is_too_large_is_our_limit_and_not_bad_syntax() {
        let chain = |copies| {
            let line = |n| format!("- &a{} [{}]\n", n + 1, format!("*a{n},").repeat(copies));
            format!("- &a0 x\n{}", (0..70).map(line).collect::<String>())
        };
        for text in [chain(9), chain(1), "[".repeat(100_000), "- ".repeat(100_000), "&a [*a]".into()] {
            assert!(parse_text(&text, 1).unwrap_err().is_limit, "{}", &text[..7]);
        }
        assert!(!parse_text("a: b: c", 1).unwrap_err().is_limit);
    }
}
