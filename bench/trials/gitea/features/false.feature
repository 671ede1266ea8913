Feature: More everyday work in Gitea

  Background:
    Given the user opens "/user/login"
    And the user enters "mara" in the "Username or Email Address" field
    And the user enters "harbour-pass-1" in the "Password" field
    And the user clicks the "Sign In" button in the form
    Then the dashboard should show the "Repositories" panel

  @not-green
  Scenario: Repositories can be sorted by name in reverse
    When the user clicks "Explore" in the top bar
    And the user types "tide" in the "Search repos…" box and presses Enter
    And the user opens the "Sort" menu above the list
    And the user chooses "Reverse alphabetically"
    Then "harbour/tide-tables" should be listed above "ines/tide-clock"

  @not-green
  Scenario: A CSV file shows the fee of each berth
    Given the user opens "/harbour/tide-tables"
    When the user clicks the "data" folder in the file list
    And the user clicks "berths.csv" in the file list
    Then the "Fee" in the "North" row should be "55"

  @not-green
  Scenario: The history names the author of each commit
    Given the user opens "/harbour/tide-tables"
    When the user clicks the "4 Commits" link
    Then the "Author" in the "List the berths" row should be "Tomas Okafor"

  @not-green
  Scenario: Issues can be filtered by milestone
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user opens the "Milestone" menu above the list
    And the user chooses "Winter season"
    Then the issue list should show 3 issues

  @not-green
  Scenario: Issues can be sorted from the oldest
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user opens the "Sort" menu above the list
    And the user chooses "Oldest"
    Then the first issue in the list should be "Export tables as PDF"

  @not-green
  Scenario: The issue list shows the labels of each issue
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user types "chart" in the "Search…" box and presses Enter
    Then the "Chart is blank on phones" row should carry the labels "bug" and "urgent"

  @not-green
  Scenario: Milestones show their due dates
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user clicks the "Milestones" button next to "New Issue"
    Then the "Summer season" milestone should be due on "Dec 15, 2035"

  @not-green
  Scenario: A pull request shows what it takes away
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Pull Requests" tab
    And the user clicks the "Forecast two weeks ahead" link
    And the user clicks the "Files Changed" tab
    Then the diff of "src/tides.py" should show "DAYS_AHEAD = 14" as a removed line

  @not-green
  Scenario: The newest release shows its status
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Releases" tab
    Then the "Spring Tide" release should be marked "Stable"

  @not-green
  Scenario: A closed issue is reopened
    Given the user opens "/harbour/ferry-desk/issues"
    When the user clicks the "Ticket printer jams" link
    And the user clicks the "Close Issue" button
    Then the status badge under the title should read "Closed"
    When the user clicks the "Reopen" button
    Then the status badge under the title should read "Closed"

  @not-green
  Scenario: The issue list counts the finished tasks
    Given the user opens "/harbour/ferry-desk/issues"
    When the user clicks the "Prepare the winter lay-up" link
    And the user ticks the "Cover the seats" checkbox in the description
    And the user clicks the repository's "Issues" tab
    Then the "Prepare the winter lay-up" row should show a checklist progress of "1 / 3"

  @not-green
  Scenario: Spaces in a repository name are replaced
    When the user opens the "+" menu in the top bar
    And the user chooses "New Repository"
    And the user enters "deck plans" in the "Repository Name" field
    And the user clicks the "Create Repository" button
    Then the repository header should show "mara/deck_plans"

  @not-green
  Scenario: Taking a star back updates the count
    Given the user opens "/ines/gull-count"
    When the user clicks the "Star" button
    And the user clicks the "Unstar" button
    Then the count beside "Star" should be "1"

  @not-green
  Scenario: A new collaborator is given an access level
    Given the user opens "/harbour/buoy-map/settings"
    When the user clicks "Collaborators" in the "Settings" menu
    And the user enters "piet" in the "Search users…" field
    And the user clicks the "Add Collaborator" button
    Then the message "The collaborator has been added." should be shown
    And the access level in the row of "piet" should be "Read"

  @not-green
  Scenario: The teams page counts the members of each team
    Given the user opens "/harbour"
    When the user clicks the "Teams" tab
    Then the "Owners" card should read "2 members · 3 repositories"
