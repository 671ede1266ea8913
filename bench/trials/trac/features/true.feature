Feature: Tracking the library team's work in Trac

  Background:
    Given I open "/login"
    And I enter "maria" in the "Username" field
    And I enter "bookworm42" in the "Password" field
    And I click the "Login" button

  @green
  Scenario: I follow a link from the start page to the loan rules
    Then I should see "logged in as maria"
    When I click the "Loan rules" link
    Then I should see the heading "Loan rules"
    And the "Daily fine" column of the "DVD" row should show "0.50"

  @green
  Scenario: I jump to a ticket by its number
    When I type "#2" in the search box at the top of the page
    And I press Enter
    Then the ticket title should be "Barcode scanner drops the last digit"
    And "Owned by" in the ticket box should be "owen"
    And the "View Tickets" tab should be highlighted in the main navigation

  @green
  Scenario: I narrow a search down to tickets
    When I type "barcode" in the search box at the top of the page
    And I press Enter
    Then I should see 3 search results
    When I untick "Wiki"
    And I click the "Search" button next to the large search field
    Then I should see "Results (1 - 2 of 2)"
    And "KioskGuide" should not be in the results

  @green
  Scenario: I search for something too short
    When I type "ab" in the search box at the top of the page
    And I press Enter
    Then I should see the warning "Search query too short. Query must be at least 3 characters long."

  @green
  Scenario: I raise a new ticket
    When I click "New Ticket" in the main navigation
    And I enter "Add a Welsh welcome screen" in the "Summary" field
    And I select "enhancement" from the "Type" dropdown
    And I select "minor" from the "Priority" dropdown
    And I click the "Create ticket" button
    Then the ticket title should be "Add a Welsh welcome screen"
    And "Priority" in the ticket box should be "minor"
    And "Reported by" in the ticket box should be "maria"

  @green
  Scenario: I cannot raise a ticket without a summary
    When I click "New Ticket" in the main navigation
    And I enter "The lights flicker." in the "Description" field
    And I click the "Create ticket" button
    Then I should see the warning "The ticket field summary is invalid: Tickets must contain a summary."
    And the "Description" field should still contain "The lights flicker."

  @green
  Scenario: I can only name an owner once I choose to assign
    When I click "New Ticket" in the main navigation
    Then the text box next to "assign to" should be disabled
    When I choose the "assign" action
    Then the text box next to "assign to" should be enabled

  @green
  Scenario: I comment on a ticket
    Given I open "/ticket/13"
    When I type "We now close at six on Fridays." in the "Add Comment" box
    And I click the "Submit changes" button
    Then the Change History should show "We now close at six on Fridays." in a comment by maria
    And the "Add Comment" box should be empty

  @green
  Scenario: I close a ticket that I cannot reproduce
    Given I open "/ticket/14"
    When I expand the "Modify Ticket" section
    And I choose the "resolve" action
    And I select "worksforme" from the dropdown next to "resolve"
    And I click the "Submit changes" button
    Then the status next to the ticket number should be "closed"
    And the ticket heading should show the resolution "worksforme"

  @green
  Scenario: I reopen a closed ticket
    Given I open "/ticket/16"
    When I expand the "Modify Ticket" section
    Then I should not be offered the "accept" action
    When I choose the "reopen" action
    And I click the "Submit changes" button
    Then the status next to the ticket number should be "reopened"

  @green
  Scenario: I fold the change history away
    Given I open "/ticket/1"
    Then the Change History should have 3 comments
    When I click the "Change History" heading
    Then I should no longer see "The night job runs twice on Sundays."

  @green
  Scenario: I follow a reference to a closed ticket
    Given I open "/ticket/1"
    Then the "#4" link in the description should be struck through
    When I click the "#4" link
    Then the ticket title should be "Due date ignores bank holidays"

  @green
  Scenario: I add a filter to a custom query
    When I click "View Tickets" in the main navigation
    And I click "New Custom Query" in the list of reports
    And I replace the name in the "Owner" filter with "owen"
    And I select "Type" from the "And" dropdown
    And I select "defect" as the value of the "Type" filter
    And I click the "Update" button
    Then the heading should say "1 match"
    And the only ticket listed should be "Barcode scanner drops the last digit"

  @green
  Scenario: I sort a ticket list by summary
    Given I open "/query?component=Catalogue"
    When I click the "Summary" column header
    Then the tickets should be listed in the order "#6", "#8", "#12", "#7"
    When I click the "Summary" column header
    Then the first ticket in the list should be "Show book covers in results"

  @green
  Scenario: I add a column to a ticket list
    Given I open "/query?component=Kiosk"
    When I expand the "Columns" section
    And I tick "Reporter"
    And I click the "Update" button
    Then the "Reporter" column of the "Large print mode" row should show "tom"

  @green
  Scenario: I page through a ticket list
    Given I open "/query?component=Loans&order=id"
    When I enter "3" in the "Max items per page" field
    And I click the "Update" button
    And I click "2" in the page numbers above the list
    Then I should see "Results (4 of 4)"
    And the only ticket listed should be "Train the front desk staff"

  @green
  Scenario: I change two tickets in one go
    Given I open "/query?summary=~Wifi"
    When I tick the checkbox in the "Wifi voucher expires early" row
    And I tick the checkbox in the "Wifi page has a typo" row
    And I expand the "Batch Modify" section
    And I select "Priority" from the "Change" dropdown under "Batch Modify"
    And I select "trivial" for "Priority" under "Batch Modify"
    And I click the "Change tickets" button
    Then both rows should show "trivial" in the "Priority" column

  @green
  Scenario: I check progress on the roadmap
    When I click "Roadmap" in the main navigation
    Then the "Spring Release" milestone should show "40%"
    And I should not see the "Pilot" milestone
    When I tick "Show completed milestones"
    And I click the "Update" button
    Then the "Pilot" milestone should show "100%"

  @green
  Scenario: I look back at the timeline
    When I click "Timeline" in the main navigation
    And I enter "5" in the "going back" field
    And I enter "2024-03-16" in the "View changes from" field
    And I click "Done" in the calendar that pops up
    And I click the "Update" button
    Then I should see "Receipt prints a blank page" above "Due date ignores bank holidays"
    And I should not see "Large print mode"

  @green
  Scenario: I write a new wiki page
    Given I open "/wiki/StoryTime"
    When I click the "Create this page" button
    And I type "Every **Saturday** at ten." in the page editor
    And I click the "Submit changes" button
    Then I should see "Every Saturday at ten."
    And the word "Saturday" should be in bold

  @green
  Scenario: I read an old version of a wiki page
    When I click the "Loan rules" link
    And I click the "History" link
    Then the history table should have 3 versions
    When I click "1" in the "First draft" row
    Then the "Loan days" column of the "Book" row should show "14"

  @green
  Scenario: I back out of deleting a wiki page
    Given I open "/wiki/OldNotice"
    When I click the "Delete page" button
    Then I should be asked "Are you sure you want to completely delete this page?"
    When I click the "Cancel" button
    Then I should see "The lift is out of order."

  @green
  Scenario: I add a component
    When I click "Admin" in the main navigation
    And I click "Components" in the Administration menu
    And I enter "Archives" in the "Name" field
    And I enter "priya" in the "Owner" field
    And I click the "Add" button
    Then the "Owner" of the "Archives" row should be "priya"
    And the "Remove selected items" button should be disabled

  @green
  Scenario: I cannot reuse the name of a milestone
    When I click "Roadmap" in the main navigation
    And I click the "Add new milestone" button
    And I enter "Pilot" in the "Name" field
    And I click the "Add milestone" button
    Then I should see a warning that contains "already exists, please choose another name"

  @green
  Scenario: I get a calendar for the due date of a milestone
    When I click "Roadmap" in the main navigation
    And I click the "Milestone: Summer Release" link
    And I click the "Edit milestone" button
    And I click in the date field next to "Due"
    Then a calendar should open on July 2024
