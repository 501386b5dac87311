//! What the environment may give a provider unseen.

use syntax::SourceFile;

use crate::prelude::*;
use crate::workflows::steps;

/// Whether a workflow or a script gives the providers a kubeconfig, or one of `variables`, through the environment.
pub fn environment_may_supply(variables: &[&str], deployment: &Deployment, cx: &Context) -> bool {
    let is_set_in = |file: &SourceFile| variables.iter().chain(&["KUBE_CONFIG"]).any(|name| mentions(&file.text, name));
    steps(&deployment.run.root, cx.project).iter().any(|file| is_set_in(file))
}

/// A secret of that name is not in the environment by itself.
fn mentions(step: &str, name: &str) -> bool {
    step.match_indices(name).any(|(start, _)| !step[..start].ends_with('.'))
}
