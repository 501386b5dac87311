family! {
    pod_cidr_overlap,
    pod_cidr_too_small,
    reserved_range,
    service_cidr_overlap,
    subnet_too_small,
}
