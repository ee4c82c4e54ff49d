from base64 import b64encode


def _upload(content):
    data = content if isinstance(content, bytes) else content.encode()
    return {"name": "file", "content": b64encode(data).decode()}


def preview_questions(guest, content):
    return guest.post("/api/familiada/previews", {"files": [_upload(content)]})


def preview_pairs(guest, content):
    return guest.post("/api/impostor/previews", _upload(content))
