"""What is kept. JSON columns hold the values of `tables.state` and `engine`, field for field."""

from django.db import models

from people.models import Person

FORMAT = 1


class Table(models.Model):
    code = models.CharField(max_length=16, unique=True)
    kind = models.CharField(max_length=16, default="ordinary")
    terms = models.JSONField(default=dict)  # of its kind, which may hold cards still to be dealt
    settings = models.JSONField()
    gathering = models.JSONField()
    status = models.CharField(max_length=8)
    version = models.BigIntegerField(default=0)
    seq = models.BigIntegerField(default=0)
    game_number = models.IntegerField(default=0)
    next_secret = models.CharField(max_length=64)  # of the next game's shuffle
    turn = models.SmallIntegerField(null=True)
    # Seconds since the epoch, which cost a move no conversion.
    changed_at = models.FloatField()
    moved_at = models.FloatField(default=0)
    due_at = models.FloatField(null=True)
    # A worker's lease on the bot's turn at one seq, so a move ends it without writing here.
    leased_seq = models.BigIntegerField(default=-1)
    leased_until = models.FloatField(default=0)

    class Meta:
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="bot_due")]

    def __str__(self) -> str:
        return f"table {self.pk}"


class Seat(models.Model):
    """An occupied seat, now."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.SmallIntegerField()
    person = models.ForeignKey(Person, models.PROTECT, null=True, related_name="seats")
    occupant = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_occupant_a_seat")]

    def __str__(self) -> str:
        return f"seat {self.number} of table {self.table_id}"


class LeftSeat(models.Model):
    """A seat has moved away from this person, whose home page must still lead to the table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="left_seats")
    person = models.ForeignKey(Person, models.CASCADE, related_name="left_seats")

    def __str__(self) -> str:
        return f"a seat left at table {self.table_id}"


class HiddenTable(models.Model):
    """Off this person's home page, until another game begins at it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="hidings")
    person = models.ForeignKey(Person, models.CASCADE, related_name="hidden_tables", db_index=False)
    game_number = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "table"], name="hidden_once")]

    def __str__(self) -> str:
        return f"a hiding of table {self.table_id}"


class Game(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="games", db_index=False)
    number = models.IntegerField()
    format = models.SmallIntegerField(default=FORMAT)
    key = models.CharField(max_length=32)
    options = models.JSONField()
    first_seq = models.BigIntegerField()
    shuffle = models.JSONField(null=True)  # secret until the game is over; null for a game with no seal
    started_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    abandoned_at = models.DateTimeField(null=True)
    scores = models.JSONField(default=list)
    winners = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_game_a_number")]

    def __str__(self) -> str:
        return f"game {self.number} of table {self.table_id}"


class Hand(models.Model):
    """A finished hand: where its steps are, and how it scored."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.IntegerField()
    first_seq = models.BigIntegerField()
    last_seq = models.BigIntegerField()
    summary = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_hand_a_number")]

    def __str__(self) -> str:
        return f"hand {self.number} of game {self.game_id}"


class HandPlayer(models.Model):
    """Who played one seat in one hand, and under what name."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="players", db_index=False)
    seat = models.SmallIntegerField()
    name = models.TextField()
    face = models.CharField(max_length=24, blank=True)
    role = models.CharField(max_length=8)
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="hands", db_index=False)
    companion = models.BooleanField(default=False)
    level = models.CharField(max_length=8, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "seat"], name="one_player_a_hands_seat")]
        indexes = [
            models.Index(fields=["person", "hand"], condition=models.Q(person__isnull=False), name="hands_of_a_person")
        ]

    def __str__(self) -> str:
        return f"seat {self.seat} of hand {self.hand_id}"


class Step(models.Model):
    """A deal or a move, with its outcome. Steps are only ever added."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="steps", db_index=False)
    seq = models.BigIntegerField()
    seat = models.SmallIntegerField(null=True)  # null for a deal
    events = models.TextField()
    receipt = models.CharField(max_length=32, blank=True)  # of the person's message; blank for a deal or a bot

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "seq"], name="one_step_a_seq"),
            models.UniqueConstraint(
                fields=["table", "receipt"], condition=~models.Q(receipt=""), name="one_step_a_message"
            ),
        ]

    def __str__(self) -> str:
        return f"step {self.seq} of table {self.table_id}"


class Process(models.Model):
    """A web process. The people whose sockets it holds are present only while it renews this."""

    name = models.CharField(max_length=32, primary_key=True)
    alive_until = models.FloatField()

    def __str__(self) -> str:
        return self.name
