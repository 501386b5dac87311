"""A real API server without nodes, from the `etcd` and `kube-apiserver` on the PATH. It listens on loopback only."""

import contextlib
import http.client
import json
import ssl
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Json = Any

PORT = 16443
ETCD = "http://127.0.0.1:12379"
SAMPLES = Path(__file__).with_name("samples.yaml")


class Server:
    def __init__(self) -> None:
        # The server has just made its own certificate.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        self.connection = http.client.HTTPSConnection("127.0.0.1", PORT, context=context, timeout=60)
        self.resources: dict[str, list[Json]] = {}

    def request(self, path: str, body: Json = None, method: str = "GET") -> tuple[int, Json]:
        headers = {"Authorization": "Bearer test", "Content-Type": "application/json"}
        self.connection.request(method, path, json.dumps(body) if body else None, headers)
        response = self.connection.getresponse()
        return response.status, json.load(response)

    def get(self, path: str) -> Json:
        return self.request(path)[1]

    def discover(self) -> None:
        versions = [version["groupVersion"] for group in self.get("/apis")["groups"] for version in group["versions"]]
        self.resources = {version: self.get(address(version))["resources"] for version in ["v1", *versions]}

    def refusal(self, sample: Json, body: Json) -> str | None:
        """Why the server would not create `body`, which is of the kind of `sample`."""
        resource = next(it for it in self.resources[sample["apiVersion"]] if it["kind"] == sample["kind"])
        scope = "/namespaces/default" if resource["namespaced"] else ""
        collection = f"{address(sample['apiVersion'])}{scope}/{resource['name']}"
        # A dry run allots no node ports, and so does not look at them.
        is_dry = sample["kind"] != "Service"
        status, answer = self.request(f"{collection}?dryRun=All" if is_dry else collection, body, "POST")
        if status == 201 and not is_dry:
            self.request(f"{collection}/{answer['metadata']['name']}", method="DELETE")
        return None if status == 201 else str(answer["message"])


def address(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


def samples() -> list[Json]:
    """Valid objects that use the fields which people write. Aliases are expanded."""
    return list(json.loads(json.dumps(yaml.safe_load(SAMPLES.read_text()))))


@contextlib.contextmanager
def running() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        subprocess.run(["openssl", "genrsa", "-out", "key", "2048"], cwd=folder, check=True, capture_output=True)
        Path(folder, "tokens").write_text("test,admin,1,system:masters\n")
        etcd = f"etcd --listen-client-urls={ETCD} --advertise-client-urls={ETCD}"
        api = f"""kube-apiserver --etcd-servers={ETCD} --bind-address=127.0.0.1 --secure-port={PORT}
            --advertise-address=127.0.0.1 --cert-dir=. --token-auth-file=tokens --allow-privileged
            --service-cluster-ip-range=10.96.0.0/16 --disable-admission-plugins=ServiceAccount,Priority
            --service-account-issuer=test --service-account-key-file=key --service-account-signing-key-file=key"""
        for command in (etcd, api):
            process = subprocess.Popen(command.split(), cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT)
            stack.callback(process.wait)
            stack.callback(process.kill)
        yield when_ready()


def when_ready() -> Server:
    for _ in range(240):
        with contextlib.suppress(OSError):
            server = Server()
            if server.request("/api/v1/namespaces/default/services/kubernetes")[0] == 200:
                server.discover()
                return server
        time.sleep(0.5)
    raise SystemExit("the API server did not start")
