Feature: Widgets that tell little of themselves

  @green
  Scenario: Code boxes, a time in two boxes, a tree and a pager of arrows
    Given I open "/"
    When I type "4071" into "Door code"
    Then I should see "Code 4071"
    When I set "Arrival" to "14:45"
    Then the "Arrival" field should have the value "14:45"
    When I expand "First floor"
    Then I should see "Blue room"
    And I should not see "Chose the floor"
    When I go to the next page
    Then I should see "Second page"

  @red
  Scenario: A time is more than its first box
    Given I open "/"
    Then the "Arrival" field should not contain "09:30"

  @green
  Scenario: A grid that a script scrolls
    Given I open "/guests.html"
    When I scroll to the bottom of the table
    Then I should see "Guest 300"

  @not-green
  Scenario: A row that it has not drawn is denied
    Given I open "/guests.html"
    Then the table should not contain "Guest 200"
