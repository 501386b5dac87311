use crate::findings;

fn fixed(text: &str) -> String {
    let found = findings(vec![("main.tf", text.into())]);
    let fixes = found.into_iter().filter(|each| each.rule.id == "helm-provider-syntax").filter_map(|each| each.fix);
    let mut edits: Vec<_> = fixes.flat_map(|fix| fix.edits).collect();
    edits.sort_by_key(|edit| edit.location.span);
    let mut text = text.to_string();
    edits.iter().rev().for_each(|edit| text.replace_range(edit.location.span.bytes(), &edit.text));
    text
}

#[test]
fn blocks_gather_in_one_list_with_their_comments() {
    let before = r#"resource "helm_release" "web" {
  name = "web"
  set {
    name  = "a" # first
    value = "1"
  }
  chart = "oci://example.com/web"

  # second
  set {
    name  = "b"
    value = "2"
  }
  dynamic "set" {
    for_each = { c = "3" } # third
    content {
      name  = set.key
      value = "v${set.value}"
    }
  }
}
"#;
    let after = r#"resource "helm_release" "web" {
  name = "web"
  set = concat([{
    name  = "a" # first
    value = "1"
  },
  # second
  {
    name  = "b"
    value = "2"
  }], [
  # third
  for set_key, set_value in { c = "3" } : {
      name  = set_key
      value = "v${set_value}"
    }])
  chart = "oci://example.com/web"
}
"#;
    assert_eq!(fixed(before), after);
}

#[test]
fn the_providers_blocks_are_rewritten_all_the_way_down() {
    let provider = |kubernetes: &str, exec: &str, registry: &str, end: &str| {
        format!(
            "provider \"helm\" {{\n  {kubernetes} {{\n    {exec} {{\n      command = \"aws\"\n    }}\n  }}\n  {registry}{{ url = \"oci://a\" }}{end}\n}}\n"
        )
    };
    assert_eq!(
        fixed(&provider("kubernetes", "exec", "registry ", "")),
        provider("kubernetes =", "exec =", "registries = [", "]")
    );
}
