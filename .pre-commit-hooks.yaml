- id: preapply
  name: preapply
  description: Finds the errors that a Terraform apply or an Ansible run would hit, from the files alone
  language: node
  entry: preapply check
  # Left open, it would also run for a commit's message and after a checkout.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
  # There is no `files` filter, since a template may have any name. Each path stands for the roots that use it.
  require_serial: true
  # A commit that only deletes files passes no paths, and then everything is checked.
  always_run: true
