# What the API server checks and its schemas do not say. pkg-config/kubernetes/api.py adds this to the pack.
#
# A key is a type and a way into it, where `*` is each item of a list or a map. A value is a list of the checks of
# docs/packs.md; `required` stands for the field itself. An empty string, an empty list and the number 0 count as not
# set, as they do in Go. tests/tools/compare_objects.py holds all this against a real server.
forms:
  - &label
    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
    must: be at most 63 lower-case letters, digits and `-`, with a letter or a digit at each end
  - &subdomain
    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
    must: be made of lower-case letters, digits, `-` and `.`, with a letter or a digit at each end
  - &prefix {pattern: "^[-a-z0-9.]+$", must: "be made of lower-case letters, digits, `-` and `.`"}
  - &host
    pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
    must: be a host name in lower case, without a scheme, a port, a path or a final dot
  - &key
    pattern: ^([a-z0-9]([-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
    must: be at most 63 letters, digits, `-`, `_` and `.`, after one domain and `/` at most
  - &annotation_key
    pattern: ^([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
    must: be at most 63 letters, digits, `-`, `_` and `.`, after one domain and `/` at most
  - &keys {keys: {checks: [*key]}}
  - &label_value
    pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
    must: be at most 63 letters, digits, `-`, `_` and `.`, with a letter or a digit at each end
  - &data_key {pattern: "^[-._a-zA-Z0-9]+$", must: "be made of letters, digits, `-`, `_` and `.`"}
  - &data_keys {keys: {checks: [*data_key]}}
  - &port {range: [1, 65535]}
  - &port_name_form
    pattern: ^([0-9]+-?)*[a-z](-?[a-z0-9])*$
    must: be made of lower-case letters, digits and single `-`, with at least one letter
  - &port_name_length {bytes: [null, 15]}
  - &port_or_name
    any_of: [{type: integer, checks: [*port]}, {type: string, checks: [*port_name_form, *port_name_length]}]
    must: be a number from 1 to 65535 without quotes, or a port's name of at most 15 lower-case letters, digits and `-`
  - &count {range: [0, null]}
  - &positive {range: [1, null]}
  - &count_or_percent
    any_of: [{type: integer, checks: [*count]}, {type: string, checks: [{pattern: "^[0-9]+%$"}]}]
    must: be a whole number without quotes, or a percentage such as "25%"
  - &id {range: [0, 2147483647]}
  - &mode {range: [0, 511], must: "be a mode from 0 to 511: in decimal, 0644 is 420"}
  - &relative {not_pattern: '^/|(^|/)\.\.(/|$)', must: be a relative path without `..`}
  - &absolute {pattern: ^/, must: start with `/`}
  - &always {enum: [Always]}
  - &values_by_operator {when: {field: operator, is: [In, NotIn], then: [{required: [values]}]}}
  - &no_values {when: {field: operator, is: [Exists, DoesNotExist], then: [{forbidden: [values]}]}}
  - &selects {at_least_one: [matchLabels, matchExpressions]}
  - &access_mode {enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod]}
  - &resource_names
    keys:
      checks:
        - pattern: ^(cpu|memory|ephemeral-storage|hugepages-.+|.+/.+)$
          must: be `cpu`, `memory`, `ephemeral-storage`, `hugepages-SIZE` or a name with a domain
  - &not_millibytes {not_pattern: "^[0-9]{1,5}m$", unconfirmed: true, must: "end in `Mi` or `M`: `m` means thousandths of a byte"}

limits:
  resource.Quantity:
    - pattern: ^\s*[-+]?[0-9]*\.?[0-9]*([eE][-+]?[0-9]+|[numkMGTPE]|[KMGTPE]i)?\s*$
      must: be a quantity, such as 500m, 2, 512Mi or 10G
    - length: [1, null]
  meta.v1.ObjectMeta.labels: [*keys]
  meta.v1.ObjectMeta.labels.*: [*label_value]
  meta.v1.ObjectMeta.annotations: [{keys: {checks: [*annotation_key]}}]
  meta.v1.ObjectMeta.finalizers.*: [*key]
  meta.v1.LabelSelector.matchLabels: [*keys]
  meta.v1.LabelSelector.matchLabels.*: [*label_value]
  meta.v1.LabelSelectorRequirement: [*values_by_operator, *no_values]
  meta.v1.LabelSelectorRequirement.key: [*key]
  meta.v1.LabelSelectorRequirement.operator: [{enum: [In, NotIn, Exists, DoesNotExist]}]

  # Pods
  core.v1.PodSpec.containers: [{unique: [name]}]
  core.v1.PodSpec.initContainers: [{unique: [name]}]
  core.v1.PodSpec.volumes: [{unique: [name]}]
  core.v1.PodSpec.serviceAccountName: [*subdomain]
  core.v1.PodSpec.priorityClassName: [*subdomain]
  core.v1.PodSpec.hostname: [*label]
  core.v1.PodSpec.subdomain: [*label]
  core.v1.PodSpec.nodeSelector: [*keys]
  core.v1.PodSpec.nodeSelector.*: [*label_value]
  core.v1.PodSpec.topologySpreadConstraints: [{unique: [topologyKey, whenUnsatisfiable]}]
  core.v1.PodSpec: [{when: {field: dnsPolicy, is: [None], then: [{required: [dnsConfig]}]}}]
  core.v1.PodDNSConfig.nameservers: [{count: [null, 3]}]
  core.v1.PodDNSConfig.nameservers.*: [{format: ip}]
  core.v1.HostAlias.ip: [{format: ip}]
  core.v1.HostAlias.hostnames.*: [*subdomain]
  core.v1.PodSecurityContext.runAsUser: [*id]
  core.v1.PodSecurityContext.runAsGroup: [*id]
  core.v1.PodSecurityContext.fsGroup: [*id]
  core.v1.SecurityContext.runAsUser: [*id]
  core.v1.SecurityContext.runAsGroup: [*id]
  core.v1.SeccompProfile: [{when: {field: type, is: [Localhost], then: [{required: [localhostProfile]}]}}]
  core.v1.Toleration:
    - when: {field: operator, is: [Exists], then: [{forbidden: [value], must: "not set `value`, as its operator is `Exists`"}]}
    - when: {field: operator, is: [Equal], then: [{required: [key], must: "set `key`, unless its operator is `Exists`"}]}
  core.v1.Toleration.operator: [{default: Equal}, {enum: [Equal, Exists, Gt, Lt]}]
  core.v1.Toleration.key: [*key]
  core.v1.Toleration.value: [*label_value]
  core.v1.TopologySpreadConstraint.maxSkew: [*positive]
  core.v1.NodeSelectorRequirement: [*values_by_operator, *no_values]
  core.v1.NodeSelectorRequirement.key: [*key]
  core.v1.PreferredSchedulingTerm.weight: [{range: [1, 100]}]
  core.v1.WeightedPodAffinityTerm.weight: [{range: [1, 100]}]
  core.v1.PodAffinityTerm.topologyKey: [*key]

  # Containers
  core.v1.Container.name: [*label]
  core.v1.Container.image: [required]
  core.v1.Container.ports: [{unique: [name]}]
  core.v1.Container.volumeMounts: [{unique: [mountPath]}]
  core.v1.Container.livenessProbe.successThreshold: [{range: [1, 1]}]
  core.v1.Container.startupProbe.successThreshold: [{range: [1, 1]}]
  core.v1.Container.resources.limits: [*resource_names]
  core.v1.Container.resources.requests: [*resource_names]
  core.v1.ResourceRequirements.limits.memory: [*not_millibytes]
  core.v1.ResourceRequirements.requests.memory: [*not_millibytes]
  core.v1.ContainerPort.name: [*port_name_length, *port_name_form]
  core.v1.ContainerPort.containerPort: [*port]
  core.v1.ContainerPort.hostPort: [*port]
  core.v1.EnvVar: [{conflicts: [value, valueFrom]}]
  core.v1.EnvVar.name: [{not_pattern: "=", must: not hold `=`}]
  core.v1.EnvVarSource: [{exactly_one: [fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef, fileKeyRef]}]
  core.v1.EnvVarSource.fieldRef.fieldPath:
    - pattern: ^(metadata\.(name|namespace|uid|(labels|annotations)\['.+'\])|spec\.(host|nodeName|serviceAccountName)|status\.(host|pod)IPs?)$
      must: be a field that a Pod can read of itself, such as `metadata.name`, `spec.nodeName` or `status.podIP`
  core.v1.ResourceFieldSelector.resource: [{pattern: '^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.+)$'}]
  core.v1.EnvFromSource: [{exactly_one: [configMapRef, secretRef]}]
  core.v1.ConfigMapEnvSource.name: [required, *prefix]
  core.v1.SecretEnvSource.name: [required, *prefix]
  core.v1.ConfigMapKeySelector.name: [required, *subdomain]
  core.v1.ConfigMapKeySelector.key: [*data_key]
  core.v1.SecretKeySelector.name: [required, *subdomain]
  core.v1.SecretKeySelector.key: [*data_key]
  core.v1.Probe: [{exactly_one: [exec, httpGet, tcpSocket, grpc]}]
  core.v1.Probe.initialDelaySeconds: [*count]
  core.v1.Probe.timeoutSeconds: [*count]
  core.v1.Probe.periodSeconds: [*count]
  core.v1.Probe.failureThreshold: [*count]
  core.v1.LifecycleHandler: [{exactly_one: [exec, httpGet, tcpSocket, sleep]}]
  core.v1.ExecAction.command: [required]
  core.v1.HTTPGetAction.port: [*port_or_name]
  core.v1.TCPSocketAction.port: [*port_or_name]
  core.v1.HTTPHeader.name: [{pattern: "^[-A-Za-z0-9]+$", must: "be made of letters, digits and `-`"}]
  core.v1.GRPCAction.port: [*port]

  # Volumes
  core.v1.VolumeMount: [{conflicts: [subPath, subPathExpr]}]
  core.v1.VolumeMount.subPath: [*relative]
  core.v1.Volume:
    - conflicts: [configMap, secret, emptyDir, hostPath, persistentVolumeClaim, projected, downwardAPI, csi, nfs, ephemeral]
  core.v1.Volume.name: [*label]
  core.v1.ConfigMapVolumeSource.name: [required]
  core.v1.ConfigMapVolumeSource.defaultMode: [*mode]
  core.v1.SecretVolumeSource.secretName: [required]
  core.v1.SecretVolumeSource.defaultMode: [*mode]
  core.v1.ProjectedVolumeSource.defaultMode: [*mode]
  core.v1.KeyToPath.path: [*relative]
  core.v1.KeyToPath.mode: [*mode]
  core.v1.NFSVolumeSource.path: [*absolute]
  core.v1.ServiceAccountTokenProjection.expirationSeconds: [{range: [600, 4294967296]}]
  core.v1.ServiceAccountTokenProjection.path: [*relative]
  core.v1.LimitRangeItem.type: [{pattern: "^(Pod|Container|PersistentVolumeClaim|.+/.+)$", must: "be `Pod`, `Container` or `PersistentVolumeClaim`"}]
  core.v1.PersistentVolumeClaim.spec: [{required: [accessModes, resources.requests.storage]}]
  core.v1.PersistentVolumeClaim.spec.accessModes.*: [*access_mode]
  core.v1.PersistentVolumeClaim.spec.storageClassName: [*subdomain]
  core.v1.PersistentVolumeSpec: [{required: [accessModes, capacity.storage]}]
  core.v1.PersistentVolumeSpec.accessModes.*: [*access_mode]
  storage.v1.StorageClass.reclaimPolicy: [{enum: [Delete, Retain]}]

  # Workloads
  apps.v1.Deployment.spec: [required]
  apps.v1.DeploymentSpec: [{required: [selector]}]
  apps.v1.DeploymentSpec.selector: [*selects]
  apps.v1.DaemonSetSpec.selector: [*selects]
  apps.v1.StatefulSetSpec.selector: [*selects]
  apps.v1.DeploymentSpec.replicas: [*count]
  apps.v1.DeploymentSpec.minReadySeconds: [*count]
  apps.v1.DeploymentSpec.revisionHistoryLimit: [*count]
  apps.v1.DeploymentSpec.template.spec: [required, {forbidden: [activeDeadlineSeconds]}]
  apps.v1.DeploymentSpec.template.spec.restartPolicy: [*always]
  apps.v1.DeploymentStrategy: [{when: {field: type, is: [Recreate], then: [{forbidden: [rollingUpdate]}]}}]
  apps.v1.RollingUpdateDeployment.maxSurge: [*count_or_percent]
  apps.v1.RollingUpdateDeployment.maxUnavailable: [*count_or_percent]
  apps.v1.RollingUpdateDaemonSet.maxUnavailable: [*count_or_percent]
  apps.v1.DaemonSetSpec.template.spec: [required]
  apps.v1.DaemonSetSpec.template.spec.restartPolicy: [*always]
  apps.v1.StatefulSetSpec.replicas: [*count]
  apps.v1.StatefulSetSpec.template.spec.restartPolicy: [*always]
  apps.v1.StatefulSetSpec.serviceName: [{<<: *label, since: "1.33"}]
  batch.v1.CronJobSpec.successfulJobsHistoryLimit: [*count]
  batch.v1.CronJobSpec.failedJobsHistoryLimit: [*count]
  batch.v1.JobSpec.backoffLimit: [*count]
  batch.v1.JobSpec.parallelism: [*count]
  batch.v1.JobSpec.completions: [*count]
  batch.v1.JobSpec.ttlSecondsAfterFinished: [*count]
  batch.v1.JobSpec.template.spec: [required]
  batch.v1.JobSpec.template.spec.restartPolicy: [required, {enum: [Never, OnFailure]}]
  batch.v1.JobTemplateSpec.spec: [required]
  batch.v1.CronJobSpec.schedule:
    - not_pattern: TZ=
      since: "1.29"
      must: not name a time zone, which belongs in `timeZone`
    - pattern: (?i)^(@(yearly|annually|monthly|weekly|daily|midnight|hourly|every .+)|(cron_)?tz=.*|\s*MINUTE\s+HOUR\s+DAY\s+MONTH\s+WEEKDAY\s*)$
      must: "be five fields (minute 0-59, hour 0-23, day 1-31, month 1-12, weekday 0-6), or a word such as @daily"
      each_field: ",*(([*?]|VALUE)(-VALUE)?(/0*[1-9][0-9]*)?)(,+([*?]|VALUE)(-VALUE)?(/0*[1-9][0-9]*)?)*,*"
      fields:
        MINUTE: 0*[1-5]?[0-9]
        HOUR: 0*(1?[0-9]|2[0-3])
        WEEKDAY: (0*[0-6]|sun|mon|tue|wed|thu|fri|sat)
        DAY: 0*([1-9]|[12][0-9]|3[01])
        MONTH: (0*([1-9]|1[0-2])|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)
  autoscaling.v1.HorizontalPodAutoscalerSpec.maxReplicas: [*positive]
  autoscaling.v2.HorizontalPodAutoscalerSpec.maxReplicas: [*positive]
  autoscaling.v1.HorizontalPodAutoscalerSpec.minReplicas: [*count]
  autoscaling.v2.HorizontalPodAutoscalerSpec.minReplicas: [*count]
  autoscaling.v2.MetricSpec:
    - when: {field: type, is: [Resource], then: [{required: [resource]}]}
    - when: {field: type, is: [Pods], then: [{required: [pods]}]}
    - when: {field: type, is: [External], then: [{required: [external]}]}
  autoscaling.v2.MetricSpec.type: [{enum: [Resource, ContainerResource, Pods, Object, External]}]
  autoscaling.v2.MetricTarget: [{at_least_one: [averageUtilization, averageValue, value]}]
  autoscaling.v2.MetricTarget.type: [{enum: [Utilization, Value, AverageValue]}]
  autoscaling.v2.MetricTarget.averageUtilization: [*positive]
  autoscaling.v2.HPAScalingRules.stabilizationWindowSeconds: [{range: [0, 3600]}]
  autoscaling.v2.HPAScalingRules.selectPolicy: [{enum: [Max, Min, Disabled]}]
  autoscaling.v2.HPAScalingPolicy.type: [{enum: [Pods, Percent]}]
  autoscaling.v2.HPAScalingPolicy.value: [*positive]
  autoscaling.v2.HPAScalingPolicy.periodSeconds: [{range: [1, 1800]}]
  policy.v1.PodDisruptionBudgetSpec: [{conflicts: [minAvailable, maxUnavailable]}]
  policy.v1.PodDisruptionBudgetSpec.minAvailable: [*count_or_percent]
  policy.v1.PodDisruptionBudgetSpec.maxUnavailable: [*count_or_percent]
  scheduling.v1.PriorityClass.value: [{range: [null, 1000000000]}]

  # Services and traffic
  core.v1.ServiceSpec:
    - when: {field: type, is: [ExternalName], then: [{required: [externalName]}]}
    - when: {field: type, is: [NodePort, LoadBalancer], then: [{required: [ports]}]}
    - when: {field: type, is: [ClusterIP], then: [{at_least_one: [ports, clusterIP, clusterIPs]}]}
    - when: {field: type, is: [ClusterIP, NodePort], then: [{forbidden: [loadBalancerSourceRanges, loadBalancerClass]}]}
    - when: {field: type, is: [ClusterIP], then: [{forbidden: [ports.0.nodePort]}]}
    - when: {field: ports.1, then: [{required: [ports.0.name, ports.1.name], must: "name each of its ports, as it has several"}]}
  core.v1.ServiceSpec.type: [{default: ClusterIP}]
  core.v1.ServiceSpec.selector: [*keys]
  core.v1.ServiceSpec.selector.*: [*label_value]
  core.v1.ServiceSpec.ports: [{unique: [name]}, {unique: [port, protocol]}]
  core.v1.ServiceSpec.clusterIP: [{pattern: "^(None|[0-9a-fA-F.:]+)$", must: be an IP address or "None"}]
  core.v1.ServiceSpec.externalName: [{pattern: '^[a-z0-9]([-a-z0-9.]*[a-z0-9])?\.?$', must: "be a host name in lower case, without a scheme or a port"}]
  core.v1.ServiceSpec.loadBalancerSourceRanges.*: [{pattern: '^\s*[0-9a-fA-F.:]+/[0-9]+\s*$', must: "be a CIDR range, as in 10.0.0.0/16"}]
  core.v1.ServicePort.name: [*label]
  core.v1.ServicePort.port: [*port]
  core.v1.ServicePort.targetPort:
    - <<: *port_or_name
      any_of: [{type: integer, checks: [{range: [0, 65535]}]}, {type: string, checks: [*port_name_form, *port_name_length]}]
  core.v1.ServicePort.nodePort: [*port, {range: [30000, 32767], unconfirmed: true, must: "be from 30000 to 32767, unless the cluster has another range"}]
  networking.v1.IngressSpec: [{at_least_one: [rules, defaultBackend]}]
  networking.v1.IngressSpec.ingressClassName: [*subdomain]
  networking.v1.IngressRule.host: [*host, {not_pattern: '^[0-9]+(\.[0-9]+){3}$', must: be a name and not an IP address}]
  networking.v1.IngressTLS.hosts.*: [*host]
  networking.v1.IngressTLS.secretName: [*subdomain]
  networking.v1.HTTPIngressPath: [{when: {field: pathType, is: [Prefix, Exact], then: [{required: [path]}]}}]
  networking.v1.HTTPIngressPath.path: [*absolute]
  networking.v1.IngressBackend: [{exactly_one: [service, resource]}]
  networking.v1.IngressServiceBackend.name: [*label]
  networking.v1.IngressServiceBackend.port: [required]
  networking.v1.ServiceBackendPort: [{exactly_one: [name, number]}]
  networking.v1.ServiceBackendPort.name: [*port_name_length, *port_name_form]
  networking.v1.ServiceBackendPort.number: [*port]
  networking.v1.IngressClassSpec.controller: [required, {pattern: ./., must: "be a domain and a path, as in k8s.io/ingress-nginx"}]
  networking.v1.NetworkPolicySpec.policyTypes.*: [{enum: [Ingress, Egress]}]
  networking.v1.NetworkPolicyPort.port: [*port_or_name]
  networking.v1.NetworkPolicyPeer:
    - at_least_one: [ipBlock, podSelector, namespaceSelector]
    - when: {field: ipBlock, then: [{forbidden: [podSelector, namespaceSelector]}]}
  networking.v1.IPBlock.cidr: [{format: cidr}]
  networking.v1.IPBlock.except.*: [{format: cidr}]

  # Data and access
  core.v1.ConfigMap.data: [*data_keys]
  core.v1.ConfigMap.binaryData: [*data_keys]
  core.v1.Secret.data: [*data_keys]
  core.v1.Secret.stringData: [*data_keys]
  rbac.v1.PolicyRule:
    - at_least_one: [resources, nonResourceURLs]
    - requires: [resources, apiGroups]
    - conflicts: [resources, nonResourceURLs]
  rbac.v1.Role.rules.*: [{forbidden: [nonResourceURLs]}]
  rbac.v1.RoleRef.apiGroup: [{enum: [rbac.authorization.k8s.io]}]
  rbac.v1.RoleRef.kind: [{enum: [Role, ClusterRole]}]
  rbac.v1.Subject: [{when: {field: kind, is: [ServiceAccount], then: [{forbidden: [apiGroup]}]}}]
  rbac.v1.Subject.kind: [{enum: [ServiceAccount, User, Group]}]
  rbac.v1.Subject.apiGroup: [{enum: [rbac.authorization.k8s.io]}]
  rbac.v1.ClusterRoleBinding.roleRef.kind: [{enum: [ClusterRole]}]
  rbac.v1.ClusterRoleBinding.subjects.*: [{when: {field: kind, is: [ServiceAccount], then: [{required: [namespace]}]}}]
