Feature: Tracking work in Redmine

  Background:
    Given I open "/login"
    When I type "nora" into the "Login" field
    And I type "harbour-2024" into the "Password" field
    And I click the "Login" button

  @green
  Scenario: I jump to a project from the header
    When I click the "Jump to a project..." box in the header
    And I type "Light" into the search field of the drop-down
    And I click "Lighthouse Museum" in the drop-down
    Then I should see "Lighthouse Museum" as the title in the header
    And I should see that the "Overview" tab is the selected one

  @green
  Scenario: I read the issue counts on a project overview
    Given I open "/projects"
    When I click the "Ferry Booking" link
    Then I should see 2 open, 1 closed and 3 in total in the "Feature" row of the "Issue tracking" box
    And I should see "Owen Castell" listed as the Reporter in the "Members" box

  @green
  Scenario: I cannot sign in with a wrong password
    When I click the "Sign out" link in the top bar
    And I type "tomas" into the "Login" field
    And I type "harbour-2023" into the "Password" field
    And I click the "Login" button
    Then I should see the error "Invalid user or password"

  @green
  Scenario: I do not see a private project when I am not a member of it
    When I click the "Sign out" link in the top bar
    And I type "owen" into the "Login" field
    And I type "harbour-2024" into the "Password" field
    And I click the "Login" button
    And I click the "Projects" link in the top bar
    Then I should see "Ferry Booking" in the list of projects
    And I should not see "Payroll" in the list of projects

  @green
  Scenario: I filter the issues by assignee
    Given I open "/projects/ferry-booking/issues"
    When I choose "Assignee" from the "Add filter" list
    And I choose "Tomas Okafor" as the value of the "Assignee" filter
    And I click the "Apply" link
    Then I should see exactly 3 issues in the list
    And I should see "Tomas Okafor" in the "Assignee" column of every row

  @green
  Scenario: I sort the issues by priority
    Given I open "/projects/ferry-booking/issues"
    When I click the "Priority" column heading
    Then I should see "Return fare is charged twice" in the first row of the list
    And I should see "Timetable prints on two pages" in the last row of the list

  @green
  Scenario: I group the issues by tracker
    Given I open "/projects/ferry-booking/issues"
    When I expand the "Options" section
    And I choose "Tracker" from the "Group results by" list
    And I click the "Apply" link
    Then I should see the groups "Bug", "Feature" and "Support", in that order
    And I should see a count of 4 beside the "Bug" group heading

  @green
  Scenario: I turn to the second page of a long list
    Given I open "/projects/lighthouse-museum/issues"
    Then I should see "(1-25/28)" below the list
    When I click the "Next »" link below the list
    Then I should see exactly 3 issues in the list
    And I should see that "Next »" is greyed out and is no longer a link

  @green
  Scenario: I find both open and closed issues with the search box
    Given I open "/"
    When I type "timetable" into the "Search" box in the header
    And I press the Enter key
    Then I should see the heading "Results (2)"
    And I should see "Feature #4 (Closed): Show the winter timetable" among the results

  @green
  Scenario: I create an issue
    Given I open "/projects/boatyard/issues"
    When I click the "New issue" link
    And I type "Rewire the workshop lights" into the "Subject" field
    And I choose "High" from the "Priority" list
    And I choose "Tomas Okafor" from the "Assignee" list
    And I click the "Create" button
    Then I should see a green message saying that the issue was created
    And I should see that the issue's "Assignee" is "Tomas Okafor"

  @green
  Scenario: I cannot create an issue without a subject
    Given I open "/projects/boatyard/issues/new"
    When I type "I forgot the subject." into the "Description" field
    And I click the "Create" button
    Then I should see the error "Subject cannot be blank"
    And I should still see "I forgot the subject." in the "Description" field

  @green
  Scenario: I resolve an issue and leave a note
    Given I open "/issues/38"
    When I click the "Edit" link above the issue
    And I choose "Resolved" from the "Status" list
    And I type "The new winch is bolted down." into the "Notes" field
    And I click the "Submit" button
    Then I should see "Status changed from New to Resolved" in the history
    And I should see my note "The new winch is bolted down." in the history

  @green
  Scenario: I raise a priority from the context menu
    Given I open "/projects/boatyard/issues"
    When I right-click the "Repaint the pilot boat" row, away from its links
    And I hover over "Priority" in the context menu
    And I click the "Urgent" entry in the submenu
    Then I should see "Urgent" in the "Priority" column of the "Repaint the pilot boat" row

  @green
  Scenario: I log time in hours and minutes
    Given I open "/issues/40"
    When I click the "Log time" link above the issue
    And I type "1h30" into the "Hours" field
    And I choose "Development" from the "Activity" list
    And I click the "Create" button
    Then I should see the message "Successful creation."
    And I should see that the issue's "Spent time" is "1.50 h"

  @green
  Scenario: I add a watcher through the dialog
    Given I open "/issues/41"
    When I click the "Add" link beside "Watchers" in the sidebar
    And I tick "Priya Raman" in the "Add watchers" dialog
    And I click the "Add" button in the dialog
    Then I should see "Watchers (1)" in the sidebar
    And I should see "Priya Raman" listed under that heading

  @green
  Scenario: I delete an issue after confirming
    Given I open "/issues/42"
    Then I should see the subject "Order new fenders"
    When I open the three-dot "Actions" menu above the issue
    And I click "Delete issue" and accept the confirmation
    Then I should see the message "Successful deletion."
    And I should not see "Order new fenders" in the list of issues

  @green
  Scenario: I preview the formatting of a description
    Given I open "/projects/boatyard/issues/new"
    When I type "Wear **gloves** at all times" into the "Description" field
    And I click the "Preview" tab above the description
    Then I should see "Wear gloves at all times" in the preview
    And I should see the word "gloves" in bold

  @green
  Scenario: I page through the calendar
    Given I open "/projects/ferry-booking/issues/calendar?year=2024&month=2"
    When I click the "March »" link above the calendar
    Then I should see "March" selected in the "Month" list
    And I should see "Bug #1" in the calendar cell for the 12th

  @green
  Scenario: I check the progress of a version on the roadmap
    Given I open "/projects/ferry-booking"
    When I click the "Roadmap" tab in the project menu
    Then I should see "Spring release" above "Summer release"
    And I should see that the progress bar of "Spring release" is labelled "68%"

  @green
  Scenario: I check the total of the time spent on a project
    Given I open "/projects/ferry-booking"
    When I click the "Spent time" tab in the project menu
    Then I should see 4 time entries in the table
    And I should see a total of "10.75" hours above the table

  @green
  Scenario: I follow a wiki link to a table
    Given I open "/projects/ferry-booking"
    When I click the "Wiki" tab in the project menu
    And I click the "Fares" link
    Then I should see "7.50" in the "Return" column of the "Child" row

  @green
  Scenario: I get an identifier suggested for a new project
    When I click the "Projects" link in the top bar
    And I click the "New project" link
    And I type "Tide Tables 2025" into the "Name" field
    Then I should see "tide-tables-2025" in the "Identifier" field
    And I should see that the "Public" checkbox is ticked

  @green
  Scenario: I list the locked users
    When I click the "Administration" link in the top bar
    And I click the "Users" link
    And I choose "locked (1)" from the "Status" list
    Then I should see "greta" as the only user in the table
    And I should see an "Unlock" link in her row

  @green
  Scenario: I reply to a forum topic
    Given I open "/projects/boatyard"
    When I click the "Forums" tab in the project menu
    And I click the "Who has the torque wrench?" topic
    And I click the "Reply" link
    And I type "I left it in the van." into the large text box of the reply form
    And I click the "Submit" button
    Then I should see the heading "Replies (1)"
    And I should see "I left it in the van." in the reply

  @green
  Scenario: I add a member to a project
    Given I open "/projects/payroll/settings"
    When I click the "Members" tab
    And I click the "New member" link
    And I tick "Priya Raman" in the dialog
    And I tick the "Reporter" role in the dialog
    And I click the "Add" button in the dialog
    Then I should see "Reporter" in the "Roles" column of the "Priya Raman" row
