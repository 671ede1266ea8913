# Serves the app on SQLite, with no mail and no exchange-rate look-ups. Usage: serve.py DB PORT
import os
import sys

import email_validator
from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.run import create_app
from werkzeug.security import generate_password_hash

# The app has no setting for this, and it is its only HTTP call out.
CurrencyConverter.get_rates = lambda self: dict.fromkeys(self.get_currencies(), 1.0)
# The invitation form would otherwise look up each address in DNS.
email_validator.CHECK_DELIVERABILITY = False


def hashed(code):
    return generate_password_hash(code, method="pbkdf2:sha256:1000")


def make_app(database):
    class Settings:
        SQLALCHEMY_DATABASE_URI = "sqlite:///" + database
        SECRET_KEY = "for-local-trials-only"
        SESSION_COOKIE_SECURE = False
        MAIL_SUPPRESS_SEND = True
        RATELIMIT_ENABLED = False  # every scenario logs in from the same address
        ACTIVATE_DEMO_PROJECT = False
        ACTIVATE_ADMIN_DASHBOARD = True
        ADMIN_PASSWORD = hashed("back-office")

    return create_app(Settings, instance_path=os.path.dirname(database))


if __name__ == "__main__":
    from werkzeug.serving import run_simple

    run_simple("127.0.0.1", int(sys.argv[2]), make_app(sys.argv[1]), threaded=True)
