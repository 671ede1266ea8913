# Loads the whole app first, and only then listens on the given port.
import sys

from django.apps import apps
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress import serve

app = get_wsgi_application()
reverse("helpdesk:home")
# Some redirects are built from the site's domain, so it must name this very server.
apps.get_model("sites", "Site").objects.update(domain=f"127.0.0.1:{sys.argv[1]}")
serve(app, host="127.0.0.1", port=int(sys.argv[1]), threads=6)
