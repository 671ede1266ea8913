Feature: A scenario that runs across midnight

  Background:
    Given I open "/midnight"
    And I remember the "Seconds left" as "left"
    And ${left} seconds pass
    And I click "Stamp"
    And I wait 4 seconds

  @passed @exported @doubts
  Scenario: What was stamped before midnight and what is stamped after are both of today
    Then the "Stamped" is today
    When I click "Stamp"
    Then the "Stamped" is today
    And the "Due" is tomorrow
