use syntax::Text;
use value::Value;

use super::Site;

/// Something that a site holds or makes, such as a policy or a Kubernetes object, as a rule in HCL is given it.
#[derive(Clone)]
pub struct View {
    /// Two words, as in `policy.trust`. A rule names it in `on`.
    pub name: Text,
    pub site: Site,
    pub value: Value,
}
