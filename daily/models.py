"""Each day's packs, the tries at them, and the board."""

from django.db import models

from people.models import Person
from tables.models import Table


class DailyDeal(models.Model):
    day = models.DateField(primary_key=True)
    first_dealer = models.SmallIntegerField()
    packs = models.JSONField()
    sharp_margin = models.SmallIntegerField(null=True)

    def __str__(self) -> str:
        return f"the deal of {self.day}"


class DailyTry(models.Model):
    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="tries", db_index=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="daily_tries", db_index=False)
    number = models.IntegerField()  # only the first can count
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="daily_try")
    finished = models.BooleanField(default=False)
    margin = models.SmallIntegerField(null=True)  # set only for a try that counted

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "deal", "number"], name="one_try_a_number")]

    def __str__(self) -> str:
        return f"try {self.number} at {self.deal_id}"


class DailyMargin(models.Model):
    """How many counted tries ended on one margin, so that the board costs the same however many have played."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, db_index=False)
    margin = models.SmallIntegerField()
    players = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "margin"], name="one_row_a_margin")]

    def __str__(self) -> str:
        return f"margin {self.margin} at {self.deal_id}"
