# yaml-language-server: $schema=./rote.schema.json

# Where the app is. --base-url and ROTE_BASE_URL come first.
base_url: http://localhost:3000

# Have rote start the app, and stop it afterwards.
# app:
#   start: npm run dev

# Addresses by name, for: Given I am on the billing page
# pages:
#   billing: /account/billing

# Sign in once a run, for: Given I am logged in as admin
# logins:
#   admin:
#     steps:
#       - Given I open "/login"
#       - When I type "admin@example.com" into "Email"
#       - And I type "${ADMIN_PASSWORD}" into "Password"
#       - And I click "Sign in"
#       - Then I should see "Sign out"
