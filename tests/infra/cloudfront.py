"""CloudFront and its bucket as the template sets them up, by AWS's documented behaviour.

The function sees the path as it was sent, and does not run for an error page. S3 decodes the path,
and answers 403 for a missing key to whoever may not list the bucket.
"""

import json
import subprocess
from pathlib import PurePosixPath
from urllib.parse import unquote

from tests.infra.assembly import resolve

DOMAIN = "d111.cloudfront.net"


class CloudFront:
    def __init__(self, assembly):
        self._code = assembly.one("CloudFront::Function")["FunctionCode"]
        config = assembly.one("CloudFront::Distribution")["DistributionConfig"]
        self._error_pages = {one["ErrorCode"]: one for one in config["CustomErrorResponses"]}
        statements = assembly.one("S3::BucketPolicy")["PolicyDocument"]["Statement"]
        allowed = [one["Action"] for one in statements if "cloudfront" in str(one["Principal"])]
        self._missing = 404 if "s3:List" in str(allowed) else 403
        uploads = assembly.all("Custom::CDKBucketDeployment").values()
        self.bucket = dict(file for upload in uploads for file in _files(assembly, upload))

    def get(self, path):
        call = f"console.log(handler({json.dumps({'request': {'uri': path}})}).uri)"
        uri = subprocess.check_output(["node", "-e", self._code + call], text=True).strip()
        if unquote(uri) in self.bucket:
            return 200, self.bucket[unquote(uri)]
        if page := self._error_pages.get(self._missing):
            return page["ResponseCode"], self.bucket[page["ResponsePagePath"]]
        return self._missing, b""


def _files(assembly, upload):
    """Each path with its content. The upload puts in what only CloudFormation knows."""
    keys, prefix = upload["SourceObjectKeys"], upload.get("DestinationBucketKeyPrefix", "")
    markers = resolve(
        upload.get("SourceMarkers", [{}] * len(keys)),
        lambda name, attribute: DOMAIN if attribute == "DomainName" else name,
    )
    for key, replacements in zip(keys, markers, strict=True):
        folder = assembly.asset(key)
        for file in filter(lambda one: one.is_file(), folder.rglob("*")):
            content = file.read_bytes()
            for marker, value in replacements.items():
                content = content.replace(marker.encode(), value.encode())
            yield str(PurePosixPath("/", prefix, *file.relative_to(folder).parts)), content
