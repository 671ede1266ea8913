Feature: Checks

  @passed
  Scenario: Fields and their states
    Given I open "/form"
    When I click the City field
    Then the City field has focus
    And the City field should have the value "Oslo"
    And the City field should not have the value "Osl"
    And the "First name" field is required
    And the Zip field is empty
    And the Publish button is disabled
    And the Send button is enabled
    And "Daily" is ticked
    And "Weekly" is not ticked
    And the "Help" link has the attribute "target" with value "_blank"
    And the "Help" link does not point to "/order"
    And the Send button is visible
    And the "Cancel" button is not visible

  @failed
  Scenario: Part of a value
    Given I open "/form"
    Then the City field should have the value "Osl"

  @failed
  Scenario: What a field did not take
    Given I open "/form"
    When I type "ABCD" into the Code field

  @failed
  Scenario: Another state
    Given I open "/form"
    Then the Publish button is enabled

  @failed
  Scenario: The state of something that is not there
    Given I open "/form"
    Then the "Monthly" checkbox is not ticked

  @failed
  Scenario: Part of an attribute
    Given I open "/form"
    Then the "Help" link points to "/order"

  @failed
  Scenario: A button that is not there
    Given I open "/form"
    Then the "Cancel" button is visible

  @failed
  Scenario: A disabled button is still visible
    Given I open "/form"
    Then I should not see the "Publish" button

  @passed
  Scenario: The address and the title
    Given I open "/orders?page=22"
    Then I should be on "/orders"
    And the URL should end with "page=22"
    And the URL should not contain "page=2"
    And the page title contains "orders"
    And the page title is not "orders"

  @failed
  Scenario: Part of a path
    Given I open "/orders"
    Then I should be on "/order"

  @failed
  Scenario: A path that is only in the query
    Given I open "/form?next=/orders"
    Then I should be on "/orders"

  @failed
  Scenario: Part of a title
    Given I open "/orders"
    Then the page title is "orders"

  @passed
  Scenario: Numbers, counts, lists and tables
    Given I open "/orders"
    Then the total should be more than 40
    And the table has 3 rows
    And the "Results" list is empty
    And the "Offers" list shows "Desk lamp", "Floor lamp" and "Lamp oil" in this order
    And the "Offers" list is sorted alphabetically
    And the table is sorted by Age in ascending order
    And the "Status" column in the row for "Ida" should be "Paid"
    And the People table should contain:
      | Status | Name |
      | Paid   | Ida  |
    And the People table should not contain:
      | Name  | Status |
      | Ghost | Paid   |

  @failed
  Scenario: A number with a fraction
    Given I open "/orders"
    Then the total is 40

  @failed
  Scenario: A hidden row is not counted
    Given I open "/orders"
    Then the table has 4 rows

  @failed
  Scenario: A list in another order
    Given I open "/orders"
    Then the "Offices" list shows "Bergen" and "Oslo" in this order

  @failed
  Scenario: A column that is not sorted
    Given I open "/orders"
    Then the table is sorted by Name in ascending order

  @failed
  Scenario: Cells from different rows
    Given I open "/orders"
    Then the People table should contain:
      | Name | Status |
      | Bo   | Paid   |

  @failed
  Scenario: A table with more rows than exactly these
    Given I open "/orders"
    Then the People table should contain exactly:
      | Name | Age |
      | Ida  | 30  |

  @failed
  Scenario: A row is not chosen for holding the text
    Given I open "/orders"
    Then the row for "Ida" should contain "Unpaid"

  @failed
  Scenario: A section is not chosen for holding the text
    Given I open "/orders"
    Then I should see "Overdue" in the "Invoices" section

  @failed @blocked
  Scenario: A count of nothing in a list that is not there
    Given I open "/orders"
    Then I should see 0 items in the "Refunds" list

  @failed @blocked
  Scenario: An absence in a row that is not there
    Given I open "/orders"
    Then I should not see "Unpaid" in the row for "Zed"

  @failed @blocked
  Scenario: An absence in a dialog that is not there
    Given I open "/orders"
    Then I should not see "Error" in the dialog

  @failed @blocked
  Scenario: A count of things that rote cannot tell
    Given I open "/orders"
    Then I should see fewer than 2 lamps

  @failed @blocked
  Scenario: An absence of things that rote cannot tell
    Given I open "/orders"
    Then I should not see any overdue reminders

  @passed
  Scenario: A selector that has matched may be absent
    Given I open "/orders"
    Then "css=.draft" is visible
    When I click "Publish"
    Then "css=.draft" is not visible

  @blocked
  Scenario: A selector that has never matched
    Given I open "/orders"
    Then "css=.darft" is not visible

  @failed @blocked
  Scenario: An absence on a page that is not found
    Given I open "/nowhere"
    Then I should not see "Error" in the main content
