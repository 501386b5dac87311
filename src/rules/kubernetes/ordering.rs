//! Who goes first, and how to make one step wait for another.

use std::rc::Rc;

use model::{Cluster, Connection, Object, Release, SameCluster, Tool};
use syntax::Span;
use syntax::hcl::{Block, ExprKind};

use crate::prelude::*;

/// An object or a release.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub site: &'a Site,
    pub connection: Option<&'a Connection>,
}

impl<'a> From<&'a Object> for Actor<'a> {
    fn from(object: &'a Object) -> Self {
        Self { site: &object.site, connection: object.connection.as_deref() }
    }
}

impl<'a> From<&'a Release> for Actor<'a> {
    fn from(release: &'a Release) -> Self {
        Self { site: &release.site, connection: release.connection.as_deref() }
    }
}

impl<'a> Actor<'a> {
    /// Its cluster, if the run declares that.
    pub fn cluster(self) -> Option<&'a Cluster> {
        self.connection?.endpoint.as_ref()?.cluster.declared.as_deref()
    }

    /// The address of its block, without a key: that may be a whole YAML document.
    pub fn name(self) -> &'a str {
        let subject = &self.site.subject;
        let start = subject.address.find(&format!("{}.", subject.type_name));
        let key = start.and_then(|start| Some(start + subject.address[start..].find('[')?));
        &subject.address[..key.unwrap_or(subject.address.len())]
    }

    pub fn shares_cluster(self, other: Actor) -> SameCluster {
        SameCluster::of(self.connection, other.connection)
    }

    /// Instances of one block are alike in their order and their cluster, so one can stand for all.
    pub fn acts_like(self, other: Actor) -> bool {
        self.site.step == other.site.step && self.site.is_certain == other.site.is_certain
    }

    pub fn waits_for(self, earlier: &Site, deployment: &Deployment) -> bool {
        deployment.order.waits_for(self.site.step, earlier.step)
    }

    /// Whether this may run before `maker`, and gives up if what that makes is not there.
    pub fn may_fail_before(self, maker: Actor, deployment: &Deployment) -> bool {
        match deployment.tool {
            // A command, or a play that we do not see, may have made it before.
            Tool::Ansible if !deployment.shows_all(Realm::Cluster) => false,
            Tool::Ansible => maker.waits_for(self.site, deployment),
            Tool::Terraform => !self.connection.is_some_and(|connection| connection.retries),
        }
    }
}

/// Adds the help and the fix that make `user` wait for `makers`.
pub fn with_order(finding: Finding, user: Actor, makers: &[Actor], deployment: &Deployment, cx: &Context) -> Finding {
    if deployment.tool == Tool::Ansible {
        return finding.help("run the two tasks in the other order");
    }
    if makers.iter().any(|maker| maker.site.step == user.site.step) {
        return finding.help("instances of one resource are applied together: move what must come first to a resource of its own, and depend on that");
    }
    if let Some(maker) = makers.iter().find(|maker| maker.waits_for(user.site, deployment)) {
        return finding.help(format!("`{}` waits for this resource, so turn that dependency round", maker.name()));
    }
    let shared =
        |maker: &Actor| user.site.place.calls.iter().zip(&*maker.site.place.calls).take_while(|(a, b)| a == b).count();
    let depth = makers.first().map_or(0, shared);
    let declaration =
        |site: &Site| declaration_at(site.place.calls.get(depth).copied().unwrap_or(site.span), deployment, cx);
    // One `depends_on` can name only what lies in its own module.
    let beside = makers.iter().filter(|maker| shared(maker) == depth);
    let mut needed: Vec<_> = beside.filter_map(|maker| Some(declaration(maker.site)?.0)).collect();
    needed.dedup();
    let Some((name, block)) = declaration(user.site).filter(|_| !needed.is_empty()) else { return finding };
    // On a module call it holds back all that is within, which may close a cycle.
    let is_safe = needed.iter().chain([&name]).all(|address| !address.starts_with("module."));
    let needed = needed.join(", ");
    let fix = depend_on(&block, &needed, cx).map(|edit| Fix { safe: is_safe, edits: vec![edit] });
    finding.help(format!("add `depends_on = [{needed}]` to `{name}`")).fix(fix)
}

/// The address within its module, and the block, of the resource or module call at `span`.
fn declaration_at(span: Span, deployment: &Deployment, cx: &Context) -> Option<(String, Rc<Block>)> {
    let is_ours = |root: &&terraform::Root| root.plans.iter().any(|plan| Rc::ptr_eq(&plan.run, &deployment.run));
    cx.project.terraform.root.iter().find(is_ours)?.tree.iter().find_map(|node| node.module.block_at(span).cloned())
}

fn depend_on(block: &Block, address: &str, cx: &Context) -> Option<Edit> {
    match block.body.expr("depends_on").map(|list| (&list.kind, list.span)) {
        _ if block.body.is_json => None,
        Some((ExprKind::Tuple(items), span)) => Some(match items.last() {
            Some(last) => Edit::replace(last.span.after(), format!(", {address}")),
            None => Edit::replace(span, format!("[{address}]")),
        }),
        Some(_) => None,
        None => {
            let brace = Span { start: block.span.end.checked_sub(1)?, ..block.span };
            cx.text(block.span)
                .ends_with("\n}")
                .then(|| Edit::replace(brace.before(), format!("\n  depends_on = [{address}]\n")))
        }
    }
}
