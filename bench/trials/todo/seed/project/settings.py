"""Settings for a local test site. Not for production."""

import os
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ASSETS = PROJECT.parent / "assets" / "node_modules"
DATA = Path(os.environ["TODO_DATA"])

SECRET_KEY = "for-local-tests-only"
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "project.urls"
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
SITE_ID = 1
TIME_ZONE = "UTC"
USE_TZ = False

INSTALLED_APPS = [
    "dal",
    "dal_select2",
    "django.contrib.admin",  # Supplies Select2 for the merge form.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sites",
    "django.contrib.staticfiles",
    "todo",
]

MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PROJECT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / "db.sqlite3",
        # Concurrent writers wait their turn.
        "OPTIONS": {"timeout": 20, "transaction_mode": "IMMEDIATE"},
    },
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ("bootstrap", ASSETS / "bootstrap" / "dist"),
    ("jquery", ASSETS / "jquery" / "dist"),
]
MEDIA_URL = "/media/"
MEDIA_ROOT = DATA / "media"

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "todo:lists"
LOGOUT_REDIRECT_URL = "login"
# A cheap hash keeps logins fast.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
MESSAGE_TAGS = {40: "danger"}  # Bootstrap's name for errors.

TODO_STAFF_ONLY = False
TODO_DEFAULT_LIST_SLUG = "helpdesk"
TODO_DEFAULT_ASSIGNEE = "priya"
