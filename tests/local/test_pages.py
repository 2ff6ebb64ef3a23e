"""The site's HTML from the local server. `tests/infra` puts CloudFront to the same checks."""

import pytest

from tests.support.server import Server
from tests.support.site_answers import CHECKS, Page
from tests.support.wire import http


@pytest.mark.parametrize("check", CHECKS)
def test_the_local_server_answers(server, check):
    check(lambda path: http(server.url + path)[::2], server.url)


def test_pages_name_the_host_that_the_visitor_used_and_refuse_a_malformed_one(server):
    page = Page(http(f"{server.url}/faq", headers={"Host": "club.test:8000"})[2])
    assert page.said["canonical"] == "http://club.test:8000/faq"
    assert http(server.url, headers={"Host": 'a"><b'})[0] == 400


def test_pages_follow_the_public_address_and_promise_no_guests_where_there_are_none(
    server, tmp_path
):
    with Server(tmp_path, "--guests=0", "--public-url=https://zolik.example.org") as closed:
        czech, english = (Page(http(closed.url + path)[2]) for path in ("/", "/en/"))
    assert czech.said["og:image"] == "https://zolik.example.org/preview.png"
    assert "založit účet" in czech.text
    assert "takes a free account" in english.text
    assert "bez registrace" not in czech.text
    assert "bez registrace" in Page(http(server.url)[2]).text
