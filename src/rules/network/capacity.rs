//! The arithmetic of a range that is too small, in words.

use diagnostic::counted;
use model::{Load, Nodes, Share, Shortage};

use super::prelude::*;

const MOST_TERMS: usize = 5;

pub fn report_shortages(deployment: &Deployment, cx: &mut Context, is_wanted: fn(&Shortage) -> bool) {
    deployment.shortages.iter().filter(|each| is_wanted(each)).filter_map(words).for_each(|finding| cx.report(finding));
}

fn words(&Shortage { ref cluster, moment, ref load }: &Shortage) -> Option<Finding> {
    let Load { supply, demands } = load;
    let (most, share) = demands.iter().max_by_key(|(nodes, share)| nodes.total().saturating_mul(share.addresses))?;
    let what = if supply.purpose == Purpose::Pods { "Pod range" } else { "subnet" };
    let needed = cidr::prefix_for(load.addresses().saturating_add(supply.reserved));
    let mut terms: Vec<_> = demands.iter().map(|(nodes, own)| term(nodes, (own != share).then_some(*own))).collect();
    if terms.len() > MOST_TERMS {
        let total = demands.iter().fold(0, |sum, (nodes, _)| nodes.total().saturating_add(sum));
        terms = vec![format!("{} in {} pools", counted(total, "node"), demands.len())];
    }
    let when = if moment == Moment::Peak { "at full scale, " } else { "" };
    let verb = if terms == ["1 node"] { "needs" } else { "need" };
    let message = format!(
        "the {what} {} is too small: a /{} holds {}{}; {when}{} {verb} a /{needed}",
        supply.range,
        supply.prefix,
        counted(supply.nodes_that_fit(*share), "node"),
        density(*share),
        terms.join(" + "),
    );
    let fewer = if share.pods.is_some() { "fewer nodes or fewer Pods on each" } else { "fewer nodes" };
    let finding = most.site.finding(&most.count, message).involving(&supply.range, format!("the {what} is set here"));
    let is_proven = supply.is_certain && cluster.site.is_certain && moment != Moment::Peak;
    let finding = match moment {
        Moment::Creation => finding.first_run_only(),
        Moment::Start => finding,
        Moment::Peak => finding.fails_at(Stage::Runtime),
    };
    Some(finding.help(format!("make it a /{needed} or larger, or ask for {fewer}")).warning_unless(is_proven))
}

fn term(nodes: &Nodes, share: Option<Share>) -> String {
    let zones = if nodes.zones > 1 { format!("{} zones x ", nodes.zones) } else { String::new() };
    let surge = if nodes.surge > 0 { format!(" + {} in an upgrade", nodes.surge) } else { String::new() };
    format!("{zones}{}{}{surge}", counted(nodes.per_zone, "node"), share.map(density).unwrap_or_default())
}

fn density(share: Share) -> String {
    share.pods.map(|pods| format!(" at {pods} Pods each")).unwrap_or_default()
}
