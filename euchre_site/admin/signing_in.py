"""The site's name and its sign-in form. Users are made by `euchre admin`, so no page has a password's hash."""

from typing import Any, cast

import django.contrib.auth.admin  # noqa: F401 - registers the two models that are taken off below
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError

from web.lanes import HEAVY, step_aside
from web.limits import Rate
from web.refusals import Refusal
from web.replies import SITE_NAME, GuestRequest

SIGN_INS = Rate("tries at signing in", 10, 60)  # an address


class SignInForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        try:
            SIGN_INS.spend(cast(GuestRequest, self.request).caller.address)
            step_aside(HEAVY)  # to hash the password
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None
        return super().clean()


admin.site.unregister([Group, User])
admin.site.login_form = SignInForm
admin.site.site_header = admin.site.site_title = SITE_NAME
admin.site.index_title = "Tables and people"
