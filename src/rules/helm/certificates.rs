//! The certificates that annotations hand to an AWS load balancer.

use model::Certificate;

use super::annotations::{self, Annotation};
use crate::prelude::*;

pub const ON_SERVICE: &str = "service.beta.kubernetes.io/aws-load-balancer-ssl-cert";
pub const ON_INGRESS: &str = "alb.ingress.kubernetes.io/certificate-arn";

/// Types of resource or data source, or sources of modules, and their attributes that hold a certificate's ARN.
const ARN_ATTRIBUTES: &[(&str, &[&str])] = &[
    ("aws_acm_certificate", &["arn", "id"]),
    ("aws_acm_certificate_validation", &["certificate_arn"]),
    ("aws_iam_server_certificate", &["arn"]),
    ("terraform-aws-modules/acm/aws", &["acm_certificate_arn"]),
];

/// Of templates within templates.
const MOST_DEPTH: usize = 3;
const MOST_PARTS: usize = 50;

/// The items of each certificate annotation, and that annotation.
pub fn given(deployment: &Deployment) -> Vec<(Vec<Value>, Annotation<'_>)> {
    let annotations = annotations::named(deployment, |name| name == ON_SERVICE || name == ON_INGRESS);
    annotations.into_iter().map(|annotation| (items(&annotation.value.value), annotation)).collect()
}

/// The items of a list with commas.
pub fn items(list: &Value) -> Vec<Value> {
    let mut items = vec![Vec::new()];
    for piece in pieces(list, MOST_DEPTH) {
        let Some(text) = piece.to_text().filter(|text| text.contains(',') || text.trim().is_empty()) else {
            items.last_mut().into_iter().for_each(|item| item.push(piece.clone()));
            continue;
        };
        for (position, part) in text.split(',').map(str::trim).enumerate() {
            items.extend((position > 0).then(Vec::new));
            items.last_mut().into_iter().for_each(|item| item.extend((!part.is_empty()).then(|| part.into())));
        }
    }
    let whole = items.into_iter().filter_map(|mut parts| match parts.len() {
        0 | 1 => parts.pop(),
        _ => Some(Value::unseen("it is known in part").rendered(parts, list.span()?)),
    });
    whole.map(|item| item.sensitive_if(list.is_sensitive)).collect()
}

/// The texts and unknowns that `text` is joined from. An attribute of a certificate stays whole.
fn pieces(text: &Value, depth: usize) -> Vec<Value> {
    let is_of_certificate = || text.references().iter().any(|read| read.subject.type_name.contains("_certificate"));
    match text.joined_from().filter(|parts| text.is_unknown() && parts.len() <= MOST_PARTS && !is_of_certificate()) {
        Some(parts) if depth > 0 => parts.iter().flat_map(|part| pieces(part, depth - 1)).collect(),
        _ => vec![text.clone()],
    }
}

/// The region in an ARN of ACM's whose account or id is unknown.
pub fn region_in_partial_arn(item: &Value) -> Option<String> {
    let start: String = item.parts().into_iter().map_while(Value::as_str).collect();
    match start.split(':').collect::<Vec<_>>()[..] {
        ["arn", _, "acm", region, _, ..] if item.is_unknown() => Some(region.into()),
        _ => None,
    }
}

/// The region in the ARN of a certificate, which is empty for one in IAM. `None` if `text` is no such ARN.
pub fn region_in_arn(text: &str) -> Option<&str> {
    let ["arn", partition, service, region, account, resource] = text.trim().splitn(6, ':').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let is_name =
        |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let is_certificate = match (service, resource.split_once('/')?) {
        ("acm", ("certificate", id)) => is_name(region) && is_name(id) && !id.to_lowercase().contains("xxx"),
        ("iam", ("server-certificate", name)) => !name.is_empty() && !name.contains('<'),
        _ => false,
    };
    let is_account = account.len() == 12 && account.bytes().all(|byte| byte.is_ascii_digit());
    (partition.starts_with("aws") && is_account && is_certificate).then_some(region)
}

pub fn is_arn(value: &Value) -> bool {
    let is_arn_attribute = |(type_name, attributes): &(&str, &[&str])| {
        attributes.iter().any(|attribute| reads(value, type_name, attribute))
    };
    let starts_as_one =
        || value.is_unknown() && value.parts()[0].as_str().is_some_and(|start| start.starts_with("arn:aws:acm:"));
    value.as_str().and_then(region_in_arn).is_some() || starts_as_one() || ARN_ATTRIBUTES.iter().any(is_arn_attribute)
}

pub fn reads(value: &Value, type_name: &str, attribute: &str) -> bool {
    value.references().iter().any(|read| &*read.subject.type_name == type_name && read.attribute() == attribute)
}

/// The certificate of this run that `value` is the ARN of.
pub fn declared<'a>(value: &Value, deployment: &'a Deployment) -> Option<&'a Certificate> {
    let is_its_arn = |certificate: &&Certificate| {
        certificate.site.read_by(value).is_some_and(|read| matches!(&*read.attribute(), "arn" | "id"))
    };
    deployment.certificates.iter().find(is_its_arn)
}
