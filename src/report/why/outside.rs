//! Failures that no change of the files would have prevented.

use serde::Serialize;

use super::failure::Failure;

#[derive(Clone, Copy, Serialize)]
pub struct Outside {
    pub kind: &'static str,
    pub summary: &'static str,
    pub help: &'static str,
    #[serde(skip)]
    phrases: &'static [&'static str],
}

/// The first that has a phrase of the error is the answer.
const CAUSES: &[Outside] = &[
    Outside {
        kind: "state-lock",
        summary: "Another run holds the lock on the state, or ended without giving it back.",
        help: "Wait for it. If it is gone, `terraform force-unlock` takes the lock's ID.",
        phrases: &["Error acquiring the state lock", "Error locking state", "state blob is already locked"],
    },
    Outside {
        kind: "credentials",
        summary: "The run has no credentials, or they have expired.",
        help: "Sign in again, or see what the CI job is given.",
        phrases: &[
            "No valid credential sources",
            "Unable to locate credentials",
            "ExpiredToken",
            "InvalidClientTokenId",
            "SignatureDoesNotMatch",
            "security token included in the request is",
            "could not find default credentials",
            "oauth2: cannot fetch token",
            "invalid_grant",
            "Error 401",
            "401 Unauthorized",
            "Please run 'az login'",
            "ExpiredAuthenticationToken",
            "InvalidAuthenticationToken",
            "the server has asked for the client to provide credentials",
            "You must be logged in to the server",
            "Permission denied (publickey",
            "Missing sudo password",
            "no vault secrets",
        ],
    },
    Outside {
        kind: "quota",
        summary: "The account has used up a quota, or the cloud has no capacity there.",
        help: "Ask for a higher quota, free what is unused, or take another size or region.",
        phrases: &[
            "Quota … exceeded",
            "QUOTA_EXCEEDED",
            "quotaExceeded",
            "exceeded quota",
            "Insufficient … quota",
            "exceeding approved … quota",
            "ServiceQuotaExceededException",
            "VpcLimitExceeded",
            "VcpuLimitExceeded",
            "AddressLimitExceeded",
            "InstanceLimitExceeded",
            "NatGatewayLimitExceeded",
            "TooManyBuckets",
            "InsufficientInstanceCapacity",
            "ZONE_RESOURCE_POOL_EXHAUSTED",
            "SkuNotAvailable",
        ],
    },
    Outside {
        kind: "throttling",
        summary: "The service refused because it got too many requests.",
        help: "Run it again, perhaps with a lower `-parallelism`.",
        phrases: &[
            "Rate exceeded",
            "ThrottlingException",
            "RequestLimitExceeded",
            "rateLimitExceeded",
            "TooManyRequests",
        ],
    },
    Outside {
        kind: "service-disabled",
        summary: "The service is not turned on for the project or subscription.",
        help: "Enable the API, or register the resource provider, and run again after a few minutes.",
        phrases: &[
            "SERVICE_DISABLED",
            "has not been used in project",
            "MissingSubscriptionRegistration",
            "OptInRequired",
        ],
    },
    Outside {
        kind: "permission",
        summary: "Whoever runs this is not allowed to do it.",
        help: "Grant the permission that the error names. Clouds also say this of a thing that does not exist.",
        phrases: &[
            "AccessDenied",
            "AccessDeniedException",
            "UnauthorizedOperation",
            "is not authorized to perform",
            "AuthorizationFailed",
            "AuthorizationPermissionMismatch",
            "RequestDisallowedByPolicy",
            "Insufficient privileges",
            "PERMISSION_DENIED",
            "does not have permission",
            "Error 403",
            "403 Forbidden",
            "is forbidden: User",
            "Permission denied",
        ],
    },
    Outside {
        kind: "already-exists",
        summary: "Something of this name exists already, and the state does not know it.",
        help: "Import it, delete it, or choose another name.",
        phrases: &[
            "already exists",
            "alreadyExists",
            "EntityAlreadyExists",
            "BucketAlreadyExists",
            "BucketAlreadyOwnedByYou",
            "ResourceAlreadyExistsException",
            "StorageAccountAlreadyTaken",
            "cannot re-use a name that is still in use",
        ],
    },
    Outside {
        kind: "host-unreachable",
        summary: "Ansible could not reach the host.",
        help: "See that the host is up, and that its address and port are open from where the playbook runs.",
        phrases: &["Failed to connect to the host via ssh", "UNREACHABLE!"],
    },
];

/// With the length of the phrase that tells it.
pub fn cause_of(failure: &Failure) -> Option<(Outside, usize)> {
    let longest = |cause: &Outside| cause.phrases.iter().filter(|it| failure.text.says(it)).map(|it| it.len()).max();
    CAUSES.iter().find_map(|cause| Some((*cause, longest(cause)?)))
}
