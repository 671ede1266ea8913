Feature: What only looks like the expected thing

  @passed
  Scenario: What the page does show
    Given I open "/lookalikes"
    Then the "Status" is "Not active"
    And the "Subtotal" is 40
    And the Plan dropdown has the value "Basic"
    And the Transfer button is disabled
    And I should see "Slide one"
    But I should not see "Slide two", "Premium" or "hunter-two"

  @failed
  Scenario: A caption that is the end of another
    Given I open "/lookalikes"
    Then the "Total" should be "40"

  @failed
  Scenario: A value that is the end of another
    Given I open "/lookalikes"
    Then the "Status" is "Active"

  @failed
  Scenario: A minus sign that is not a hyphen
    Given I open "/lookalikes"
    Then the refund is 20

  @failed @blocked
  Scenario: A number with a multiplier
    Given I open "/lookalikes"
    Then the score should be less than 5

  @failed
  Scenario: Another comparison sign
    Given I open "/lookalikes"
    Then I should see "Temperature > 5"

  @failed
  Scenario: Another currency
    Given I open "/lookalikes"
    Then I should see "€30"

  @failed
  Scenario: Signs that the page lacks
    Given I open "/lookalikes"
    Then I should see "Learn C++"

  @failed
  Scenario: Text that is only an accessible name, alt text or a covered placeholder
    Given I open "/lookalikes"
    Then I should not see "Payment confirmed" or "Welcome back"
    And I should see "Upgrade complete"

  @failed
  Scenario: An option that is offered and not chosen
    Given I open "/lookalikes"
    Then the Plan dropdown shows "Premium"

  @failed
  Scenario: A checkbox that is half ticked
    Given I open "/lookalikes"
    Then "Select all" is ticked

  @failed
  Scenario: A button in a disabled group
    Given I open "/lookalikes"
    When I click "Transfer"

  @failed
  Scenario: A transparent button
    Given I open "/lookalikes"
    When I click "Unlock"

  @failed
  Scenario: A button that takes no clicks
    Given I open "/lookalikes"
    When I click "Sleep"

  @failed @blocked
  Scenario: A link that is called a button is not absent
    Given I open "/lookalikes"
    Then I should not see the "Sign out" button

  @failed @blocked
  Scenario: An error is not absent for want of its words
    Given I open "/lookalikes"
    Then I should not see an error message

  @failed
  Scenario: A table's notice that it is empty is not a row
    Given I open "/lookalikes"
    Then the Stock table has at least 1 row

  @failed
  Scenario: Amounts that are sorted as text
    Given I open "/lookalikes"
    Then the "Prices" list is sorted in ascending order

  @failed
  Scenario: A text that is there once too often
    Given I open "/lookalikes"
    Then I should see "Ann" once

  @failed @blocked
  Scenario: An empty text
    Given I open "/lookalikes"
    Then I should see ""
