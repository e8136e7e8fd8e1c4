"""A person's id is the hash of a cookie, so the admin knows them by a handle: a hash of that hash."""

from hashlib import md5

from django.db.models.functions import MD5

from euchre_site.admin.read_only import link

HANDLE = MD5("id")  # the one digest that both databases have built in


def link_to_person(person_id: str, words: str) -> str:
    return link("people_person", md5(person_id.encode(), usedforsecurity=False).hexdigest(), words)
