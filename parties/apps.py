from django.apps import AppConfig


class PartiesConfig(AppConfig):
    name = "parties"
    verbose_name = "Parties"

    def ready(self) -> None:
        from parties import persons  # noqa: F401
        from parties.kind import AtAParty
        from parties.store.results import record_result
        from tables.kinds.registry import register
        from tables.signals import game_finished

        register(AtAParty)
        game_finished.connect(record_result, sender=AtAParty)
