Feature: Everyday tasks

  Background:
    Given I open "/shop.html"

  @passed
  Scenario: Logging in and out
    When I log in as "ann" with password "tea-4711"
    Then the page heading should be "Hello ann"
    When I log out
    Then I should be on the login page
    And I should see "Sign in" in the top bar

  @failed @blocked
  Scenario: Being logged in with the wrong password
    Given I am logged in as "ann" with password "coffee-0815"

  @passed
  Scenario: Pages by their links and addresses
    Given I am on the invoices page
    Then I should see "What you owe"
    When I click "Teas" at the top of the page
    Then I should be on the "Teas" page

  @failed @blocked
  Scenario: Another page is said to be open
    When I go to the teas page
    Then I should be on the invoices page

  @failed @blocked
  Scenario: An error page has the address
    When I click "Reports"
    Then I should be on the reports page

  @failed @blocked
  Scenario: No link leads there
    When I go to the billing page

  @passed
  Scenario: Sorting, selecting and paging
    When I go to the teas page
    And I sort by Price in descending order
    Then "Oolong" should be the first row
    When I select the "Sencha" row
    Then the checkbox in the "Sencha" row is checked
    When I go to the next page
    Then "Assam" should be the only row in the table

  @failed
  Scenario: Another row is said to be first
    When I go to the teas page
    And I sort the table by "Price"
    Then "Sencha" should be the first row

  @failed @blocked
  Scenario: What is in the content is said to be in the bar
    Then I should see "Hello guest" in the top bar
