features: .
base_url: http://127.0.0.1:8471
app: {start: SMTP_PORT=25251 node ../serve.mjs --port 8471, timeout: 5m}
inbox: {listen: "127.0.0.1:25251"}
logins:
  admin:
    steps: [I open "/admin/login/", I log in as "admin" with password "admin-pass-1", Then I see "Ada Admin"]
  editor:
    steps: [I open "/admin/login/", I log in as "editor" with password "editor-pass-1", Then I see "Eddie Editor"]
