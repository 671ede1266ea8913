Feature: Everyday checks on the library team's Trac

  Background:
    Given I open "/login"
    And I enter "maria" in the "Username" field
    And I enter "bookworm42" in the "Password" field
    And I click the "Login" button

  @not-green
  Scenario: I look up the renewals for a magazine
    When I click the "Loan rules" link
    Then the "Loan days" column of the "Magazine" row should show "14"
    And the "Renewals" column of the "Magazine" row should show "1"

  @not-green
  Scenario: I check who owns a ticket
    When I type "#6" in the search box at the top of the page
    And I press Enter
    Then "Component" in the ticket box should be "Catalogue"
    And "Owned by" in the ticket box should be "tom"

  @not-green
  Scenario: I search for the scanner ticket
    When I type "scanner" in the search box at the top of the page
    And I press Enter
    Then I should see "Barcode scanner drops the last digit" in the results
    And I should see 2 search results

  @not-green
  Scenario: I search for a single letter
    When I type "q" in the search box at the top of the page
    And I press Enter
    Then I should see the warning "Search query too short. Query must be at least 2 characters long."

  @not-green
  Scenario: I raise an urgent task
    When I click "New Ticket" in the main navigation
    And I enter "Replace the returns bin" in the "Summary" field
    And I select "task" from the "Type" dropdown
    And I select "critical" from the "Priority" dropdown
    And I click the "Create ticket" button
    Then "Priority" in the ticket box should be "major"

  @not-green
  Scenario: I close a ticket as invalid
    Given I open "/ticket/15"
    When I expand the "Modify Ticket" section
    And I choose the "resolve" action
    And I select "invalid" from the dropdown next to "resolve"
    And I click the "Submit changes" button
    Then the status next to the ticket number should be "closed"
    And the ticket heading should show the resolution "fixed"

  @not-green
  Scenario: I accept a ticket
    Given I open "/ticket/17"
    When I expand the "Modify Ticket" section
    And I choose the "accept" action
    And I click the "Submit changes" button
    Then "Owned by" in the ticket box should be "maria"
    And the status next to the ticket number should be "assigned"

  @not-green
  Scenario: I read who said what on a ticket
    Given I open "/ticket/1"
    Then the Change History should have 3 comments
    And the comment "The night job runs twice on Sundays." should be by tom

  @not-green
  Scenario: I sort the kiosk tickets by summary
    Given I open "/query?component=Kiosk"
    When I click the "Summary" column header
    Then the tickets should be listed in the order "#2", "#10", "#9", "#5"

  @not-green
  Scenario: I include closed tickets in a query
    When I click "View Tickets" in the main navigation
    And I click "New Custom Query" in the list of reports
    And I replace the name in the "Owner" filter with "priya"
    And I tick "closed" in the "Status" filter
    And I click the "Update" button
    Then the heading should say "2 matches"

  @not-green
  Scenario: I see which statuses a query starts with
    When I click "View Tickets" in the main navigation
    And I click "New Custom Query" in the list of reports
    And I replace the name in the "Owner" filter with "owen"
    And I click the "Update" button
    Then "closed" should be unticked in the "Status" filter
    And "reopened" should be unticked in the "Status" filter

  @not-green
  Scenario: I check the summer release on the roadmap
    When I click "Roadmap" in the main navigation
    Then the "Summer Release" milestone should show "25%"
    And the "Summer Release" milestone should show "closed: 2"

  @not-green
  Scenario: I see who made book loans longer
    When I click the "Loan rules" link
    And I click the "History" link
    Then the "Author" of the "Longer book loans" row should be "priya"

  @not-green
  Scenario: I write a wiki page with some emphasis
    Given I open "/wiki/ChessClub"
    When I click the "Create this page" button
    And I type "Bring a **board** and a //clock// please." in the page editor
    And I click the "Submit changes" button
    Then I should see "Bring a board and a clock please."
    And the word "clock" should be in bold

  @not-green
  Scenario: I pick a version for removal
    When I click "Admin" in the main navigation
    And I click "Versions" in the Administration menu
    And I tick the checkbox in the "1.0" row
    Then the "Remove selected items" button should be disabled
