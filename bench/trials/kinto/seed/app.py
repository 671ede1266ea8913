# Kinto with memory backends, accounts, history and the admin; no Sentry, StatsD or other reporting.
import warnings

warnings.simplefilter("ignore")
import kinto

SETTINGS = {
    "kinto.project_name": "kinto",
    "kinto.includes": "kinto.plugins.admin kinto.plugins.accounts kinto.plugins.history",
    "kinto.storage_backend": "kinto.core.storage.memory",
    "kinto.cache_backend": "kinto.core.cache.memory",
    "kinto.permission_backend": "kinto.core.permission.memory",
    "kinto.userid_hmac_secret": "trial-only",
    "kinto.sentry_dsn": "",
    "kinto.statsd_url": "",
    "kinto.experimental_permissions_endpoint": "true",
    "kinto.experimental_collection_schema_validation": "true",
    "kinto.account_create_principals": "system.Everyone",
    "kinto.bucket_create_principals": "system.Authenticated",
    "multiauth.policies": "account",
    "multiauth.policy.account.use": "kinto.plugins.accounts.authentication.AccountsAuthenticationPolicy",
}


def make():
    """Returns the WSGI app and its registry."""
    from pyramid.config import Configurator

    config = Configurator(settings=dict(SETTINGS), root_factory=kinto.RouteFactory)
    return kinto.main({}, config=config), config.registry
