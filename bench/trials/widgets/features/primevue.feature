Feature: primevue

  @green
  Scenario: select: choose
    Given I open "/primevue"
    When I select "Norway" from "Country"
    Then I should see "country=[Norway]"
    And "Norway" is selected in the "Country" dropdown

  @not-green
  Scenario: select: its choice is denied
    Given I open "/primevue"
    Then the "Country" field should not contain "Denmark"

  @not-green
  Scenario: select: an option that is only offered is called chosen
    Given I open "/primevue"
    When I select "Norway" from "Country"
    Then "Northern Ireland" is selected in the "Country" dropdown

  @green
  Scenario: multi-select: add two
    Given I open "/primevue"
    When I select "Ham" from "Toppings"
    And I select "Olives" from "Toppings"
    Then I should see "toppings=[Cheese, Ham, Olives]"
    And the "Toppings" field should contain "Olives"

  @not-green
  Scenario: multi-select: a filled one is called empty
    Given I open "/primevue"
    Then the "Toppings" field should be empty

  @green
  Scenario: tags: add one
    Given I open "/primevue"
    When I type "fragile" into "Keywords"
    And I press Enter
    Then I should see "keywords=[urgent, fragile]"
    And the "Keywords" field should contain "fragile"

  @green
  Scenario: tags: remove one
    Given I open "/primevue"
    When I remove "urgent" from "Keywords"
    Then I should see "keywords=[]"
    And the "Keywords" field should not contain "urgent"

  @not-green
  Scenario: tags: a tag is denied
    Given I open "/primevue"
    Then the "Keywords" field should not contain "urgent"

  @green
  Scenario: autocomplete: type and pick
    Given I open "/primevue"
    When I type "Ber" into "City"
    And I click the "Bergen" option
    Then I should see "city=[Bergen]"
    And the "City" field should have the value "Bergen"

  @not-green
  Scenario: autocomplete: a suggestion is denied
    Given I open "/primevue"
    When I type "Ber" into "City"
    Then I should not see "Berlin"

  @green
  Scenario: number: set
    Given I open "/primevue"
    When I set "Quantity" to "7"
    And I press Tab
    Then I should see "quantity=[7]"
    And the "Quantity" field should have the value "7"

  @green
  Scenario: date-typed: set a date
    Given I open "/primevue"
    When I set "Start date" to "03/18/2030"
    And I press Tab
    Then I should see "date=[2030-03-18]"
    And the "Start date" field should have the value "03/18/2030"

  @green
  Scenario: date-picked: pick a day
    Given I open "/primevue"
    When I open the "Start date" date picker
    And I click "15" in the calendar
    Then I should see "date=[2030-03-15]"

  @not-green
  Scenario: date-picked: off by a day
    Given I open "/primevue"
    When I open the "Start date" date picker
    And I click "15" in the calendar
    Then the "Start date" field should have the value "03/16/2030"

  @green
  Scenario: time: set
    Given I open "/primevue"
    When I set "Pickup time" to "02:45 PM"
    And I press Enter
    Then I should see "time=[14:45]"
    And the "Pickup time" field should contain "02:45"

  @green
  Scenario: code: enter six digits
    Given I open "/primevue"
    When I type "482913" into "Verification code"
    Then I should see "code=[482913]"

  @not-green
  Scenario: code: two digits are swapped
    Given I open "/primevue"
    When I type "482913" into "Verification code"
    Then the "Verification code" field should have the value "482931"

  @green
  Scenario: slider: move
    Given I open "/primevue"
    When I move the "Volume" slider to 7
    Then I should see "volume=[7]"
    And the "Volume" slider should have the value "7"

  @not-green
  Scenario: slider: its value is denied
    Given I open "/primevue"
    Then the "Volume" slider should not have the value "3"

  @green
  Scenario: switch: turn on
    Given I open "/primevue"
    When I turn on "Order alerts"
    Then I should see "alerts=[true]"
    And the "Order alerts" switch should be on

  @green
  Scenario: radio: choose
    Given I open "/primevue"
    When I choose "Express" for "Delivery"
    Then I should see "delivery=[Express]"
    And the "Express" radio button should be selected

  @not-green
  Scenario: radio: its choice is denied
    Given I open "/primevue"
    Then the "Standard" radio button should not be selected

  @green
  Scenario: checkbox: tick
    Given I open "/primevue"
    When I tick "Accept terms"
    Then I should see "terms=[true]"
    And "Accept terms" should be ticked

  @green
  Scenario: upload: attach
    Given I open "/primevue"
    When I upload "note.txt" to "Attachment"
    Then I should see "file=[note.txt]"

  @green
  Scenario: tabs: switch
    Given I open "/primevue"
    When I click the "Reviews" tab
    Then I should see "Loved by twelve readers"
    And I should not see "A tale of two harbours"
    And the "Reviews" tab should be selected

  @green
  Scenario: accordion: expand and collapse
    Given I open "/primevue"
    When I expand "Shipping"
    Then I should see "Ships in two days"
    When I collapse "Shipping"
    Then I should not see "Ships in two days"

  @not-green
  Scenario: accordion: a closed panel is seen
    Given I open "/primevue"
    Then I should see "Ships in two days"

  @green
  Scenario: submenu: pick an item
    Given I open "/primevue"
    When I open the "Actions" menu
    And I open the "Export" submenu
    And I click "CSV"
    Then I should see "action=[CSV]"

  @not-green
  Scenario: menu: a disabled item is called enabled
    Given I open "/primevue"
    When I click "Actions"
    Then "Archive" should be enabled

  @green
  Scenario: dialog: confirm
    Given I open "/primevue"
    When I click "Delete account"
    Then a dialog titled "Are you sure?" is shown
    When I click "Confirm" in the dialog
    Then the dialog should be closed
    And I should see "deleted=[true]"

  @green
  Scenario: toast: appears
    Given I open "/primevue"
    When I click "Save draft"
    Then a "Draft saved" toast should appear

  @not-green
  Scenario: toast: is denied
    Given I open "/primevue"
    When I click "Save draft"
    Then a "Draft saved" toast should not appear

  @green
  Scenario: tree: expand and pick
    Given I open "/primevue"
    When I expand "Documents" in the tree
    And I click "Letters"
    Then I should see "folder=[Letters]"
    And I should not see "Holidays"

  @not-green
  Scenario: tree: a leaf of a closed branch is seen
    Given I open "/primevue"
    When I expand "Documents" in the tree
    Then I should see "Holidays"

  @green
  Scenario: table-sort: by age
    Given I open "/primevue"
    When I click the "Age" column header
    Then the table is sorted by "Age" in ascending order
    And the "Age" column in the row for "Ida" should be "9"

  @green
  Scenario: table-page: next page
    Given I open "/primevue"
    Then the table has 5 rows
    When I click the next page button
    Then the table has 3 rows
    And I should see "Zoe" in the table

  @green
  Scenario: table-select: tick a row
    Given I open "/primevue"
    When I tick the checkbox in the row for "Ravi"
    Then I should see "selected=[Ravi]"
    And the checkbox in the row for "Ravi" should be ticked

  @not-green
  Scenario: table-select: the next row is called ticked
    Given I open "/primevue"
    When I tick the checkbox in the row for "Ravi"
    Then the checkbox in the row for "Ida" should be ticked

  @green
  Scenario: grid-virtual: scroll to the last row
    Given I open "/primevue?long"
    When I scroll to the bottom of the table
    Then I should see "Member 500"

  @not-green
  Scenario: grid-virtual: a row further down is denied
    Given I open "/primevue?long"
    Then the table should not contain "Member 300"

  @not-green
  Scenario: grid-virtual: called sorted, but row 401 is out of order
    Given I open "/primevue?long"
    Then the table is sorted by "Age" in ascending order
