from django.apps import AppConfig
from django.db.models.signals import post_save


class ClubsConfig(AppConfig):
    name = "clubs"
    verbose_name = "Clubs"

    def ready(self) -> None:
        from clubs import following, now
        from clubs.kind import AtAClub
        from clubs.plans import members as plans
        from clubs.results import receivers as results
        from tables.kinds.registry import register
        from tables.models import Game

        register(AtAClub)
        post_save.connect(now.note_a_game, sender=Game)
        following.connect()
        plans.connect()
        results.connect()
