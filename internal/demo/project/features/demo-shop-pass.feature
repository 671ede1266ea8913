Feature: Filling the cart

  @smoke
  Scenario: A tea goes into the cart
    Given I open "/"
    Then I should see "Peppermint" in the "Teas" list
    When I click "Add to cart" in the "Earl Grey" card
    And I click the "Cart" link
    Then the "Total" should be "€8.50"
