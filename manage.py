#!/usr/bin/env python
"""Django's command-line tool."""

import os
import sys

from django.core.management import execute_from_command_line

from euchre_site.commands import before_django

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchre_site.settings")
    before_django("".join(sys.argv[1:2]))
    execute_from_command_line(sys.argv)
