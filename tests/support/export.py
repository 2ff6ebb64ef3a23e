"""The download of all data, put together as the library does it."""

from zolik.client.downloads import place_piece


def exported(client):
    document = {}
    for page in client.pages("export_data"):
        for piece in page["pieces"]:
            place_piece(document, piece)
    return document
