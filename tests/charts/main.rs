//! The rendering of charts: against Helm's recorded answers, with unknowns, and on input that is broken or huge.

mod release;
mod snippets;

use model::{Deployment, RenderedChart};
use syntax::{MemoryFileSystem, Sources};
use value::Value;
use value::yaml::{self, Dialect};

/// In `values`, the text `UNKNOWN` is an unknown.
fn install(files: &[(&str, &str)], values: &str) -> Deployment {
    let named = [("Chart.yaml", "name: shop\nversion: 1.0.0\n")].into_iter().chain(files.iter().copied());
    release::install(".", &[decode(values)], &Sources::new(MemoryFileSystem::from_iter(named)))
}

fn decode(text: &str) -> Value {
    fn with_unknowns(value: &Value) -> Value {
        match (value.as_entries(), value.as_items()) {
            (Some(entries), _) => {
                Value::object(entries.iter().map(|(key, it)| (key.clone(), with_unknowns(it))).collect())
            }
            (_, Some(items)) => Value::tuple(items.iter().map(with_unknowns)),
            _ if value.as_str() == Some("UNKNOWN") => Value::unseen("a test"),
            _ => value.clone(),
        }
    }
    with_unknowns(&yaml::decode_first(&text.into(), Dialect::Helm).unwrap())
}

fn rendered(deployment: &Deployment) -> &RenderedChart {
    deployment.releases[0].rendered.as_ref().unwrap()
}

/// `?` is an unknown, and `…` stands for keys that are unknown.
fn shown(value: &Value) -> String {
    match (value.known_entries(), value.as_items()) {
        (Some(entries), _) => {
            let known = entries.iter().map(|(key, member)| format!("{key}: {}", shown(member)));
            format!("{{{}}}", Vec::from_iter(known.chain(value.is_unknown().then(|| "…".into()))).join(", "))
        }
        (_, Some(items)) => format!("[{}]", Vec::from_iter(items.iter().map(shown)).join(", ")),
        _ if value.is_unknown() => "?".into(),
        _ => value.to_text().as_deref().unwrap_or("null").into(),
    }
}

fn objects(deployment: &Deployment) -> String {
    assert!(rendered(deployment).faults.is_empty());
    let doubt = |is_certain| if is_certain { "" } else { "maybe " };
    let all = deployment.objects.iter().map(|it| format!("{}{}", doubt(it.site.is_certain), shown(&it.body.value)));
    Vec::from_iter(all).join(" ")
}

fn with_unknown(template: &str) -> String {
    objects(&install(&[("templates/a.yaml", template)], "{x: UNKNOWN, map: {a: 1, b: UNKNOWN}}"))
}

#[test]
fn each_snippet_gives_what_helm_gave() {
    let recorded = include_str!("recorded.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let recorded: Vec<(String, Option<String>)> = recorded.collect();
    assert!(snippets::all().eq(recorded.iter().map(|(snippet, _)| snippet)), "record the snippets again");
    let differs = |(snippet, real): &(String, Option<String>)| {
        let ours = release::install(".", &[], &Sources::new(MemoryFileSystem::from_iter(snippets::chart(snippet))));
        let answer = ours.objects.first().map(|object| snippets::answer(&object.body.value));
        let agrees = match (real, &answer) {
            (Some(real), Some(answer)) => {
                !answer.is_unknown() && release::disagreement(answer, &real.clone().into()).is_none()
            }
            (real, _) => real.is_none() && !rendered(&ours).faults.is_empty(),
        };
        (!agrees).then(|| format!("{snippet}\n  Helm: {real:?}\n  ours: {:?}", answer.map(|answer| shown(&answer))))
    };
    let differences = Vec::from_iter(recorded.iter().filter_map(differs));
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn an_unknown_stays_within_its_scalar() {
    assert_eq!(with_unknown("a: {{ .Values.x | quote }}\nb: {{ sha256sum \"\" }}\nc: 1"), "{a: ?, b: ?, c: 1}");
    assert_eq!(with_unknown("a:\n{{ toYaml .Values.map | indent 2 }}"), "{a: {a: 1, b: ?}}");
    assert_eq!(with_unknown("a: {{ if .Values.x }}1{{ else }}2{{ end }}\nb: 1"), "{a: ?, b: 1}");
}

#[test]
fn unknown_lines_open_only_what_they_stand_in() {
    assert_eq!(
        with_unknown("a:\n  b: 1\n  {{- if .Values.x }}\n  c:\n    d: 1\n  {{- end }}\ne: 1"),
        "{a: {b: 1, …}, e: 1}"
    );
    assert_eq!(with_unknown("a:\n- b\n{{- range .Values.x }}\n- {{ . }}\n{{- end }}\ne: 1"), "{a: [b, ?], e: 1}");
    assert_eq!(with_unknown("a:\n  b: 1\n  {{- toYaml .Values.x | nindent 2 }}\ne: 1"), "{a: {b: 1, …}, e: 1}");
    assert_eq!(with_unknown("a:\n{{ toYaml .Values.x }}\ne: 1"), "{a: ?, e: 1}");
}

#[test]
fn an_object_under_an_unknown_condition_may_be_absent() {
    let template = "{{ if .Values.x }}\nkind: A\nmetadata: {}\n{{ end }}\n---\nkind: B";
    assert_eq!(with_unknown(template), "maybe {kind: A, metadata: {}} {kind: B}");
}

#[test]
fn what_may_have_changed_is_unknown() {
    assert_eq!(with_unknown("{{ $a := 1 }}{{ if .Values.x }}{{ $a = 2 }}{{ end }}a: {{ $a }}"), "{a: ?}");
    let setting = "{{ $a := dict }}{{ with .Values.x }}{{ $_ := set $a \"k\" 1 }}{{ end }}a: {{ hasKey $a \"k\" }}";
    assert_eq!(with_unknown(setting), "{a: ?}");
    let chain = "{{ $a := 0 }}{{ $b := 0 }}{{ range .Values.x }}{{ if $a }}{{ $b = 1 }}{{ end }}{{ $a = 1 }}{{ end }}a: {{ $b }}";
    assert_eq!(with_unknown(chain), "{a: ?}");
    let leaving =
        "{{ $a := 0 }}{{ range until 3 }}{{ if $.Values.x }}{{ break }}{{ end }}{{ $a = 1 }}{{ end }}a: {{ $a }}";
    assert_eq!(with_unknown(leaving), "{a: ?}");
}

#[test]
fn a_failure_that_an_unknown_may_avoid_is_no_fault() {
    assert_eq!(
        with_unknown("{{ if .Values.x }}{{ fail \"no\" }}{{ end }}a: {{ and .Values.x .Values.no.b }}"),
        "{a: ?}"
    );
}

#[test]
fn subcharts_get_their_values_globals_and_conditions() {
    let metadata =
        "name: shop\ndependencies:\n- {name: db, alias: main}\n- {name: db, alias: spare, condition: spare.use}";
    let files = [
        ("Chart.yaml", metadata),
        ("values.yaml", "{global: {region: north}, main: {size: 2}, spare: {use: false}}"),
        ("templates/a.yaml", "parent: {{ .Values.main.port }}"),
        ("charts/db/Chart.yaml", "name: db"),
        ("charts/db/values.yaml", "{size: 1, port: 5432, user: root}"),
        ("charts/db/templates/a.yaml", "{{ .Chart.Name }}: {{ omit .Values \"use\" | toJson }}"),
    ];
    let main = "{main: {global: {region: north}, port: 5432, size: 2}}";
    assert_eq!(objects(&install(&files, "main: {user: null}")), format!("{main} {{parent: 5432}}"));
    assert!(objects(&install(&files, "spare: {use: UNKNOWN}")).starts_with("maybe {spare: "));
}

#[test]
fn a_subchart_that_is_absent_may_define_any_template_and_any_value() {
    let template = "a: {{ include \"common.name\" . }}\nb: {{ .Values.common.image.tag }}";
    let ours = install(&[("Chart.yaml", "dependencies: [{name: common}]"), ("templates/a.yaml", template)], "{}");
    assert_eq!(objects(&ours), "{a: ?, b: ?}");
    assert_eq!(rendered(&ours).unread, ["charts/common"]);
}

#[test]
fn byte_order_marks_carriage_returns_and_helmignore_are_taken() {
    let template = "\u{feff}{{- if true -}}\r\na: 1\r\n{{- end }}\r\n---\r\nb: 2\r\n";
    let files = [("templates/a.yaml", template), ("templates/a.bak", "{{"), (".helmignore", "\u{feff}*.bak\r\n")];
    assert_eq!(objects(&install(&files, "{}")), "{a: 1} {b: 2}");
}

#[test]
fn what_is_past_a_limit_is_unread_and_no_fault() {
    let deep = "{{ if 1 }}".repeat(10_000);
    for template in [
        "{{ define \"a\" }}{{ include \"a\" . }}{{ end }}{{ include \"a\" . }}",
        "{{ $a := \"aaaaaaaaaaaaaaaa\" | repeat 100000 }}{{ range until 99 }}{{ $a = replace \"a\" $a $a }}{{ end }}",
        "{{ $a := dict }}{{ $_ := set $a \"a\" $a }}{{ toYaml $a }}",
        "{{ until 99999999999 }}",
        &deep,
    ] {
        let ours = install(&[("templates/a.yaml", template)], "{}");
        assert_eq!((objects(&ours), &rendered(&ours).unread[..]), ("".into(), &["templates/a.yaml".to_string()][..]));
    }
}

#[test]
fn no_jumble_of_snippets_panics() {
    let words: Vec<_> = snippets::all().flat_map(|snippet| snippet.split_inclusive([' ', '.', '"'])).collect();
    let (all, mut random) = (Vec::from_iter(snippets::all()), fastrand::Rng::with_seed(1));
    for _ in 0..500 {
        let mut parts: Vec<_> = all[random.usize(..all.len())].split_inclusive(' ').collect();
        for _ in 0..random.usize(1..4) {
            let others = [words[random.usize(..words.len())], "é", "\n---", "\n  - ", ".Values.x ", "-1 "];
            let at = random.usize(..parts.len());
            parts[at] = others[random.usize(..12).saturating_sub(6)];
        }
        let mut files = snippets::chart("");
        files[4].1 = parts.concat();
        let sources = Sources::new(MemoryFileSystem::from_iter(files));
        assert!(release::install(".", &[decode("x: UNKNOWN")], &sources).releases[0].rendered.is_some());
    }
}
