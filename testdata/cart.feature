Feature: Cart

  Scenario: Add tea
    Given I open "/"
    When I click "Add tea"
    Then I see "1 item"
