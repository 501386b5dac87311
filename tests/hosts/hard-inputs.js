// Projects that are made to exhaust time, memory or the stack. Each is a function, as some are large.

export const times = (count, make, separator = "\n") =>
  Array.from({ length: count }, (_, i) => make(i)).join(separator);
const nested = (depth, open, core, close) => open.repeat(depth) + core + close.repeat(depth);
const terraform = (text, more) => ({ "main.tf": `${text}\n`, ...more });
const local = (expression, more) => terraform(`locals {\n  a = ${expression}\n}`, more);
const resource = (body, name = "a") => `resource "terraform_data" "${name}" {\n${body}\n}`;
const call = (name, source, more = "") => `module "${name}" {\n  source = "${source}"\n${more}\n}\n`;
const folders = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`m${i}/main.tf`, text(i)]));
/** Locals from `v0` to `v${count}`, each made from the one before. */
const chain = (count, start, step) =>
  `locals {\n  v0 = ${start}\n${times(count, (i) => `  v${i + 1} = ${step(`local.v${i}`)}`)}\n}`;
const play = (body, more) => ({ "site.yml": `- hosts: localhost\n${body}\n`, ...more });
const tasks = (body, more) => play(`  tasks:\n${body}`, more);
const cluster = (name) => `    - google.cloud.gcp_container_cluster:\n        name: ${JSON.stringify(name)}
        location: europe-west1\n        auth_kind: application\n        initial_node_count: 1`;
const release = (body) => terraform(`resource "helm_release" "a" {\n  name = "a"\n  chart = "a"\n${body}\n}`);

const ALIAS_BOMB = `a0: &a0 [x, x]\n${times(40, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}\n`;
const million = (body) =>
  terraform(`variable "b" {}\nlocals {\n  a = [for i in range(1000) : length([for j in range(1000) : ${body}])]\n}`);
const k8s = (kind, name, more = "") => `    - kubernetes.core.k8s: { kind: ${kind}, name: ${name}, ${more} }`;
const BUSY = "[for a in range(1000) : length([for b in range(1000) : length([for c in range(1000) : 0 if c < 0])])]";

/** Each gives `limit-exceeded`. */
export const PAST_A_LIMIT = {
  "a large file": () => terraform(`# ${"x".repeat(16 << 20)}`),
  "nested lists": () => local(nested(100_000, "[", "1", "]")),
  "nested objects": () => local(nested(100_000, "{ a = ", "1", " }")),
  "nested calls": () => local(nested(100_000, "abs(", "1", ")")),
  "nested strings": () => local(nested(100_000, '"${', "1", '}"')),
  "nested directives": () => local(`"${nested(100_000, "%{ if true }", "x", "%{ endif }")}"`),
  "nested blocks": () => terraform(resource(nested(100_000, "b {\n", "", "}\n"))),
  "a chain of conditionals": () => local(`${"true ? 1 : ".repeat(100_000)}0`),
  "a chain of negations": () => local(`${"!".repeat(100_000)}true`),
  "a chain of sums": () => local(`${"1 + ".repeat(100_000)}1`),
  "nested JSON": () => ({ "main.tf.json": `{"locals": {"a": ${nested(100_000, "[", "1", "]")}}}` }),
  "nested JSON, decoded": () => local('jsondecode(file("a.json"))', { "a.json": nested(100_000, "[", "1", "]") }),
  "nested YAML, decoded": () => local('yamldecode(file("a.yml"))', { "a.yml": nested(100_000, "[", "1", "]") }),
  "a value that nests through locals": () => terraform(chain(1000, "1", (last) => `[${last}]`)),
  "many keys": () => local(`{\n${times(20_001, (i) => `k${i} = 1`)}\n}`),
  "a count of two billion": () => terraform(resource("count = 2000000000")),
  "counts that multiply": () =>
    terraform(call("a", "./m", "count = 1000"), { "m/main.tf": resource("count = 1000\ninput = count.index") }),
  "a string that doubles": () => terraform(chain(50, '"x"', (last) => `"\${${last}}\${${last}}"`)),
  "a list that doubles": () => terraform(chain(50, "[1]", (last) => `concat(${last}, ${last})`)),
  "a huge setproduct": () => local(`setproduct(${times(6, () => "range(1000)", ", ")})`),
  "nested loops": () => local(BUSY),
  "a million objects": () => million("{ a = i, b = j }"),
  "a million maps with unknown keys": () => million('{ "${var.b}-a" = i, "${var.b}-b" = j }'),
  "a million loops over unknown keys": () => million('{ for k, v in { "${var.b}-a" = j } : k => v }'),
  "nested dynamic blocks": () =>
    terraform(
      `resource "acme_a" "a" {\n${nested(4, 'dynamic "b" {\nfor_each = range(1000)\ncontent {\n', "", "}\n}\n")}}`,
      { "versions.tf": 'terraform {\n  required_providers {\n    acme = { source = "example/acme" }\n  }\n}\n' },
    ),
  "costly calls in a loop": () =>
    local('[for s in [format("%9999999s", "")] : [for i in range(1000) : [for j in range(1000) : sha512(s)]]]'),
  "large sets in a loop": () =>
    local("[for s in [setproduct(range(300), range(300))] : [for i in range(1000) : length(toset(s))]]"),
  "a template that renders itself": () =>
    local('templatefile("a.tftpl", {})', { "a.tftpl": '${templatefile("a.tftpl", {})}' }),
  "an alias bomb, decoded": () => local('yamldecode(file("a.yml"))', { "a.yml": ALIAS_BOMB }),
  "a module that calls itself": () => terraform(call("a", "./")),
  "a module that calls itself through a link": () => terraform(call("a", "./m"), { m: { link: "." } }),
  "deep modules": () =>
    terraform(
      call("a", "./m0"),
      folders(40, (i) => (i < 39 ? call("a", `../m${i + 1}`) : "")),
    ),
  "modules that double": () => {
    const twice = (i) => (i < 29 ? call("a", `../m${i + 1}`) + call("b", `../m${i + 1}`) : "");
    return terraform(call("a", "./m0"), folders(30, twice));
  },
  "an alias bomb in a variables file": () =>
    play(`  vars_files: [vars.yml]\n  tasks:\n${cluster("{{ a0[0] }}")}`, { "vars.yml": ALIAS_BOMB }),
  "nested Jinja loops": () => tasks(cluster(nested(3, "{% for a in range(9999) %}", "", "{% endfor %}"))),
  "too many tasks": () => tasks(times(100_001, () => "    - debug: { msg: a }")),
  "too much YAML": () => tasks(times(99_000, (i) => cluster(`c${i}`))),
  "too many cluster tasks": () => tasks(times(25_000, (i) => cluster(`c${i}`))),
  "too many rounds of a loop": () => tasks(`${cluster("c{{ item }}")}\n      loop: "{{ range(100000) | list }}"`),
  "imports that multiply": () =>
    tasks(
      times(1000, () => "    - import_tasks: a.yml"),
      { "a.yml": times(100, (i) => cluster(`c${i}`)) },
    ),
  "a role that includes itself": () =>
    play("  roles: [a]", { "roles/a/tasks/main.yml": "- include_role:\n    name: a\n" }),
  "tasks that import themselves": () => tasks("    - import_tasks: a.yml", { "a.yml": "- import_tasks: a.yml\n" }),
  "a playbook that imports itself": () => ({ "site.yml": "- import_playbook: site.yml\n" }),
};

/** Each gives `syntax-error`. A parser that backtracks would try every way to read them. */
export const MISTYPED = {
  "forty nested sums": () => local(nested(40, "(1 + ", "1 1", ")")),
  "forty nested objects": () => local(nested(40, "{ a = ", "1 1", " }")),
  "forty nested calls": () => local(nested(40, "max(1, ", "1 1", ")")),
  "forty nested indexes": () => local(nested(40, "local.b[", "1 1", "]")),
  "twenty nested conditionals": () => local(nested(20, "(true ? ", "1 1", " : 2)")),
  "twenty nested loops": () => local(nested(20, "[for x in [1] : ", "1 1", "]")),
  "twenty nested strings": () => local(nested(20, '"a${', "1 1", '}"')),
  "twenty nested directives": () => local(`"${nested(20, "%{ if true }", "${1 1}", "%{ endif }")}"`),
  "forty nested blocks": () => terraform(resource(nested(40, "b {\n", "a = 1 1\n", "}\n"))),
};

/** Each is within the limits, or gives an unknown past them, and has no fault. */
export const LARGE = {
  "a large input to many modules": () =>
    terraform(`${call("a", "./m", "count = 10000\nb = local.b")}locals { b = setproduct(range(300), range(300)) }`, {
      "m/main.tf": 'variable "b" { type = list(list(string)) }',
    }),
  "a long chain of locals": () => terraform(chain(20_000, '"x"', (last) => `lower(${last})`)),
  "a long chain of unknown text": () => terraform(chain(2000, "timestamp()", (last) => `"a\${${last}}"`)),
  "a long chain of resources": () =>
    terraform(times(5000, (i) => resource(i ? `input = terraform_data.r${i - 1}.id` : "", `r${i}`))),
  "a long traversal": () => terraform(`variable "b" {}\nlocals {\n  a = var.b${".c".repeat(50_000)}\n}`),
  "a long chain of splats": () => terraform(`variable "b" {}\nlocals {\n  a = var.b${"[*].c".repeat(20)}\n}`),
  "a long line": () => local(`[${times(100_000, (i) => `"é${i}"`, ", ")}]`),
  "a long heredoc": () => local(`<<-END\n${times(50_000, (i) => `    line \${${i}}`)}\n    END`),
  "many arguments": () => terraform(`locals {\n${times(20_000, (i) => `  a${i} = ${i}`)}\n}`),
  "the most keys": () => local(`{\n${times(20_000, (i) => `k${i} = 1`)}\n}`),
  "the deepest nesting": () => local(nested(60, "abs(", "1", ")")),
  "the most instances": () => terraform(resource("count = 100000\ninput = count.index")),
  "a number that squares": () => terraform(chain(50, "3", (last) => `${last} * ${last}`)),
  "a huge exponent": () => local('"${1e999999999 + 1e-999999999}x"'),
  "a regular expression that backtracks": () => local(`can(regex("^(a+)+$", "${"a".repeat(5000)}b"))`),
  "a pattern of many stars": () => local(`fileset(".", "${"*a".repeat(30)}b")`, { ["a".repeat(200)]: "" }),
  "a pattern of many braces": () => local(`fileset(".", "${"{a,a}".repeat(40)}b")`, { ["a".repeat(40)]: "" }),
  "a .gitignore of many stars": () =>
    local("1", { ".gitignore": `${"*a".repeat(30)}b\n${"{a,a}".repeat(40)}b\n`, [`${"a".repeat(200)}/b`]: "" }),
  "a loop of links": () => local('fileset(".", "**")', { up: { link: "." }, "b/up": { link: ".." } }),
  "an alias bomb in unrelated YAML": () => ({ "other.yml": ALIAS_BOMB }),
  "an alias bomb in Helm values": () => release(`values = [<<END\n${ALIAS_BOMB}END\n]`),
  "a huge index in a Helm set": () => release('set = [{ name = "a[65535][65535][65535].b", value = "c" }]'),
  "Jinja variables that double": () => {
    const doubling = times(50, (i) => `    v${i + 1}: "{{ v${i} }}{{ v${i} }}"`);
    return play(`  vars:\n    v0: x\n${doubling}\n  tasks:\n${cluster("{{ v50[:5] }}")}`);
  },
  "the most tasks": () => tasks(times(99_999, () => "    - debug: { msg: a }")),
  "the most cluster tasks": () => tasks(times(20_000, (i) => cluster(`c${i}`))),
  "many namespaces, each before its task": () =>
    tasks(times(10_000, (i) => `${k8s("Namespace", `n${i}`)}\n${k8s("ConfigMap", "a", `namespace: n${i}`)}`)),
  "many namespaces, each before its resource": () => {
    const object = (type, i, metadata) => `resource "kubernetes_${type}_v1" "n${i}" {\nmetadata {\n${metadata}\n}\n}\n`;
    const within = (i) => `name = "a"\nnamespace = kubernetes_namespace_v1.n${i}.metadata[0].name`;
    const pair = (i) => object("namespace", i, `name = "n${i}"`) + object("config_map", i, within(i));
    return terraform(`provider "kubernetes" { config_path = "a" }\n${times(8000, pair)}`);
  },
  "many hosts": () => tasks(cluster("a"), { "inventory/hosts": times(50_000, (i) => `h${i} rack=${i}`) }),
  "wide YAML": () => local('yamldecode(file("a.yml"))', { "a.yml": times(50_000, (i) => `k${i}: 1`) }),
  "many scenarios of many instances": () =>
    terraform(
      `variable "a" {}\n${resource("count = 100\ninput = var.a")}`,
      Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`env/e${i}.tfvars`, `a = ${i}`])),
    ),
  "nested Jinja": () => tasks(cluster(`{{ ${nested(10_000, "(", "'a'", ")")} }}`)),
};
