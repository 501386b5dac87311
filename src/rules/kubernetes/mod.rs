mod charts;
mod contents;
mod crds;
mod kinds;
mod namespaces;
mod ordering;

pub use contents::Contents;

family! {
    api_version_removed,
    cert_manager_crd_switch_conflict,
    cert_manager_crds_off,
    crd_in_chart_templates,
    crd_not_ordered,
    crd_unavailable_at_plan,
    invalid_label,
    invalid_object_name,
    kubectl_extra_documents_dropped,
    manifest_malformed,
    manifest_namespace_forbidden,
    manifest_namespace_required,
    manifest_status_forbidden,
    manifest_unknown_at_plan,
    namespace_created_twice,
    namespace_not_created,
    namespace_not_ordered,
    selector_label_mismatch,
    yaml_multiple_documents,
}
