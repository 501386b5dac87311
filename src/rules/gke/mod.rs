family! {
    maintenance_window,
    node_range_too_small,
    pod_range_limits_scaling,
    pod_range_too_small,
    range_name_is_cidr,
    range_overlap,
    same_range_pods_services,
    secondary_range_missing,
    services_range_size,
    subnet_network,
    subnet_region,
    subnet_required,
}
