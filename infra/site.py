"""The site: a private bucket behind CloudFront."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, cast

from aws_cdk import CfnElement, DefaultStackSynthesizer, Duration, RemovalPolicy, Stack
from aws_cdk import aws_certificatemanager as acm
from aws_cdk import aws_cloudfront as cloudfront
from aws_cdk import aws_iam as iam
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_s3_deployment as upload
from aws_cdk.aws_cloudfront_origins import S3BucketOrigin
from constructs import Construct

from infra.exceptions import accept
from infra.functions import log_group
from infra.settings import Settings
from zolik.local import pages
from zolik.protocol.site import content_security_policy

# `pages.file_for`, for CloudFront. A function's own answer would get no error page, so an unknown
# address asks the bucket for a file that it never has.
_ROUTER: Final = """
var routes = ROUTES;
function handler(event) {
  var request = event.request;
  var route = routes.find(function (one) {
    return new RegExp('^(?:' + one[0] + ')$').test(request.uri);
  });
  if (!route) request.uri = '/missing';
  else if (route[1]) request.uri = '/' + route[1];
  return request;
}
"""


class Site(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        settings: Settings,
        built: Path,
        connects_to: Sequence[str],
    ) -> None:
        super().__init__(scope, name)
        self._built, self._guests = built, settings.guests > 0
        self._bucket = s3.Bucket(
            self,
            "Bucket",
            block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
            encryption=s3.BucketEncryption.S3_MANAGED,
            enforce_ssl=True,
            removal_policy=RemovalPolicy.DESTROY,  # It holds only what a deployment builds.
            auto_delete_objects=True,
        )
        router = cloudfront.Function(
            self,
            "Router",
            code=cloudfront.FunctionCode.from_inline(
                _ROUTER.replace("ROUTES", json.dumps(pages.routes(built)))
            ),
            runtime=cloudfront.FunctionRuntime.JS_2_0,
        )
        # CloudFront's names are for the whole account, and CDK's own do not hold the region.
        unique = f"{settings.name}-{settings.region}"
        access = cloudfront.S3OriginAccessControl(self, "Access", origin_access_control_name=unique)
        origin = S3BucketOrigin.with_origin_access_control(
            self._bucket, origin_access_control=access
        )
        certificate = None
        if settings.certificate_arn:
            certificate = acm.Certificate.from_certificate_arn(
                self, "Tls", settings.certificate_arn
            )
        self.distribution = cloudfront.Distribution(
            self,
            "Distribution",
            comment=settings.name,
            domain_names=[settings.domain] if settings.domain else None,
            certificate=certificate,
            price_class=cloudfront.PriceClass.PRICE_CLASS_100,
            default_behavior=cloudfront.BehaviorOptions(
                origin=origin,
                viewer_protocol_policy=cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
                # This policy follows each file's Cache-Control, down to one second.
                cache_policy=cloudfront.CachePolicy.CACHING_OPTIMIZED,
                response_headers_policy=self._headers(unique, connects_to),
                function_associations=[
                    cloudfront.FunctionAssociation(
                        function=router, event_type=cloudfront.FunctionEventType.VIEWER_REQUEST
                    )
                ],
            ),
            # CloudFront may not list the bucket, so S3 answers 403 for a missing file.
            error_responses=[
                cloudfront.ErrorResponse(
                    http_status=403,
                    response_http_status=404,
                    response_page_path=f"/{pages.NOT_FOUND}",
                )
            ],
        )
        self.url = f"https://{settings.domain or self.distribution.distribution_domain_name}"
        accept(self._bucket, {"S1": "Only CloudFront reads the bucket, and its files are public."})
        accept(
            self.distribution,
            {
                "CFR1": "Players may be in any country.",
                "CFR2": "It serves static files only; a web ACL costs more than the idle stack.",
                "CFR3": "Access logs would keep visitors' addresses, for no use.",
            },
        )
        if certificate is None:
            accept(
                self.distribution, {"CFR4": "CloudFront's own certificate fixes the TLS policy."}
            )

    def publish(self, config: Mapping[str, object]) -> None:
        """Hashed files first, then the page that names them. No upload removes anything, since
        a tab that was opened before an upgrade may still ask for an older file."""
        built, templates = self._built, pages.templates(self._built)
        logs = log_group(self, "UploadLogs")
        hashed = upload.BucketDeployment(
            self,
            "HashedFiles",
            sources=[upload.Source.asset(str(built / "assets"))],
            destination_bucket=self._bucket,
            destination_key_prefix="assets",
            cache_control=[upload.CacheControl.from_string("public, max-age=31536000, immutable")],
            prune=False,
            log_group=logs,
        )
        self.entry = upload.BucketDeployment(
            self,
            "EntryFiles",
            sources=[
                upload.Source.asset(str(built), exclude=["assets", "pages", *templates]),
                *(
                    upload.Source.data(
                        name, pages.filled(built, name, self.url, guests=self._guests)
                    )
                    for name in templates
                ),
                upload.Source.json_data("config.json", dict(config)),
            ],
            destination_bucket=self._bucket,
            cache_control=[upload.CacheControl.no_cache()],
            prune=False,
            log_group=logs,
        )
        self.entry.node.add_dependency(hashed)
        self._accept_the_uploader(hashed.handler_role)

    def _accept_the_uploader(self, role: iam.IRole) -> None:
        stack = Stack.of(self)
        bucket = stack.get_logical_id(cast(CfnElement, self._bucket.node.default_child))
        staging = f"cdk-{DefaultStackSynthesizer.DEFAULT_QUALIFIER}-assets-<AWS::AccountId>"
        logging = "AWSLambdaBasicExecutionRole"
        calls = ("GetBucket", "GetObject", "List", "Abort", "DeleteObject")
        findings = [
            "L1",
            f"IAM4[Policy::arn:<AWS::Partition>:iam::aws:policy/service-role/{logging}]",
            *(f"IAM5[Action::s3:{call}*]" for call in calls),
            f"IAM5[Resource::arn:<AWS::Partition>:s3:::{staging}-{stack.region}/*]",
            f"IAM5[Resource::<{bucket}.Arn>/*]",
        ]
        reason = "CDK's own uploader, which runs only in a deployment and touches two buckets."
        accept(role.node.scope or role, dict.fromkeys(findings, reason))

    def _headers(self, name: str, connects_to: Sequence[str]) -> cloudfront.ResponseHeadersPolicy:
        headers = cloudfront.ResponseSecurityHeadersBehavior(
            content_security_policy=cloudfront.ResponseHeadersContentSecurityPolicy(
                content_security_policy=content_security_policy(*connects_to), override=True
            ),
            strict_transport_security=cloudfront.ResponseHeadersStrictTransportSecurity(
                access_control_max_age=Duration.days(365), override=True
            ),
            content_type_options=cloudfront.ResponseHeadersContentTypeOptions(override=True),
            frame_options=cloudfront.ResponseHeadersFrameOptions(
                frame_option=cloudfront.HeadersFrameOption.DENY, override=True
            ),
            referrer_policy=cloudfront.ResponseHeadersReferrerPolicy(
                referrer_policy=cloudfront.HeadersReferrerPolicy.SAME_ORIGIN, override=True
            ),
        )
        return cloudfront.ResponseHeadersPolicy(
            self, "Headers", response_headers_policy_name=name, security_headers_behavior=headers
        )
