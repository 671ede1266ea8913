# A closed registry: no uplinks, no audit proxy, no Gravatar, no sign-up.
storage: ./storage
auth:
  htpasswd:
    file: ./htpasswd
    max_users: -1
uplinks: {}
flags:
  searchRemote: false # the search box suggests nothing without this
web:
  title: Harbour Registry
  gravatar: false
  showInfo: false # its dialog loads avatars from GitHub
  sort_packages: asc
  rateLimit: { windowMs: 1000, max: 100000 }
userRateLimit: { windowMs: 1000, max: 100000 }
packages:
  '@finance/*':
    access: tomas
    publish: tomas
  '@internal/*':
    access: $authenticated
    publish: $authenticated
  '**':
    access: $all
    publish: $authenticated
middlewares:
  audit:
    enabled: false
log: { type: stdout, format: pretty, level: warn }
