from io import BytesIO

from PIL import Image


def png(width=40, height=30):
    saved = BytesIO()
    Image.new("RGB", (width, height), "teal").save(saved, "PNG")
    return saved.getvalue()
