Feature: Keeping track of shared expenses

  Background:
    Given I open "/admin?goto=/dashboard"
    And I type "back-office" into "Admin password"
    And I click the "submit" button

  @not-green
  Scenario: I split a lunch between two people
    Given I open "/lunch/"
    When I add a bill of 18.50 for noodles, paid by Ben
    Then I should see the message "The bill has been added"
    And Ben should owe 9.25

  @not-green
  Scenario: I multiply in the amount field
    Given I open "/bakery/"
    When I record that Ann paid for buns, giving the amount as "3*4.20"
    Then "How much?" in the "buns" row should be "€12.60 (€6.20 each)"

  @not-green
  Scenario: I read the bills from the top down
    Given I open "/flat/"
    Then the "For what?" column should read "Kettle", "Takeaway", "Electricity", "Cinema", "Groceries", "Internet" from top to bottom

  @not-green
  Scenario: I untick one person on a new bill
    Given I open "/flat/"
    When I click "Add a new bill"
    And I untick "Dev" in the "Add a bill" dialog
    Then the bill should be set to be shared by Ann and Ben only

  @not-green
  Scenario: I correct who paid a bill
    Given I open "/oslo/"
    When I change the dinner bill so that Cleo paid it
    Then I should see the message "The bill has been modified"
    And Cleo should be owed 12.00

  @not-green
  Scenario: The balances follow when I delete a bill
    Given I open "/porto/"
    When I get rid of the bill for snacks
    Then I should see the message "The bill has been deleted"
    And the "Ann" row in the sidebar should show "+€41.00"

  @not-green
  Scenario: I filter by a minimum cost
    Given I open "/flat/"
    When I click "Show filters"
    And I type "40" into "Min cost"
    And I click the "Filter" button
    Then the bills table should have 2 rows

  @not-green
  Scenario: I filter by dates
    Given I open "/flat/"
    When I narrow the bills down to February 2024
    Then the cinema, the electricity and the takeaway should be listed

  @not-green
  Scenario: I go to the second page of bills
    Given I have gone to the bills of the Office Coffee project
    When I click "Older bills"
    Then the first row should be "Coffee run 004"

  @not-green
  Scenario: I add a participant to a trip
    Given I have gone to the bills of the Riga Trip project
    When I type "Bea" into "Add participant"
    And I click the "Add" button
    Then I should see the message "Bea has been added"
    And the sidebar should list "Ann", "Ben", "Bea", "Cleo" in that order

  @not-green
  Scenario: I check who has to pay whom
    Given I open "/flat/"
    When I look up how we can settle our debts
    Then three payments should be enough to settle up
    And Cleo should have to pay Ann 35.00

  @not-green
  Scenario: I check the monthly totals
    Given I open "/flat/"
    When I click the "Statistics" link
    Then Ann should have paid the most
    And the "January 2024" row under "Expenses by month" should show "€145.00"

  @not-green
  Scenario: I check the payer of a bill in the history
    Given I open "/flat/"
    When I choose "History" from the "Maple Street Flat" menu
    And I expand "Details of the bill" in the "Bill Takeaway added" row
    Then the history should say that Ben paid for the takeaway

  @not-green
  Scenario: I save the settings with a wrong private code
    Given I open "/bern/"
    When I choose "Settings" from the "Bern Trip" menu
    And I try to rename the project to "Swiss Trip", confirming with the private code "not-the-code"
    Then I should see the message "This private code is not the right one"

  @not-green
  Scenario: I find a project on the dashboard
    Given I open "/dashboard"
    When I type "Maple" into "Search"
    Then only the Maple Street Flat project should be listed
    And "Number of participants" in the "Maple Street Flat" row should be "6"
