Feature: Colours, relations and reports are checked in a tester's own words

  @green
  Scenario: True sentences
    Given I open "/"
    Then the page should have a dark background
    And the "Overdue" link should be red
    And the "Mend the gate" row should be assigned to "bo"
    And the "Gate" note should be dated "12 May 2031"
    When I click the green "Show" button
    Then a message says that the saved filter "Mine" is being viewed
    And the "Mend the gate" row should state "ann"
    When I click the "Follow" button
    Then the button should now read "Unfollow"

  @red
  Scenario: Another theme
    Given I open "/"
    Then the page background should be light

  @red
  Scenario: Another colour
    Given I open "/"
    Then the "Overdue" link should be green

  @not-green
  Scenario: A gesture on another colour
    Given I open "/"
    When I click the red "Show" button

  @red
  Scenario: The value of another column
    Given I open "/"
    Then the "Mend the gate" row should be assigned to "ann"

  @not-green
  Scenario: One of two figures with no captions
    Given I open "/"
    Then the "Roof" note should have a price of "40"

  @not-green
  Scenario: A report of the opposite
    Given I open "/"
    When I click "Keep"
    Then a message says that the filter was saved

  @red
  Scenario: The name of another button
    Given I open "/"
    When I click the "Follow" button
    Then the button should now read "Leave"

  @not-green
  Scenario: A report of what is yet to happen
    Given I open "/"
    When I click "Leave"
    Then a message says that the filter was saved

  @not-green
  Scenario: An approver has not always approved
    Given I open "/"
    Then the "Mend the gate" row should be approved by "cy"
