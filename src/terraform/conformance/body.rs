//! Holds the arguments and nested blocks of a resource or provider against its schema.

use std::collections::BTreeMap;

use diagnostic::nearest;
use knowledge::Shape;
use syntax::hcl::{Block, Body, Expr, ExprKind};
use syntax::{Span, Text};

use super::written::{Argument, Content, content_of, is_dynamic};
use super::{Misfit, MisfitKind, Reach, Written};
use crate::module::{PROVIDER_META, RESOURCE_META, Resource};
use crate::schema::{BlockSchema, Member, Nesting, Release};

/// Blocks that a provider demands although its schema does not say so.
const UNDECLARED_DEMANDS: [(&str, &str); 1] = [("hashicorp/azurerm", "features")];
/// A comment in JSON, and the block that holds arguments whose names Terraform reserves.
const COMMENT: &str = "//";
const ESCAPE: &str = "_";

pub fn resource_misfits(resource: &Resource, release: &Release) -> Vec<Misfit> {
    let block = &resource.block;
    let mut check = Check::new(&resource.type_name, &block.body, Reach::Always);
    match release.resource(resource.mode, &resource.type_name) {
        Some(schema) => {
            // An override file cannot supply a required argument.
            let is_set = |name: &str| resource.original.body.attribute(name).is_some();
            check.top_level(block, &RESOURCE_META, schema, &is_set);
        }
        None => {
            let span = block.labels.first().map_or(block.span, |label| label.span);
            check.report(
                MisfitKind::TypeUnknown(resource.mode),
                &resource.type_name,
                span,
                BlockSchema::new(&Shape::default()),
            );
        }
    }
    check.found
}

pub fn provider_misfits(block: &Block, release: &Release, reach: Reach) -> Vec<Misfit> {
    let mut check = Check::new(&release.source.name().into(), &block.body, reach);
    let arguments = Content::Body(&block.body).arguments();
    let is_empty = arguments.keys().all(|name| PROVIDER_META.contains(name));
    if let Some(schema) = release.provider().filter(|_| !is_empty) {
        // What a provider's schema calls required may come from the environment, or from a prompt.
        check.top_level(block, &PROVIDER_META, schema, &|_| true);
        check.found.retain(|misfit| !matches!(misfit.kind, MisfitKind::ArgumentMissing));
        for (_, name) in UNDECLARED_DEMANDS.iter().filter(|(source, _)| *source == release.source.as_str()) {
            if !arguments.contains_key(name) && schema.block(name).is_some_and(|block| !block.is_required()) {
                let kind = MisfitKind::TooFewBlocks { fewest: 1, has_unknown_sibling: false };
                check.report(kind, &(*name).into(), block.header(), schema);
            }
        }
    }
    check.found
}

struct Check<'a> {
    owner: Text,
    is_json: bool,
    path: Vec<&'a str>,
    reach: Reach,
    is_in_dynamic: bool,
    found: Vec<Misfit>,
}

type Arguments<'a> = BTreeMap<&'a str, Argument<'a>>;

impl<'a> Check<'a> {
    fn new(owner: &Text, body: &Body, reach: Reach) -> Self {
        Self {
            owner: owner.clone(),
            is_json: body.is_json,
            path: Vec::new(),
            reach,
            is_in_dynamic: false,
            found: Vec::new(),
        }
    }

    fn top_level(&mut self, block: &'a Block, meta: &[&str], schema: BlockSchema, is_set: &dyn Fn(&str) -> bool) {
        let mut arguments = Content::Body(&block.body).arguments();
        arguments.retain(|name, _| !meta.contains(name));
        self.body(block.header(), arguments, schema, is_set);
    }

    fn body(&mut self, header: Span, mut arguments: Arguments<'a>, schema: BlockSchema, is_set: &dyn Fn(&str) -> bool) {
        arguments.remove(COMMENT);
        // Either may supply what seems to be missing.
        let has_more = [ESCAPE, "dynamic"].map(|name| arguments.remove(name).is_some()).contains(&true);
        let mut unknown = Vec::new();
        for (name, argument) in &arguments {
            match schema.member(name) {
                Some(member) => self.argument(argument, member, schema),
                None => {
                    unknown.push(*name);
                    let beside = schema.members().filter_map(|member| arguments.get(member.name()));
                    let taken = beside.filter(|other| other.value.is_some()).map(|other| other.name.clone()).collect();
                    let kind = MisfitKind::ArgumentUnknown(argument.written());
                    self.report(kind, argument.name, argument.span, schema).taken = taken;
                }
            }
        }
        if has_more || self.reach == Reach::Never {
            return;
        }
        let has_unknown_sibling = unknown.iter().any(|name| !arguments[name].blocks.is_empty());
        for member in schema.members().filter(|member| member.is_required()) {
            let name = member.name();
            let kind = match arguments.get(name) {
                // A misspelt name is one fault.
                None if unknown.iter().any(|written| nearest(written, [name]).is_some()) => continue,
                None if member.is_block() => {
                    MisfitKind::TooFewBlocks { fewest: member.min_items(), has_unknown_sibling }
                }
                Some(argument) if !argument.blocks.is_empty() || member.is_block() => continue,
                _ if is_set(name) => continue,
                _ => MisfitKind::ArgumentMissing,
            };
            self.report(kind, &name.into(), header, schema);
        }
    }

    fn argument(&mut self, argument: &Argument<'a>, member: Member, scope: BlockSchema) {
        let is_native_attribute = argument.value.is_some() && !self.is_json;
        let kind =
            if !argument.blocks.is_empty() && (!member.takes_blocks() || (is_native_attribute && !member.is_block())) {
                MisfitKind::SyntaxSwapped(argument.written_blocks())
            } else if is_native_attribute && member.is_block() {
                MisfitKind::SyntaxSwapped(argument.written())
            } else if member.is_read_only() && argument.value.is_some_and(is_never_null) {
                MisfitKind::ReadOnly(argument.written())
            } else {
                return self.nested(argument, member, scope);
            };
        let span = match &kind {
            MisfitKind::SyntaxSwapped(Written::Blocks(blocks)) => blocks[0].header(),
            _ => argument.span,
        };
        self.report(kind, argument.name, span, scope);
    }

    fn nested(&mut self, argument: &Argument<'a>, member: Member, scope: BlockSchema) {
        let Some(schema) = member.schema().filter(|_| member.nesting() != Nesting::Map) else { return };
        let objects = argument.value.into_iter().flat_map(Content::objects);
        if member.is_block() {
            self.count(argument, objects.clone().map(|(header, _)| header), member, scope);
        }
        let (outer, was_in_dynamic) = (self.reach, self.is_in_dynamic);
        self.path.push(argument.name);
        for (block, content) in argument.blocks.iter().filter_map(|block| Some((block, content_of(block)?))) {
            self.reach = if outer == Reach::Always && may_be_skipped(block) { Reach::IfGenerated } else { outer };
            self.is_in_dynamic |= is_dynamic(block);
            self.content(block.header(), Content::Body(&content.body), schema);
            self.is_in_dynamic = was_in_dynamic;
        }
        self.reach = if member.is_block() { outer } else { Reach::Never };
        for (header, object) in objects.filter(|_| member.is_block() || member.is_nested()) {
            self.content(header, object, schema);
        }
        self.path.pop();
        self.reach = outer;
    }

    fn content(&mut self, header: Span, content: Content<'a>, schema: BlockSchema) {
        let arguments = content.arguments();
        let names: Vec<_> = arguments.keys().copied().collect();
        self.body(header, arguments, schema, &|name| names.binary_search(&name).is_ok());
    }

    /// `objects` are the blocks of a JSON body.
    fn count(&mut self, argument: &Argument, objects: impl Iterator<Item = Span>, member: Member, scope: BlockSchema) {
        let written = argument.blocks.iter().filter(|block| !is_dynamic(block)).map(|block| block.header());
        let headers: Vec<_> = written.chain(objects).collect();
        let fewest = member.min_items();
        if let Some((most, extra)) = member.max_items().and_then(|most| Some((most, headers.get(most)?))) {
            self.report(MisfitKind::TooManyBlocks { most }, argument.name, *extra, scope);
        } else if !self.is_json && headers.len() < fewest && headers.len() == argument.blocks.len() {
            let kind = MisfitKind::TooFewBlocks { fewest, has_unknown_sibling: false };
            self.report(kind, argument.name, argument.span, scope);
        }
    }

    fn report(&mut self, kind: MisfitKind, name: &Text, span: Span, scope: BlockSchema) -> &mut Misfit {
        let (name, owner, path) = (name.clone(), self.owner.clone(), self.path.join("."));
        // The provider itself refuses a read-only argument, and it sees only the blocks that are really generated.
        let awaits_block = matches!(kind, MisfitKind::ReadOnly(_)) && self.is_in_dynamic && self.reach == Reach::Always;
        let reach = if awaits_block { Reach::IfGenerated } else { self.reach };
        self.found.push_mut(Misfit {
            kind,
            span,
            name,
            owner,
            path,
            scope: scope.shape().clone(),
            taken: Vec::new(),
            reach,
        })
    }
}

/// Null is as good as not set, and real modules pass variables that are null to read-only arguments.
fn is_never_null(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::String(_) => true,
        ExprKind::Template(parts) => parts.len() > 1,
        ExprKind::Tuple(items) => !items.is_empty(),
        ExprKind::Object(entries) => !entries.is_empty(),
        _ => false,
    }
}

/// Validation knows no variable and no resource, and checks the content once for a `for_each` that it does not know.
/// So it skips only a `dynamic` block over constants that come to nothing.
fn may_be_skipped(block: &Block) -> bool {
    let Some(for_each) = block.body.expr("for_each").filter(|_| is_dynamic(block)) else { return false };
    let mut is_generated = matches!(&for_each.kind, ExprKind::Tuple(items) if !items.is_empty());
    for_each.free_variables(&mut |variable| is_generated |= &**variable.name != "local");
    !is_generated
}
