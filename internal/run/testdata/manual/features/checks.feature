Feature: Checks

  Scenario: What is shown
    Given I open "/shown"
    Then I should see "Thank you"
    And I should now see "Thank you"
    And the page contains "Welcome"
    And Verify "Welcome" is visible
    And I should see text matching /Order \d+/
    And I should see:
      | Sencha    |
      | Earl Grey |
    And I should not see "Sold out"
    And a Checkout button is visible
    And I should see the "Save" and "Cancel" buttons
    And the Save button and the Edit link are visible
    And I check that the Save button is enabled
    And I should see the product "Sencha"
    And I should see the total "40"
    And "Assam" should be in the Favourites list
    And I should see "Draft" in the "Posts" section
    When I click "Save"
    Then I should see the success message "Saved"
    And verify the message "Saved"
    Then a "Saved" message
    And I should no longer see "Draft" in the "Posts" section
    When I click "Checkout"
    Then an "Order placed" toast should appear
    When I click "Subscribe"
    Then I see the error "Name is required"
    And I should see "Required" next to the "Email" field
    And an error message is displayed with the text "Too short"
    And a message says that the order was not saved
    When I click "Empty"
    Then a dialog titled "Empty the basket?" is shown
    And the dialog has a Cancel button
    And I should be asked to confirm "Empty the basket?"
    When I click "Yes"
    Then the spinner disappears
    And "Assam" and "Sencha" are gone
    And I should not see "Assam" and "Sencha"

  Scenario: Texts
    Given I open "/texts"
    Then the "Price" column in the row for "Sencha" should be "€11.00"
    And the table has a row with "Sencha" and "€11.00"
    And the table has the columns "Name" and "Price"
    And the Code field is exactly "SPRING"
    And the summary contains "Ada" and "Leeds"
    And the "Summary" section shows "3 tins"
    And the Order number ends with "-EU"
    And the Order number starts with "EU-"
    And the total is 40
    And I should see the total is 40
    And the basket shows 2
    And the Status is "Partly paid"
    And the Status contains "paid"
    And the Status shows "Partly paid"
    And the Status is "partly paid"
    When I open "/offer"
    Then the price should be less than 10
    And the total is between $20 and $30
    And the form shows:
      | Name | Ada   |
      | Town | Leeds |
    When I click "Log in"
    Then the dialog is titled "Log in"
    When I open "/tickets"
    Then the "Leak" ticket should be assigned to "Ada"

  Scenario: States
    Given I open "/states"
    Then the Pay button should be disabled
    And I should see the "Save" button disabled
    And the "Save" and "Cancel" buttons are disabled
    And the "Save" button is disabled
    And "Send a receipt" is ticked
    And exactly 2 checkboxes are checked
    And the Email field has focus
    And the wish list should be empty
    And the "Help" link points to "/help"
    And the "Help" link has the attribute "target" with value "_blank"
    And "Sold out" appears in bold
    And the "Overdue" link is red
    And the page has a dark background
    When I click the Country dropdown
    Then the Country dropdown is open
    When I click "Accept the terms"
    Then I see 2 disabled buttons
    When I click "Edit"
    Then there is no button that is disabled

  Scenario: Tables
    Given I open "/users"
    Then the table has 10 data rows
    And the number of rows is more than 5
    And "Bo" has the status "Paid"
    And the row for "Ida" has "Admin" in the Role column
    And the Users table should list:
      | Name | Email           |
      | Ada  | ada@example.com |
    And 2 rows contain "Paid"
    And every row has an "Edit" button
    And every cell in the "Fee" column is less than 20
    And no row contains "Refunded"
    And the table is sorted by Age in ascending order
    When I click "Remove all"
    Then the table has no rows
    When I open "/orders"
    Then at least 3 rows contain "Paid"
    And the second row in the "Orders" table contains "Paid"
    And every "Fee" is less than 10
    And no checkbox in the table is checked
    And every row has the status "Paid"
    And "Leeds" is above "Hull"
    And "Assam" should be the first row
    And "Oolong" sits right below "Assam"

  Scenario: Lists
    Given I open "/lists"
    Then I should see 4 reviews
    And I should see at least 2 items in the "Favourites" list
    And I should see "In stock" 3 times
    And the "Steps" list shows "Boil", "Steep" and "Pour" in this order
    And the "Teas" list contains exactly:
      | Sencha    |
      | Earl Grey |
    And I should see "Harbor" before "Mill"
    When I click "Keep the first"
    Then I should only see "Assam" in the "Favourites" list
    And "Assam" should be the only item in the "Favourites" list
    When I click "Show shops"
    Then the dialog contains a list with 3 items
    When I open "/results"
    Then there should be 2 teas in the list
    And every item in the "Teas" list should contain "green"
    And each result mentions "tea"
    And the "Teas" list is sorted alphabetically
