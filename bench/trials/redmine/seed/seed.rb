# Builds the schema and the invented users and records; install.sh runs it from the app's folder.
require File.expand_path('config/environment')
require 'active_support/testing/time_helpers'
extend ActiveSupport::Testing::TimeHelpers

ActiveRecord::Migration.verbose = false
ActiveRecord::Base.connection.execute('PRAGMA synchronous = OFF')
unless ARGV[0] == 'records'
  ActiveRecord::Base.connection.migration_context.migrate
  exec RbConfig.ruby, __FILE__, 'records' # A new process sees the finished schema.
end
ActiveJob::Base.queue_adapter = :inline
travel_to Time.utc(2024, 2, 1, 9)
Redmine::DefaultData::Loader.load('en')
{app_title: 'Harbour Works', welcome_text: 'Welcome to the Harbour Works tracker.', gravatar_enabled: '0',
 notified_events: [], default_language: 'en', force_default_language_for_anonymous: '1', login_required: '1',
 self_registration: '0', date_format: '%Y-%m-%d', time_format: '%H:%M', start_of_week: '1', timespan_format: 'decimal',
 text_formatting: 'common_mark', default_issue_start_date_to_creation_date: '0'}.each { |k, v| Setting[k] = v }

PASSWORD = 'harbour-2024'
admin = User.find_by!(login: 'admin')
admin.update!(password: PASSWORD, must_change_passwd: false, mail_notification: 'none')
nora, tomas, priya, owen, greta = [%w[nora Nora Lindqvist], %w[tomas Tomas Okafor], %w[priya Priya Raman],
                                   %w[owen Owen Castell], %w[greta Greta Voss]].map do |login, first, last|
  User.create!(login: login, firstname: first, lastname: last, mail: "#{login}@harbour.example", password: PASSWORD,
               language: 'en', mail_notification: 'none', admin: login == 'nora')
end
greta.lock!
User.current = nora

ferry, light, yard, payroll = [
  ['Ferry Booking', 'Online tickets for the island ferries.'], ['Lighthouse Museum', 'The visitor site and its audio guide.'],
  ['Boatyard', 'Day-to-day repair jobs.'], ['Payroll', 'Wages for the harbour staff.']
].map do |name, text|
  Project.create!(name: name, identifier: name.parameterize, description: text, is_public: name != 'Payroll', trackers: Tracker.all,
                  enabled_module_names: %w[issue_tracking time_tracking news documents wiki boards calendar gantt])
end
{ferry => {nora => 'Manager', tomas => 'Developer', priya => 'Developer', owen => 'Reporter'},
 light => {priya => 'Manager', nora => 'Developer'},
 yard => {nora => 'Manager', tomas => 'Developer', priya => 'Developer'},
 payroll => {nora => 'Manager'}}.each do |project, members|
  members.each { |user, role| Member.create!(project: project, principal: user, roles: [Role.find_by!(name: role)]) }
end
spring = Version.create!(project: ferry, name: 'Spring release', effective_date: '2024-04-15')
summer = Version.create!(project: ferry, name: 'Summer release', effective_date: '2024-07-01')

issues = [
  [ferry, 'Bug', 'Card payment times out', 'In Progress', 'Urgent', tomas, spring, '03-04', '03-12', 60, 8],
  [ferry, 'Bug', 'Return fare is charged twice', 'New', 'Immediate', priya, spring, '03-05', '03-08', 0, 5],
  [ferry, 'Feature', 'Add bicycle tickets', 'New', 'Normal', tomas, summer, '05-06', '05-24', 0, 12],
  [ferry, 'Feature', 'Show the winter timetable', 'Closed', 'Normal', priya, spring, '02-05', '02-16', 100, 6],
  [ferry, 'Support', 'Refund for a cancelled crossing', 'Feedback', 'High', nora, nil, '03-11', '03-20', 20, 1],
  [ferry, 'Bug', 'Timetable prints on two pages', 'New', 'Low', nil, summer, '04-02', '04-19', 0, 2],
  [ferry, 'Feature', 'Email a boarding pass', 'Resolved', 'High', priya, spring, '03-18', '03-27', 90, 10],
  [ferry, 'Support', 'Gift voucher is not accepted', 'Rejected', 'Low', nil, nil, '02-12', '02-14', 0, nil],
  [ferry, 'Bug', 'Seat map hides the upper deck', 'In Progress', 'Normal', tomas, summer, '04-08', '04-26', 30, 4],
  *(1..28).map { |n| [light, 'Feature', format('Record audio guide stop %02d', n), 'New', 'Normal', priya] },
  *['Replace the slipway winch', 'Repaint the pilot boat', 'Service the crane', 'Patch the dinghy hull', 'Order new fenders',
    'Inspect the fuel pump', 'Mend the north jetty', 'Sharpen the chisels', 'Sweep the sail loft', 'Label the paint tins',
    'Test the bilge alarm', 'Grease the capstan', 'Varnish the oars', 'Splice the mooring lines'].map { |s| [yard, 'Bug', s, 'New', 'Normal'] }
].each_with_index.map do |(project, tracker, subject, status, priority, who, version, from, to, done, hours), i|
  travel_to Time.utc(2024, 2, 2, 9) + i.hours
  issue = Issue.create!(project: project, tracker: Tracker.find_by!(name: tracker), subject: subject, author: project == ferry ? owen : nora,
                        status: IssueStatus.find_by!(name: status), priority: IssuePriority.find_by!(name: priority),
                        assigned_to: who, fixed_version: version, start_date: from && "2024-#{from}", due_date: to && "2024-#{to}",
                        done_ratio: done || 0, estimated_hours: hours,
                        description: i.zero? ? 'The bank page spins for a minute and the booking is lost.' : nil)
  issue.reload
end
[[5, tomas, 'I can reproduce this with any debit card.'], [6, priya, 'The bank has raised its limit to ninety seconds.']].each do |day, who, note|
  travel_to Time.utc(2024, 3, day, 10)
  issue = Issue.find(1)
  issue.init_journal(who, note)
  issue.save!
end
[[0, tomas, '03-05', 2.5, 'Development', 'Traced the gateway call'], [0, priya, '03-06', 1.25, 'Development', 'Spoke to the bank'],
 [6, priya, '03-19', 4, 'Design', 'Laid out the pass'], [8, tomas, '04-09', 3, 'Development', 'Redrew the deck plan']].each do |i, who, day, hours, activity, text|
  TimeEntry.create!(project: ferry, issue: issues[i], user: who, author: who, spent_on: "2024-#{day}", hours: hours,
                    activity: TimeEntryActivity.find_by!(name: activity), comments: text)
end
{'Wiki' => "# Ferry handbook\n\nStart with the [[Fares]] page.",
 'Fares' => "# Fares\n\n| Ticket | Single | Return |\n|---|---|---|\n| Adult | 8.50 | 15.00 |\n| Child | 4.25 | 7.50 |\n| Car | 22.00 | 40.00 |"}.each do |title, text|
  page = WikiPage.new(wiki: ferry.reload.wiki, title: title)
  page.save_with_content(WikiContent.new(page: page, text: text, author: nora)) or raise 'wiki page not saved'
end
News.create!(project: ferry, author: nora, title: 'Online sales open in April', description: 'The kiosk stays open all summer.')
board = Board.create!(project: yard, name: 'Workshop talk', description: 'Questions about tools and jobs.')
Message.create!(board: board, author: tomas, subject: 'Who has the torque wrench?', content: 'It is not on its hook.')
