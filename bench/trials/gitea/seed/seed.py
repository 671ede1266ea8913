# Builds the invented seed data: "records PORT" through Gitea's API, then "dates DB" pins the timestamps.
import base64, json, sqlite3, sys, time, urllib.error, urllib.request

PASSWORD = 'harbour-pass-1'
b64 = lambda s: base64.b64encode(s.encode()).decode()
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def api(path, body=None, who='mara', method='POST'):
    req = urllib.request.Request(f'http://127.0.0.1:{sys.argv[2]}/api/v1{path}', method=method,
        data=None if body is None else json.dumps(body).encode(),
        headers={'Content-Type': 'application/json', 'Authorization': 'Basic ' + b64(f'{who}:{PASSWORD}')})
    try:
        return json.loads(opener.open(req).read() or 'null')
    except urllib.error.HTTPError as e:
        sys.exit(f'{path}: {e.code} {e.read()}')


def commit(repo, message, day, files, who='mara', **more):
    when = f'2024-03-{day:02}T12:00:00Z'
    api(f'/repos/{repo}/contents', dict(message=message, dates=dict(author=when, committer=when), files=[
        dict(operation='upload', path=p, content=b64(c)) for p, c in files.items()], **more), who)
    time.sleep(1)


def repository(full, description, readme=None):
    owner, name = full.split('/')
    body = dict(name=name, description=description, default_branch='main')
    who = 'mara' if owner == 'harbour' else owner
    api('/orgs/harbour/repos' if owner == 'harbour' else '/user/repos', body, who)
    commit(full, 'Add the readme', 1, {'README.md': readme or f'# {name}\n\n{description}\n'}, who)


def labels(repo):
    return {n: api(f'/repos/{repo}/labels', dict(name=n, color=c, description=d))['id'] for n, c, d in [
        ('bug', '#d73a4a', 'Something is broken'), ('feature', '#0e8a16', 'Something new'),
        ('docs', '#0075ca', 'Guides and help'), ('urgent', '#fbca04', 'Needs attention this week')]}


def records():
    for _ in range(240):
        try:
            api('/version', who='keeper', method='GET')
            break
        except OSError:
            time.sleep(.5)
    for name, full in [('mara', 'Mara Lindqvist'), ('tomas', 'Tomas Okafor'), ('ines', 'Ines Carvalho'), ('piet', 'Piet Janssen')]:
        api('/admin/users', dict(username=name, full_name=full, email=f'{name}@example.test', password=PASSWORD, must_change_password=False), 'keeper')
    api('/orgs', dict(username='harbour', full_name='Harbour Works', description='Software for small ports'))
    team = api('/orgs/harbour/teams', dict(name='Crew', permission='write', includes_all_repositories=True,
        units_map={f'repo.{u}': 'write' for u in ['code', 'issues', 'pulls', 'releases', 'wiki', 'projects']}))['id']
    for name in ['tomas', 'ines']:
        api(f'/teams/{team}/members/{name}', method='PUT')

    # Scenarios only read this repository.
    r = 'harbour/tide-tables'
    repository(r, 'Tide predictions for small ports', '# Tide Tables\n\nPredicts high and low water.\n\n## Ports\n\n'
        '| Port | High water | Low water |\n|---|---|---|\n| Alder Bay | 4.2 m | 0.8 m |\n| Brack Point | 3.6 m | 1.1 m |\n| Cold Quay | 5.1 m | 0.4 m |\n')
    code = 'UNIT = "metres"\nDAYS_AHEAD = 7\n\n\ndef tidal_range(high, low):\n    return high - low\n'
    commit(r, 'Add the tide calculator', 4, {'src/tides.py': code, 'src/moon.py': 'CYCLE_DAYS = 29.5\n'}, 'tomas')
    commit(r, 'List the berths', 6, {'data/berths.csv': 'Berth,Depth,Fee\nNorth,6.5,40\nSouth,4.0,25\nEast,8.2,55\n'}, 'ines')
    api(f'/repos/{r}/releases', dict(tag_name='v1.0.0', target_commitish='main', name='First Light', body='The first public version.'))
    commit(r, 'Write the setup guide', 8, {'docs/setup.md': '# Setup\n\nChoose a port and a date.\n'})
    api(f'/repos/{r}/releases', dict(tag_name='v1.1.0-rc1', target_commitish='main', name='Spring Tide', body='Adds the setup guide.', prerelease=True))
    commit(r, 'Look fourteen days ahead', 11, {'src/tides.py': code.replace('= 7', '= 14'), 'CHANGES.md': '# Changes\n\nForecasts cover two weeks.\n'},
        'tomas', branch='main', new_branch='longer-forecast')
    lab = labels(r)
    ms = {t: api(f'/repos/{r}/milestones', dict(title=t, due_on=d))['id'] for t, d in [
        ('Summer season', '2035-06-15T12:00:00Z'), ('Winter season', '2035-12-15T12:00:00Z')]}
    for title, who, ls, m, assignee, closed, comments in [
        ('Low water is an hour late', 'tomas', 'bug urgent', 'Summer', 'ines', False, ['Seen at Alder Bay.']),
        ('Export tables as PDF', 'ines', 'feature', 'Summer', 'tomas', False, []),
        ('Chart is blank on phones', 'mara', 'bug', 'Summer', 'tomas', False, ['Only in portrait.', 'Tablets are fine.', 'A fix is on its way.']),
        ('Explain spring and neap tides', 'ines', 'docs', 'Winter', None, False, ['A drawing would help.', 'I have one.']),
        ('Wrong depth at Cold Quay', 'tomas', 'bug', 'Summer', 'mara', True, []),
        ('Print the chart in colour', 'mara', 'feature', 'Winter', None, False, []),
        ('Typo in the setup guide', 'ines', 'docs', 'Winter', None, True, []),
        ('Show moon phases', 'tomas', 'feature', None, 'ines', False, []),
    ]:
        n = api(f'/repos/{r}/issues', dict(title=title, body='Raised at the weekly harbour meeting.', labels=[lab[l] for l in ls.split()],
            milestone=ms[m + ' season'] if m else 0, assignees=[assignee] if assignee else []), who)['number']
        for i, c in enumerate(comments):
            api(f'/repos/{r}/issues/{n}/comments', dict(body=c), ['ines', 'tomas', 'mara'][i])
        if closed:
            api(f'/repos/{r}/issues/{n}', dict(state='closed'), method='PATCH')
    api(f'/repos/{r}/pulls', dict(title='Forecast two weeks ahead', head='longer-forecast', base='main'), 'tomas')

    # Scenarios change the records below; no two touch the same one.
    r = 'harbour/ferry-desk'
    repository(r, 'Tickets and timetables for the ferry')
    labels(r)
    for title, body in [
        ('Gangway light flickers', 'Seen on the evening crossing.'), ('Ticket printer jams', 'Twice a day.'),
        ('Cabin heater is noisy', 'On the upper deck.'), ('Horn is too quiet', 'In strong wind.'),
        ('Prepare the spring launch', '- [x] Paint the hull\n- [ ] Test the radio\n- [ ] Count the life jackets\n- [ ] Print the timetable\n'),
        ('Prepare the winter lay-up', '- [x] Drain the tanks\n- [ ] Cover the seats\n- [ ] Store the ropes\n'),
    ]:
        api(f'/repos/{r}/issues', dict(title=title, body=body))
    repository('harbour/buoy-map', 'Where every buoy is moored')
    repository('tomas/knot-guide', 'Knots for deckhands')
    repository('ines/tide-clock', 'A wall clock that follows the sea')
    repository('ines/gull-count', 'Weekly bird counts')
    repository('mara/logbook', 'Notes from the bridge')
    repository('mara/crane-rota', 'Who works the crane')
    api('/repos/mara/logbook/issues', dict(title='Order new charts', body='Before the autumn.'))
    time.sleep(3)


def dates():
    db = sqlite3.connect(sys.argv[2])
    start = 1710504000  # 15 March 2024, noon UTC; rows follow an hour apart, in the order they were made
    for (table,) in db.execute("select name from sqlite_master where type = 'table'").fetchall():
        for column in [c[1] for c in db.execute(f'pragma table_info("{table}")')]:
            if column in ('created_unix', 'updated_unix', 'closed_unix', 'last_login_unix'):
                later = 0 if table in ('user', 'repository') else 86400 * (2 if table == 'comment' or column == 'closed_unix' else 1)
                db.execute(f'update "{table}" set {column} = {start + later} + rowid * 3600 where {column} > 0')
    db.commit()
    db.close()


{'records': records, 'dates': dates}[sys.argv[1]]()
