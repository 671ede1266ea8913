Feature: Following up on work in Redmine

  Background:
    Given I open "/login"
    When I type "nora" into the "Login" field
    And I type "harbour-2024" into the "Password" field
    And I click the "Login" button

  @not-green
  Scenario: I read the support counts on a project overview
    Given I open "/projects"
    When I click the "Ferry Booking" link
    Then I should see 2 in the "open" column of the "Support" row of the "Issue tracking" box

  @not-green
  Scenario: I count the open issues of one assignee
    Given I open "/projects/ferry-booking/issues"
    When I choose "Assignee" from the "Add filter" list
    And I choose "Priya Raman" as the value of the "Assignee" filter
    And I click the "Apply" link
    Then I should see exactly 3 issues in the list

  @not-green
  Scenario: I see the most pressing issues first when I sort by priority
    Given I open "/projects/ferry-booking/issues"
    When I click the "Priority" column heading
    Then I should see the "Card payment times out" row above the "Return fare is charged twice" row

  @not-green
  Scenario: I read the range shown on the second page
    Given I open "/projects/lighthouse-museum/issues"
    Then I should see "(1-25/28)" below the list
    When I click the "Next »" link below the list
    Then I should see "(25-28/28)" below the list

  @not-green
  Scenario: I see the status of an issue in the search results
    Given I open "/"
    When I type "timetable" into the "Search" box in the header
    And I press the Enter key
    Then I should see "Bug #6 (Closed): Timetable prints on two pages" among the results

  @not-green
  Scenario: I create an issue with a low priority
    Given I open "/projects/boatyard/issues"
    When I click the "New issue" link
    And I type "Oil the gate hinges" into the "Subject" field
    And I choose "Low" from the "Priority" list
    And I choose "Priya Raman" from the "Assignee" list
    And I click the "Create" button
    Then I should see that the issue's "Assignee" is "Nora Lindqvist"

  @not-green
  Scenario: I cannot create an issue with words for an estimate
    Given I open "/projects/boatyard/issues/new"
    When I type "Clear the gutters" into the "Subject" field
    And I type "a while" into the "Estimated time" field
    And I click the "Create" button
    Then I should see the error "Estimated time cannot be blank"

  @not-green
  Scenario: I see a change of priority in the history
    Given I open "/issues/43"
    When I click the "Edit" link above the issue
    And I choose "High" from the "Priority" list
    And I click the "Submit" button
    Then I should see the message "Successful update."
    And I should see "Priority changed from High to Normal" in the history

  @not-green
  Scenario: I change a status from the context menu
    Given I open "/projects/boatyard/issues"
    When I right-click the "Mend the north jetty" row, away from its links
    And I hover over "Status" in the context menu
    And I click the "Feedback" entry in the submenu
    Then I should see "Feedback" in the "Status" column of the "Sharpen the chisels" row

  @not-green
  Scenario: I log two and a quarter hours
    Given I open "/issues/46"
    When I click the "Log time" link above the issue
    And I type "2h15" into the "Hours" field
    And I choose "Development" from the "Activity" list
    And I click the "Create" button
    Then I should see the message "Successful creation."
    And I should see that the issue's "Spent time" is "2.15 h"

  @not-green
  Scenario: I see who is watching after I use the dialog
    Given I open "/issues/47"
    When I click the "Add" link beside "Watchers" in the sidebar
    And I tick "Tomas Okafor" in the "Add watchers" dialog
    And I click the "Add" button in the dialog
    Then I should see "Watchers (1)" in the sidebar
    And I should see "Nora Lindqvist" listed under that heading

  @not-green
  Scenario: I find a due date on the calendar
    Given I open "/projects/ferry-booking/issues/calendar?year=2024&month=2"
    When I click the "March »" link above the calendar
    Then I should see "Support #5" in the calendar cell for the 21st

  @not-green
  Scenario: I look up a single fare in the wiki
    Given I open "/projects/ferry-booking"
    When I click the "Wiki" tab in the project menu
    And I click the "Fares" link
    Then I should see "15.00" in the "Single" column of the "Adult" row

  @not-green
  Scenario: I check the default options of a new project
    When I click the "Projects" link in the top bar
    And I click the "New project" link
    And I type "Buoy Survey" into the "Name" field
    Then I should see "buoy-survey" in the "Identifier" field
    And I should see that the "Inherit members" checkbox is ticked

  @not-green
  Scenario: I see who is an administrator in the list of users
    When I click the "Administration" link in the top bar
    And I click the "Users" link
    Then I should see a tick in the "Administrator" column of the "owen" row
