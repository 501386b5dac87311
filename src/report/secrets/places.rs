//! A rule may point at a setting without following its value. This tells whether a secret stands there.

use std::collections::HashSet;

use rules::Project;
use syntax::Span;
use value::Value;

/// The place that a finding would show for each secret setting.
pub fn secret_settings(project: &Project) -> HashSet<Span> {
    let mut places = HashSet::new();
    let mut add = |value: &Value| collect(value, false, &mut places);
    for plan in project.terraform.root.iter().flat_map(|root| &root.plans) {
        plan.instances.iter().for_each(|instance| add(&instance.config.value));
        plan.providers.iter().for_each(|provider| add(&provider.config.value));
        plan.remote_calls.iter().for_each(|call| add(&call.config.value));
    }
    project.ansible.tasks.iter().for_each(|task| add(&task.options.value));
    places
}

fn collect(value: &Value, is_within_sensitive: bool, places: &mut HashSet<Span>) {
    let is_sensitive = is_within_sensitive || value.is_sensitive;
    if !is_sensitive && !value.has_secret() {
        return;
    }
    let is_secret = is_sensitive || value.is_secret();
    places.extend(value.span().filter(|_| is_secret && !value.known_texts().is_empty()));
    let entries = value.as_entries().into_iter().flat_map(|entries| entries.values());
    value.as_items().into_iter().flatten().chain(entries).for_each(|member| collect(member, is_sensitive, places));
}
