Feature: The clock, where rote.yaml sets none

  @passed @breaks
  Scenario: Time passes
    Given I open "/timers"
    When 40 days pass
    Then the "Days since loading" is "40"
    And I see "Session expired"
