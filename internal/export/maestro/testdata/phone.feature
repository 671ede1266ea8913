Feature: Tea on a phone

  @smoke
  Scenario: Gestures
    Given I launch the app
    When I tap "Shop"
    And I double tap the second "Add" button
    And I long-press "Sencha"
    And I tap the button with id #cart_icon
    And I swipe left
    And I swipe "Sencha" to the right
    And I scroll down
    And I scroll up
    And I scroll to "Rooibos"
    And I scroll up until I see "Green"
    And I select "Large" from "Size"
    And I go back
    And I press the device's back button
    And I press the device's home button
    And I press the device's lock button
    And I press the device's volume up button
    And I press the device's volume down button
    And I restart the app with a clean state
    And I take a screenshot named "../the end"
    Then I should see "Welcome"

  Scenario: Typing
    When I type "1.50" into the Price field
    And I erase 2 characters
    And I type "it's $${1 + 1} 🍵"
    And I press Enter
    And I press Escape, then press Backspace
    And I hide the keyboard
    And I clear the Search field
    And I fill in the form:
      | Email    | ${EMAIL}    |
      | Password | oolong-time |
    And I tick "Remember me"
    And I untick the checkbox with id #news
    And I tap Sign in
    Then I should see "Hello, ${EMAIL}!"

  Scenario: Links
    When I open the link "teashop://tea/sencha?size=2"
    And I open "/cart"
    And I go to "./orders/${ORDER}"
    And I wait for the page to load
    Then I should see "Cart (2)"

  Scenario: Checks
    Then I should see "2 items" and "€17.00"
    And I should not see "Error"
    And I should no longer see "Loading"
    And the "Pay" button is disabled
    And the "Express" checkbox is checked
    And the element with id #total reads "€17.00"
    And the element with id #total is visible
    And the Logout button is not visible
    When I tap "Empty"
    Then the element with id #total is not visible

  Scenario: Conditions
    When if I see "Allow", I tap "Allow"
    And I tap "Not now" if it is visible
    And if I see "Sold out", I tap "Notify me", otherwise I tap "Buy"
    And if I do not see "Signed in", I tap "Sign in"
    And if I see "Error", I fail with "The shop is down"
    Then I should see "Thanks"

  Scenario Outline: Finding <tea>
    When I search for "<tea>"
    Then I should see "<price>"

    Examples:
      | tea       | price |
      | Earl Grey | 8.50  |
      | Sencha    | 11    |
