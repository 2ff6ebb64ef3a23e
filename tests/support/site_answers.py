"""What the site answers to a plain GET, wherever it runs. `get(path)` gives a status and a body."""

import re
import struct
from html.parser import HTMLParser
from xml.etree import ElementTree

TEXTS = {
    "/": ("cs", "Žolíky online a zdarma"),
    "/rules": ("cs", "Eso se počítá za 10"),
    "/faq": ("cs", "Jakou hodnotu má žolík?"),
    "/en/": ("en", "Czech rummy, online and free"),
    "/en/rules": ("en", "A low ace counts 10 too"),
    "/en/faq": ("en", "Can I play without signing up?"),
}
OTHER_SPELLINGS = {"/index.html": "/", "/en": "/en/", "/rules/": "/rules", "/en/faq/": "/en/faq"}
# Every address that has been released belongs here for good.
OF_THE_APP = """
    /play /play/ /practice /privacy /tutorial /sign-up /confirm /sign-in /forgot /reset /account
    /table/0a-B_9 /player/p1 /leaderboard /match/m1 /bots /tournaments /tournaments/new
    /tournament/t1 /terms
""".split()  # noqa: SIM905
INVITATIONS = ["/join/CD23FG", "/join/cd2-3fg/", "/join/CD23FG.", "/join/CD23FG),"]
FILES = ["/config.json", "/manifest.json", "/asyncapi.json", "/icon.svg", "/apple-touch-icon.png"]
MISSING = """
    /nothing /rules/more /Rules /en/play /de/ /join /join/ /table /table/a/b /v1.2/rules /missing
    /missing.js /missing.png /assets/ /assets/gone.js /assets/.. /pages/cs-front.html /404
    /pages/routes.json /../server.py /%2e%2e/server.py /a%00.js /rules%0A /pravidl%C3%A1
""".split()  # noqa: SIM905


class Page(HTMLParser):
    """`said` holds the head's links and metadata by name, and `text` the words of the body."""

    def __init__(self, body):
        super().__init__()
        self.said, self.scripts, self.text = {}, [], ""
        self.feed(body.decode())

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        if tag == "html":
            self.language = has["lang"]
        elif tag == "body":
            self.text = ""
        elif tag == "script":
            self.scripts.append(has["src"])
        elif tag == "link":
            self.said[has.get("hreflang", has["rel"])] = has["href"]
        elif tag == "meta":
            self.said[has.get("property", has.get("name"))] = has.get("content")

    def handle_data(self, data):
        self.text += data.replace("\N{NO-BREAK SPACE}", " ")


def found(get, path):
    status, body = get(path)
    assert status == 200, path
    return body


def pages_have_their_text_and_name_each_other(get, origin):
    descriptions = set()
    for path, (language, words) in TEXTS.items():
        page, czech = Page(found(get, path)), path.removeprefix("/en")
        assert page.language == language
        assert words in page.text
        assert page.said["canonical"] == page.said["og:url"] == origin + path
        assert page.said["cs"] == page.said["x-default"] == origin + czech
        assert page.said["en"] == f"{origin}/en{czech}"
        assert "robots" not in page.said
        descriptions.add(page.said["description"])
    assert len(descriptions) == len(TEXTS)
    for spelling, path in OTHER_SPELLINGS.items():
        assert found(get, spelling) == found(get, path)


def every_address_of_the_app_starts_it(get, origin):
    scripts = Page(found(get, "/")).scripts
    assert scripts
    for path in (*OF_THE_APP, *INVITATIONS):
        page = Page(found(get, path))
        assert (page.scripts, page.said["robots"]) == (scripts, "noindex")
    for path in (*scripts, *FILES):
        assert not found(get, path).startswith(b"<!doctype")


def an_invitation_has_a_preview_of_its_own(get, origin):
    site, *invitations = (Page(found(get, path)).said for path in ("/", *INVITATIONS))
    for invitation in invitations:
        assert all(site[f"og:{key}"] != invitation[f"og:{key}"] for key in ("title", "image"))
        assert "og:url" not in invitation  # A chat would link to that, and lose the code.
    for said in (site, invitations[0]):
        assert said["og:image"].startswith(f"{origin}/")
        picture = found(get, said["og:image"].removeprefix(origin))
        size = int(said["og:image:width"]), int(said["og:image:height"])
        assert struct.unpack(">II", picture[16:24]) == size


def crawlers_are_led_to_the_pages_and_kept_from_dealing(get, origin):
    robots = found(get, "/robots.txt").decode()
    assert re.findall("Disallow: (.*)", robots) == ["/practice"]
    assert f"Sitemap: {origin}/sitemap.xml\n" in robots
    listed = ElementTree.fromstring(found(get, "/sitemap.xml")).findall("{*}url/{*}loc")
    assert sorted(one.text for one in listed) == sorted(origin + path for path in TEXTS)


def an_unknown_address_is_a_404_with_a_way_on(get, origin):
    for path in MISSING:
        status, body = get(path)
        assert status == 404, path
        assert "Taková stránka tu není" in Page(body).text
        assert all(f'href="{way}"'.encode() in body for way in ("/", "/rules", "/en/"))


CHECKS = [
    pages_have_their_text_and_name_each_other,
    every_address_of_the_app_starts_it,
    an_invitation_has_a_preview_of_its_own,
    crawlers_are_led_to_the_pages_and_kept_from_dealing,
    an_unknown_address_is_a_404_with_a_way_on,
]
