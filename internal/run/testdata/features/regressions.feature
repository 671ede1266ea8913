@passed @breaks
Feature: What was compiled against a working app fails against a broken one

  Background:
    Given I open "/regressions"

  Scenario: The scope of an absence goes
    Then I should not see "Overdue" in the "Invoices" section

  Scenario: The text moves out of its section
    Then I should see "Ready to ship" in the "Summary" section

  Scenario: The row goes, and one with a longer name stays
    When I click "Remove" in the row for "Ida"

  Scenario: A value goes blank, and the next one is the same
    Then the "Total" should be "40"

  Scenario: The list goes empty
    Then every item in the "Offers" list should contain "lamp"

  Scenario: The name of a button grows
    When I click "Archive"

  Scenario: What must be absent comes as another kind of control
    Then I should not see "Purge"

  @passed @breaks
  Scenario: A column whose header counts its rows
    Given I open "/counted"
    Then the "Winter reading" row contains "Live"
