# Each instance keeps its SQLite file in its own folder.
production:
  adapter: sqlite3
  database: <%= Redmine.root.join('redmine.sqlite3') %>
  timeout: 15000
