Feature: Bookkeeping in Fava

  @green
  Scenario: Switch ledger
    Given I open "/"
    When I hover over "Household" in the header
    And I click "Tennis Club"
    Then the header shows "Tennis Club"
    And the "Supplies" row shows 65.00

  @green
  Scenario: Filter by month
    Given I open "/"
    When I type "2024-02" in "Time" and press Enter
    Then the "Groceries" row shows 126.10
    And the "Rent" row shows 900.00
    When I click the "×" in the "Time" filter
    Then the "Rent" row shows 2700.00

  @green
  Scenario: Bad time filter
    Given I open "/"
    When I type "banana" in "Time" and press Enter
    Then the header shows "Error"
    And I see "Failed to parse date: banana"

  @green
  Scenario: Collapse a branch
    Given I open "/"
    When I click the arrow next to "Food"
    Then the "Dining" and "Groceries" rows are hidden
    And the "Food" row shows 375.25
    When I click the arrow next to "Food"
    Then the "Dining" row shows 102.50

  @green
  Scenario: Market value
    Given I open "/"
    When I click "Balance Sheet" in the sidebar
    Then the "Broker" row shows 740.00
    When I open the "At Cost" dropdown
    And I pick "At Market Value"
    Then the "Broker" row shows 790.00

  @green
  Scenario: Quarterly charts
    Given I open "/"
    When I open the "Monthly" dropdown
    And I pick "Quarterly"
    Then there is an "Expenses (Quarterly)" tab under the chart
    And the chart has 2 periods on its x-axis

  @green
  Scenario: Jump to an account
    Given I open "/"
    When I type "visa" in "Go to account"
    And I pick the "Liabilities:Visa" suggestion
    Then the header shows "Liabilities:Visa"
    And the journal lists 4 transactions
    And the "Two nights" row has a running balance of -380.00 EUR

  @green
  Scenario: Filter by tag
    Given I open "/household/journal/"
    When I click "#porto" in the "Lunch" row
    Then the journal lists 3 transactions
    And "March rent" is gone
    When I click "Income Statement" in the sidebar
    Then the "Expenses" row shows 334.50

  @green
  Scenario: Search the journal
    Given I open "/household/journal/"
    When I type "Basket" in "Filter by tag, payee, …" and press Enter
    Then the journal lists 3 transactions
    And the top transaction is "Pantry refill"

  @green
  Scenario: Sort the journal
    Given I open "/household/journal/"
    Then the top transaction is "Interest"
    When I click the "Date" column header
    Then the top transaction is "Opening balance"

  @green
  Scenario: Hide flagged entries
    Given I open "/household/journal/"
    Then I see "Unknown charge"
    When I click the "!" toggle
    Then the "!" toggle is off
    And "Unknown charge" is gone
    And I see "Pantry refill"

  @green
  Scenario: Show postings
    Given I open "/household/journal/"
    When I click "Postings"
    Then "Winter bill" posts 138.60 EUR to "Expenses:Home:Power"

  @green
  Scenario: Inspect an entry
    Given I open "/household/journal/"
    When I click the date in the "Winter bill" row
    Then the dialog shows "A-7731"
    When I press Escape
    Then the dialog closes

  @green
  Scenario: Sort holdings
    Given I open "/"
    When I click "Holdings" in the sidebar
    Then the "10 WIND" row has "565.00 EUR" under "market_value"
    When I click the "account" column header
    Then the last row is "Liabilities:Visa"
    When I click the "account" column header
    Then the first row is "Liabilities:Visa"

  @green
  Scenario: Sort events
    Given I open "/"
    When I click "Events" in the sidebar
    And I click "Description" in the "Event: location" table
    Then the "Event: location" table lists "Antwerp", "Ghent", "Porto" in that order

  @green
  Scenario: Preview a document
    Given I open "/"
    When I click "Documents" in the sidebar
    And I click "lease.txt"
    Then the preview shows "Lease for 14 Alder Road"

  @green
  Scenario: Run a query
    Given I open "/"
    When I click "Query" in the sidebar
    And I type "SELECT date, payee, number WHERE account = 'Expenses:Travel'" in the query box
    And I click "Submit"
    Then the result table has 2 data rows
    And the "Hotel Ribeira" row has "2024-03-12" under "date"

  @green
  Scenario: Bad query
    Given I open "/"
    When I click "Query" in the sidebar
    And I type "SELECT bogus FROM postings" in the query box
    And I click "Submit"
    Then an error says the "bogus" column was not found

  @green
  Scenario: Dark mode
    Given I open "/"
    When I click "Options" in the sidebar
    And I click "Dark"
    Then the page background is dark

  @green
  Scenario: Failed balance check
    Given I open "/tennis-club/journal/"
    Then the "Errors" badge in the sidebar shows 1
    When I click "Errors" in the sidebar
    Then I see "Balance failed for 'Assets:Cashbox'"
    And I see "15.00 too little"

  @green
  Scenario: Add a transaction
    Given I open "/book-club/income_statement/"
    When I click "+" in the sidebar
    And I enter "Corner Shop" as "Payee"
    And I enter "Bookmarks" as "Narration"
    And I enter "Expenses:Supplies" in the first "Account" field of the dialog
    And I enter "12.50 EUR" in the first "Amount" field of the dialog
    And I enter "Assets:Cashbox" in the second "Account" field of the dialog
    And I click "Save" in the dialog
    Then the "Supplies" row shows 77.50

  @green
  Scenario: Add a note
    Given I open "/chess-club/journal/"
    When I click "+" in the sidebar
    And I click "Note" in the dialog
    And I enter "Assets:Cashbox" as the dialog's "Account"
    And I type "Key is with Mara" in the note text area
    And I click "Save" in the dialog
    Then a "Stored 1 entries." toast appears
    And the journal shows "Key is with Mara"

  @green
  Scenario: Delete a transaction
    Given I open "/film-club/journal/"
    When I click the date in the "Posters" row
    And I click "Delete" in the dialog
    Then the dialog closes
    And "Posters" is gone
    And the journal lists 2 transactions

  @green
  Scenario: Save from the editor
    Given I open "/garden-club/editor/"
    Then "Save" is disabled
    When I click the empty last line of the editor
    And I type "2024-05-01 open Expenses:Seeds"
    And I click "Save"
    Then "Save" is disabled again
    When I click "Trial Balance" in the sidebar
    Then the table has a "Seeds" row

  @green
  Scenario: Saved query
    Given I open "/"
    When I click "food-costs" in the sidebar
    Then the header shows "Query"
    And the "Expenses:Food:Groceries" row has "272.75 EUR" under "spent"
