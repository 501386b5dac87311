family! {
    module_input_renamed,
    public_subnet_no_public_ip,
    service_cidr,
    two_azs,
    unsupported_az,
}
