Feature: Values, states and items that were misread

  @not-green
  Scenario: a section takes in the next heading
    Given I open "/secsec.html"
    Then I should see "Plan" in the "Open" section

  @green
  Scenario: twin of a section takes in the next heading
    Given I open "/secsec.html"
    Then I should see "Write" in the "Open" section

  @not-green
  Scenario: a note in a caption is taken for the value
    Given I open "/tot2.html"
    Then the Subtotal is less than 40

  @green
  Scenario: twin of a note in a caption is taken for the value
    Given I open "/tot2.html"
    Then the page contains "$45.00"

  @not-green
  Scenario: a figure beside a tile title is taken for the value
    Given I open "/kpi2.html"
    Then Refunds is more than 0

  @green
  Scenario: twin of a figure beside a tile title is taken for the value
    Given I open "/kpi2.html"
    Then the "Refunds" card shows "0"

  @not-green
  Scenario: an amount loses the word after it
    Given I open "/amt2.html"
    Then the Fee is "$5 yearly"

  @green
  Scenario: twin of an amount loses the word after it
    Given I open "/amt2.html"
    Then the Fee is "$5 monthly"

  @not-green
  Scenario: a tab is searched instead of its panel
    Given I open "/tabs2.html"
    Then I should not see "A1" in the "Open" tab

  @green
  Scenario: twin of a tab is searched instead of its panel
    Given I open "/tabs2.html"
    Then I should not see "A9" in the "Open" tab

  @not-green
  Scenario: a field in a cell is skipped beside other text
    Given I open "/selcell.html"
    Then no row has the Role "Admin"

  @green
  Scenario: twin of a field in a cell is skipped beside other text
    Given I open "/selcell.html"
    Then no row has the Role "Owner"

  @not-green
  Scenario: a drawn dropdown on its prompt is filled
    Given I open "/combo.html"
    Then the Country dropdown is not empty

  @green
  Scenario: twin of a drawn dropdown on its prompt is filled
    Given I open "/combo.html"
    Then the Country dropdown shows "Select a country"

  @not-green
  Scenario: one of several chips is denied
    Given I open "/combo.html"
    Then "Red" is not selected in the Tags dropdown

  @green
  Scenario: twin of one of several chips is denied
    Given I open "/combo.html"
    Then "Green" is not selected in the Tags dropdown

  @not-green
  Scenario: a button is taken for a badge
    Given I open "/licards.html"
    Then the "Write" item has a "Done" badge

  @green
  Scenario: twin of a button is taken for a badge
    Given I open "/licards.html"
    Then the "Test" item has a "Done" badge

  @not-green
  Scenario: errors on several lines count as one
    Given I open "/errsum.html"
    Then I should see exactly 1 error message

  @green
  Scenario: twin of errors on several lines count as one
    Given I open "/errsum.html"
    Then I see the error "Email is required"

  @not-green
  Scenario: every error is judged on the whole list
    Given I open "/errlis.html"
    Then every error contains "Name"

  @green
  Scenario: twin of every error is judged on the whole list
    Given I open "/errlis.html"
    Then every error contains "required"

  @not-green
  Scenario: rows that are not recognised are absent
    Given I open "/divtable.html"
    Then there is no row for "Bob"

  @green
  Scenario: twin of rows that are not recognised are absent
    Given I open "/divtable.html"
    Then I should not see "Cy"

  @not-green
  Scenario: a lone row is absent
    Given I open "/rowtext.html"
    Then no row contains "Ann"

  @green
  Scenario: twin of a lone row is absent
    Given I open "/rowtext.html"
    Then I should not see "Cy"

  @not-green
  Scenario: a switch that is off is enabled
    Given I open "/switchtext.html"
    Then "Email alerts" is enabled

  @green
  Scenario: twin of a switch that is off is enabled
    Given I open "/switchtext.html"
    Then "SMS alerts" is enabled

  @not-green
  Scenario: a disabled user is enabled by the link
    Given I open "/userstate.html"
    Then "Ann" is not disabled

  @green
  Scenario: twin of a disabled user is enabled by the link
    Given I open "/userstate.html"
    Then "Ann" has the status "Disabled"

  @not-green
  Scenario: cards are sorted by their first line
    Given I open "/sortcards.html"
    Then the products are sorted alphabetically

  @green
  Scenario: twin of cards are sorted by their first line
    Given I open "/sortcards.html"
    Then I should see 3 products

  @not-green
  Scenario: suggestions fill an empty cart
    Given I open "/cart2.html"
    Then the cart is not empty

  @green
  Scenario: twin of suggestions fill an empty cart
    Given I open "/cart2.html"
    Then the cart contains "Your cart is empty"

  @not-green
  Scenario: a cart with a zero badge is not empty
    Given I open "/cartbadge.html"
    Then the cart is not empty

  @green
  Scenario: twin of a cart with a zero badge is not empty
    Given I open "/cartbadge.html"
    Then I should see "Cart 0"

  @not-green
  Scenario: a denial further back is missed
    Given I open "/unsaved.html"
    Then I should see the message "Saved"

  @green
  Scenario: twin of a denial further back is missed
    Given I open "/unsaved.html"
    Then I should see the message "Changes could not be saved"

  @not-green
  Scenario: an icon in a cell is denied
    Given I open "/iconcell.html"
    Then the Active column in the row for "Ann" is not "Yes"

  @green
  Scenario: twin of an icon in a cell is denied
    Given I open "/iconcell.html"
    Then the Active column in the row for "Ann" is not "No"

  @not-green
  Scenario: group heads count as columns
    Given I open "/groupcols.html"
    Then the table has 7 columns

  @green
  Scenario: twin of group heads count as columns
    Given I open "/groupcols.html"
    Then the table has 1 row

  @not-green
  Scenario: a prefilled field is denied
    Given I open "/editrow.html"
    Then the dialog does not contain "Ann Lee"

  @green
  Scenario: twin of a prefilled field is denied
    Given I open "/editrow.html"
    Then the dialog does not contain "Bob"

  @not-green
  Scenario: an empty mask is filled in
    Given I open "/masked.html"
    Then the Phone field is filled in

  @green
  Scenario: twin of an empty mask is filled in
    Given I open "/masked.html"
    Then the Amount field is filled in

  @not-green
  Scenario: a progress bar is empty
    Given I open "/stars.html"
    Then the Progress is empty

  @green
  Scenario: twin of a progress bar is empty
    Given I open "/stars.html"
    Then I should see "Progress"

  @not-green
  Scenario: a stale expanded flag outweighs the panel
    Given I open "/accordion.html"
    Then the "Shipping" section is expanded

  @green
  Scenario: twin of a stale expanded flag outweighs the panel
    Given I open "/accordion.html"
    Then I should not see "Two days"

  @green
  Scenario: the value after a note is read
    Given I open "/tot2.html"
    Then the Subtotal is $45
    And the Tax is $9

  @green
  Scenario: the figure under a tile title is read
    Given I open "/kpi2.html"
    Then Refunds is 0

  @green
  Scenario: the columns under group heads are counted
    Given I open "/groupcols.html"
    Then the table has 5 columns
