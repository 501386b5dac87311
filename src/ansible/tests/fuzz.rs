//! Random templates, well formed and not. None may panic, and a secret may not get out through any.

use fastrand::Rng;
use options::Options;

use super::analysed;

const ATOMS: &[&str] = &[
    "text",
    "number",
    "list",
    "dict",
    "missing",
    "secret",
    "omit",
    "itself",
    "none",
    "true",
    "0",
    "-1",
    "1.50",
    "''",
    "'é,a'",
    "'%s-%02d'",
    "'(a)\\1'",
    "'10.0.0.0/8'",
    "9223372036854775807",
    "[]",
    "{}",
    "'equalto'",
    "'upper'",
    "'a.0'",
    "lookup('env', 'A')",
];
const FORMS: &[&str] = &[
    "@ + @",
    "@ - @",
    "@ * @",
    "@ / @",
    "@ // @",
    "@ % @",
    "@ ** @",
    "@ ~ @",
    "@ in @",
    "@ < @ == @",
    "@ and @ or not @",
    "@ if @ else @",
    "@[@]",
    "@[@:@]",
    "@[::@]",
    "@.a",
    "[@, @]",
    "{@: @}",
    "range(@, @, @)",
    "dict(@)",
    "@.split(@, @)",
    "@.format(@)",
    "@.get(@, @)",
    "@.items()",
    "@.strip(@)",
    "@.join(@)",
    "@ is match(@)",
    "@ is version(@, '>')",
    "@ is divisibleby(@)",
    "@ is subset(@)",
    "@ | default(@, @)",
    "@ | int",
    "@ | float",
    "@ | abs",
    "@ | bool",
    "@ | string",
    "@ | format(@, @)",
    "@ | replace(@, @)",
    "@ | regex_replace(@, @)",
    "@ | ipsubnet(@, @)",
    "@ | b64decode",
    "@ | b64encode",
    "@ | from_yaml",
    "@ | to_json | from_json",
    "@ | list",
    "@ | first",
    "@ | sort",
    "@ | unique",
    "@ | sum",
    "@ | flatten(@)",
    "@ | zip(@)",
    "@ | product(@)",
    "@ | map(@)",
    "@ | map(attribute=@)",
    "@ | selectattr(@, @, @)",
    "@ | reject(@, @)",
    "@ | combine(@, recursive=true)",
    "@ | dict2items",
    "@ | items2dict",
    "@ | subelements(@)",
    "@ | join(@)",
    "@ | ternary(@, @)",
];
const TEMPLATES: &[&str] = &[
    "{{ @ }}",
    "a{{ @ }}{{ @ }}",
    "{% if @ %}{{ @ }}{% endif %}",
    "{% for a in @ if @ %}{{ a }}{{ loop.last }}{% endfor %}",
    "{% set a = @ %}{{ a }}",
];
const VARIABLES: &str =
    "{text: a b, number: 3, list: [1, b, [2]], dict: {a: [{a: 1}], b: '{{ text }}'}, itself: '{{ [itself] }}'}";

fn filled(random: &mut Rng, forms: &[&str], depth: usize) -> String {
    let mut pieces = forms[random.usize(..forms.len())].split('@');
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |text, piece| {
        let forms = if depth == 0 || random.u8(..3) == 0 { ATOMS } else { FORMS };
        format!("{text}({}){piece}", filled(random, forms, depth.saturating_sub(1)))
    })
}

fn messages(templates: &[String]) -> Vec<String> {
    let tasks =
        templates.iter().map(|template| format!("  - {{name: a, debug: {{msg: {}}}}}\n", serde_json::json!(template)));
    let secret = "  - {set_fact: {secret: hunter2}, no_log: true}\n";
    let playbook = format!("- hosts: localhost\n  vars: {VARIABLES}\n  tasks:\n{secret}{}", tasks.collect::<String>());
    let analysis = analysed([("site.yml", playbook)], &Options::default());
    super::messages(&analysis).map(|(_, message)| message.to_string()).collect()
}

#[test]
fn any_template_gives_a_value_and_keeps_secrets() {
    let mut random = Rng::with_seed(1);
    let mut template = |_| {
        let mut template: Vec<_> = filled(&mut random, TEMPLATES, 2).chars().collect();
        if random.u8(..5) == 0 {
            template.remove(random.usize(..template.len()));
        }
        String::from_iter(template)
    };
    let templates: Vec<_> = (0..4_000).map(&mut template).collect();
    let messages = messages(&templates);
    assert_eq!(messages.len(), templates.len());
    for (template, message) in templates.iter().zip(messages) {
        assert!(
            !message.to_lowercase().contains("hunter2") && !message.contains("\"h\""),
            "{template} gives {message}"
        );
    }
}

#[test]
fn a_template_that_is_too_deep_or_too_large_is_unknown() {
    let templates = [
        format!("{{{{ 1{} }}}}", " + 1".repeat(50_000)),
        format!("{{{{ 1{} }}}}", " + 1".repeat(240)),
        format!("{{{{ {}1{} }}}}", "(".repeat(1_000), ")".repeat(1_000)),
        format!("{{{{ {}1 }}}}", "not ".repeat(3_000)),
        format!("{{% if a %}}{}{{% endif %}}", "{% elif a %}".repeat(900)),
        format!("{{{{ {}1 }}}}", "not ".repeat(490)),
        format!("{{% if a %}}{}{{% endif %}}", "{% elif a %}".repeat(99)),
        "{{ 'a' * 1000000000000 }}".into(),
        "{{ range(1000000000000) }}".into(),
    ];
    assert_eq!(messages(&templates), ["(unknown)"; 9]);
}
