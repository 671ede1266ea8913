Feature: Pages and tabs

  Scenario: Addresses
    When I open "/cart"
    Then I should be on "/cart"
    And the page title contains "Basket"
    And I should see "cart" in the URL
    And I should see "Cart" in the page title
    When Go to /login
    Then I should be on "/login"
    When I go back
    Then I should be on "/cart"
    When I go forward
    Then I should be on "/login"
    When the user navigates to the home page
    Then the title is "Home"
    When I click "Sort by price"
    Then the URL should end with "#reviews"
    And the URL contains "sort=price"
    And I should be on "/cart"
    When I click "Keep shopping"
    Then the user ends up on "/index.html"
    When I am on "/checkout"
    Then I am on "/checkout"
    Given the "/basket" page is open
    Then I should see "Visit 1"
    When I reload the page
    Then I should see "Visit 2"
    When I resize the window to 390x844
    Then I should see "390 by 844"
    Given I am on "/checkout"
    Then the title is "Checkout"

  Scenario: Tabs
    Given I open "/checkout"
    When I click "Receipt"
    And I switch to the new tab
    Then the title is "Receipt"
    When I switch back to the first tab
    Then the title is "Checkout"
    When I switch to the tab titled "Receipt"
    Then the title is "Receipt"
    When I close the tab
    Then the title is "Checkout"
    When I click "Terms"
    Then a new tab opens
    And the title is "Terms"
    When I close the tab
    And I click "Terms"
    Then a new tab opens at "/terms"
    When I close the tab
    And I click "Bill"
    Then the PDF opens in a new tab

  Scenario: Requests
    Given I open "/checkout"
    When I click "Pay"
    Then a POST request to "/api/orders" returns 201
    And there are no console errors
    When I send a POST request to "/api/cart" with body '{"tea": 1}'
    Then the response status is 201
    And the response contains "Sencha"
    When I open "/api/cart"
    Then I should see '{"tea": 1}'
