from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "notifications"

    def ready(self) -> None:
        from clubs.signals import member_left, member_moved, table_opened
        from notifications import openings, subscriptions, turns
        from people.signals import exporting, signed_out
        from tables.signals import table_changed

        table_opened.connect(openings.hear)
        table_changed.connect(turns.hear)
        member_left.connect(subscriptions.leave_club)
        member_moved.connect(subscriptions.lose_club)
        signed_out.connect(subscriptions.end)
        exporting.connect(subscriptions.export)
