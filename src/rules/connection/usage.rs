//! Terraform configures only the providers that something uses, so only their faults count.

use std::ops::Deref;
use std::rc::Rc;

use model::{Connection, Request, Unseen};

use crate::edits::add_argument_after;
use crate::prelude::*;

pub struct Used<'a> {
    connection: &'a Connection,
    /// The request that is the first to fail. Absent where it is out of our sight.
    pub request: Option<&'a Request>,
    is_certain: bool,
}

/// In a fragment every connection counts, and so it does, as a warning, beside a module that we cannot see.
pub fn used_connections(deployment: &Deployment) -> impl Iterator<Item = Used<'_>> {
    deployment.connections.iter().filter_map(|connection| {
        let requests = deployment.requests.iter();
        let request = requests
            .filter(|request| request.connection.as_ref().is_some_and(|own| Rc::ptr_eq(own, connection)))
            .min_by_key(|request| (!request.site.is_certain, !request.is_manifest));
        let by_unseen = deployment.unseen_in(Realm::Cluster).map(|unseen| unseen == Unseen::Caller);
        let is_certain = request.map(|request| request.site.is_certain).or(by_unseen)?;
        Some(Used { connection, request, is_certain })
    })
}

impl Used<'_> {
    pub fn has_manifest(&self) -> bool {
        self.request.is_some_and(|request| request.is_manifest)
    }

    pub fn finding(&self, field: &Field, message: impl Into<Message>) -> Finding {
        let finding = self.site.finding(field, message).warning_unless(self.is_certain);
        let finding = if self.has_manifest() { finding.fails_at(Stage::Plan) } else { finding };
        match self.request {
            Some(request) if !request.site.span.is_builtin() => {
                finding.related(request.site.span, "this uses the connection")
            }
            _ => finding,
        }
    }

    /// The argument that gives the CA of the host's cluster, if the host names that cluster in so many words.
    pub fn ca_argument(&self, cx: &Context) -> Option<String> {
        let endpoint = self.endpoint.as_ref()?;
        let is_named = cx.text(self.host.span).contains(&format!("{}.", endpoint.holder));
        is_named.then(|| format!("cluster_ca_certificate = {}", endpoint.decoded_ca))
    }

    /// Adds that argument, unless an empty one is in its way.
    pub fn add_ca(&self, cx: &Context) -> Option<Edit> {
        add_argument_after(&self.host, &self.ca_argument(cx)?, cx).filter(|_| self.ca.field.is_default())
    }
}

impl Deref for Used<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection
    }
}
