from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"
    verbose_name = "Clubs"

    def ready(self) -> None:
        from clubs.kind import AtAClub
        from tables.kinds.registry import register

        register(AtAClub)
