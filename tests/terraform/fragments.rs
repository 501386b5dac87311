//! Code that is not run as it lies, and what other tools may add to it.

use diagnostic::Gap;
use options::Options;
use syntax::{Entry, FileSystem, MemoryFileSystem, Sources, Unreadable};

use crate::{NOTHING, check_with, found, found_with, targeting};

#[test]
fn a_bare_folder_that_lacks_many_names_is_a_fragment() {
    let pool = ("regions/east/pool.tf", "locals { all = [var.a, var.b, var.c, local.d, acme_cluster.e.id] }");
    let report = check_with(&Options::default(), &[pool]);
    assert!(report.diagnostics.is_empty());
    assert_eq!((report.not_checked[0].kind, &*report.not_checked[0].file), (Gap::Fragment, "regions/east"));
    assert_eq!(found_with(&targeting("regions/east"), &[pool]).len(), 5);
    assert_eq!(found(&[pool, ("main.tf", "module \"east\" { source = \"./regions/east\" }")]).len(), 5);
}

#[test]
fn a_folder_that_leans_on_the_module_above_is_a_fragment() {
    let host = ("main.tf", "variable \"a\" {}\nvariable \"b\" {}\nlocals { c = 1 }");
    let using = |names| format!("terraform {{\n backend \"local\" {{}}\n}}\noutput \"all\" {{ value = [{names}] }}");
    assert_eq!(found(&[host, ("builders/ci/main.tf", &using("var.a, local.c"))]), NOTHING);
    assert_eq!(found(&[host, ("builders/ci/main.tf", &using("local.c"))]).len(), 1);
    assert_eq!(found(&[host, ("builders/ci/main.tf", &using("var.a, var.b"))]).len(), 2);
    assert_eq!(found(&[host, ("builders/ci/main.tf", &using("var.x, local.y"))]).len(), 2);
    assert_eq!(found(&[host, ("modules/ci/main.tf", &using("var.a, local.c"))]).len(), 2);
}

#[test]
fn a_choice_of_backends_or_a_store_of_providers_is_no_root() {
    let backend =
        |kind| format!("terraform {{\n backend \"{kind}\" {{}}\n}}\noutput \"{kind}\" {{ value = var.site }}");
    let (gcs, s3) = (backend("gcs"), backend("s3"));
    assert_eq!(found(&[("state/gcs.tf", &gcs), ("state/s3.tf", &s3)]), NOTHING);
    assert_eq!(found(&[("state/gcs.tf", &gcs)]), ["error reference-undeclared state/gcs.tf"]);
    let helm = "provider \"helm\" {\n kubernetes {}\n}";
    assert_eq!(found(&[("providers/helm.tf", helm)]), NOTHING);
    assert_eq!(found(&[("helm.tf", helm)]), ["warning helm-provider-syntax helm.tf"]);
}

#[test]
fn a_file_that_a_root_copies_is_not_run_where_it_lies() {
    let (call, root) =
        (("parts/state/call.tf", "module \"state\" { source = \"../state-bucket\" }"), ("live/main.tf", ""));
    let with_step = |step| found(&[call, root, ("live/Makefile", step)]);
    assert_eq!(with_step("sed s/A/B/ <../parts/state/call.tf >call.tf"), NOTHING);
    assert_eq!(with_step("cp ../parts/state/call.tf ."), NOTHING);
    assert_eq!(with_step("terraform fmt ../parts/state/call.tf"), ["error module-not-found parts/state/call.tf"]);
}

#[test]
fn a_step_of_the_pipeline_may_make_a_file_or_a_module() {
    let main = ("prod/main.tf", "locals { users = file(\"users.json\") }\nmodule \"a\" { source = \"../vendor/a\" }");
    let reading = ("Makefile", "plan:\n\tjq . prod/users.json\n\tcp vendor/b old-users.json\n");
    assert_eq!(found(&[main, reading]), ["error file-not-found prod/main.tf", "error module-not-found prod/main.tf"]);
    let making = "- run: curl $USERS -o prod/users.json\n- run: git clone $MODULES vendor\n";
    assert_eq!(found(&[main, (".github/workflows/plan.yml", making)]), NOTHING);
    let lambda = ("main.tf", "locals { hash = filesha256(\"code/app.zip\") }");
    assert_eq!(found(&[lambda, ("code/Makefile", "all:\n\tzip app.zip bootstrap\n")]), NOTHING);
}

#[test]
fn a_template_may_declare_what_its_module_lacks() {
    assert_eq!(found(&[("main.j2.tf", "locals { zone = var.zone }")]), NOTHING);
    let outputs = ("outputs.tf", "output \"name\" { value = local.name }");
    assert_eq!(found(&[outputs, ("main.txt.j2", "")]), ["error reference-undeclared outputs.tf"]);
    assert_eq!(found(&[outputs, ("main.tf.j2", "")]), NOTHING);
    assert_eq!(found(&[outputs, ("main.tf.j2", ""), ("main.tf", "")]), ["error reference-undeclared outputs.tf"]);
}

#[test]
fn a_template_or_test_data_need_not_parse() {
    for file in [
        ("main.tf", "locals {\n  size = <%= size %>\n}"),
        ("main.tf", "{% if cache %}\nlocals {}\n{% endif %}"),
        ("{{cookiecutter.name}}/main.tf", "locals { size = {{ size }} }"),
        ("testdata/broken/main.tf", "locals {"),
        ("examples/resources/acme_a/resource.tf", "locals {\n  ...\n}"),
    ] {
        let report = check_with(&Options::default(), &[file]);
        assert_eq!((report.diagnostics.len(), report.not_checked.len()), (0, 1), "{file:?}");
    }
    let named = found_with(&targeting("testdata/broken"), &[("testdata/broken/main.tf", "locals {")]);
    assert_eq!(named, ["error syntax-error testdata/broken/main.tf"]);
}

#[test]
fn a_fragment_may_be_a_nested_block() {
    assert_eq!(found(&[("main.tf", "resources {}")]), ["error declaration-invalid main.tf"]);
    assert_eq!(found(&[("snippets/limits.tf", "resources {}")]), NOTHING);
}

#[test]
fn an_override_in_a_fragment_may_lack_its_base() {
    let text = "data \"terraform_remote_state\" \"network\" { defaults = {} }";
    assert_eq!(found(&[("snippets/a.tf", text)]), ["warning schema-argument-missing snippets/a.tf"]);
    assert_eq!(found(&[("snippets/a_override.tf", text)]), NOTHING);
}

#[test]
fn terragrunt_may_generate_from_a_file() {
    let module = ("app/main.tf", "resource \"acme_a\" \"a\" {\n  provider = acme.east\n  size = var.size\n}");
    let unit =
        ("live/terragrunt.hcl", "generate \"v\" {\n  contents = file(\"${get_terragrunt_dir()}/shared.txt\")\n}");
    assert_eq!(found(&[module, unit]).len(), 2);
    let shared = ("live/shared.txt", "variable \"size\" {}\nprovider \"acme\" { alias = \"east\" }");
    assert_eq!(found(&[module, unit, shared]), NOTHING);
}

#[test]
fn terragrunt_may_set_and_generate_what_it_mentions() {
    let module =
        ("app/main.tf", "variable \"zones\" { default = [1] }\nlocals { all = [var.zones[1], var.generated] }");
    let unit =
        ("live/terragrunt.hcl", "inputs = { zones = [1, 2] }\ngenerate \"v\" { contents = \"variable generated {}\" }");
    assert_eq!(found(&[module]).len(), 2);
    assert_eq!(found(&[module, unit]), NOTHING);
}

#[test]
fn a_terragrunt_unit_is_whole_unless_other_code_may_join_it() {
    let code = ("live/app/main.tf", "variable \"a\" {}\nlocals { name = local.base }");
    let with = |name, text| {
        let files = [code, ("live/app/terragrunt.hcl", ""), ("live/app/shared.tfvars", "a = 1\nb = 2"), (name, text)];
        found(&files)
    };
    for own in ["source = \".//\"", "# source = \"../other\"", "    source  = \"hashicorp/aws\""] {
        assert_eq!(with("root.hcl", own), ["error reference-undeclared live/app/main.tf"], "{own}");
    }
    assert_eq!(with("live/db/terragrunt.hcl", "source = \"../other\"").len(), 1);
    for name in ["live/app/terragrunt.hcl", "live/terragrunt.hcl", "common/app.hcl"] {
        for other in ["source = \"../other\"", "terraform { source = local.url }", "before_hook \"copy\" {}"] {
            assert_eq!(with(name, other), NOTHING, "{name}: {other}");
        }
    }
}

#[test]
fn what_a_generator_is_expected_to_write_is_not_run() {
    let call = "module \"vpc\" { source = \"./embedded/vpc\" }";
    assert_eq!(found(&[("golden_files/small/main.tf", call)]), NOTHING);
    assert_eq!(found(&[("golden-image/main.tf", call)]), ["error module-not-found golden-image/main.tf"]);
}

#[test]
fn bare_examples_may_be_snippets() {
    let snippet = "resource \"terraform_data\" \"app\" { input = local.project }\n";
    assert_eq!(found(&[("examples/small.tf", snippet), ("examples/large.tf", snippet)]), NOTHING);
    assert_eq!(found(&[("examples/main.tf", snippet)]), NOTHING);
    assert_eq!(found(&[("examples/main.tf", &snippet.repeat(2))]), NOTHING);
    assert_eq!(found(&[("examples/main.tf", &snippet.replace("local.project", "yours"))]), NOTHING);
    let call = |source| format!("module \"app\" {{ source = \"{source}\" }}");
    assert_eq!(found(&[("examples/main.tf", &call("./modules/app"))]), NOTHING);
    assert_eq!(found(&[("examples/main.tf", &call("../modules/app"))]), ["error module-not-found examples/main.tf"]);
    assert_eq!(found(&[("examples/main.tf", "resource \"acme_a\" \"a\" { provider = acme.east }")]), NOTHING);
    for more in ["locals { projcet = 1 }", "provider \"null\" {}"] {
        let whole = format!("{snippet}{more}");
        assert_eq!(found(&[("examples/main.tf", &whole)]), ["error reference-undeclared examples/main.tf"]);
    }
}

#[test]
fn go_templates_are_not_yet_terraform() {
    let statement = ("app/main.tf", "locals {\n  {{- if .Domain }}\n  domain = 1\n  {{- end }}\n}\n");
    let inline = ("app/dns.tf", "locals {\n  zone = \"{{ replace \".\" \"-\" .Domain }}\"\n}\n");
    assert_eq!(found(&[statement, inline]), NOTHING);
    assert_eq!(found(&[inline]), ["error syntax-error app/dns.tf"]);
}

/// Like a host in a work tree where git ignores the paths with this ending.
struct Ignoring(&'static str, MemoryFileSystem);

impl FileSystem for Ignoring {
    fn list(&self, folder: &str) -> Result<Vec<Entry>, Unreadable> {
        self.1.list(folder)
    }

    fn read(&self, path: &str) -> Result<String, Unreadable> {
        self.1.read(path).map_err(|why| if path.ends_with(self.0) { Unreadable::Refused } else { why })
    }
}

fn errors_ignoring(ending: &'static str, file: (&str, &str)) -> usize {
    let sources = Sources::new(Ignoring(ending, MemoryFileSystem::from_iter([file])));
    checker::validate(&sources, &Options::default()).unwrap().summary.errors
}

#[test]
fn an_ignored_file_may_bring_the_declarations() {
    let errors = |ignored| errors_ignoring(ignored, ("main.tf", "output \"region\" { value = var.region }"));
    assert_eq!([errors("variables.tf"), errors("backend.tf"), errors(".tf")], [0, 1, 1]);
}

#[test]
fn an_ignored_file_may_fill_in_an_empty_default() {
    let code = "provider \"null\" {}\nvariable \"zone\" { default = null }\nlocals { zone = lower(var.zone) }";
    let errors = |ignored| errors_ignoring(ignored, ("dns/main.tf", code));
    assert_eq!([errors(".tfvars"), errors(".tfstate")], [0, 1]);
}

#[test]
fn a_whole_module_has_its_files_even_if_a_fragment_calls_it() {
    let call = ("snippets/main.tf", "module \"app\" {\n source = \"../app\"\n folder = path.module\n}");
    let reading = |start| {
        let code = format!("variable \"folder\" {{}}\nlocals {{ text = file(\"${{{start}}}/motd.txt\") }}");
        found(&[call, ("app/main.tf", &code)])
    };
    assert_eq!(reading("path.module"), ["error file-not-found app/main.tf"]);
    assert_eq!(reading("var.folder"), NOTHING);
}

#[test]
fn a_script_may_give_a_provider_its_kubeconfig() {
    let code = "provider \"kubernetes\" { config_context = \"shop\" }\ndata \"kubernetes_all_namespaces\" \"all\" {}";
    let with = |script, text| found(&[("main.tf", code), (script, text)]);
    for script in [".envrc", "Makefile", "apply.sh"] {
        assert_eq!(with(script, "export KUBE_CONFIG_PATH=~/.kube/config"), NOTHING);
        assert_eq!(with(script, "export KUBECONFIG=~/.kube/config"), ["warning context-without-kubeconfig main.tf"]);
    }
}

#[test]
fn a_missing_archive_may_be_built_elsewhere() {
    let main = ("main.tf", "locals { hash = filesha256(\"handler.zip\") }");
    assert_eq!(found(&[main]), ["warning file-not-found main.tf"]);
    assert_eq!(found(&[main, ("handlers.zip", "")]), ["error file-not-found main.tf"]);
}

#[test]
fn underscores_do_not_hide_a_folder_of_fragments() {
    let code = "variable \"name\" {}\nlocals { rules = var.rules }";
    assert_eq!(found(&[("modules/_templates/main.tf", code)]), NOTHING);
    assert_eq!(found(&[("modules/_shared/main.tf", code)]), ["error reference-undeclared modules/_shared/main.tf"]);
}

#[test]
fn a_root_may_read_the_file_that_another_writes() {
    let writing = "resource \"local_file\" \"hub\" {\n filename = \"hub.json\"\n content = \"{}\"\n}";
    let reading = "locals { hub = file(\"../hub/hub.json\") }";
    assert_eq!(found(&[("hub/main.tf", writing), ("spoke/main.tf", reading)]), NOTHING);
    assert_eq!(found(&[("hub/main.tf", writing), ("hub/read.tf", reading)]), ["error file-not-found hub/read.tf"]);
}

#[test]
fn inputs_out_of_sight_may_settle_defaults_that_disagree() {
    let code = r#"
terraform {
  backend "local" {}
}
variable "token" {}
variable "mode" { default = "plain" }
variable "backup" {
  default = true
  validation {
    condition     = !var.backup || var.mode == "managed"
    error_message = "Backups need the managed mode."
  }
}"#;
    let with = |tfvars| found(&[("main.tf", code), ("terraform.tfvars", tfvars)]);
    assert_eq!(with(""), NOTHING);
    assert_eq!(with("token = 1"), ["error variable-validation main.tf"]);
    assert_eq!(with("backup = true"), ["error variable-validation terraform.tfvars"]);
}

#[test]
fn an_address_may_be_left_to_fill_in() {
    let vpc =
        |block| found(&[("example/main.tf", &format!("resource \"aws_vpc\" \"a\" {{ cidr_block = \"{block}\" }}"))]);
    for blank in ["x.x.x.x/16", "10.XX.XX.0/16"] {
        assert_eq!(vpc(blank), ["note cidr-malformed example/main.tf"]);
    }
    assert_eq!(vpc("10.0.x.0/16"), ["error cidr-malformed example/main.tf"]);
}

#[test]
fn test_data_may_be_wrong_on_purpose() {
    let wrong = ("test-cases/bad/main.tf", "locals { a = tonumber(\"a\") }");
    assert_eq!(found(&[wrong]), ["note function-call-fails test-cases/bad/main.tf"]);
    assert_eq!(found_with(&targeting("test-cases"), &[wrong]), ["error function-call-fails test-cases/bad/main.tf"]);
}

#[test]
fn an_example_may_leave_out_what_it_is_wired_to() {
    let wired = |names| format!("variable \"name\" {{}}\noutput \"all\" {{ value = [var.name, {names}] }}");
    let snippet = wired("acme_group.core.id, module.regions.id");
    assert_eq!(found(&[("bus/example/main.tf", &snippet)]), NOTHING);
    assert_eq!(found(&[("bus/example/main.tf", &snippet), ("bus/example/versions.tf", "terraform {}")]).len(), 2);
    assert_eq!(found(&[("bus/example/main.tf", &wired("acme_group.core.id, var.zone"))]).len(), 2);
    assert_eq!(found(&[("bus/main.tf", &snippet)]).len(), 2);
    let provider = ("bus/example/provider.tf", "provider \"null\" {}");
    assert_eq!(found(&[("bus/example/main.tf", &snippet), provider]).len(), 2);
    assert_eq!(
        found(&[("bus/example/main.tf", &wired("acme_group.core.id, module.zones, local.team")), provider]),
        NOTHING
    );
}

#[test]
fn the_parts_of_a_pasted_example_may_exclude_each_other() {
    let module = ("main.tf", "resource \"kubernetes_namespace_v1\" \"shop\" {\n metadata { name = \"shop\" }\n}");
    let calls = ("examples/main.tf", "module \"small\" { source = \"../\" }\nmodule \"large\" { source = \"../\" }");
    let wiring = ("examples/wiring.tf", "locals { all = [module.vpc.id, local.team] }");
    assert_eq!(found(&[module, calls]), ["error namespace-created-twice main.tf"]);
    assert_eq!(found(&[module, calls, wiring]), NOTHING);
}

#[test]
fn a_script_may_set_a_variable_with_an_empty_default() {
    let code = "provider \"null\" {}\nvariable \"zone\" { default = null }\nlocals { host = \"db.${var.zone}\" }";
    let with = |step| found(&[("live/main.tf", code), step]);
    for step in [
        ("scripts/deploy.sh", "export TF_VAR_zone=$1"),
        ("Makefile", "apply:\n\tterraform apply -var 'zone=$(ZONE)'"),
        ("live/run.sh", "tofu plan -var=\"zone=$ZONE\""),
        (".github/workflows/plan.yml", "env:\n  TF_VAR_zone: ${{ vars.ZONE }}"),
    ] {
        assert_eq!(with(step), ["note template-value-not-string live/main.tf"], "{step:?}");
    }
    let other = ("scripts/deploy.sh", "TF_VAR_zone_id=1 terraform apply -var-file zone.tfvars");
    assert_eq!(with(other), ["error template-value-not-string live/main.tf"]);
}

#[test]
fn files_that_all_declare_one_thing_are_alternatives() {
    let with = |repeated: &str, count, rest: &[(&str, &str)]| {
        let files = ["kit/a.tf", "kit/b.tf", "kit/c.tf"].map(|name| (name, repeated));
        found(&[&files[..count], rest].concat()).len()
    };
    let resource = "resource \"terraform_data\" \"main\" {}";
    assert_eq!(with(resource, 3, &[]), 0);
    assert_eq!(with(resource, 2, &[]), 1);
    assert_eq!(with("variable \"region\" {}", 3, &[]), 2);
    assert_eq!(with(resource, 3, &[("kit/state.tf", "terraform {\n backend \"local\" {}\n}")]), 2);
    assert_eq!(with(resource, 3, &[("kit/d.tf", ""), ("kit/e.tf", ""), ("kit/f.tf", "")]), 2);
    assert_eq!(with(resource, 3, &[("main.tf", "module \"kit\" { source = \"./kit\" }")]), 2);
}

#[test]
fn a_step_may_compute_the_name_of_what_it_makes() {
    let main = ("main.tf", "locals { login = file(\"login.west.yaml\") }");
    let with_target = |target| found(&[main, ("Makefile", &format!("login:\n\tyq .west all.yaml > {target}; \\\n"))]);
    for target in ["login.west.yaml", "login.$(SITE).yaml", "login.${SITE}.yaml", "login.$SITE.yaml"] {
        assert_eq!(with_target(target), NOTHING, "{target}");
    }
    for target in ["login.$(SITE).json", "keys.$(SITE).yaml", "$(SITE).yaml", "$OUT"] {
        assert_eq!(with_target(target), ["error file-not-found main.tf"], "{target}");
    }
}

#[test]
fn an_ignored_file_may_bring_the_providers() {
    let errors = |ignored| errors_ignoring(ignored, ("main.tf", "resource \"acme_a\" \"a\" { provider = acme.east }"));
    assert_eq!([errors("providers.tf"), errors("provider.tf"), errors("backend.tf"), errors(".tf")], [0, 0, 1, 1]);
}

#[test]
fn a_template_of_a_root_finds_its_modules_once_it_is_copied() {
    let call = "module \"site\" { source = \"../platform\" }\n";
    let root = format!("{call}terraform {{\n backend \"local\" {{}}\n}}");
    assert_eq!(found(&[("site-template/main.tf", &root)]), NOTHING);
    assert_eq!(found(&[("site/main.tf", &root)]).len(), 1);
    assert_eq!(found(&[("launch-template/main.tf", call)]).len(), 1);
    assert_eq!(found(&[("site-template/main.tf", &root), ("platforms/main.tf", "")]).len(), 1);
}

#[test]
fn what_completes_a_fragment_may_fill_in_its_empty_defaults() {
    let code = "provider \"null\" {}\nvariable \"ids\" { default = {} }\noutput \"id\" { value = var.ids[\"hub\"] }";
    assert_eq!(found(&[("templates/start/main.tf", code)]), NOTHING);
    assert_eq!(found(&[("start/main.tf", code)]), ["error index-invalid start/main.tf"]);
}

#[test]
fn a_step_that_fills_one_modules_folder_does_not_make_another() {
    let with = |source| {
        let call = format!("module \"a\" {{ source = \"{source}\" }}");
        found(&[("main.tf", &call), ("Makefile", "vendor:\n\tcp -r $(UPSTREAM) ./modules/; \\\n")])
    };
    assert_eq!(with("./modules/roles"), NOTHING);
    assert_eq!(with("./accounts/modules/roles"), ["error module-not-found main.tf"]);
}
