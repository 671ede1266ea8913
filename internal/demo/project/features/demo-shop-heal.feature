Feature: A test that heals

  Scenario: A button has been renamed
    Given I open "/"
    When I click "Add to cart" in the "Sencha" card
    And I click the "Cart" link
    And I click "Checkout"
    Then the URL should end with "/checkout"
