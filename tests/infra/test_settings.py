import pytest

from infra import ROOT
from infra.settings import Settings, WrongSettings, read_settings

CERTIFICATE = "arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c3d-0000-4000-8000-000000000000"


def test_every_setting_is_optional_and_cdks_own_context_is_left_alone():
    settings = read_settings({"@aws-cdk/flag": True, "aws:cdk:x": 1, "cli-telemetry": False})
    assert (settings.name, settings.region) == ("zolik-prod", "eu-central-1")
    assert (settings.min_step_seconds, settings.is_production) == (15, True)
    assert (settings.daily_matches, read_settings({"daily_matches": "0"}).daily_matches) == (300, 0)


def test_values_are_read_as_the_command_line_gives_them():
    settings = read_settings(
        {"stage": " Test ", "monthly_budget": "7.5", "min_step_seconds": "20"}
        | {
            "refuse_new_tables": "True",
            "domain": "Zolik.Example.org",
            "certificate_arn": CERTIFICATE,
        }
    )
    assert (settings.name, settings.domain) == ("zolik-test", "zolik.example.org")
    assert (settings.monthly_budget, settings.min_step_seconds) == (7.5, 20)
    assert (settings.refuse_new_tables, settings.is_production) == (True, False)


@pytest.mark.parametrize(
    ("context", "message"),
    [
        ({"stage": "my stage"}, "stage=my stage"),
        ({"region": "frankfurt"}, "region=frankfurt"),
        ({"region": "eu-centrl-1"}, "one of eu-central-1"),
        ({"stages": {"prod": "x"}}, "stages"),
        ({"stages": {"prod": {"domian": "x"}}}, "did you mean domain"),
        ({"domain": "zolik.example.org"}, "go together"),
        ({"certificate_arn": CERTIFICATE}, "go together"),
        ({"domain": "https://example.org", "certificate_arn": CERTIFICATE}, "no https://"),
        (
            {"domain": "example.org", "certificate_arn": CERTIFICATE.replace("us-east", "eu-west")},
            "in us-east-1",
        ),
        ({"ses_sender": "nobody"}, "an e-mail address"),
        ({"ses_sender": "a@example.org", "ses_domain": "example.com"}, "in that domain"),
        ({"contact": "two\nlines"}, "one line"),
        ({"monthly_budget": "0"}, "monthly_budget"),
        ({"monthly_budget": "nan"}, "monthly_budget"),
        ({"min_step_seconds": "1"}, "min_step_seconds"),
        ({"min_step_seconds": "61"}, "min_step_seconds"),
        ({"daily_matches": "-1"}, "daily_matches=-1"),
        ({"guests": "-1"}, "guests=-1"),
        ({"requests_per_second": "0"}, "requests_per_second=0"),
        ({"restored_table": "a b"}, "table's name"),
        ({"refuse_new_tables": "maybe"}, "refuse_new_tables"),
        ({"stgae": "test"}, "did you mean stage"),
    ],
)
def test_a_wrong_value_is_named(context, message):
    with pytest.raises(WrongSettings, match=message):
        read_settings(context)


def test_a_stage_has_its_own_settings_and_the_command_line_goes_over_them():
    file = {"stages": {"prod": {"restored_table": "restored", "monthly_budget": 30}}}
    assert read_settings(file).lasting == ["monthly_budget", "restored_table"]
    assert read_settings(file | {"stage": "test"}).lasting == []
    assert read_settings(file | {"restored_table": "", "monthly_budget": ""}).lasting == []


def test_production_warns_of_cognitos_mail_limit_of_unheard_alarms_and_of_a_nameless_operator():
    mail, alarms, nameless = Settings().warnings()
    assert "50 mails a day" in mail
    assert "alarm_email" in alarms
    assert "privacy page" in nameless
    whole = Settings(ses_sender="a@example.org", contact="a@example.org", operator="Klub")
    assert whole.warnings() == []
    assert Settings(stage="test").warnings() == []


def test_every_setting_is_documented():
    page = (ROOT / "docs/aws.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"| `{name}` |" not in page] == []
