name: preapply
description: Finds the errors that a Terraform apply or an Ansible run would hit, from the files alone
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: Folders or files to check, one a line
    default: .
  fail-on:
    description: The least that fails the step (error, warning, gap or never)
    default: error
  var-files:
    description: Terraform variable files, one a line
  facts:
    description: Exports of what exists already, one file a line
  plan:
    description: A file with the output of `terraform show -json` for a saved plan
  baseline:
    description: A file of known findings, which the report leaves out
  since:
    description: A commit that the checkout has; only what is new against it is reported
  sarif-file:
    description: Where to write a SARIF report for code scanning

outputs:
  errors:
    description: The number of errors
  warnings:
    description: The number of warnings

runs:
  using: node24
  main: js/dist/action.cjs
