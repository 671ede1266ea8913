Feature: Entries that a person wrote in the lock file

  @passed
  Scenario: One pass for each row
    Given I open "/guests"
    When I invite these guests:
      | Name |
      | Ann  |
      | Bo   |
    Then the "Guests" list shows "Ann" and "Bo" in this order

  @failed
  Scenario: A check that is false for the last row
    Given I open "/orders"
    Then these offices are open:
      | Oslo   |
      | Narvik |
