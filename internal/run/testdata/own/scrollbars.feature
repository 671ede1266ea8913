Feature: Scrollbars that take up room

  Background:
    Given I open "/scrollbars.html"
    Then I should see "The scrollbar takes up room"

  @passed
  Scenario: Closed drawers, and an open one
    Then I should not see "Basket"
    And I should not see "Filters"
    When I click "Open"
    Then I should see "Basket"

  @failed
  Scenario: A closed drawer
    Then I should see "Basket"
