import hashlib
import json


def digest_of(data):
    """Of every key and value, so that it serves any kind."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
