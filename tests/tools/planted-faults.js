// The faults that plant.js plants. Each replaces a `line` of one of its `files` with `planted`, where the `block` around
// that line matches, and where Terraform code that matches `usedBy` ends in the file's path.

const TF = /\.tf$/;
const TFVARS = /\.tfvars$/;
const YAML = /\.ya?ml$/;
const TEMPLATE = /\.(tftpl|tpl|tmpl|ya?ml)$/;
const SUBNETS = /^(?!resource)|^resource "google_compute_subnetwork"/;
const POOLS =
  /^resource "(google_container|aws_eks|azurerm_kubernetes)_|terraform-(aws-modules\/eks\/aws"|google-modules\/kubernetes-engine)/;
const CLIENTS = /^provider "(kubernetes|helm)"/;
/** A kubeconfig may hold the CA. */
const CLIENTS_WITHOUT_KUBECONFIG = /^provider "(kubernetes|helm)"(?!.*\n *config_path)/s;

// biome-ignore format: a table
const FAMILIES = {
  terraform: {
    "misspelt variable": { files: TF, line: /^( *\w+ += var\.\w+)$/, planted: "$1_x" },
    "misspelt local": { files: TF, line: /^( *\w+ += local\.\w+)$/, planted: "$1_x" },
    "list for a set": { files: TF, line: /^( {2}for_each += )toset(\(.*\))$/, planted: "$1tolist$2" },
    "bool for a count": { files: TF, line: /^( {2}count += .*) \? 1 : 0$/, planted: "$1" },
    "misspelt input of a module": { files: TF, block: /^module.*\n *source += "\./, line: /^( {2}(?!source)\w+)( += .*)$/, planted: "$1_x$2" },
    "misspelt name in tfvars": { files: TFVARS, line: /^(\w+)( += .*)$/, planted: "$1_x$2" },
    "wrong type in tfvars": { files: TFVARS, line: /^(\w+ += )(true|false|\d+)$/, planted: "$1[$2]" },
  },
  schema: {
    "misspelt argument": { files: TF, block: /^resource "(google|aws|azurerm)_/, line: /^( {2}name)( += .*)$/, planted: "$1e$2" },
    "misspelt attribute": { files: TF, line: /^( *\w+ += (google|aws|azurerm)_\w+\.\w+\.)(id|arn|name)$/, planted: "$1$3x" },
  },
  network: {
    "malformed range": { files: /\.tf(vars)?$/, block: SUBNETS, line: /^( *(ip_cidr_range|subnet_ip|vpc_cidr) += "\d+)\.\d+(\.[\d./]+",?)$/, planted: "$1.300$3" },
    "host bits": { files: /\.tf(vars)?$/, block: SUBNETS, line: /^( *(ip_cidr_range|subnet_ip) += "[\d.]+)\.0(\/\d+",?)$/, planted: "$1.1$3" },
    "subnet number too large": { files: TF, line: /^(.*cidrsubnet\([\w.]+, 4, )k(\).*)$/, planted: "$1k + 16$2" },
    "subnets that overlap": { files: TF, line: /^( *public_subnets .*cidrsubnet\([\w.]+, 8, k) \+ \d+(\).*)$/, planted: "$1$2" },
  },
  cluster: {
    "control plane not a /28": { files: /\.tf(vars)?$/, line: /^( *master_ipv4_cidr_block += "[\d.]+)\/28"$/, planted: '$1/27"' },
    "range that does not exist": { files: TF, line: /^( *(ip_range_pods|cluster_secondary_range_name) += )(?!var\.).*[^({[]$/, planted: '$1"absent"' },
    "minimum above maximum": { files: TF, block: POOLS, line: /^( *min_(size|count|node_count) += )\d+$/, planted: "$1 5000" },
  },
  provider: {
    "CA not decoded": { files: TF, block: CLIENTS, line: /^( *cluster_ca_certificate += )base64decode(\(.*\))$/, planted: "$1$2" },
    "CA left out": { files: TF, block: CLIENTS_WITHOUT_KUBECONFIG, line: /^ *cluster_ca_certificate += base64decode\(.*\)$/, planted: "" },
    "removed exec API": { files: TF, block: CLIENTS, line: /^(.*client.authentication.k8s.io\/)v1beta1"$/, planted: '$1v1alpha1"' },
  },
  kubernetes: {
    "invalid name": { files: TF, block: /^resource "kubernetes_(namespace|secret|config_map|service|service_account|deployment)(_v1)?"/, line: /^( {4}name += ")([a-z-]+")$/, planted: "$1Bad_$2" },
    "removed API": { files: TF, block: /^resource "(kubernetes|kubectl)_manifest"/, line: /^(.*apiVersion.*(rbac.authorization.k8s.io|[" ]apps|cert-manager.io)\/v1)("?)$/, planted: "$1beta1$3" },
  },
  helm: {
    "dots in a set name": { files: TF, block: /^resource "helm_release"/, line: /^( *name += ".*annotations\..*)\\\\\.(.*)$/, planted: "$1.$2" },
    "values that are not YAML": { files: TEMPLATE, usedBy: /^resource "helm_release"(.*\n(?!}))*? *values += \[[^\]]*?file\("[^"]+"/gm, line: /^\w+:$/, planted: "$& [" },
  },
  template: {
    "variable not passed": { files: TEMPLATE, usedBy: /templatefile\(\s*"[^"]+"/g, line: /^([^$#]*\$\{[a-z_]+)(\}[^$]*)$/, planted: "$1_x$2" },
    "file not there": { files: TF, line: /^(.*[ ([](template)?file\("\$\{path.module\}\/)([\w./-]+".*)$/, planted: "$1x$3" },
  },
  ansible: {
    "misspelt option": { files: YAML, block: /gcp_container_(cluster|node_pool):/, line: /^( +initial_node_count)(: .*)$/, planted: "$1s$2" },
    "malformed range": { files: YAML, block: /gcp_compute_subnetwork:.*state: present/s, line: /^( +ip_cidr_range: \d+)\.\d+(\..*)$/, planted: "$1.300$2" },
    "no such choice": { files: YAML, block: /[ .](k8s|helm):/, line: /^( +state: )present$/, planted: "$1presnt" },
    "import not there": { files: YAML, line: /^(.*import_tasks: )([\w-]+\.yml)$/, planted: "$1x$2" },
  },
};

export const KINDS = Object.entries(FAMILIES).flatMap(([family, kinds]) =>
  Object.entries(kinds).map(([name, kind]) => ({ family, name, ...kind })),
);
