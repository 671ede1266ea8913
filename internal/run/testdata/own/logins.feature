Feature: A login in sessionStorage

  @passed
  Scenario: It holds until signing out
    Given I am logged in as ann
    When I open "/account.html"
    Then I should see "Hello Ann"
    When I click "Sign out"
    Then I should see "Nobody here"

  @passed
  Scenario: Another takes its place
    Given I open "/account.html"
    And I am logged in as ann
    Then I should see "Hello Ann"
    When I log in as bo
    Then I should see "Hello Bo"

  @failed
  Scenario: No other scenario has it
    Given I open "/account.html"
    Then I should see "Hello Ann"
