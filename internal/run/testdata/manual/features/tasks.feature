Feature: Everyday tasks

  Scenario: Logging in and going to a page
    Given I am logged in as "ada" with password "Secret123!"
    Then I should see "Hello ada"
    When I go to the billing page
    Then I should be on the "Billing" page
    When I go back
    Given I am on the billing page
    Then I should be on "/billing"
    When I log out
    Then I should be on "/login"
    When I log in as "ada" with password "Secret123!"
    Then I should see "Hello ada"

  Scenario: A table
    Given I open "/catalogue"
    When I sort the table by "Price"
    Then "Assam" should be the first row
    When I sort by Price in descending order
    Then "Oolong" should be the first row
    When I select the "Sencha" row
    Then the checkbox in the row for "Sencha" is checked
    When I go to the next page
    Then I should see "Page 2"

  Scenario: Widgets
    Given I open "/widgets"
    When I choose "Export" from the "File" menu
    Then I should see "PDF"
    When I reload the page
    And I click "File" > "Export" > "PDF"
    Then I should see "Exported"
    When I add "smoky" to "Tags"
    Then I should see "smoky"
    When I remove the "smoky" tag
    Then I should not see "smoky"
    When I open "/feed"
    And I scroll down until I see "Story 75"
    Then I should see "Story 75"

  Scenario: Dates
    Given I open "/dates"
    Then I see today's date
    When I set "Due" to 10 days from today
    Then I should see "Days ahead: 10"
    And the "Due" field is after today
    When I set "Due" to tomorrow
    Then I should see "Days ahead: 1"
    And the "Due" field is tomorrow
    When I set "Due" to in 2 weeks
    Then I should see "Days ahead: 14"
    When I fill in "Check-in" with next Monday
    Then I should see "Days ahead: 5"
    When I pick tomorrow in the calendar
    Then I should see "Picked day 7"
    When I set "Due" to "${date.next Monday}"
    Then I should see "Days ahead: 5"
    When I pick day "15" in the calendar
    Then I should see "Picked day 15"
    When 3 days pass
    And I reload the page
    Then I should see "9 March 2030"
    When two weeks later, I reload the page
    Then I should see "23 March 2030"
