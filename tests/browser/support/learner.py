"""The tutorial, followed by its own words, with one step astray."""


def follow_the_tutorial(player):
    def pointed():
        return player.cards_in(player.page.locator(".hand > .pointed"))

    def take():
        player.select(pointed())
        player.lift()

    def confirm():
        player.press("Potvrdit")

    for lesson, follow in (
        ("klepněte na červený balíček", player.draw),
        ("Máte postupku.", lambda: player.discard("6S")),
        ("se prosím držte návodu", lambda: player.put(pointed(), None)),
        ("tři osmičky", lambda: player.put(pointed(), None)),
        ("Stiskněte Potvrdit.", confirm),
        ("pikovou dvojku", lambda: player.discard("2S")),
        ("Odhozená pětka", take),
        ("Stiskněte Potvrdit.", confirm),
        ("smíte přikládat", lambda: player.put(pointed(), 2)),
        ("Stiskněte Potvrdit.", lambda: player.discard("JD")),
        ("Lízněte si z balíčku", player.draw),
        ("zastupuje pikovou 10", lambda: player.put(pointed(), 3)),
        ("oba krále", lambda: player.put([*pointed(), "JK"], None)),
        ("Stiskněte Potvrdit.", confirm),
        ("Srdcovou 9", lambda: player.put(pointed(), 0)),
        ("Stiskněte Potvrdit.", confirm),
        ("Zbývá poslední karta.", lambda: player.discard("6S")),
    ):
        player.sees(lesson)
        follow()
    player.sees("Zavíráte!")
