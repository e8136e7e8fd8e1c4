"""`euchre admin NAME`"""

import argparse
import os
import sys
from getpass import getpass

from django.core.exceptions import ValidationError

from euchre_site.config.data_folder import make_nothing
from euchre_site.startup.database import migrate, require_database
from euchre_site.startup.django_setup import set_up_django
from euchre_site.startup.failing import fail


def before_django() -> None:
    make_nothing()
    os.environ["EUCHRE_ADMIN"] = "on"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", type=str.strip, help="to sign in with")
    parser.add_argument("--remove", action="store_true", help="take this user away")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    require_database()
    migrate()

    from django.contrib.auth.models import User
    from django.contrib.auth.password_validation import validate_password

    user = User.objects.filter(username__iexact=args.name).first() or User(username=args.name)
    if args.remove:
        if not user.pk:
            fail(f"there is no admin named {args.name}.")
        user.delete()
        print(f"{user.username} can no longer sign in.")
        return 0
    password = _ask_for_password()
    user.is_staff = user.is_superuser = True
    user.set_password(password)
    try:
        user.full_clean()
        validate_password(password, user)
    except ValidationError as error:
        fail(" ".join(error.messages))
    user.save()
    print(f"{user.username} can sign in at /admin/, on a server started with EUCHRE_ADMIN=on.")
    return 0


def _ask_for_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Again: ") != password:
        fail("the two passwords differ.")
    return password
