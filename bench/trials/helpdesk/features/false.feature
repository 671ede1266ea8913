Feature: Checking the helpdesk

  Background:
    Given the agent opens "/login/"
    And the agent enters "nora" in the "Username" field
    And the agent enters "lark-2024" in the "Password" field
    And the agent clicks the "Login" button

  @not-green
  Scenario: The top bar search counts the invoice tickets
    When the agent types "invoice" into the search box in the top bar
    And the agent clicks "Go" next to the search box
    Then the ticket table lists "Invoice 4471 charged twice"
    And the ticket table has 2 rows

  @not-green
  Scenario: The table shows who owns a customer ticket
    When the agent types "ines" into the "Search:" box above the table
    Then the ticket table has 2 rows
    And the "Badge reader rejects visitors" row shows "Priya Menon" in the "Owner" column

  @not-green
  Scenario: The queue filter keeps the Facilities tickets
    When the agent clicks the "Filters" button
    And the agent expands the "Queue" section of the Filters panel
    And the agent ticks "Facilities"
    And the agent clicks the "Apply Filters" button
    Then the ticket table lists "Kitchen tap drips"
    And the ticket table lists "Replace lobby carpet"

  @not-green
  Scenario: Billing tickets sort by submitter
    Given the agent opens "/tickets/?queue=1&sort=created"
    When the agent clicks the "Submitter" column heading
    Then "Change of bank details" is listed above "Invoice 4502 has wrong VAT rate"

  @not-green
  Scenario: The second page holds the remaining tickets
    Given the agent opens "/tickets/?queue=1&queue=2&sort=created"
    When the agent selects "10" in the "entries per page" list
    And the agent clicks page "2" below the table
    Then the page shows "Showing 11 to 13 of 13 entries"

  @not-green
  Scenario: A new ticket keeps its priority
    When the agent clicks "New Ticket" in the sidebar
    And the agent selects "Workshop" in the "Queue" list
    And the agent enters "Tool cabinet lock jams" in the "Summary of the problem" field
    And the agent enters "Found during the morning shift." in the "Description of your issue" field
    And the agent selects "4. Low" in the "Priority" list
    And the agent clicks the "Submit Ticket" button
    Then the page heading contains "Tool cabinet lock jams"
    And the ticket's "Priority" reads "5. Very Low"

  @not-green
  Scenario: A ticket adds up the time spent
    When the agent clicks the "Invoice 4471 charged twice" link
    Then the ticket's "Queue" reads "Billing"
    And the ticket's "Time spent" reads "00h:45m"

  @not-green
  Scenario: A comment carries its audience
    Given the agent opens "/tickets/14/"
    When the agent opens the "Respond" tab
    And the agent enters "A spare blade is in the store." in the "Comment / Resolution" field
    And the agent switches off "Is this update public?"
    And the agent clicks the "Save" button below the form
    Then the follow-up "A spare blade is in the store." is marked "To submitter"

  @not-green
  Scenario: A pre-set reply fills the comment
    Given the agent opens "/tickets/20/"
    When the agent opens the "Respond" tab
    And the agent selects "Parts on order" in the "Use a Pre-set Reply" list
    Then the "Comment / Resolution" field holds "The spare parts are on order and arrive within three days."

  @not-green
  Scenario: A ticket with a dependency offers its statuses
    Given the agent opens "/tickets/27/"
    Then the ticket's "Status" reads "Open - Open dependencies"
    When the agent opens the "Respond" tab
    Then the "Closed" option under "New Status" is enabled

  @not-green
  Scenario: A checklist remembers the finished tasks
    Given the agent opens "/tickets/26/"
    When the agent clicks the arrow button next to the "Service steps" checklist
    Then the "Check brakes" checkbox is ticked
    And the "Grease chain" checkbox is ticked

  @not-green
  Scenario: The Kanban board groups cards by status
    When the agent clicks "Kanban Board" in the sidebar
    Then the "Lift stuck on third floor" card is in the "Open" column
    And the "Meeting room too cold" card is in the "Open" column

  @not-green
  Scenario: The priority report counts the Billing queue
    When the agent clicks "Reports" in the sidebar
    And the agent clicks the "Create new report" button
    And the agent chooses "by Priority" under "Reports for Queue"
    Then the "Facilities" row shows "2" in the "4. Low" column
    And the "Billing" row shows "2" in the "4. Low" column

  @not-green
  Scenario: The refund article states the waiting time
    When the agent clicks "Knowledge Base" in the sidebar
    And the agent clicks "View articles" in the "Payments" card
    And the agent expands "Refund times"
    Then the page shows "A refund reaches the account within 14 working days."

  @not-green
  Scenario: An edit changes the title
    Given the agent opens "/tickets/31/"
    When the agent clicks the "Actions" button
    And the agent chooses "Edit" from the menu
    And the agent enters "Torque wrench reads low" in the "Title" field
    And the agent selects "1. Critical" in the "Priority" list
    And the agent clicks the "Save Changes" button
    Then the page heading contains "Torque wrench reads low"
    And the ticket's "Priority" reads "3. Normal"
