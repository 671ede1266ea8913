Feature: Bookkeeping in Fava

  @not-green
  Scenario: March figures
    Given I open "/"
    When I type "2024-03" in "Time" and press Enter
    Then the "Travel" row shows 306.00
    And the "Groceries" row shows 64.52

  @not-green
  Scenario: Revalue the assets
    Given I open "/"
    When I click "Balance Sheet" in the sidebar
    And I open the "At Cost" dropdown
    And I pick "At Market Value"
    Then the "Assets" row shows 9379.90

  @not-green
  Scenario: Collapse Home
    Given I open "/"
    When I click the arrow next to "Home"
    Then the "Home" row shows 2838.60
    And the "Rent" and "Travel" rows are hidden

  @not-green
  Scenario: Filter by account
    Given I open "/household/journal/"
    When I type "Expenses:Food" in "Account" and press Enter
    Then "March rent" is gone
    And the journal lists 6 transactions

  @not-green
  Scenario: Oldest pay first
    Given I open "/household/journal/"
    When I type "Norden" in "Filter by tag, payee, …" and press Enter
    Then the journal lists 3 transactions
    When I click the "Date" column header
    Then the top transaction is "February pay"

  @not-green
  Scenario: Drill into groceries
    Given I open "/"
    When I click "Groceries"
    Then the header shows "Expenses:Food:Groceries"
    And the "Party food" row has a running balance of 272.75 EUR

  @not-green
  Scenario: Postings of a trip
    Given I open "/household/journal/"
    When I click "#porto" in the "Lunch" row
    And I click "Postings"
    Then "Lunch" posts -28.50 EUR to "Liabilities:Visa"

  @not-green
  Scenario: Hide notes
    Given I open "/household/journal/"
    When I click the "Note" toggle
    Then "Called the bank about the charge" is gone
    And the "Note" toggle is on

  @not-green
  Scenario: Solar holding
    Given I open "/"
    When I click "Holdings" in the sidebar
    Then the "20 SOLR" row has "11.25" under "price"
    And the "20 SOLR" row has "240.00 EUR" under "market_value"

  @not-green
  Scenario: Price history
    Given I open "/"
    When I click "Commodities" in the sidebar
    Then the "WIND / EUR" table shows 56.50 EUR for 2024-03-29
    And the "WIND / EUR" table shows 50.00 EUR for 2024-02-29

  @not-green
  Scenario: Events by place
    Given I open "/"
    When I click "Events" in the sidebar
    And I click "Description" in the "Event: location" table
    Then the "Event: location" table lists "Antwerp", "Porto", "Ghent" in that order

  @not-green
  Scenario: Entry counts
    Given I open "/"
    When I click "Statistics" in the sidebar
    Then the "Transaction" row has "22" under "# Entries"
    And the "Price" row has "4" under "# Entries"

  @not-green
  Scenario: Entry source
    Given I open "/household/journal/"
    When I click the date in the "Anniversary dinner" row
    Then the dialog shows "Trattoria Nina"
    And the dialog shows "Expenses:Food:Groceries"

  @not-green
  Scenario: Balance error text
    Given I open "/tennis-club/journal/"
    When I click "Errors" in the sidebar
    Then I see "expected 250.00 EUR"
    And I see "15.00 too much"

  @not-green
  Scenario: Book an expense
    Given I open "/rowing-club/income_statement/"
    When I click "+" in the sidebar
    And I enter "Boat Yard" as "Payee"
    And I enter "Rope" as "Narration"
    And I enter "Expenses:Supplies" in the first "Account" field of the dialog
    And I enter "18.00 EUR" in the first "Amount" field of the dialog
    And I enter "Assets:Cashbox" in the second "Account" field of the dialog
    And I click "Save" in the dialog
    Then the "Supplies" row shows 82.00
