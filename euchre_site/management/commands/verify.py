from euchre_site.management.base import EuchreCommand


class Command(EuchreCommand):
    pass
