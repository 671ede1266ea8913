Feature: What Playwright alone does not do in an installed Firefox

  Background:
    Given I open "/board.html"

  @passed
  Scenario: Fields get the events of real input
    When I fill "Nickname" with "Åse"
    And I fill "Town" with "York"
    Then I see "Left the nickname"
    And I see "Nickname changed"
    And I see "Town is York"

  @passed
  Scenario: A request's body is recorded
    When I fill "Nickname" with "Bo"
    And I click "Save"
    Then I see "Saved"
    And I see "Left the nickname"

  @failed
  Scenario: A field keeps to its length
    When I fill "Code" with "123456"

  @passed
  Scenario: A drag, and then a double click
    When I drag "Write report" to the "Done" section
    Then I see "Write report" in the "Done" section
    When I double-click "Folder"
    Then I see "Folder opened"

  @blocked
  Scenario: A place that takes no drop
    When I drag "Write report" to the "Locked" section

  @passed
  Scenario: Back and forward
    When I click "Terms"
    Then the page title is "Terms"
    When I go back
    Then the page title is "Board"
    When I go forward
    Then the page title is "Terms"

  @passed
  Scenario: A frame of another site
    When I fill "Signature" with "Ann"
    And I click "Agree"
    Then I see "Signed by Ann"

  @passed
  Scenario: Downloads at once, and under one name
    When I click "Export both"
    Then the file "a.txt" contains "First"
    And the file "b.txt" contains "Other"
    When I click "Export again"
    Then the file "a.txt" is downloaded
    And the downloaded file contains "Second"
