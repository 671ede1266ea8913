Feature: A write is held to its recorded answer

  @failed
  Scenario: It used to succeed
    Given I open "/waiting.html"
    When I click "Remove"
    Then I should not see "Ann"

  @passed
  Scenario: It has always failed
    Given I open "/waiting.html"
    When I click "Remove in vain"
    Then I should see "Could not remove"

  @passed
  Scenario: It is stubbed
    Given I open "/waiting.html"
    And I stub DELETE "/api/guests/*" with status 503
    When I click "Remove"
    Then I should not see "Ann"

  @failed
  Scenario: It is put off until after the last check
    Given I open "/waiting.html"
    When I click "Remove later"
    Then I should see "Kept"
