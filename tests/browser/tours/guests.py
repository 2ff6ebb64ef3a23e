"""A visitor who reads, plays as a guest and signs in, against the real server."""

from tests.support.wire import SocketPlayer


def guest_screens(visit, url):
    with SocketPlayer(url) as host:
        host.ok("resign", table=host.ok("practice", seats=2)["view"]["table"])
        code = host.ok("create_table", seats=3)["code"]
        player = visit(f"{url}/play")
        player.sees("Hodnocená hra je jen s účtem")
        yield "visitors-lobby", player
        player.page.goto(f"{url}/join/{code}")
        player.fill("Jméno", "Babička")
        yield "invited", player
        player.press("Přisednout ke stolu")
        player.sees(code)
        yield "guest-waiting", player
    player.press("Odejít od stolu")
    player.sees("Jen v tomto prohlížeči")
    yield "guests-lobby", player
    player.press("Můj účet")
    player.sees("Smazání hosta")
    yield "guests-page", player
    player.page.goto(f"{url}/practice")
    player.view()
    player.resign()
    player.sees("zůstanou vám v něm")
    yield "guests-result", player
    player.press("Hrát znovu")
    player.hand.first.wait_for()
    player.page.goto(f"{url}/sign-up")
    player.sees("Máte rozehranou partii.")
    yield "guests-sign-up", player
    player.take_over(host)
    player.button("Dohrát jako host").wait_for()
    yield "claim-refused", player
