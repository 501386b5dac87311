# Valid objects. The generator breaks them to confirm what the schemas demand, and so does the comparison in tests/tools.
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    labels: {app.kubernetes.io/name: web}
    annotations: {example.com/owner: web team}
    finalizers: [example.com/clean-up]
  spec:
    replicas: 2
    minReadySeconds: 5
    revisionHistoryLimit: 3
    progressDeadlineSeconds: 300
    selector:
      matchLabels: {app: web}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}
    template:
      metadata:
        labels: {app: web}
        annotations: {example.com/port: "80"}
      spec:
        serviceAccountName: web
        priorityClassName: high
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        hostname: web
        subdomain: shop
        terminationGracePeriodSeconds: 30
        nodeSelector: {kubernetes.io/os: linux}
        imagePullSecrets: [{name: registry}]
        hostAliases: [{ip: 10.0.0.1, hostnames: [db.internal]}]
        dnsConfig: {nameservers: [10.0.0.2], options: [{name: ndots, value: "2"}]}
        securityContext:
          runAsUser: 1000
          runAsGroup: 1000
          fsGroup: 1000
          fsGroupChangePolicy: OnRootMismatch
          seccompProfile: {type: RuntimeDefault}
          sysctls: [{name: net.core.somaxconn, value: "1024"}]
        tolerations:
          - {key: spot, operator: Equal, value: "true", effect: NoSchedule}
          - {key: gone, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
        topologySpreadConstraints:
          - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}}
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [main]}]}]
            preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 1, preference: {matchExpressions: [{key: fast, operator: Exists}]}}
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm:
                  topologyKey: kubernetes.io/hostname
                  labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
        initContainers:
          - {name: migrate, image: "web:1", command: [migrate]}
        containers:
          - name: web
            image: "web:1"
            imagePullPolicy: IfNotPresent
            terminationMessagePolicy: File
            args: [--port, "8080"]
            ports:
              - {name: http, containerPort: 8080, protocol: TCP}
              - {name: metrics, containerPort: 9090, hostPort: 9090}
            env:
              - {name: MODE, value: fast}
              - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
              - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
              - {name: TOKEN, valueFrom: {secretKeyRef: {name: web, key: token}}}
              - {name: COLOUR, valueFrom: {configMapKeyRef: {name: web, key: colour, optional: true}}}
            envFrom: [{configMapRef: {name: web}}, {secretRef: {name: web}}]
            resources:
              requests: {cpu: 100m, memory: 128Mi}
              limits: {cpu: 1, memory: 1Gi}
            livenessProbe: {httpGet: {path: /, port: http, scheme: HTTP, httpHeaders: [{name: Host, value: web}]}, successThreshold: 1}
            readinessProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 5, periodSeconds: 5, timeoutSeconds: 2}
            startupProbe: {exec: {command: [check]}, failureThreshold: 30}
            lifecycle: {preStop: {exec: {command: [sleep, "5"]}}}
            securityContext:
              runAsUser: 1000
              privileged: false
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
            volumeMounts:
              - {name: settings, mountPath: /etc/web, subPath: web.conf, readOnly: true}
              - {name: cache, mountPath: /cache, mountPropagation: None}
        volumes:
          - {name: settings, configMap: {name: web, defaultMode: 420, items: [{key: colour, path: web.conf, mode: 256}]}}
          - {name: cache, emptyDir: {sizeLimit: 1Gi}}
          - {name: token, secret: {secretName: web, defaultMode: 256}}
          - {name: data, persistentVolumeClaim: {claimName: data}}
          - {name: logs, hostPath: {path: /var/log, type: Directory}}
          - {name: shared, nfs: {server: nfs.internal, path: /shared}}
          - {name: vault, csi: {driver: secrets-store.csi.k8s.io}}
          - {name: identity, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 3600}}]}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    serviceName: db
    replicas: 3
    podManagementPolicy: Parallel
    updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers:
          - {name: db, image: "db:1", volumeMounts: [{name: data, mountPath: /data}], readinessProbe: {grpc: {port: 5432}}}
    volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}}
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec: {restartPolicy: Always, containers: [{name: agent, image: "agent:1"}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate}
  spec:
    backoffLimit: 2
    parallelism: 1
    completions: 1
    completionMode: NonIndexed
    ttlSecondsAfterFinished: 60
    template:
      spec: {restartPolicy: Never, containers: [{name: migrate, image: "web:1"}]}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report}
  spec:
    schedule: "*/15 1-5 * JAN,jun MON"
    timeZone: Etc/UTC
    concurrencyPolicy: Forbid
    successfulJobsHistoryLimit: 1
    jobTemplate:
      spec:
        template:
          spec: {restartPolicy: OnFailure, containers: [{name: report, image: "web:1"}]}
- apiVersion: v1
  kind: Service
  metadata: {name: web}
  spec:
    type: NodePort
    selector: {app: web}
    sessionAffinity: ClientIP
    externalTrafficPolicy: Local
    ports:
      - {name: http, port: 80, targetPort: http, protocol: TCP, nodePort: 30080}
      - {name: metrics, port: 9090, targetPort: 9090}
- apiVersion: v1
  kind: Service
  metadata: {name: edge}
  spec: {type: LoadBalancer, loadBalancerSourceRanges: [10.0.0.0/8], ports: [{port: 443}]}
- apiVersion: v1
  kind: Service
  metadata: {name: db}
  spec: {type: ClusterIP, clusterIP: None, ports: [{port: 5432}]}
- apiVersion: v1
  kind: Service
  metadata: {name: mail}
  spec: {type: ExternalName, externalName: mail.example.com}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: web}
  data: {colour: blue}
  binaryData: {logo: aGk=}
- apiVersion: v1
  kind: Secret
  metadata: {name: web}
  type: Opaque
  data: {token: aGk=}
  stringData: {user: web}
- apiVersion: v1
  kind: Secret
  metadata: {name: certificate}
  type: kubernetes.io/tls
  data: {tls.crt: aGk=, tls.key: aGk=}
- apiVersion: v1
  kind: Secret
  metadata: {name: registry}
  type: kubernetes.io/dockerconfigjson
  stringData: {.dockerconfigjson: "{}"}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web}
  automountServiceAccountToken: false
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec: {accessModes: [ReadWriteOnce], storageClassName: fast, volumeMode: Filesystem, resources: {requests: {storage: 5Gi}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteMany]
    capacity: {storage: 5Gi}
    persistentVolumeReclaimPolicy: Retain
    csi: {driver: efs.csi.aws.com, volumeHandle: fs-1}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: shop}
  spec: {hard: {pods: "10", requests.memory: 1Gi}}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: shop}
  spec: {limits: [{type: Container, default: {memory: 1Gi}}]}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web}
  spec:
    ingressClassName: nginx
    tls: [{hosts: [shop.example.com], secretName: certificate}]
    defaultBackend: {service: {name: web, port: {name: http}}}
    rules:
      - host: "*.example.com"
        http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: nginx}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: web}
  spec:
    podSelector: {matchLabels: {app: web}}
    policyTypes: [Ingress, Egress]
    ingress: [{from: [{namespaceSelector: {}, podSelector: {}}], ports: [{port: 8080, protocol: TCP}]}]
    egress: [{to: [{ipBlock: {cidr: 0.0.0.0/0, except: [10.0.0.0/8]}}]}]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 2
    maxReplicas: 5
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
    behavior:
      scaleDown: {stabilizationWindowSeconds: 300, selectPolicy: Max, policies: [{type: Pods, value: 1, periodSeconds: 60}]}
- apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: db}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}, minReplicas: 1, maxReplicas: 3}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: reader}
  rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: reader}
  rules: [{apiGroups: [apps], resources: [deployments], verbs: [list]}, {nonResourceURLs: [/metrics], verbs: [get]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: reader}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
  subjects: [{kind: ServiceAccount, name: web}, {apiGroup: rbac.authorization.k8s.io, kind: Group, name: staff}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: reader}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
  subjects: [{kind: ServiceAccount, name: web, namespace: default}]
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast}
  provisioner: ebs.csi.aws.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
  allowVolumeExpansion: true
  parameters: {encrypted: "true"}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  preemptionPolicy: Never
