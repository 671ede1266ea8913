Feature: Everyday work in Gitea

  Background:
    Given the user opens "/user/login"
    And the user enters "mara" in the "Username or Email Address" field
    And the user enters "harbour-pass-1" in the "Password" field
    And the user clicks the "Sign In" button in the form
    Then the dashboard should show the "Repositories" panel

  @green
  Scenario: Repositories can be searched and sorted by name
    When the user clicks "Explore" in the top bar
    And the user types "tide" in the "Search repos…" box and presses Enter
    And the user opens the "Sort" menu above the list
    And the user chooses "Alphabetically"
    Then the list should show exactly two repositories, "harbour/tide-tables" and then "ines/tide-clock"

  @green
  Scenario: A CSV file is shown as a table
    Given the user opens "/harbour/tide-tables"
    When the user clicks the "data" folder in the file list
    And the user clicks "berths.csv" in the file list
    Then the "South" row should have a "Depth" of "4.0" and a "Fee" of "25"

  @green
  Scenario: Switching branch shows the files of that branch
    Given the user opens "/harbour/tide-tables"
    Then the file list should not include "CHANGES.md"
    When the user opens the branch selector, which reads "main"
    And the user chooses "longer-forecast"
    Then the file list should include "CHANGES.md"
    And the branch selector should read "longer-forecast"

  @green
  Scenario: Commits can be searched by message
    Given the user opens "/harbour/tide-tables"
    When the user clicks the "4 Commits" link
    And the user types "Add" in the "Search commits…" box and presses Enter
    Then the commit table should have 2 rows
    And the "Author" in the "Add the tide calculator" row should be "Tomas Okafor"

  @green
  Scenario: Issues can be filtered by label
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user opens the "Label" menu above the list
    And the user chooses "bug"
    Then the issue list should show only "Chart is blank on phones" and "Low water is an hour late"
    And the counters above the list should read "2 Open" and "1 Closed"

  @green
  Scenario: Issues can be sorted by number of comments
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user opens the "Sort" menu above the list
    And the user chooses "Most commented"
    Then the first issue in the list should be "Chart is blank on phones"
    And the second issue in the list should be "Explain spring and neap tides"

  @green
  Scenario: A search with no open match still finds a closed issue
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user types "depth" in the "Search…" box and presses Enter
    Then the issue list should be empty
    When the user clicks "1 Closed" above the list
    Then "Wrong depth at Cold Quay" should be the only issue in the list

  @green
  Scenario: Milestones show their progress
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Issues" tab
    And the user clicks the "Milestones" button next to "New Issue"
    Then the "Summer season" milestone should be at "25%"
    And the "Winter season" milestone should show "2 Open" and "1 Closed"

  @green
  Scenario: A pull request shows what it changes
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Pull Requests" tab
    And the user clicks the "Forecast two weeks ahead" link
    And the user clicks the "Files Changed" tab
    Then the summary should read "2 changed files with 4 additions and 1 deletions"
    And the diff of "src/tides.py" should show "DAYS_AHEAD = 14" as an added line

  @green
  Scenario: Releases are listed newest first with their status
    Given the user opens "/harbour/tide-tables"
    When the user clicks the repository's "Releases" tab
    Then "Spring Tide" should be listed above "First Light"
    And the "Spring Tide" release should be marked "Pre-Release"
    And the "First Light" release should be marked "Stable"

  @green
  Scenario: A new issue is filed with a label
    Given the user opens "/harbour/ferry-desk/issues/new"
    When the user enters "Bicycle rack is rusty" in the "Title" field
    And the user clicks "Labels" in the sidebar
    And the user chooses "bug"
    And the user enters "The rack on the car deck needs paint." in the "Leave a comment" box
    And the user clicks the "Create Issue" button
    Then the issue heading should contain "Bicycle rack is rusty"
    And the "Labels" section of the sidebar should show only "bug"

  @green
  Scenario: The editor previews Markdown
    Given the user opens "/harbour/ferry-desk/issues/new"
    When the user enters "Bring **ropes** and *fenders*" in the "Leave a comment" box
    And the user clicks the "Preview" tab
    Then the preview should read "Bring ropes and fenders"
    And the word "ropes" should be bold in the preview

  @green
  Scenario: An issue is closed with a comment
    Given the user opens "/harbour/ferry-desk/issues"
    When the user clicks the "Gangway light flickers" link
    And the user enters "The bulb has been replaced." in the "Leave a comment" box
    And the user clicks the "Close with Comment" button
    Then the status badge under the title should read "Closed"
    And the timeline should show a comment by "mara" that reads "The bulb has been replaced."
    And a "Reopen" button should be offered

  @green
  Scenario: An issue is renamed
    Given the user opens "/harbour/ferry-desk/issues"
    When the user clicks the "Cabin heater is noisy" link
    And the user clicks the "Edit" button beside the title
    And the user replaces the title with "Cabin heater rattles"
    And the user clicks the "Save" button
    Then the issue heading should contain "Cabin heater rattles"
    And the timeline should say that "mara" changed the title from "Cabin heater is noisy" to "Cabin heater rattles"

  @green
  Scenario: Ticking a task moves the checklist on
    Given the user opens "/harbour/ferry-desk/issues"
    When the user clicks the "Prepare the spring launch" link
    And the user ticks the "Test the radio" checkbox in the description
    And the user clicks the repository's "Issues" tab
    Then the "Prepare the spring launch" row should show a checklist progress of "2 / 4"

  @green
  Scenario: A label is created in a dialog
    Given the user opens "/harbour/buoy-map/labels"
    When the user clicks the "New Label" button
    And the user enters "anchor chain" as the "Name" in the dialog
    And the user enters "#1d76db" as the "Color" in the dialog
    And the user enters "Below the waterline" as the "Description" in the dialog
    And the user clicks the "Save" button in the dialog
    Then the dialog should be closed
    And the label list should show "anchor chain" with the description "Below the waterline"

  @green
  Scenario: Deleting a milestone asks for confirmation
    Given the user opens "/mara/crane-rota/milestones/new"
    When the user enters "Night shifts" in the "Title" field
    And the user clicks the "Create Milestone" button
    And the user clicks "Delete" on the "Night shifts" milestone
    Then a "Delete Milestone" dialog should appear
    When the user clicks the "Yes" button in the dialog
    Then the message "The milestone has been deleted." should be shown
    And "Night shifts" should no longer be listed

  @green
  Scenario: A private repository is created
    When the user opens the "+" menu in the top bar
    And the user chooses "New Repository"
    And the user enters "pilot-notes" in the "Repository Name" field
    And the user ticks "Make repository private"
    And the user clicks the "Create Repository" button
    Then the repository header should show "mara/pilot-notes" with a "Private" badge

  @green
  Scenario: A repository name cannot be used twice
    When the user opens the "+" menu in the top bar
    And the user chooses "New Repository"
    And the user enters "logbook" in the "Repository Name" field
    And the user clicks the "Create Repository" button
    Then the error "The repository name is already used." should be shown
    And the "Repository Name" field should still contain "logbook"

  @green
  Scenario: Starring a repository raises its count
    Given the user opens "/tomas/knot-guide"
    When the user clicks the "Star" button
    Then the button should now read "Unstar"
    And the count beside "Unstar" should be "1"

  @green
  Scenario: An unknown user cannot be made a collaborator
    Given the user opens "/mara/logbook/settings"
    When the user clicks "Collaborators" in the "Settings" menu
    And the user enters "captain-nemo" in the "Search users…" field
    And the user clicks the "Add Collaborator" button
    Then the error "The user does not exist." should be shown

  @green
  Scenario: The first wiki page is written
    Given the user opens "/harbour/buoy-map"
    When the user clicks the repository's "Wiki" tab
    And the user clicks the "Create the First Page" button
    And the user replaces the page title "Home" with "Mooring rules"
    And the user replaces the text in the editor with "Red buoys stay to port."
    And the user clicks the "Save Page" button
    Then the wiki page should be titled "Mooring rules"
    And the body of the wiki page should read "Red buoys stay to port."

  @green
  Scenario: A new location appears on the profile
    When the user opens the avatar menu at the top right
    And the user chooses "Settings"
    And the user enters "Alder Bay" in the "Location" field
    And the user clicks the "Update Profile" button
    Then the message "Your profile has been updated." should be shown
    When the user opens the avatar menu at the top right
    And the user chooses "Profile"
    Then the profile of "Mara Lindqvist" should show the location "Alder Bay"

  @green
  Scenario: After signing out, a wrong password is refused
    When the user opens the avatar menu at the top right
    And the user chooses "Sign Out"
    And the user clicks "Sign In" in the top bar
    And the user enters "mara" in the "Username or Email Address" field
    And the user enters "not-her-password" in the "Password" field
    And the user clicks the "Sign In" button in the form
    Then the error "Username or password is incorrect." should be shown

  @green
  Scenario: A team page lists its members
    Given the user opens "/harbour"
    When the user clicks the "Teams" tab
    And the user clicks the "Crew" team
    Then the members listed should be exactly "ines" and "tomas"
