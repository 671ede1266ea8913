Feature: What stands in the place of a choice or a row

  Background:
    Given I open "/emptied"

  @passed
  Scenario: The prompt of an empty multi-select is no earlier choice
    When I select "Ham" from the "Toppings" dropdown
    Then the "Toppings" dropdown should have the value "Ham"

  @failed
  Scenario: The cells of a row are no rows
    Then the "Bo" row should have 2 rows
