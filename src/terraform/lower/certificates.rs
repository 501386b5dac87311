use model::Certificate;
use value::SubjectKind;

use crate::{Instance, Plan};

pub fn certificates(plan: &Plan) -> Vec<Certificate> {
    let validations: Vec<&Instance> = plan.resources("aws_acm_certificate_validation").collect();
    let certificate = |instance: &Instance| {
        let site = &instance.site;
        let is_public = ["private_key", "private_key_wo", "certificate_authority_arn"]
            .iter()
            .all(|name| instance.get(name).is_absent());
        let later = validations.iter().filter(|validation| plan.order.waits_for(validation.site.step, site.step));
        Certificate {
            site: site.clone(),
            region: instance.own_or_providers("region"),
            starts_pending: site.subject.kind == SubjectKind::Resource && is_public && !instance.exists,
            validations: later.map(|validation| validation.site.clone()).collect(),
        }
    };
    plan.instances.iter().filter(|instance| instance.type_name() == "aws_acm_certificate").map(certificate).collect()
}
