"""The download of all data, put together as the library does it."""

from zolik.client.downloads import place_piece


def exported(client):
    document, after = {}, None
    while True:
        page = client.ok("export_data", after=after)
        for piece in page["pieces"]:
            place_piece(document, piece)
        if (after := page["next"]) is None:
            return document
