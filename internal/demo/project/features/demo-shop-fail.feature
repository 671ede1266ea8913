Feature: A test that fails

  Scenario: The total is not what the test expects
    Given I open "/"
    When I click "Add to cart" in the "Earl Grey" card
    And I click the "Cart" link
    Then the "Total" should be "€5.00"
