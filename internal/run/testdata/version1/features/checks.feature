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

  @passed
  Scenario: The address and the title
    Given I open "/orders?page=22"
    Then I should be on "/orders"
    And the URL should end with "page=22"
    And the URL should not contain "page=2"
    And the page title contains "orders"
    And the page title is not "orders"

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

  @passed
  Scenario: A selector that has matched may be absent
    Given I open "/orders"
    Then "css=.draft" is visible
    When I click "Publish"
    Then "css=.draft" is not visible
