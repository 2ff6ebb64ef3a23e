"""What to do after a first deployment that CloudFormation has undone. It only reads."""

from typing import Final

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from infra.preflight import CLIENT_CONFIG
from infra.settings import Settings

# Only a stack that was never complete gets these; a failed upgrade's begin with UPDATE_.
_NEXT_STEP: Final = {
    "ROLLBACK_COMPLETE": "Mend the cause and run `make deploy` again; it starts afresh.",
    "ROLLBACK_FAILED": "Remove the failed stack with `make destroy`, mend the cause and run"
    " `make deploy` again, both with the same ARGS.",
}
_UNVERIFIED: Final = (
    "CloudFront refuses this account until AWS has verified it, as happens to new accounts. No"
    " setting changes that: open an Account and billing case in the AWS Support Center, quote the"
    " message above, and wait for the answer."
)
_KEPT: Final = {"AWS::DynamoDB::Table": "DynamoDB table", "AWS::Cognito::UserPool": "user pool"}


def advice(settings: Settings, profile: str | None = None) -> list[str]:
    """Lines for the operator; none unless the stack's first deployment is known to have failed."""
    try:
        aws = boto3.Session(profile_name=profile, region_name=settings.region)
        cloudformation = aws.client("cloudformation", config=CLIENT_CONFIG)
        (stack,) = cloudformation.describe_stacks(StackName=settings.name)["Stacks"]
        if stack["StackStatus"] not in _NEXT_STEP:
            return []
        pages = cloudformation.get_paginator("describe_stack_events")
        newest_first = [
            event
            for page in pages.paginate(StackName=settings.name)
            for event in page["StackEvents"]
        ]
    except (BotoCoreError, ClientError):
        return []  # There is no stack, or no right to look. CDK's message stands alone.

    lines = [f"The first deployment of {settings.name} was undone, so there is no site yet."]
    # Later failures only say that the first one cancelled them.
    failures = [event for event in newest_first if event["ResourceStatus"] == "CREATE_FAILED"]
    if failures:
        reason = failures[-1].get("ResourceStatusReason", "no reason was given")
        lines.append(f"{failures[-1]['ResourceType']} failed: {reason}")
        if "must be verified before you can add new CloudFront" in reason:
            lines.append(_UNVERIFIED)
    lines.append(_NEXT_STEP[stack["StackStatus"]])
    lines += [
        f"The {_KEPT[event['ResourceType']]} {event['PhysicalResourceId']} stays behind, and the"
        " next deployment makes its own. Turn off its deletion protection and delete it."
        for event in newest_first
        if event["ResourceStatus"] == "DELETE_SKIPPED"
        and event["ResourceType"] in _KEPT
        and event.get("PhysicalResourceId")
    ]
    return lines
