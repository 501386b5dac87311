use std::rc::Rc;

use syntax::hcl::Block;

/// `base` with an override file's block merged in: an argument replaces the one of its name, and nested blocks
/// replace all of their kind, save that `lifecycle` and `required_providers` merge.
pub(super) fn merged(base: &Block, over: &Block) -> Rc<Block> {
    let mut block = base.clone();
    let body = &mut block.body;
    body.attributes.retain(|old| over.body.attribute(&old.name.text).is_none());
    body.attributes.extend(over.body.attributes.iter().cloned());
    body.is_json |= over.body.is_json;
    body.blocks.retain(|old| {
        !over.body.blocks.iter().any(|new| kind(new) == kind(old)) && over.body.attribute(kind(old)).is_none()
    });
    body.blocks.extend(over.body.blocks.iter().map(|new| match base.body.blocks(&new.kind.text).next() {
        Some(old) if matches!(kind(new), "lifecycle" | "required_providers") => merged(old, new),
        _ => new.clone(),
    }));
    Rc::new(block)
}

/// The settings of `terraform` blocks that `over` leaves standing.
pub(super) fn without_overridden_settings(base: &Block, over: &Block) -> Rc<Block> {
    let mut block = base.clone();
    block.body.attributes.retain(|old| over.body.attribute(&old.name.text).is_none());
    if over.body.blocks.iter().any(|new| is_backend(new)) {
        block.body.blocks.retain(|old| !is_backend(old));
    }
    for old in block.body.blocks.iter_mut().filter(|old| kind(old) == "required_providers") {
        let is_replaced = |name| over.body.blocks("required_providers").any(|new| new.body.attribute(name).is_some());
        let kept = old.body.attributes.iter().filter(|entry| !is_replaced(&entry.name.text)).cloned().collect();
        Rc::make_mut(old).body.attributes = kept;
    }
    Rc::new(block)
}

pub(super) fn is_backend(block: &Block) -> bool {
    matches!(kind(block), "backend" | "cloud")
}

fn kind(block: &Block) -> &str {
    block.label(0).filter(|_| &*block.kind.text == "dynamic").unwrap_or(&block.kind.text)
}
