from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "tables"

    def ready(self) -> None:
        from tables.persons import forgetting, holdings, joining  # noqa: F401
