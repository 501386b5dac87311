use serde::Serialize;

/// Something that we could not look at, so that silence about it means nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct NotChecked {
    pub kind: Gap,
    pub file: String,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    ModuleNotOnDisk,
    ProviderWithoutSchema,
    VariableWithoutValue,
    FileNotRead,
    TfvarsWithoutRoot,
    RoleNotOnDisk,
    IncludeNotFollowed,
    Fragment,
    PackNotLoaded,
}
