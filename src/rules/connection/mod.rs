mod usage;

// Of the rules that share a phrase, `why` names the first as the likeliest.
family! {
    cluster_ca_missing,
    cluster_ca_decoded_twice,
    cluster_ca_mismatch,
    cluster_ca_not_decoded,
    cluster_unavailable_at_plan,
    context_without_kubeconfig,
    credentials_missing,
    dns_endpoint_with_cluster_ca,
    exec_api_removed,
    host_scheme_repeated,
    host_without_scheme,
    insecure_with_ca,
    insecure_with_unknown_host,
    private_endpoint_unreachable,
    provider_not_configured,
}
