//! How roots, scenarios and modules are found and evaluated.

use preapply::diagnostic::Gap;
use preapply::options::{Dialect, Options};
use preapply::report::Report;
use preapply::source::{Entry, FileSystem, MemoryFileSystem, Sources, Unreadable};

fn check_with(options: &Options, files: &[(&str, &str)]) -> Report {
    preapply::validate(&Sources::new(MemoryFileSystem::from_iter(files.iter().copied())), options).unwrap()
}

/// Each finding as "severity rule file scenarios".
fn found_with(options: &Options, files: &[(&str, &str)]) -> Vec<String> {
    let report = check_with(options, files);
    let line = |each: &preapply::report::Diagnostic| {
        format!("{} {} {} {}", each.severity.name(), each.rule.id, each.location.file, each.scenarios.join(","))
            .trim()
            .to_string()
    };
    report.diagnostics.iter().map(line).collect()
}

fn found(files: &[(&str, &str)]) -> Vec<String> {
    found_with(&Options::default(), files)
}

fn targeting(target: &str) -> Options {
    Options { targets: vec![target.into()], ..Options::default() }
}

const NOTHING: [&str; 0] = [];

/// Fails for any `size` but "small" and "large".
const SIZED: &str = r#"
terraform {
  backend "local" {}
}
variable "name" {}
variable "size" { default = "unset" }
locals { nodes = { small = 1, large = 9 }[var.size] }
"#;

#[test]
fn a_finding_names_the_scenarios_that_have_it() {
    let files = [
        ("main.tf", SIZED),
        ("env/dev.tfvars", "name = \"d\"\nsize = \"small\""),
        ("env/prod.tfvars", "name = \"p\"\nsize = \"huge\""),
        ("env/test.tfvars.json", r#"{"name": "t", "size": "huge"}"#),
    ];
    assert_eq!(found(&files), ["error index-invalid main.tf env/prod.tfvars,env/test.tfvars.json"]);
}

#[test]
fn what_a_sibling_layer_sets_is_unknown() {
    let declared = format!("{SIZED}variable \"zone\" {{}}");
    assert_eq!(
        found(&[("main.tf", &declared), ("a.tfvars", "name = \"a\""), ("b.tfvars", "size = \"small\"")]),
        NOTHING
    );
}

#[test]
fn a_file_from_elsewhere_is_a_scenario_of_the_one_root_that_it_suits_or_is_named_after() {
    let (web, db, huge) = (("roots/web/main.tf", SIZED), ("roots/db/main.tf", SIZED), "name = 1\nsize = \"huge\"");
    let fault = |scenario| [format!("error index-invalid roots/web/main.tf ../../envs/{scenario}")];
    assert_eq!(found(&[web, ("envs/prod.tfvars", huge)]), fault("prod.tfvars"));
    assert_eq!(found(&[web, db, ("envs/prod/web.tfvars", huge)]), fault("prod/web.tfvars"));
    assert_eq!(found(&[web, db, ("envs/prod.tfvars", huge)]), NOTHING);
    assert_eq!(found(&[("terraform/main.tf", SIZED), db, ("envs/terraform.tfvars", huge)]), NOTHING);
    assert_eq!(found(&[web, ("envs/prod.tfvars", "name = 1"), ("envs/common.tfvars", "size = \"small\"")]), NOTHING);
}

#[test]
fn a_slice_of_what_we_do_not_see_has_its_length() {
    let main = r#"
        data "aws_availability_zones" "all" {}
        locals {
          zones   = slice(data.aws_availability_zones.all.names, 0, 3)
          subnets = [for index, zone in local.zones : cidrsubnet("10.0.0.0/16", 2, index + 1)]
        }"#;
    assert_eq!(found(&[("main.tf", main)]), NOTHING);
    assert_eq!(found(&[("main.tf", &main.replace("0, 3", "0, 4"))]), ["error function-call-fails main.tf"]);
}

#[test]
fn a_provisioner_is_checked_without_the_values_of_variables() {
    let main = r#"
        variable "script" { default = "made-by-the-apply.sh" }
        resource "terraform_data" "a" {
          provisioner "local-exec" {
            on_failure = continue
            command    = file(var.script)
          }
        }"#;
    assert_eq!(found(&[("main.tf", main)]), NOTHING);
    assert_eq!(found(&[("main.tf", &main.replace("var.script", "\"a.sh\""))]), ["error file-not-found main.tf"]);
}

#[test]
fn where_nothing_is_required_a_neighbour_that_sets_other_variables_is_a_layer() {
    let main = "variable \"sizes\" { default = {} }\nvariable \"size\" { default = null }\n\
                locals { nodes = var.size == null ? 0 : var.sizes[var.size] }";
    let (main, size, sizes) = (("main.tf", main), ("a/size.tfvars", "size = \"s\""), "sizes = { s = 1 }");
    assert_eq!(found(&[main, size, ("a/sizes.tfvars", sizes)]), NOTHING);
    assert_eq!(found(&[main, size, ("b/sizes.tfvars", sizes)]), ["error index-invalid main.tf a/size.tfvars"]);
}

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
fn empty_resources_of_many_providers_only_make_init_fetch_them() {
    let empty =
        |types: &[&str]| types.iter().map(|name| format!("resource \"{name}\" \"a\" {{}}\n")).collect::<String>();
    assert_eq!(found(&[("main.tf", &empty(&["local_file", "tls_private_key", "random_id"]))]), NOTHING);
    assert_eq!(found(&[("main.tf", &empty(&["local_file"]))]), ["error schema-argument-missing main.tf"]);
}

#[test]
fn a_root_may_keep_its_files_with_those_of_the_root_above() {
    let (top, values) = (("main.tf", SIZED), ("env/prod-db.tfvars", "name = 1\nsize = \"small\"\ntier = 2"));
    let db = format!("{SIZED}variable \"tier\" {{}}");
    assert_eq!(found(&[top, values]), ["warning tfvars-undeclared env/prod-db.tfvars"]);
    assert_eq!(found(&[top, values, ("db/main.tf", &db)]), NOTHING);
}

#[test]
fn a_schema_finding_names_the_root_whose_version_has_it() {
    let root = |call, version| {
        format!(
            "terraform {{\n required_providers {{\n google = {{ version = \"{version}\" }}\n }}\n}}\n\
             module \"{call}\" {{ source = \"../modules/gke\" }}"
        )
    };
    let cluster = "resource \"google_container_cluster\" \"main\" {\n name = \"main\"\n initial_node_count = 1\n \
                   enable_binary_authorization = true\n}";
    let (old, new) = (root("old", "~> 4.0"), root("new", "~> 7.0"));
    let report =
        check_with(&Options::default(), &[("a/main.tf", &old), ("b/main.tf", &new), ("modules/gke/main.tf", cluster)]);
    let owners: Vec<_> =
        report.diagnostics.iter().map(|each| (each.root.as_deref(), each.address.as_deref())).collect();
    assert_eq!(owners, [(Some("b"), Some("module.new.google_container_cluster.main"))]);
}

#[test]
fn the_lock_file_of_a_module_binds_no_caller() {
    let main = "terraform {\n required_providers {\n aws = { version = \"~> 6.0\" }\n }\n}";
    let lock = "provider \"registry.terraform.io/hashicorp/aws\" { version = \"5.1.0\" }";
    assert_eq!(found(&[("modules/a/main.tf", main), ("modules/a/.terraform.lock.hcl", lock)]), NOTHING);
    assert_eq!(found(&[("a/main.tf", main), ("a/.terraform.lock.hcl", lock)]).len(), 1);
}

#[test]
fn a_missing_alias_is_one_fault() {
    let main = "resource \"acme_a\" \"a\" { provider = acme.east }\nresource \"acme_a\" \"b\" { provider = acme.east }";
    assert_eq!(found(&[("main.tf", main)]), ["error provider-alias-undeclared main.tf"]);
}

#[test]
fn a_link_that_was_saved_as_text_is_called_that() {
    let report = check_with(&Options::default(), &[("main.tf", ""), ("terraform.tfvars", "../common.tfvars")]);
    assert!(report.diagnostics[0].message.contains("symbolic link"));
}

#[test]
fn a_token_that_a_tool_is_to_replace_is_an_error_only_in_a_named_root() {
    for (rule, main) in [
        ("function-call-fails", "locals { nodes = tonumber(\"<NODE_COUNT>\") }"),
        ("syntax-error", "locals { zones = <ZONE_LIST> }"),
        ("module-not-found", "module \"cloud\" { source = \"./cloud_<PROVIDER>\" }"),
    ] {
        assert_eq!(found(&[("a/main.tf", main)]), [format!("note {rule} a/main.tf")]);
        assert_eq!(found_with(&targeting("a"), &[("a/main.tf", main)]), [format!("error {rule} a/main.tf")]);
    }
    let beside = "locals { nodes = tonumber(\"<b>\") } # <NODE_COUNT>";
    assert_eq!(found(&[("a/main.tf", beside)]), ["error function-call-fails a/main.tf"]);
}

#[test]
fn a_variable_that_refuses_its_empty_default_is_as_good_as_required() {
    let main = r#"
provider "null" {}
variable "login" {
  default = { user = "" }
  validation {
    condition     = var.login.user == "admin"
    error_message = "Give a user."
  }
}
output "user" { value = var.login.user }"#;
    assert_eq!(found(&[("a/main.tf", main)]), ["note variable-validation a/main.tf"]);
    assert_eq!(found(&[("main.tf", main)]), ["error variable-validation main.tf"]);
    assert_eq!(
        found(&[("a/main.tf", &main.replace("\"\" }", "\"guest\" }"))]),
        ["error variable-validation a/main.tf"]
    );
}

#[test]
fn the_default_path_of_what_may_be_a_module_is_a_callers() {
    let main = "variable \"code\" { default = \"src/app.py\" }\nlocals { hash = filemd5(var.code) }";
    assert_eq!(found(&[("lambda/main.tf", main)]), NOTHING);
    assert_eq!(found(&[("main.tf", main)]), ["error file-not-found main.tf"]);
    assert_eq!(found(&[("lambda/main.tf", "locals { hash = filemd5(\"app.py\") }")]).len(), 1);
}

#[test]
fn a_manual_may_leave_out_required_arguments() {
    let short = "resource \"local_file\" \"a\" { content = \"a\" }";
    assert_eq!(found(&[("examples/resources/acme_a/resource.tf", short)]), NOTHING);
    assert_eq!(found(&[("examples/basic/main.tf", short)]).len(), 1);
}

#[test]
fn what_the_next_major_accepts_may_have_come_late_in_this_one() {
    let server = r#"resource "azurerm_postgresql_flexible_server" "a" {
  name                          = "a"
  location                      = "westeurope"
  resource_group_name           = "a"
  public_network_access_enabled = true
}"#;
    assert_eq!(with_provider("azurerm", "~> 3.117", server), NOTHING);
    assert_eq!(with_provider("azurerm", "3.62.1", server), ["error schema-argument-unknown main.tf"]);
}

#[test]
fn automatic_files_load_in_terraforms_order_and_options_win() {
    let files =
        [("main.tf", SIZED), ("terraform.tfvars", "name = 1\nsize = \"small\""), ("a.auto.tfvars", "size = \"x\"")];
    assert_eq!(found(&files), ["error index-invalid main.tf"]);
    let options = Options { vars: [("size".into(), "large".into())].into(), ..Options::default() };
    assert_eq!(found_with(&options, &files), NOTHING);
}

#[test]
fn a_named_file_replaces_the_guessed_scenarios() {
    let files =
        [("main.tf", SIZED), ("bad.tfvars", "name = 1\nsize = \"x\""), ("good.tfvars", "name = 1\nsize = \"small\"")];
    assert_eq!(found_with(&Options { var_files: vec!["good.tfvars".into()], ..Options::default() }, &files), NOTHING);
}

#[test]
fn samples_and_guesses_that_do_not_load_prove_nothing() {
    assert_eq!(found(&[("main.tf", SIZED), ("sample.tfvars", "name = 1\nsize = \"<yours>\"")]), NOTHING);
    assert_eq!(found(&[("main.tf", SIZED), ("prod.tfvars", "name = 1\nsize = SIZE")]), NOTHING);
    assert_eq!(found(&[("main.tf", SIZED), ("prod.tfvars", "size = {{ size }}")]), NOTHING);
}

#[test]
fn an_automatic_file_that_does_not_parse_is_an_error_unless_git_decrypts_it() {
    let files = [("main.tf", SIZED), ("terraform.tfvars", "U2FsdGVk+X1"), (".gitattributes", "*.tfvars filter=crypt")];
    assert_eq!(found(&files[..2]), ["error syntax-error terraform.tfvars"]);
    assert_eq!(found(&files), NOTHING);
}

#[test]
fn an_empty_default_is_only_a_likely_fault_where_inputs_are_out_of_sight() {
    let main = "provider \"null\" {}\nvariable \"zones\" { default = [] }\nlocals { first = var.zones[0] }\n";
    assert_eq!(found(&[("main.tf", main)]), ["error index-invalid main.tf"]);
    assert_eq!(found(&[("main.tf", main), ("more.tf", "variable \"name\" {}")]), ["warning index-invalid main.tf"]);
    assert_eq!(found(&[("a/main.tf", main), ("a/more.tf", "variable \"name\" {}")]), ["note index-invalid a/main.tf"]);
}

#[test]
fn a_name_made_of_an_empty_default_is_doubted_where_inputs_are_out_of_sight() {
    let main = r#"
provider "kubernetes" { config_path = "config" }
variable "team" { default = "" }
resource "kubernetes_namespace_v1" "cache" {
  metadata { name = "${var.team}-cache" }
}"#;
    assert_eq!(found(&[("a/main.tf", main)]), ["error invalid-object-name a/main.tf"]);
    assert_eq!(
        found(&[("a/main.tf", main), ("a/more.tf", "variable \"name\" {}")]),
        ["note invalid-object-name a/main.tf"]
    );
}

#[test]
fn the_defaults_of_a_module_count_only_through_a_caller() {
    let module = ("modules/pool/main.tf", "variable \"zones\" { default = [] }\nlocals { first = var.zones[0] }");
    assert_eq!(found(&[module]), NOTHING);
    let caller = ("main.tf", "module \"pool\" { source = \"./modules/pool\" }");
    assert_eq!(found(&[module, caller]), ["error index-invalid modules/pool/main.tf"]);
}

#[test]
fn no_instance_hides_what_depends_on_values_but_not_what_is_constant() {
    let caller = ("main.tf", "module \"off\" {\n source = \"./off\"\n count = 0\n}");
    assert_eq!(found(&[caller, ("off/main.tf", "variable \"a\" { default = [] }\nlocals { b = var.a[0] }")]), NOTHING);
    assert_eq!(found(&[caller, ("off/main.tf", "locals { b = [][0] }")]), ["error index-invalid off/main.tf"]);
}

#[test]
fn each_value_has_no_type_until_there_is_an_instance() {
    let module = r#"
        variable "pools" { type = map(object({ size = number })) }
        resource "terraform_data" "pool" {
          for_each = var.pools
          input    = each.value.other
        }"#;
    assert_eq!(found(&[("main.tf", module)]), NOTHING);
    assert_eq!(
        found(&[("main.tf", module), ("terraform.tfvars", "pools = { a = { size = 1 } }")]),
        ["error index-invalid main.tf"]
    );
}

#[test]
fn depends_on_an_output_waits_for_that_output_alone() {
    let main = r#"
        resource "terraform_data" "namespace" { depends_on = [module.app.role] }
        module "app" {
          source    = "./app"
          namespace = terraform_data.namespace.id
        }"#;
    let app = ("app/main.tf", "variable \"namespace\" {}\noutput \"role\" { value = 1 }");
    assert_eq!(found(&[("main.tf", main), app]), NOTHING);
    assert_eq!(found(&[("main.tf", &main.replace("module.app.role", "module.app")), app]).len(), 1);
}

#[test]
fn a_data_source_may_write_the_file_that_is_read_through_it() {
    let main = "data \"archive_file\" \"code\" { output_path = \"code.zip\" }\nlocals { hash = filesha256(data.archive_file.code.output_path) }";
    assert_eq!(found(&[("main.tf", main)]), NOTHING);
    assert_eq!(found(&[("main.tf", &main.replace("code.zip", "${path.module}/code.zip"))]), NOTHING);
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
    assert_eq!(found(&[("fixtures/a.tf", text)]), ["warning schema-argument-missing fixtures/a.tf"]);
    assert_eq!(found(&[("fixtures/a_override.tf", text)]), NOTHING);
}

#[test]
fn terraform_does_not_look_into_a_provider_that_nothing_uses() {
    let provider = ("main.tf", "provider \"acme\" { region = local.region }");
    assert_eq!(found(&[provider]), ["warning reference-undeclared main.tf"]);
    assert_eq!(found(&[provider, ("a.tf", "resource \"acme_a\" \"a\" {}")]), ["error reference-undeclared main.tf"]);
}

#[test]
fn a_null_or_a_missing_key_is_one_fault_however_often_it_is_looked_up() {
    let main = "variable \"pool\" { default = null }\nlocals {\n  a = var.pool.min\n  b = var.pool.max\n}";
    assert_eq!(found(&[("main.tf", main)]), ["error index-invalid main.tf"]);
    assert_eq!(found(&[("main.tf", &main.replace("null", "{}"))]).len(), 2);
    assert_eq!(found(&[("main.tf", &main.replace("null", "{}").replace("max", "min"))]).len(), 1);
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
fn a_tofu_file_replaces_its_twin_only_for_opentofu() {
    let files = [("main.tf", "locals { a = 1 }"), ("main.tofu", "locals { a = [][0] }")];
    assert_eq!(found(&files), NOTHING);
    assert_eq!(found(&files[1..]), ["error index-invalid main.tofu"]);
    assert_eq!(
        found_with(&Options { dialect: Dialect::OpenTofu, ..Options::default() }, &files),
        ["error index-invalid main.tofu"]
    );
}

#[test]
fn a_downloaded_module_is_followed_unless_the_call_has_moved_on() {
    let call = |version| format!("module \"net\" {{\n source = \"acme/net/google\"\n version = \"{version}\"\n}}");
    let manifest = r#"{"Modules":[{"Key":"net","Source":"example.org/acme/net/google","Version":"1.2.0","Dir":".terraform/modules/net"}]}"#;
    let project = |main: &str| {
        found(&[
            ("main.tf", main),
            (".terraform/modules/modules.json", manifest),
            (".terraform/modules/net/main.tf", "variable \"a\" {}"),
        ])
    };
    assert_eq!(project(&call("~> 1.0")), ["error module-input-missing main.tf"]);
    assert_eq!(project(&call("~> 2.0")), NOTHING);
}

#[test]
fn a_file_stands_for_the_roots_that_use_it() {
    let files = [
        ("one/main.tf", "module \"m\" { source = \"../shared\" }\nlocals { a = [][0] }"),
        ("two/main.tf", "locals { a = [file(\"../values/app.yaml\")][1] }"),
        ("shared/main.tf", ""),
        ("values/app.yaml", ""),
    ];
    assert_eq!(found_with(&targeting("shared/main.tf"), &files), ["error index-invalid one/main.tf"]);
    assert_eq!(found_with(&targeting("shared/deleted.tf"), &files), ["error index-invalid one/main.tf"]);
    assert_eq!(found_with(&targeting("values/app.yaml"), &files), ["error index-invalid two/main.tf"]);
    assert_eq!(found_with(&targeting("README.md"), &files), NOTHING);
}

#[test]
fn a_chain_of_thousands_of_locals_is_evaluated_to_its_end() {
    // Each is declared before the one that it uses.
    let chain: String = (1..=3000).map(|n| format!("l{:04} = local.l{:04} + 1\n", 3000 - n, 3001 - n)).collect();
    let main = format!("locals {{\nl3000 = 0\n{chain}last = [][local.l0000]\n}}");
    let report = check_with(&Options::default(), &[("main.tf", &main)]);
    assert_eq!(report.diagnostics.len(), 1);
    assert!(report.diagnostics[0].message.contains("3000"), "{}", report.diagnostics[0].message);
}

#[test]
fn an_empty_default_proves_nothing_in_what_may_be_a_module() {
    let tenant = "variable \"team\" { default = null }\noutput \"name\" { value = \"gke-${var.team}\" }\n";
    let fault = ["error template-value-not-string tenant/main.tf"];
    assert_eq!(found(&[("tenant/main.tf", tenant)]), NOTHING);
    assert_eq!(found_with(&targeting("tenant"), &[("tenant/main.tf", tenant)]), fault);
    assert_eq!(found(&[("tenant/main.tf", tenant), ("tenant/providers.tf", "provider \"null\" {}")]), fault);
    assert_eq!(found(&[("tenant/main.tf", &tenant.replace("null", "[\"web\"]"))]), fault);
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

fn with_provider(name: &str, version: &str, resource: &str) -> Vec<String> {
    let requirement = format!("{name} = {{ source = \"hashicorp/{name}\", version = \"{version}\" }}");
    found(&[("main.tf", &format!("terraform {{\nrequired_providers {{\n{requirement}\n}}\n}}\n{resource}"))])
}

#[test]
fn a_later_major_may_drop_any_demand() {
    let topic = "resource \"google_pubsub_topic\" \"events\" {}";
    assert_eq!(with_provider("google", ">= 7.0, < 8.0", topic), ["error schema-argument-missing main.tf"]);
    assert_eq!(with_provider("google", ">= 7.0, < 8.3", topic), NOTHING);
}

#[test]
fn a_block_that_we_do_not_know_may_replace_a_required_one() {
    let pool = |policy: &str| {
        let settings = format!("upgrade_settings {{\nblue_green_settings {{\n{policy}\n}}\n}}");
        format!(
            "resource \"google_container_node_pool\" \"a\" {{\nprovider = google-beta\ncluster = \"a\"\n{settings}\n}}"
        )
    };
    assert_eq!(with_provider("google-beta", "~> 7.0", &pool("")), ["warning schema-block-count main.tf"]);
    assert_eq!(with_provider("google-beta", "~> 7.0", &pool("gradual_policy {}")), NOTHING);
}

#[test]
fn a_list_in_a_list_is_not_one_subnet() {
    let cluster = r#"resource "aws_eks_cluster" "main" {
  name     = "main"
  role_arn = "arn:aws:iam::493027561184:role/eks"
  vpc_config { subnet_ids = [["subnet-0a", "subnet-0b"]] }
}"#;
    assert_eq!(with_provider("aws", "~> 6.0", cluster), ["error schema-argument-type main.tf"]);
}

#[test]
fn one_cause_is_one_finding() {
    let uses = "locals {\n  team = null\n  a = \"a-${local.team}\"\n  b = \"b-${local.team}\"\n}\n";
    let report = check_with(&Options::default(), &[("main.tf", uses)]);
    let [only] = &report.diagnostics[..] else { panic!("{} findings", report.diagnostics.len()) };
    assert!(only.related.iter().any(|related| related.location.range.start.line == 4));

    let teams = r#"
locals { teams = { a = "shop", b = "blog" } }
resource "kubernetes_namespace_v1" "team" {
  for_each = local.teams
  metadata { name = each.value }
}
resource "kubernetes_service_account_v1" "team" {
  for_each = local.teams
  metadata {
    name      = "app"
    namespace = each.value
  }
}"#;
    assert_eq!(found(&[("main.tf", teams)]), ["warning namespace-not-ordered main.tf"]);
}

#[test]
fn go_templates_are_not_yet_terraform() {
    let statement = ("app/main.tf", "locals {\n  {{- if .Domain }}\n  domain = 1\n  {{- end }}\n}\n");
    let inline = ("app/dns.tf", "locals {\n  zone = \"{{ replace \".\" \"-\" .Domain }}\"\n}\n");
    assert_eq!(found(&[statement, inline]), NOTHING);
    assert_eq!(found(&[inline]), ["error syntax-error app/dns.tf"]);
}

#[test]
fn an_attribute_that_a_newer_release_may_have_is_doubted_once() {
    let topic = "resource \"google_pubsub_topic\" \"a\" { name = \"a\" }\n\
                 locals {\n  a = google_pubsub_topic.a.warp_factor\n  b = google_pubsub_topic.a.warp_factor\n}";
    assert_eq!(with_provider("google", "~> 7.0", topic), ["warning schema-attribute-unknown main.tf"]);
}

#[test]
fn a_provider_in_a_cycle_is_still_configured() {
    let main = r#"
resource "helm_release" "a" {
  name  = "a"
  chart = "oci://example.com/a"
}
provider "helm" {
  kubernetes = { host = "https://${helm_release.b.id}" }
}
resource "helm_release" "b" {
  name       = "b"
  chart      = "oci://example.com/b"
  depends_on = [helm_release.a]
}
provider "kubernetes" { config_path = "~/.kube/config" }"#;
    assert_eq!(found(&[("main.tf", main)]), ["error dependency-cycle main.tf"]);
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

#[test]
fn an_ignored_file_may_bring_the_declarations() {
    let errors = |ignored| {
        let files = MemoryFileSystem::from_iter([("main.tf", "output \"region\" { value = var.region }")]);
        preapply::validate(&Sources::new(Ignoring(ignored, files)), &Options::default()).unwrap().summary.errors
    };
    assert_eq!([errors("variables.tf"), errors("backend.tf"), errors(".tf")], [0, 1, 1]);
}

#[test]
fn a_blank_for_the_tfvars_may_fill_in_empty_defaults() {
    let main = ("main.tf", "variable \"image\" { default = null }\noutput \"name\" { value = \"os-${var.image}\" }\n");
    let (blank, fault) = ("terraform.tfvars.example", ["error template-value-not-string main.tf"]);
    assert_eq!(found(&[main, (blank, "# image = <yours>")]), NOTHING);
    assert_eq!(found(&[main, (blank, "region = \"eu\"")]), fault);
    assert_eq!(found(&[main, (blank, "image = \"a\""), ("terraform.tfvars", "")]), fault);
}

#[test]
fn a_provider_is_evaluated_only_if_a_resource_names_it() {
    let provider =
        "resource \"terraform_data\" \"a\" { count = 0 }\nprovider \"acme\" { url = terraform_data.a[0].id }\n";
    assert_eq!(found(&[("main.tf", provider)]), ["warning index-invalid main.tf"]);
    let user = ("user.tf", "resource \"acme_a\" \"a\" { count = 0 }");
    assert_eq!(found(&[("main.tf", provider), user]), ["error index-invalid main.tf"]);
}

#[test]
fn a_failed_lookup_quotes_what_terraform_prints() {
    for (expression, phrase) in [
        ("(null)[0]", "Attempt to index null value"),
        ("(null).a", "Attempt to get attribute from null value"),
        ("[1][null]", "Can't use a null value as an indexing key"),
        ("toset([1])[0]", "Elements of a set are identified only by their value"),
        ("\"x\"[0]", "This value does not have any indices"),
        ("tomap({ a = 1 }).b", "This map does not have an element with the key"),
        ("{ a = 1 }.b", "This object does not have an attribute named"),
        ("tolist([{ a = 1 }]).a", "Can't access attributes on a list of objects"),
        ("[1].3", "The given key does not identify an element in this collection value"),
    ] {
        let report = check_with(&Options::default(), &[("main.tf", &format!("locals {{ a = {expression} }}"))]);
        assert_eq!(report.diagnostics[0].real_error, Some(phrase), "{expression}");
    }
}

#[test]
fn a_sensitive_unknown_is_named_by_its_resource() {
    let main = r#"
        resource "random_password" "db" { length = 16 }
        resource "terraform_data" "db" { count = random_password.db.result == "" ? 0 : 1 }"#;
    let message = &check_with(&Options::default(), &[("main.tf", main)]).diagnostics[0].message;
    assert!(message.starts_with("`count` depends on a sensitive part of `random_password.db`"), "{message}");
}
