from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"
    verbose_name = "Clubs"

    def ready(self) -> None:
        from clubs import following
        from clubs.kind import AtAClub
        from clubs.plans import members as plans
        from clubs.results import receivers as results
        from tables.kinds.registry import register

        register(AtAClub)
        following.connect()
        plans.connect()
        results.connect()
