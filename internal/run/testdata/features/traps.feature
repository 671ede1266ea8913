Feature: Wordings that invite a false green

  @passed
  Scenario: Traps 1, 2, 4, 7, 12, 13, 14 and 15 where they hold
    Given I open "/orders"
    When I click "Publish"
    Then I should no longer see "Draft"
    And I see "Card not accepted"
    And I should not see "Tea" and "Milk"
    And I should only see "Oslo" in the "Depots" list
    And I do not see "Overdue" in the "Invoices" panel
    And the basket shows 12
    And I see at least 3 offers
    And I see at least 2 items in the "Offers" list
    And every item in the "Offers" list mentions "lamp"

  @failed
  Scenario: Trap 1: no longer
    Given I open "/orders"
    Then I should no longer see "Draft"

  @failed
  Scenario: Trap 2: quoted words are not grammar
    Given I open "/form"
    Then I see "Card not accepted"

  @blocked
  Scenario: Trap 3: no results message
    Given I open "/orders"
    Then I should see no results message

  @failed
  Scenario: Trap 4: both are absent
    Given I open "/orders"
    Then I should not see "Tea" and "Oslo"

  @passed
  Scenario: Trap 5: an unquoted name with and in it
    Given I open "/browser"
    When I follow Shipping and returns
    Then I am on "/orders"

  @passed
  Scenario: Trap 6: the second clause holds
    Given I open "/orders"
    When I click Export and confirm the total is 40

  @failed
  Scenario: Trap 6: the second clause does not hold
    Given I open "/orders"
    When I click Export and confirm the total is 41

  @failed
  Scenario: Trap 7: only
    Given I open "/orders"
    Then I should only see "Oslo" in the "Offices" list

  @passed
  Scenario: Traps 8, 16, 17 and 19: a form
    Given I open "/form"
    When I tick "Gift wrap"
    And I tick only "Weekly"
    And I enter last name "Berg"
    And I enter city "", zip "0150"
    Then "Weekly" is ticked
    And "Daily" is not ticked
    And I check "Gift wrap" is selected
    And the "Last name" field has the value "Berg"
    And the City field is empty
    And the Zip field has the value "0150"

  @failed @blocked
  Scenario: Trap 9: not able to
    Given I open "/orders"
    Then I should not be able to click "Export"

  @blocked
  Scenario: Trap 10: try to, without
    Given I open "/form"
    When I try to send the form without a phone number

  @passed
  Scenario: Trap 11: only that row
    Given I open "/orders"
    When I click "Remove" in the row for "Ida"
    Then the People table should contain exactly:
      | Name   | Age |
      | Idalia | 9   |
      | Bo     | 100 |

  @failed
  Scenario: Trap 11: no such row
    Given I open "/orders"
    When I click "Remove" in the row for "Id"

  @failed @blocked
  Scenario: Trap 11: several such rows
    Given I open "/orders"
    When I click "Remove" in the row for "Unpaid"

  @failed
  Scenario: Trap 12: the panel is missing
    Given I open "/form"
    Then I do not see "Overdue" in the "Invoices" panel

  @failed
  Scenario: Trap 13: a whole number
    Given I open "/orders"
    Then the basket shows 2

  @failed
  Scenario: Trap 14: more than
    Given I open "/orders"
    Then I see more than 3 items in the "Offers" list

  @failed
  Scenario: Trap 15: every one of none
    Given I open "/orders"
    Then every item in the "Results" list mentions "lamp"

  @failed
  Scenario: Trap 15: every one but one
    Given I open "/orders"
    Then every item in the "Offices" list mentions "Oslo"

  @failed
  Scenario: Trap 17: checking is not ticking
    Given I open "/form"
    When I check "Gift wrap" is selected

  @failed
  Scenario: Trap 18: Then does not navigate
    Given I open "/form"
    Then I am on "/orders"

  @failed @blocked
  Scenario: Trap 18: Then does not follow a link
    Given I open "/browser"
    Then I am on the "Shipping and returns" page

  @passed
  Scenario: Trap 18: Given navigates
    Given I am on "/orders"
    Then I should see "Order number"

  @failed @blocked
  Scenario: Trap 20: still, after saving
    Given I open "/late"
    When I click "Save the old way"
    Then I still see no "Error" after saving

  @failed
  Scenario: Trap 20: still
    Given I open "/late"
    When I click "Save the old way"
    Then I still see no "Error"
