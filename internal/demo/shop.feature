Feature: Buying tea

  Background:
    Given I open "/"

  Scenario: Searching narrows the catalogue
    When I type "mint" into the Search field
    Then I should see 2 items in the "Teas" list
    And I should see "Peppermint"
    But I should not see "Earl Grey"

  Scenario Outline: Browsing the <category> teas
    When I select "<category>" from "Category"
    Then I should see <count> items in the "Teas" list
    And I should see "<tea>"

    Examples:
      | category | count | tea      |
      | Green    | 3     | Sencha   |
      | Herbal   | 2     | Camomile |

  Scenario: The cart adds up
    When I click "Add to cart" in the "Earl Grey" card
    Then an "Added Earl Grey" toast should appear
    When I click the "Cart" link
    Then the URL should end with "/cart"
    When I click "Increase quantity" in the "Earl Grey" row
    Then the "Total" should be "€17.00"

  Scenario: A discount code takes 10% off
    When I click "Add to cart" in the "Sencha" card
    And I click the "Cart" link
    And I type "STEEP10" into the "Discount code" field
    And I click "Apply"
    Then the "Total" should be "€9.90"

  Scenario: A customer signs in
    When I click "Sign in"
    And I type "robin@example.com" into the Email field
    And I type "oolong-time" into the Password field
    And I press Enter
    Then I should see "Robin Hale"

  Scenario: A guest places an order
    When I click "Add to cart" in the "Masala Chai" card
    And I click the "Cart" link
    And I click "Go to checkout"
    And I fill in the form:
      | Full name | Sam Rivers      |
      | Email     | sam@example.com |
      | Street    | 4 Harbour Road  |
      | City      | Porto           |
    And I select "Portugal" from "Country"
    And I click "Place order"
    Then I should see "Thank you, Sam Rivers"
