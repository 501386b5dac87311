//! The blocks and attributes that Terragrunt takes.

use diagnostic::nearest;
use syntax::Span;
use syntax::hcl::{Block, Body, Name};
use terraform::Problem;

use crate::TerragruntFault;

pub struct Grammar {
    kinds: &'static [&'static str],
    labels: Labels,
    required: &'static [&'static str],
    optional: &'static [&'static str],
    blocks: &'static [Grammar],
    /// Whether it takes any attribute.
    is_open: bool,
}

#[derive(PartialEq)]
enum Labels {
    /// So there may be only one such block.
    None,
    One,
    Either,
}

const SINGLE: Grammar =
    Grammar { kinds: &[], labels: Labels::None, required: &[], optional: &[], blocks: &[], is_open: false };
const NAMED: Grammar = Grammar { labels: Labels::One, ..SINGLE };
const LOCALS: Grammar = Grammar { kinds: &["locals"], is_open: true, ..SINGLE };
const EXPANSION: Grammar = Grammar { kinds: &["expansion"], optional: &["for_each", "count"], ..SINGLE };

pub const UNIT: Grammar = Grammar {
    optional: &[
        "download_dir",
        "generate",
        "iam_assume_role_duration",
        "iam_assume_role_session_name",
        "iam_role",
        "iam_web_identity_token",
        "inputs",
        "prevent_destroy",
        "remote_state",
        "retry_max_attempts",
        "retry_sleep_interval_sec",
        "retryable_errors",
        "skip",
        "terraform_binary",
        "terraform_version_constraint",
        "terragrunt_version_constraint",
    ],
    blocks: &[
        LOCALS,
        Grammar {
            kinds: &["include"],
            labels: Labels::Either,
            required: &["path"],
            optional: &["expose", "merge_strategy"],
            ..SINGLE
        },
        Grammar {
            kinds: &["terraform"],
            optional: &[
                "copy_terraform_lock_file",
                "exclude_from_copy",
                "include_in_copy",
                "mutable",
                "source",
                "update_source_with_cas",
                "version",
            ],
            blocks: &[
                Grammar {
                    kinds: &["extra_arguments"],
                    required: &["commands"],
                    optional: &["arguments", "env_vars", "optional_var_files", "required_var_files"],
                    ..NAMED
                },
                Grammar {
                    kinds: &["before_hook", "after_hook"],
                    required: &["commands", "execute"],
                    optional: &["if", "run_on_error", "suppress_stdout", "working_dir"],
                    ..NAMED
                },
                Grammar {
                    kinds: &["error_hook"],
                    required: &["commands", "execute", "on_errors"],
                    optional: &["suppress_stdout", "working_dir"],
                    ..NAMED
                },
            ],
            ..SINGLE
        },
        Grammar {
            kinds: &["remote_state"],
            required: &["backend", "config"],
            optional: &["disable_dependency_optimization", "disable_init", "encryption", "generate"],
            ..SINGLE
        },
        Grammar {
            kinds: &["dependency"],
            required: &["config_path"],
            optional: &[
                "enabled",
                "mock_outputs",
                "mock_outputs_allowed_terraform_commands",
                "mock_outputs_merge_strategy_with_state",
                "mock_outputs_merge_with_state",
                "skip_outputs",
            ],
            blocks: &[EXPANSION],
            ..NAMED
        },
        Grammar { kinds: &["dependencies"], required: &["paths"], ..SINGLE },
        Grammar {
            kinds: &["generate"],
            required: &["contents", "if_exists", "path"],
            optional: &["comment_prefix", "disable", "disable_signature", "hcl_fmt", "if_disabled", "mutable"],
            ..NAMED
        },
        Grammar { kinds: &["feature"], optional: &["default"], ..NAMED },
        Grammar {
            kinds: &["exclude"],
            required: &["actions", "if"],
            optional: &["exclude_dependencies", "no_run"],
            ..SINGLE
        },
        Grammar {
            kinds: &["errors"],
            blocks: &[
                Grammar {
                    kinds: &["retry"],
                    required: &["max_attempts", "retryable_errors", "sleep_interval_sec"],
                    ..NAMED
                },
                Grammar {
                    kinds: &["ignore"],
                    required: &["ignorable_errors"],
                    optional: &["message", "signals"],
                    ..NAMED
                },
            ],
            ..SINGLE
        },
        Grammar { kinds: &["catalog", "engine"], is_open: true, ..SINGLE },
    ],
    ..SINGLE
};

pub const STACK: Grammar = Grammar {
    blocks: &[
        LOCALS,
        Grammar { kinds: &["include"], required: &["path"], ..NAMED },
        Grammar {
            kinds: &["unit", "stack"],
            required: &["path", "source"],
            optional: &[
                "enabled",
                "mutable",
                "no_dot_terragrunt_stack",
                "no_validation",
                "update_source_with_cas",
                "values",
            ],
            blocks: &[EXPANSION, Grammar { kinds: &["autoinclude"], is_open: true, ..SINGLE }],
            ..NAMED
        },
    ],
    ..SINGLE
};

/// No release of Terragrunt will take these as Terraform does.
const OF_TERRAFORM: [&str; 13] = [
    "backend",
    "data",
    "depends_on",
    "inputs",
    "lifecycle",
    "module",
    "output",
    "provider",
    "required_providers",
    "required_version",
    "resource",
    "source",
    "variable",
];

impl Grammar {
    pub fn of_block(&self, kind: &str) -> Option<&'static Grammar> {
        self.blocks.iter().find(|inner| inner.kinds.contains(&kind))
    }

    pub fn attributes(&self) -> impl Iterator<Item = &'static str> {
        self.required.iter().chain(self.optional).copied()
    }

    pub fn block_kinds(&self) -> impl Iterator<Item = &'static str> {
        self.blocks.iter().flat_map(|inner| inner.kinds).copied()
    }

    /// `holder` is the block that `body` belongs to, if any.
    pub fn check(&self, body: &Body, holder: Option<&Block>, found: &mut Vec<Problem>) {
        if self.is_open {
            return;
        }
        let found_before = found.len();
        for name in body.attributes.iter().map(|attribute| &attribute.name) {
            if self.attributes().all(|known| known != &*name.text) {
                found.push(self.stray(name, false, holder));
            }
        }
        for (index, block) in body.blocks.iter().enumerate() {
            let kind = &block.kind.text;
            let Some(inner) = self.of_block(kind) else {
                found.push(self.stray(&block.kind, true, holder));
                continue;
            };
            let is_repeated = || body.blocks[..index].iter().any(|earlier| earlier.kind.text == *kind);
            let why = match (&inner.labels, block.labels.len()) {
                (Labels::None, 1..) => Some("takes no label"),
                (Labels::One, 0) | (_, 2..) => Some("takes one label"),
                (Labels::None, 0) if is_repeated() => Some("may stand only once here"),
                _ => None,
            };
            found.extend(why.map(|why| malformed(block.header(), format!("a `{kind}` block {why}"))));
            inner.check(&block.body, Some(block), found);
        }
        // A misspelt attribute is one fault.
        let missing = self.required.iter().find(|name| found.len() == found_before && body.attribute(name).is_none());
        if let Some((name, holder)) = missing.zip(holder) {
            found.push(malformed(holder.header(), format!("a `{}` block needs `{name}`", holder.kind.text)));
        }
    }

    fn stray(&self, Name { text: name, span }: &Name, is_block: bool, holder: Option<&Block>) -> Problem {
        if is_block && self.attributes().any(|known| known == &**name) {
            return malformed(*span, format!("`{name}` is an attribute, so it needs `=`"));
        } else if !is_block && self.of_block(name).is_some() {
            return malformed(*span, format!("`{name}` is a block, so it takes no `=`"));
        }
        let meant = if is_block { nearest(name, self.block_kinds()) } else { nearest(name, self.attributes()) };
        let holder_name = holder.map_or("a Terragrunt file".into(), |block| format!("a `{}` block", block.kind.text));
        let why = format!("{holder_name} takes no {} `{name}`", if is_block { "block" } else { "attribute" });
        // A newer release may take more than we know of.
        let is_certain = meant.is_some() || OF_TERRAFORM.contains(&&**name) || !is_block && holder.is_none();
        *TerragruntFault::Malformed { why, meant, is_certain }.at(*span)
    }
}

fn malformed(span: Span, why: String) -> Problem {
    *TerragruntFault::malformed(why).at(span)
}
