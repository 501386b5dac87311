//! What Terraform's own blocks take, as a provider's schema says it of the rest. OpenTofu's additions are included.

pub struct Grammar {
    /// A provisioner goes by its label.
    pub kinds: &'static [&'static str],
    pub required: &'static [&'static str],
    /// Read before anything is evaluated, by OpenTofu too.
    pub constant: &'static [&'static str],
    pub optional: &'static [&'static str],
    pub blocks: &'static [&'static str],
}

const EMPTY: Grammar = Grammar { kinds: &[], required: &[], constant: &[], optional: &[], blocks: &[] };

#[rustfmt::skip]
pub const GRAMMARS: &[Grammar] = &[
    Grammar {
        kinds: &["variable"],
        constant: &["default", "description", "sensitive", "nullable", "ephemeral"],
        optional: &["type", "const", "deprecated"],
        blocks: &["validation"],
        ..EMPTY
    },
    Grammar {
        kinds: &["output"],
        required: &["value"],
        constant: &["description", "sensitive", "ephemeral"],
        optional: &["depends_on", "type", "deprecated"],
        blocks: &["precondition", "postcondition"],
    },
    Grammar {
        kinds: &["validation", "precondition", "postcondition", "assert"],
        required: &["condition", "error_message"],
        ..EMPTY
    },
    Grammar {
        kinds: &["lifecycle"],
        constant: &["create_before_destroy"],
        optional: &["prevent_destroy", "ignore_changes", "replace_triggered_by", "enabled", "destroy"],
        blocks: &["precondition", "postcondition", "action_trigger"],
        ..EMPTY
    },
    Grammar {
        kinds: &["terraform"],
        constant: &["required_version"],
        optional: &["experiments", "language"],
        blocks: &["required_providers", "backend", "cloud", "provider_meta", "encryption", "state_store"],
        ..EMPTY
    },
    Grammar { kinds: &["moved"], required: &["from", "to"], ..EMPTY },
    Grammar { kinds: &["removed"], required: &["from"], blocks: &["lifecycle", "connection", "provisioner"], ..EMPTY },
    Grammar { kinds: &["import"], required: &["to"], optional: &["id", "identity", "provider", "for_each"], ..EMPTY },
    Grammar { kinds: &["check"], blocks: &["assert", "data"], ..EMPTY },
    Grammar {
        kinds: &["local-exec"],
        required: &["command"],
        optional: &["environment", "interpreter", "quiet", "working_dir", "when", "on_failure"],
        blocks: &["connection", "_"],
        ..EMPTY
    },
    Grammar {
        kinds: &["remote-exec"],
        optional: &["inline", "script", "scripts", "when", "on_failure"],
        blocks: &["connection", "_"],
        ..EMPTY
    },
    Grammar {
        kinds: &["file"],
        required: &["destination"],
        optional: &["content", "source", "when", "on_failure"],
        blocks: &["connection", "_"],
        ..EMPTY
    },
    Grammar {
        kinds: &["connection"],
        optional: &[
            "agent", "agent_identity", "bastion_certificate", "bastion_host", "bastion_host_key", "bastion_password",
            "bastion_port", "bastion_private_key", "bastion_user", "cacert", "certificate", "host", "host_key", "https",
            "insecure", "password", "port", "private_key", "proxy_host", "proxy_port", "proxy_scheme",
            "proxy_user_name", "proxy_user_password", "script_path", "target_platform", "timeout", "type", "use_ntlm",
            "user",
        ],
        ..EMPTY
    },
];

pub const PROVISIONERS: [&str; 3] = ["file", "local-exec", "remote-exec"];
pub const BACKENDS: [&str; 12] =
    ["azurerm", "consul", "cos", "gcs", "http", "kubernetes", "local", "oci", "oss", "pg", "remote", "s3"];
/// No release will give Terraform's own blocks one of these.
pub const OFTEN_MISPLACED: [&str; 5] = ["count", "for_each", "default", "required", "value"];
pub const RESERVED_NAMES: [&str; 8] =
    ["count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version"];
