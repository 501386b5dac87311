//! What a plan holds, by type, and the links between those things.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use model::{Field, Site};
use syntax::Text;
use terraform::{Instance, Plan, Root};
use value::{Data, Subject, SubjectKind, Value};

use super::definition::Path;
use super::lists::{Items, member};

/// A resource, a data source, a provider configuration or a call of a module that is not on disk.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub site: &'a Site,
    pub instance: Option<&'a Instance>,
    config: &'a Field,
}

type NodeId = *const Subject;

pub struct Nodes<'a> {
    pub root: &'a Root,
    pub plan: &'a Plan,
    by_type: BTreeMap<Text, Vec<Node<'a>>>,
    by_subject: HashMap<NodeId, Node<'a>>,
    /// By the path that holds the links.
    links: RefCell<HashMap<String, Rc<Links>>>,
}

/// The nodes of one type, by what one of their arguments holds.
#[derive(Default)]
struct Links {
    by_subject: HashMap<NodeId, Vec<NodeId>>,
    by_text: HashMap<Text, Vec<NodeId>>,
    /// Some node may hold anything.
    is_open: bool,
}

impl<'a> Node<'a> {
    /// As a rule names it.
    pub fn type_name(self) -> Text {
        let Subject { kind, type_name, .. } = &*self.site.subject;
        match kind {
            SubjectKind::DataSource => format!("data.{type_name}").into(),
            SubjectKind::Provider => format!("provider.{type_name}").into(),
            SubjectKind::Module => format!("module.{type_name}").into(),
            _ => type_name.clone(),
        }
    }

    /// What stands for it in an expression.
    pub fn value(self) -> Value {
        Value::partly_known([].into(), "a node").standing_for(self.site.subject.clone(), self.site.span)
    }

    pub fn argument(self, name: &str) -> Value {
        let argument = member(&self.config.value, name);
        if self.is_stand_in() { opened(argument) } else { argument }
    }

    /// Each item at `path`.
    pub fn items_at(self, path: Path) -> Items {
        let mut names = path.names();
        let Some(first) = names.next() else { return Items::of(&self.value()) };
        names
            .fold(Items::of(&self.argument(first)), |items, name| items.flat_map(|item| Items::of(&member(item, name))))
    }

    fn id(self) -> NodeId {
        Rc::as_ptr(&self.site.subject)
    }

    pub fn is(self, other: Node) -> bool {
        self.site.is(other.site)
    }

    /// Whether both are certainly made in one account, region and project.
    pub fn is_beside(self, other: Node) -> bool {
        let is_shared = |name| self.config.key(name).value.is_same_as(&other.config.key(name).value);
        self.provider() == other.provider() && ["region", "project"].into_iter().all(is_shared)
    }

    fn provider(self) -> Option<NodeId> {
        Some(Rc::as_ptr(&self.instance?.provider.as_ref()?.site.subject))
    }

    /// Our stand-in for a registry module sets only some of what the real one does.
    fn is_stand_in(self) -> bool {
        self.instance.is_some_and(|instance| instance.module.is_stand_in)
    }
}

/// `value`, with whatever it lacks taken as unknown.
fn opened(value: Value) -> Value {
    const WHY: &str = "a registry module may set it";
    match &value.data {
        Data::Null(_) => Value::unseen(WHY),
        Data::Sequence(list) => value.with_data(Value::tuple(list.items.iter().cloned().map(opened)).data),
        Data::Mapping(block) => {
            let entries = block.entries.iter().map(|(name, entry)| (name.clone(), opened(entry.clone())));
            value.with_data(Value::partly_known(entries.collect(), WHY).data)
        }
        _ => value,
    }
}

impl<'a> Nodes<'a> {
    pub fn new(root: &'a Root, plan: &'a Plan) -> Self {
        let instances = plan.instances.iter().map(|it| Node { site: &it.site, config: &it.config, instance: Some(it) });
        let providers = plan.providers.iter().map(|it| (&it.site, &it.config));
        let others = providers.chain(plan.remote_calls.iter().map(|it| (&it.site, &it.config)));
        let (by_type, by_subject, links) = Default::default();
        let mut nodes = Self { root, plan, by_type, by_subject, links };
        for node in instances.chain(others.map(|(site, config)| Node { site, config, instance: None })) {
            nodes.by_type.entry(node.type_name()).or_default().push(node);
            nodes.by_subject.insert(node.id(), node);
        }
        nodes
    }

    pub fn types(&self) -> impl Iterator<Item = &str> {
        self.by_type.keys().map(|name| &**name)
    }

    pub fn of_type(&self, path: Path) -> Vec<Node<'a>> {
        match path.type_name.contains('*') {
            true => {
                self.by_type.iter().filter(|(name, _)| path.is_for(name)).flat_map(|(_, all)| all.clone()).collect()
            }
            false => self.by_type.get(path.type_name).cloned().unwrap_or_default(),
        }
    }

    pub fn of_subject(&self, subject: &Rc<Subject>) -> Option<Node<'a>> {
        self.by_subject.get(&Rc::as_ptr(subject)).copied()
    }

    /// The node that `value` itself is.
    pub fn as_node(&self, value: &Value) -> Option<Node<'a>> {
        value.as_unknown()?.attributes.as_ref()?;
        self.of_subject(&value.references().iter().find(|reference| reference.path.is_empty())?.subject)
    }

    /// The nodes that `value` is an attribute of, the last read first.
    pub fn read_by(&self, value: &Value) -> impl Iterator<Item = Node<'a>> {
        value.references().into_iter().filter_map(|reference| self.of_subject(&reference.subject))
    }

    /// The one node beside `user` that holds the known `value` at `path`.
    pub fn named(&self, path: Path, value: &Value, user: Node) -> Option<Node<'a>> {
        let links = self.links(path);
        let mut named = links
            .by_text
            .get(&value.to_text()?)?
            .iter()
            .map(|id| self.by_subject[id])
            .filter(|node| node.is_beside(user));
        named.next().filter(|_| named.next().is_none())
    }

    /// The nodes that hold at `path` an attribute of `target`, or the known `name`.
    pub fn linking(&self, path: Path, target: Node, name: Option<&Value>) -> Items {
        let links = self.links(path);
        let mut ids = links.by_subject.get(&target.id()).cloned().unwrap_or_default();
        let referring: HashSet<_> = ids.iter().copied().collect();
        let by_name = name.and_then(Value::to_text).and_then(|name| links.by_text.get(&name));
        ids.extend(
            by_name.into_iter().flatten().filter(|id| !referring.contains(id) && self.by_subject[id].is_beside(target)),
        );
        // Text may name the target in a way that the rule does not ask about.
        let may_be_named = !links.by_text.is_empty() && name.is_none_or(Value::is_unknown);
        self.listed(ids.iter().map(|id| self.by_subject[id]).collect(), links.is_open || may_be_named)
    }

    /// Those of `nodes` that certainly exist, and whether there may be others.
    pub fn listed(&self, nodes: Vec<Node>, is_open: bool) -> Items {
        // Even a module that we have a stand-in for builds more than the stand-in does.
        let has_unseen = self.root.is_partial || !self.plan.remote_calls.is_empty();
        let known: Vec<_> = nodes.iter().filter(|node| node.site.is_certain).map(|node| node.value()).collect();
        Items { is_open: is_open || has_unseen || known.len() < nodes.len(), known }
    }

    fn links(&self, path: Path) -> Rc<Links> {
        let gather = || {
            let mut links = Links::default();
            for node in self.of_type(path) {
                let items = node.items_at(path);
                links.is_open |= items.is_open;
                items.known.iter().for_each(|item| links.add(node, item, self));
            }
            Rc::new(links)
        };
        let key = format!("{}.{}", path.type_name, path.within);
        self.links.borrow_mut().entry(key).or_insert_with(gather).clone()
    }
}

impl Links {
    fn add(&mut self, node: Node, value: &Value, nodes: &Nodes) {
        let add_to = |list: &mut Vec<NodeId>| list.extend(Some(node.id()).filter(|id| list.last() != Some(id)));
        let targets: Vec<_> = nodes.read_by(value).collect();
        targets.iter().for_each(|target| add_to(self.by_subject.entry(target.id()).or_default()));
        match value.to_text() {
            _ if targets.iter().any(|target| target.site.subject.kind == SubjectKind::Resource)
                && value.is_unknown() => {}
            Some(text) => add_to(self.by_text.entry(text).or_default()),
            None => self.is_open = true,
        }
    }
}
