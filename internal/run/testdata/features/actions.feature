Feature: Actions

  @passed
  Scenario: Fields, with and without labels
    Given I open "/form"
    When I fill in the form:
      | First name | Ada      |
      | Country    | Portugal |
    And I fill in "Nickname" with "${TOWN}"
    And I clear the City field
    And I select the "Express" radio button
    And I click the Zip field
    And I type "0150"
    And I leave the Zip field
    Then I should see "Left the zip"
    When I press Enter in the "First name" field
    Then I should see "Sent first=Ada last= city= zip=0150 nick=${TOWN} country=Portugal speed=fast"
    When I select "Norway" from "Country"
    Then "Norway" is selected in the Country dropdown

  @failed
  Scenario: A field that is not there
    Given I open "/form"
    When I fill in "Middle name" with "Jo"

  @failed
  Scenario: A read-only field
    Given I open "/form"
    When I fill in "Reference" with "R-18"

  @passed
  Scenario: One of several choices is taken out
    Given I open "/several"
    When I deselect "York" from "Towns"
    Then the "Towns" field should have the value "Leeds"

  @failed
  Scenario: An option that is not there
    Given I open "/form"
    When I select "Port" from "Country"

  @failed
  Scenario: A disabled option
    Given I open "/form"
    When I select "Atlantis" from "Country"

  @failed
  Scenario: A checkbox that will not be ticked
    Given I open "/form"
    When I tick "Stuck"

  @failed
  Scenario: A disabled button
    Given I open "/form"
    When I click "Publish"

  @passed
  Scenario: The mouse
    Given I open "/widgets"
    When I click "Probe"
    Then I should see "Real click"
    When I double-click "Probe"
    Then I should see "Twice"
    When I right-click "Probe"
    Then I should see "Context"
    When I click the trash icon
    Then I should see "Binned"
    When I click the second "Edit" button
    Then I should see "Second"
    When I hover over "Details"
    Then I should see "Ships on Monday"

  @passed
  Scenario: A hover-only control in an item
    Given I open "/widgets"
    When I click "Discard" in the "Walk dog" item
    Then I should only see "Buy milk" in the "Notes" list

  @passed
  Scenario: Custom controls
    Given I open "/widgets"
    When I tick "Add lunch"
    And I turn on "Dark mode"
    And I select "Pear" from "Fruit"
    And I expand "Is there parking?"
    Then "Add lunch" is ticked
    And the "Dark mode" switch is on
    And the Fruit dropdown has the value "Pear"
    And I should see "Behind the hall"

  @passed
  Scenario: Uploading, dragging, scrolling and resizing
    Given I open "/widgets"
    When I upload "note.txt" to "Avatar"
    Then I should see "Read a short note"
    When I drag "Write report" to the "Done" section
    Then I should see "Write report" in the "Done" section
    And I should not see "Write report" in the "To do" section
    When I scroll to the bottom of the page
    Then I should see "Reached the end"
    When I resize the window to 390x844
    And I take a screenshot named "narrow"
    Then I should see "Narrow layout"

  @failed
  Scenario: A custom dropdown that does not take the option
    Given I open "/widgets"
    When I select "Quince" from "Fruit"

  @failed
  Scenario: A quoted name is the whole name
    Given I open "/widgets"
    When I click "Archive"

  @blocked
  Scenario: Two controls of one name
    Given I open "/widgets"
    When I click "Edit"

  @failed
  Scenario: A position past the last
    Given I open "/widgets"
    When I click the third "Edit" button

  @blocked
  Scenario: A description that matches nothing
    Given I open "/widgets"
    When I click the big shiny thing

  @failed
  Scenario: A covered button
    Given I open "/widgets"
    When I click "Launch"

  @failed
  Scenario: A button that is disabled for assistive technology
    Given I open "/widgets"
    When I click "Merge"

  @failed @blocked
  Scenario: A file that is not there
    Given I open "/widgets"
    When I upload "absent.txt" to "Avatar"

  @blocked
  Scenario: A goal, with no model
    Given I open "/widgets"
    When I tidy up my notes

  @blocked
  Scenario: No page is open
    Then I should not see "Error"

  @passed
  Scenario: History
    Given I open "/browser"
    When I follow "Shipping and returns"
    And I go back
    Then I should be on "/browser"
    When I go forward
    And I click "Export"
    And I reload the page
    Then the "Total" should be "40.50"

  @passed
  Scenario: Tabs
    Given I open "/browser"
    When I click "Open orders"
    And I switch to the new tab
    Then the page title is "The orders page"
    When I close the tab
    Then I should see "Get report"

  @failed
  Scenario: A tab that never opens
    Given I open "/browser"
    When I click "Do nothing"
    Then a new tab opens

  @failed
  Scenario: A tab that an earlier action opened is not new
    Given I open "/browser"
    When I click "Open orders"
    And I click "Do nothing"
    Then a new tab opens

  @passed
  Scenario: Native dialogs
    Given I open "/browser"
    When I click "Greet"
    Then the alert says "Hello there"
    When I click "Delete"
    And I dismiss the confirmation dialog
    Then I should see "Kept"
    When I accept the next dialog
    And I click "Delete"
    Then I should see "Deleted"
    When I click "Rename"
    And I answer the prompt with "Ada"
    Then I should see "Named Ada"

  @failed
  Scenario: A native dialog that never opens
    Given I open "/browser"
    When I click "Do nothing"
    And I accept the confirmation dialog

  @failed
  Scenario: An answer that no dialog takes
    Given I open "/browser"
    When I accept the next dialog
    And I click "Do nothing"

  @failed
  Scenario: A native dialog with other words
    Given I open "/browser"
    When I click "Greet"
    Then the alert says "Goodbye"

  @failed @blocked
  Scenario: An absence behind a dialog that is not answered
    Given I open "/browser"
    When I click "Delete"
    Then I should not see "Deleted"

  @failed @blocked
  Scenario: A clean console behind a dialog that is not answered
    Given I open "/browser"
    When I click "Delete"
    Then there are no console errors

  @passed
  Scenario: The topmost modal comes first
    Given I open "/browser"
    When I click "Leave"
    Then a dialog titled "Ready to leave?" is shown
    When I click "Confirm"
    Then I should see "Inner"
    And the dialog should be closed

  @passed
  Scenario: Requests and downloads
    Given I open "/browser"
    When I click "Create"
    Then a POST request to "/api/save" returns 201
    And there are no console errors
    When I click "Get report"
    Then the file "report.csv" is downloaded
    And the downloaded file contains "visitor=robin"
    When I send a POST request to "/api/cart" with body '{"tea": "Sencha"}'
    Then the response status is 200
    And the response contains "Sencha"
    And the response contains "visitor=robin"

  @failed
  Scenario: A response with another status
    Given I open "/browser"
    When I click "Create"
    Then a POST request to "/api/save" returns 200

  @failed
  Scenario: A request of an earlier action
    Given I open "/browser"
    When I click "Create"
    And I click "Do nothing"
    Then a POST request to "/api/save" is sent

  @failed
  Scenario: A request that is refused, unchecked
    Given I open "/browser"
    When I send a POST request to "/api/cart?status=500"

  @failed
  Scenario: A download of another name
    Given I open "/browser"
    When I click "Get report"
    Then the file "summary.csv" is downloaded

  @failed @patient
  Scenario: A download that the server refuses
    Given I open "/browser"
    When I click "Get missing"
    Then the file "missing.csv" is downloaded

  @failed
  Scenario: A console error
    Given I open "/browser"
    When I click "Complain"
    Then there are no console errors

  @passed
  Scenario: Conditions and remembered values
    Given I open "/orders"
    When I remember the "Order number" as "order"
    And I fill in "Find" with "${order}"
    Then I should see "Finding A-1042"
    When I remember a random email as "email"
    And I fill in "Find" with "${email}"
    Then I should see "Finding ${email}"
    When if I see "Cookies", I click "Export"
    And if I see "Cookies", I fail with "There is no banner"
    Then the "Total" should be "40.50"
    When I click "Export" if it is visible
    Then the "Total" should be "40"

  @failed
  Scenario: A remembered value that has changed
    Given I open "/orders"
    When I remember the "Total" as "total"
    And I click "Export"
    Then the "Total" should be "${total}"

  @failed
  Scenario: Failing on purpose
    Given I open "/orders"
    When if I see "Overdue", I fail with "Something is overdue"

  @passed
  Scenario: A button that moves is clicked once it is still
    Given I open "/dodging"
    When I click "Start"
    And I click "Slide"
    Then I should see "Caught at rest: true"

  @failed
  Scenario: A click does not go to what comes up under the mouse
    Given I open "/dodging"
    When I click "Keep"

  @passed
  Scenario: A one-time code from a key that the step spells out
    Given I open "/form"
    When I type the one-time code for "gezd gnbv gy3t qojq" into "First name"
    Then the "First name" field matches "^\d{6}$"

  @blocked
  Scenario: A one-time code from something that is no key
    Given I open "/form"
    When I type the one-time code for "ada@example.com" into "First name"
