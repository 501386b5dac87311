use crate::network::prelude::*;

rule! {
    /// A subnet lies outside the address space of its VPC or virtual network.
    ///
    /// This mostly happens when the network's range is changed and the subnets keep their defaults. Deriving them with
    /// `cidrsubnet()` keeps the two together. On AWS, a block that is associated with the VPC counts too.
    id: "subnet-outside-network",
    severity: Error,
    fails_at: Apply,
    real_errors: [
        "InvalidSubnet.Range",
        "NetcfgSubnetRangeOutsideVnet",
        "Subnet '…' is not valid in virtual network",
        "is outside the IP address range of virtual network",
    ],
    check: Deployment(check),
    example: r#"
  resource "aws_vpc" "main" {
    cidr_block = "10.50.0.0/16"
  }
  resource "aws_subnet" "private" {
    vpc_id     = aws_vpc.main.id
-   cidr_block = "10.0.16.0/20"
+   cidr_block = "10.50.16.0/20"
?   cidr_block = var.unknown
  }
"#,
    tests: [
        r#"
  resource "aws_vpc" "main" {
    cidr_block = "10.50.0.0/16"
  }
  resource "aws_vpc_ipv4_cidr_block_association" "pods" {
    vpc_id     = aws_vpc.main.id
-   cidr_block = "100.65.0.0/16"
+   cidr_block = "100.64.0.0/16"
?   cidr_block = var.unknown
  }
  resource "aws_subnet" "pods" {
    vpc_id     = aws_vpc_ipv4_cidr_block_association.pods.vpc_id
    cidr_block = "100.64.0.0/18"
  }
"#,
        r#"
  resource "azurerm_virtual_network" "main" {
    name                = "platform"
    location            = "westeurope"
    resource_group_name = "orders"
    address_space       = ["10.60.0.0/16", "fd00:db8::/48"]
  }
  resource "azurerm_subnet" "nodes" {
    name                 = "nodes"
    resource_group_name  = "orders"
    virtual_network_name = "platform"
-   address_prefixes     = ["10.60.0.0/22", "fd00:db9::/64"]
+   address_prefixes     = ["10.60.0.0/22", "fd00:db8::/64"]
    depends_on           = [azurerm_virtual_network.main]
  }
"#,
        r#"
  module "vpc" {
    source          = "terraform-aws-modules/vpc/aws"
+   cidr            = "10.50.0.0/16"
    azs             = ["eu-west-1a", "eu-west-1b"]
    private_subnets = ["10.50.1.0/24", "10.50.2.0/24"]
  }
"#,
    ],
}

fn check(deployment: &Deployment, cx: &mut Context) {
    for space in &deployment.address_spaces {
        let Some(network) = &space.network else { continue };
        let mut free = None;
        let is_proven = network.is_certain && !deployment.may_widen_unseen(space);
        for range in deployment.strays(space) {
            let has = Value::tuple(space.bounds().map(|bound| bound.value.clone()));
            let finding =
                range.site.finding(range.field, format!("{} lies outside its network, which has {has}", range.field));
            let finding = space
                .bounds()
                .fold(finding, |finding, bound| finding.involving(bound, format!("the network has {bound}")));
            let block = free.get_or_insert_with(|| deployment.free_blocks(space)).take(range.cidr);
            let help =
                block.map_or("widen the network".into(), |block| format!("{block} is of the same size and free"));
            let fix = block.and_then(|block| rewrite(range.field, block, cx));
            let phrase = if space.cloud == Cloud::Aws { "InvalidSubnet.Range" } else { "NetcfgSubnetRangeOutsideVnet" };
            cx.report(finding.help(help).fix(fix).real_error(phrase).warning_unless(is_proven));
        }
    }
}
