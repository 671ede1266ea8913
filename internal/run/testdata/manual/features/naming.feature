Feature: Naming things, and values

  Scenario: Names
    Given I open "/names"
    When I click "Archive"
    Then I should see "Archived 1"
    When I click Archive
    And I click it
    Then I should see "Archived 3"
    When I click "Save and close"
    Then I should see "Saved and closed"
    When I click the Save button
    Then I should see "Saved 1"
    When I click "css=#save"
    Then I should see "Saved 2"
    When I click the link "Help"
    Then I should see "Helped 1"
    When I click "Help" "link"
    Then I should see "Helped 2"
    When I click "xpath=//main/a"
    Then I should see "Helped 3"
    When I click "OK" in the dialog
    Then I should see "Agreed"
    When I fill in "Town" with "Leeds"
    And I clear that field
    Then the "Town" field is empty
    When I fill in "Town" with "Hull"
    And I clear the focused field
    Then the "Town" field is empty
    When I clear the last name field
    Then the "Last name" field is empty
    And the "Pet name" field is "Rex"

  Scenario: Rows
    Given I open "/rows"
    When I click the table's Next button
    Then I should see "Turned the page"
    When I click "Delete" in the row for "Ida"
    Then I should see "Deleting Ida"
    When I click "Delete" in the row where Town is York
    Then I should see "Deleting Bo"
    When I click "Delete" in the row containing "Ida"
    Then I should see "Deleting Ida"
    When I click the 3rd row
    Then I should see "Opened Bo"
    When I click row 2
    Then I should see "Opened Ida"

  Scenario: Cards
    Given I open "/cards"
    Then I should see 3 offers
    And each card has an "Add" button
    When I click "Add" next to "Oranges"
    Then I should see "Added Oranges"
    When I click the second "Add" button
    Then I should see "Added Sencha"
    When I click the last item
    Then I should see "Opened Lemons"
    When I click the card that has a "Sale" badge
    Then I should see "Opened Oranges"
    When I click the tea "Sencha"
    Then I should see "Opened Sencha"

  Scenario: Values
    Given I open "/values"
    When I fill in "Name" with "Ada"
    Then the "Name" field is "Ada"
    When I fill in "Name" with ""
    Then the "Name" field is empty
    When I fill in "Name" with Ada Lovelace
    And I fill in "Age" with 42
    And I fill in "Email" with ada@example.com
    And I remember the order number as "order"
    And I fill in "Order" with "${order}"
    Then the form shows:
      | Name  | Ada Lovelace    |
      | Age   | 42              |
      | Email | ada@example.com |
      | Order | 1042            |
    When I clear the "Order" field
    And I fill in "Order" with the remembered order
    Then the "Order" field is "1042"
    When I click "Track"
    Then I should see "Order ${order} has shipped"
    When I fill in "Password" with "${PASSWORD}"
    Then I should see "The password is right"
    When I fill in "Template" with "$${name}"
    Then I should see "The template is right"
    When I remember a random email as "email"
    And I fill in "Email" with "${random.email}"
    Then the "Email" field is "${email}"
    And the "Email" field is not invalid
    When I clear the "Email" field
    And I fill in "Email" with a random email
    Then the "Email" field is "${email}"
