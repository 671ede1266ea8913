Feature: Order confirmation

  Scenario: An email leads back to the order
    Given I open "/"
    When I click "Add to cart" in the "Earl Grey" card
    And I open "/checkout"
    And I fill in the form:
      | Full name | Ada Byron       |
      | Email     | ${random.email} |
      | Street    | 9 Leaf Street   |
      | City      | Cork            |
    And I select "Ireland" from "Country"
    And I click "Place order"
    Then "${random.email}" receives an email with the subject "Your order 1001"
    And the email contains "€8.50"
    When I open "/"
    And I follow the "View your order" link in the email
    Then I should see "Thank you, Ada Byron"
