//! Keys that a value loses without a word on its way into a variable.

use diagnostic::nearest;
use syntax::{Span, Text};
use value::{Data, Entries, Type, Value};

#[derive(Clone, Debug)]
pub struct DroppedKey {
    pub key: Text,
    /// Where the key is written.
    pub span: Span,
    /// The key that it is likely a slip for, and that is not set.
    pub meant: Option<Text>,
}

/// Of one value. A slip in a loop shows in the first few.
const MOST_DROPPED: usize = 100;

/// The keys in `value` that the objects within `ty` do not have.
pub fn dropped_keys(value: &Value, ty: &Type) -> Vec<DroppedKey> {
    let mut found = Vec::new();
    visit(value, ty, &mut found);
    found
}

/// For a value of any type, of which the module reads `keys` at one depth or another: the slips for those.
pub fn slips_among(value: &Value, keys: &[Text]) -> Vec<DroppedKey> {
    let Some(entries) = value.as_entries() else {
        return value.as_items().into_iter().flatten().flat_map(|item| slips_among(item, keys)).collect();
    };
    // A map under the user's own names, such as tags, has none of the module's keys.
    let is_of_module = entries.keys().any(|key| keys.contains(key));
    let strays = entries.iter().filter(|(key, _)| is_of_module && !keys.contains(key)).take(MOST_DROPPED);
    let slips =
        strays.filter_map(|(key, member)| dropped(key, member, entries, keys.iter())).filter(|it| it.meant.is_some());
    let inner =
        entries.iter().filter(|(key, _)| !key.ends_with("tags")).flat_map(|(_, member)| slips_among(member, keys));
    slips.chain(inner).collect()
}

fn visit(value: &Value, ty: &Type, found: &mut Vec<DroppedKey>) {
    match (&value.data, ty, ty.element().filter(|element| !element.is_primitive())) {
        (Data::Mapping(object), Type::Object(attributes), _) => {
            for (key, member) in &object.entries {
                match attributes.get(key) {
                    Some(attribute) => visit(member, &attribute.ty, found),
                    None if found.len() >= MOST_DROPPED => return,
                    None => {
                        let optional = attributes.iter().filter(|(_, it)| it.default.is_some()).map(|(name, _)| name);
                        found.extend(dropped(key, member, &object.entries, optional));
                    }
                }
            }
        }
        (Data::Mapping(map), _, Some(element)) => map.entries.values().for_each(|member| visit(member, element, found)),
        (Data::Sequence(list), _, Some(element)) => list.items.iter().for_each(|item| visit(item, element, found)),
        _ => {}
    }
}

/// `None` for a key that holds nothing, or that no text of the user's gives.
fn dropped<'a>(
    key: &Text,
    member: &Value,
    beside: &Entries,
    known: impl Iterator<Item = &'a Text>,
) -> Option<DroppedKey> {
    let (span, _) = member.key_and_value_spans().filter(|_| !member.is_null())?;
    let unset: Vec<_> = known.filter(|name| !beside.contains_key(name)).map(|name| &**name).collect();
    let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    let respelt = unset.iter().copied().find(|name| letters(name) == letters(key));
    let near = || nearest(key, unset.iter().copied()).filter(|near| diagnostic::is_slip(key, near));
    let mut longer =
        unset.iter().copied().filter(|name| name.strip_suffix(&**key).is_some_and(|start| start.ends_with('_')));
    let meant = respelt.or_else(near).or_else(|| longer.next().filter(|_| longer.next().is_none()));
    Some(DroppedKey { key: key.clone(), span, meant: meant.map(Text::from) })
}
