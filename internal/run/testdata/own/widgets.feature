Feature: Widgets that a script draws

  Background:
    Given I open "/widgets.html"

  @passed
  Scenario: Dropdowns keep their choices, and one that is left open gives way
    When I select "Large" from "Size"
    And I select "Milk" from "Extras"
    And I select "Honey" from "Extras"
    And I click "Send"
    And I select "Friday" from "Days"
    Then I should see "Sent"
    And "Large" is selected in the "Size" dropdown
    And "Lemon" is selected in the "Extras" dropdown
    And "Milk" is selected in the "Extras" dropdown
    And "Monday" is selected in the "Days" dropdown

  @passed
  Scenario: Choices are taken out again
    When I select "Friday" from "Days"
    And I deselect "Monday" from "Days"
    And I add "smoky" to "Tags"
    And I deselect "green" from "Tags"
    Then the "Days" field should have the value "Friday"
    And the "Tags" field should have the value "smoky"

  @failed
  Scenario: A dropdown does not take its choice
    When I select "Cloth" from "Wrapping"

  @failed
  Scenario: A dropdown loses an earlier choice
    When I select "Clove" from "Spices"

  @failed @blocked
  Scenario: Only the hidden field has the option
    When I select "Huge" from "Size"

  @passed
  Scenario: An autocomplete, tags and a menu
    When I select "York" from "Town"
    Then I should see "To York"
    And I should not see "Minster"
    When I add "smoky" to "Tags"
    And I remove the "green" tag
    Then the "Tags" field should have the value "smoky"
    When I choose "Print" from the "File" menu
    Then I should see "Printed"

  @passed
  Scenario: A submenu
    When I click "File" > "Export" > "PDF"
    Then I should see "Saved as PDF"

  @failed
  Scenario: A field of tags is called empty
    Then the "Tags" field should be empty

  @passed
  Scenario: A slider, a code, a framed editor and a grid of radio buttons
    When I move the "Heat" slider to 75
    Then I should see "Heat 75"
    When I fill in "Code" with "4071"
    Then I should see "Code 4071"
    When I fill in "Note" with "New words"
    Then the "Note" editor should be "New words"
    When I choose "Poor" in the "Speed" row
    Then I should see "Slow"

  @failed
  Scenario: A slider has no such step
    When I move the "Heat" slider to 72

  @failed
  Scenario: An editor's text is denied
    Then the "Note" editor should not contain "Old words"

  @passed
  Scenario: Dates
    When I click the "Due" field
    And I pick day "28" in the calendar
    Then the "Due" field should have the value "2030-03-28"
    When I set "Due" to "1 June 2030"
    Then the "Due" field should have the value "2030-06-01"
    When I set "From" to "2031-04-09"
    Then the "From" field should have the value "09.04.2031"

  @passed
  Scenario: Input that a late start wipes is entered again
    Given I open "/late.html"
    When I fill in "Name" with "Ann"
    And I wait for "Ready"
    And I click "Greet"
    Then I should see "Hello Ann"

  @passed
  Scenario: So is input that is wiped before rote has looked at it
    Given I open "/late.html?soon"
    When I fill in "Name" with "Ann"
    And I click "Greet"
    Then I should see "Hello Ann"

  @failed
  Scenario: A field that drops it again fails
    Given I open "/late.html?drops"
    When I fill in "Name" with "Ann"

  @failed
  Scenario: A field that is drawn anew in answer to its input is not filled again
    Given I open "/late.html?redraws"
    When I fill in "Name" with "Ann"

  @failed
  Scenario: Input that the app wipes in answer is not entered again
    Given I open "/late.html?wipes"
    When I fill in "Name" with "Ann"
    And I fill in "Town" with "York"
    And I click "Greet"
    Then I should see "Hello Ann"
