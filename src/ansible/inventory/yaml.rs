use value::Value;

use super::Inventory;
use crate::data;
use crate::jinja::python;

/// Other data may be the settings of a plugin, or variables for the command line.
pub fn lists_groups(data: &Value) -> bool {
    let is_group = |group: &Value| match group.as_entries() {
        Some(parts) => parts.is_empty() || ["hosts", "vars", "children"].iter().any(|part| parts.contains_key(part)),
        None => group.is_null(),
    };
    data.as_entries().is_some_and(|groups| groups.values().all(is_group))
}

pub fn read(inventory: &mut Inventory, groups: &Value) {
    read_groups(inventory, groups, None);
}

fn read_groups(inventory: &mut Inventory, groups: &Value, parent: Option<&str>) {
    for (name, group) in groups.as_entries().map(python::in_order).unwrap_or_default() {
        inventory.group(name).parents.extend(parent.map(Into::into));
        inventory.group(name).variables.extend(data::get(group, "vars").cloned());
        let hosts = data::get(group, "hosts");
        if let Some(host) = hosts.and_then(Value::as_str) {
            inventory.add_host(host, name, Value::null());
        }
        for (host, variables) in hosts.and_then(Value::as_entries).map(python::in_order).unwrap_or_default() {
            inventory.add_host(host, name, variables.clone());
        }
        if let Some(children) = data::get(group, "children") {
            read_groups(inventory, children, Some(name));
        }
    }
}
