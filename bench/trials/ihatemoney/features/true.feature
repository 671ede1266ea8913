Feature: Sharing expenses

  Background:
    Given I open "/admin?goto=/dashboard"
    And I type "back-office" into "Admin password"
    And I click the "submit" button

  @green
  Scenario: I get into my project with its private code
    Given I open "/flat/"
    When I choose "Logout" from the "Maple Street Flat" menu
    And I log in to the project "flat" with the private code "maple-42"
    Then the top bar should show "Maple Street Flat"
    And the bills table should have 6 rows

  @green
  Scenario: A wrong private code keeps me out
    Given I open "/flat/"
    When I choose "Logout" from the "Maple Street Flat" menu
    And I try to log in to the project "flat" with the private code "maple-24"
    Then I should be refused because the code is wrong

  @green
  Scenario: A project I have just started is empty
    Given I open "/flat/"
    When I choose "Start a new project" from the "Maple Street Flat" menu
    And I create a project called "Book Club" with the identifier "book-club", the private code "chapter-1" and the email "books@example.com"
    Then I should see the heading "No bills"
    And I should see an "Add the first participant" link

  @green
  Scenario: My newest bills come first
    Given I have gone to the bills of the Maple Street Flat project
    Then the "For what?" column should read "Kettle", "Takeaway", "Cinema", "Electricity", "Groceries", "Internet" from top to bottom
    And only Cleo and Dev should share the cost of the cinema

  @green
  Scenario: I split a pizza between two people
    Given I open "/pizza/"
    When I add a bill of 12.50 for pizza, paid by Ann
    Then I should see the message "The bill has been added"
    And Ann should be owed 6.25

  @green
  Scenario: I leave the payer out of a bill
    Given I open "/cabin/"
    When I add a bill of 20 for kayak hire, paid by Cleo, for Ann and Ben only
    Then the "Cleo" row in the sidebar should show "-€17.00"
    And Ben should owe 14.00

  @green
  Scenario: I type a sum as the amount
    Given I open "/picnic/"
    When I record that Ben paid for cheese, giving the amount as "(18+6)/2"
    Then "How much?" in the "cheese" row should be "€12.00 (€6.00 each)"

  @green
  Scenario: I cannot give the amount in words
    Given I open "/flat/"
    When I try to add a bill for soap, paid by Dev, with "ten" as the amount
    Then I should see an error about "How much?"

  @green
  Scenario: I untick everybody in one go
    Given I open "/flat/"
    When I click "Add a new bill"
    And I click "No one" in the "Add a bill" dialog
    And I tick "Cleo"
    Then "Cleo" should be the only ticked box under "For whom?"

  @green
  Scenario: I correct the amount of a bill
    Given I have gone to the bills of the Ski Trip project
    When I click the "edit" icon in the "Dinner" row
    And I replace the value of "How much?" with "60"
    And I click the "Submit" button
    Then Ben should be owed 6.00

  @green
  Scenario: I delete a bill after confirming
    Given I open "/camping/"
    When I click the "delete" icon in the "Snacks" row
    And I click the "Are you sure?" button
    Then I should see the message "The bill has been deleted"
    And only the dinner and the train tickets should be left

  @green
  Scenario: I search the bills by name
    Given I open "/flat/"
    When I click "Show filters"
    And I type "elec" into "Search in For what?"
    And I click the "Filter" button
    Then I should find the electricity bill and nothing else

  @green
  Scenario: I filter by payer and then clear the filter
    Given I open "/flat/"
    When I narrow the bills down to those that Ben paid
    Then only the kettle and the groceries should be listed
    When I click the "Clear filters" link
    Then all six bills should be back

  @green
  Scenario: I page back to the oldest bills
    Given I have gone to the bills of the Office Coffee project
    When I click "Older bills"
    Then the bills table should have 3 rows
    And the last row should be "Coffee run 001"

  @green
  Scenario: Somebody I add starts out even
    Given I have gone to the bills of the Festival project
    When I type "Dara" into "Add participant"
    And I click the "Add" button
    Then I should see the message "Dara has been added"
    And Dara should neither owe nor be owed anything

  @green
  Scenario: I cannot add the same person twice
    Given I open "/flat/"
    When I type "Ben" into "Add participant"
    And I click the "Add" button
    Then I should be told that this person is already in the project

  @green
  Scenario: I count one participant as two
    Given I open "/lake/"
    When I change Ben's weight to 2
    Then I should be told that the change to Ben was saved
    And Ben should owe 28.50

  @green
  Scenario: Somebody I deactivate keeps their debt
    Given I open "/coast/"
    When I hover over "Cleo" in the sidebar
    And I click "deactivate" in the "Cleo" row of the sidebar
    And I click the "you sure?" button
    Then Cleo should be deactivated but still owe 37.00

  @green
  Scenario: I register a settlement
    Given I open "/hike/"
    When I click the "Settle" link
    And I record that Cleo has paid Ann back
    Then I should see the message "Settlement bill has been successfully added"
    And the only debt left should be 4.00 from Ben to Ann

  @green
  Scenario: I see what we spent each month
    Given I open "/flat/"
    When I look up how much we spent month by month
    Then the "March 2024" row under "Expenses by month" should show "€66.00"
    And February should be our most expensive month

  @green
  Scenario: I look up a bill in the history
    Given I open "/flat/"
    When I go to the history of the project
    And I expand "Details of the bill" in the "Bill Cinema added" row
    Then that row should show "Amount: €25.00"

  @green
  Scenario: I rename a project
    Given I open "/rome/"
    When I choose "Settings" from the "Rome Trip" menu
    And I rename the project to "Roman Holiday", confirming with the private code "open-sesame"
    Then the top bar should show "Roman Holiday"

  @green
  Scenario: I mistype an address in an invitation
    Given I open "/flat/"
    When I click the "Invite people" link
    And I type "zoe.example.com" into "People to notify"
    And I click the "Send the invitations" button
    Then the address should be rejected as invalid

  @green
  Scenario: I use the app in French
    Given I open "/flat/"
    When I switch the language to French
    Then the top bar should have a "Factures" link

  @green
  Scenario: I sort the dashboard by number of bills
    Given I open "/dashboard"
    When I click the "Number of bills" column header
    And I click the "Number of bills" column header again
    Then the project with the most bills, Office Coffee, should come first
