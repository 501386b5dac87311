//! Small templates, each of which is rendered in a chart of its own.

use value::Value;

const VALUES: &str = r#"
name: web
empty: ""
nothing: null
replicas: 3
account: 123456789012
ratio: 0.5
"on": true
ports: [80, 443]
labels: {b: two, a: one}
nested: {deep: {key: value}, list: [{name: a, tags: [x]}, {name: b}]}
odd: ["yes", "1.0", "a: b", "*", "", " x", "it's", "two\nlines", "ends\n", "12:30", "2030-01-31", "- a", "a#b", "tab\t"]
keys: {a10: 1, a2: 2, B: 3, _c: 4, a.b: 5}
long: the quick brown fox jumps over the lazy dog and then runs off into the forest where nobody will ever find it
greeting: "hello {{ .Release.Name }}"
"#;

pub fn all() -> impl Iterator<Item = &'static str> {
    include_str!("snippets.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub fn chart(snippet: &str) -> [(&'static str, String); 5] {
    let helpers =
        format!("{{{{ define \"name\" }}}}[{{{{ . }}}}]{{{{ end }}}}{{{{ define \"it\" }}}}{snippet}{{{{ end }}}}");
    let object = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\nanswer: {{ include \"it\" . | quote }}\n";
    [
        ("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.2.3\nappVersion: 1.10\n".into()),
        ("values.yaml", VALUES.into()),
        ("motd.txt", "hello\n".into()),
        ("templates/_helpers.tpl", helpers),
        ("templates/it.yaml", object.into()),
    ]
}

pub fn answer(object: &Value) -> Value {
    object.known_entries().and_then(|entries| entries.get("answer")).unwrap_or(object).clone()
}
