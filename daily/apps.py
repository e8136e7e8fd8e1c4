from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "daily"
    verbose_name = "Daily Deal"

    def ready(self) -> None:
        from daily import persons  # noqa: F401
        from daily.kind import Daily
        from daily.results import record_result
        from tables.kinds.registry import register
        from tables.signals import game_finished

        register(Daily)
        game_finished.connect(record_result, sender=Daily)
