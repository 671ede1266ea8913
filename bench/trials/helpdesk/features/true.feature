Feature: Working the helpdesk

  Background:
    Given the agent opens "/login/"
    And the agent enters "nora" in the "Username" field
    And the agent enters "lark-2024" in the "Password" field
    And the agent clicks the "Login" button

  @green
  Scenario: A wrong password is refused
    When the agent opens the "Nora" menu in the top bar
    And the agent chooses "Logout" from the menu
    And the agent opens "/login/"
    And the agent enters "omar" in the "Username" field
    And the agent enters "lark-2023" in the "Password" field
    And the agent clicks the "Login" button
    Then the error "Your username and password didn't match. Please try again." appears

  @green
  Scenario: A visitor submits a ticket without an account
    When the agent opens the "Nora" menu in the top bar
    And the agent chooses "Logout" from the menu
    And the visitor clicks "Take me home"
    And the visitor clicks "New Ticket" in the sidebar
    And the visitor selects "Workshop" in the "Queue" list
    And the visitor enters "Loaned trolley squeaks" in the "Summary of the problem" field
    And the visitor enters "The left wheel is loud." in the "Description of your issue" field
    And the visitor enters "mats@customer.example" in the "Your E-Mail Address" field
    And the visitor clicks the "Submit Ticket" button
    Then the page shows "Loaned trolley squeaks"

  @green
  Scenario: The top bar search finds tickets by keyword
    When the agent types "invoice" into the search box in the top bar
    And the agent clicks "Go" next to the search box
    Then the ticket table has 3 rows
    And the "Invoice 4390 never arrived" row shows "Resolved" in the "Status" column
    And the ticket table does not list "Refund for cancelled order"

  @green
  Scenario: A ticket reference leads straight to the ticket
    When the agent types "facilities-9" into the search box in the top bar
    And the agent clicks "Go" next to the search box
    Then the page heading contains "Badge reader rejects visitors"
    And the ticket's "Priority" reads "2. High"
    And the ticket's "Queue" reads "Facilities"

  @green
  Scenario: The table narrows to one submitter
    When the agent types "karin" into the "Search:" box above the table
    Then the ticket table has 2 rows
    And the ticket table lists "Lift stuck on third floor"
    And the "Meeting room too cold" row shows "Priya Menon" in the "Owner" column

  @green
  Scenario: The Filters panel limits the list to one queue
    When the agent clicks the "Filters" button
    And the agent expands the "Queue" section of the Filters panel
    And the agent ticks "Facilities"
    And the agent clicks the "Apply Filters" button
    Then the page shows "Showing 1 to 5 of 5 entries"
    And the ticket table does not list "Invoice 4471 charged twice"

  @green
  Scenario: A column heading sorts the table
    Given the agent opens "/tickets/?queue=1&sort=created"
    When the agent clicks the "Submitter" column heading
    Then "Invoice 4390 never arrived" is listed above "Refund for cancelled order"
    And "Annual statement request" is listed above "Invoice 4502 has wrong VAT rate"

  @green
  Scenario: A long list splits into pages
    Given the agent opens "/tickets/?queue=1&queue=2&sort=created"
    When the agent selects "10" in the "entries per page" list
    And the agent clicks page "2" below the table
    Then the page shows "Showing 11 to 12 of 12 entries"
    And the first row of the ticket table is "11. Parking barrier is slow"

  @green
  Scenario: A hidden column is switched on
    When the agent clicks the "Columns" button
    And the agent chooses "Queue" from the list of columns
    And the agent presses the Escape key
    Then the "Kitchen tap drips" row shows "Facilities" in the "Queue" column

  @green
  Scenario: A search is saved as a query
    When the agent types "invoice" into the search box in the top bar
    And the agent clicks "Go" next to the search box
    And the agent clicks the "Queries" button above the table
    And the agent enters "Invoice matters" in the "Query Name" field
    And the agent clicks "Save" in the "Query Selection" panel
    Then a notice says that the saved query "Invoice matters" is being viewed
    And the ticket table has 3 rows

  @green
  Scenario: A bulk action assigns a ticket
    When the agent ticks the checkbox in the "Vice jaw is loose" row
    And the agent clicks the "Actions" button
    And the agent selects "priya" in the "Action" list of the menu
    And the agent clicks "Go" in the Actions menu
    Then the "Vice jaw is loose" row shows "Priya Menon" in the "Owner" column

  @green
  Scenario: An agent raises a ticket
    When the agent clicks "New Ticket" in the sidebar
    And the agent selects "Workshop" in the "Queue" list
    And the agent enters "Bench lamp flickers" in the "Summary of the problem" field
    And the agent enters "Found during the morning shift." in the "Description of your issue" field
    And the agent selects "2. High" in the "Priority" list
    And the agent clicks the "Submit Ticket" button
    Then the page heading contains "Bench lamp flickers"
    And the ticket's "Priority" reads "2. High"

  @green
  Scenario: Follow-ups switch to newest first
    When the agent clicks the "Invoice 4471 charged twice" link
    Then the ticket's "Time spent" reads "01h:05m"
    When the agent clicks the "Oldest first" button
    Then the first follow-up in the list says "The gateway retried after a timeout."

  @green
  Scenario: An internal comment stays private
    Given the agent opens "/tickets/13/"
    When the agent opens the "Respond" tab
    And the agent enters "The chuck needs replacing." in the "Comment / Resolution" field
    And the agent switches off "Is this update public?"
    And the agent clicks the "Save" button below the form
    Then the follow-up "The chuck needs replacing." is marked "Private"

  @green
  Scenario: A pre-set reply resolves a ticket
    Given the agent opens "/tickets/15/"
    When the agent opens the "Respond" tab
    And the agent selects "Engineer booked" in the "Use a Pre-set Reply" list
    Then the "Comment / Resolution" field holds "An engineer is booked for the next working day."
    When the agent chooses "Resolved" under "New Status"
    And the agent clicks the "Save" button below the form
    Then the ticket's "Status" reads "Resolved"

  @green
  Scenario: An open dependency blocks the resolution
    Given the agent opens "/tickets/27/"
    When the agent opens the "Respond" tab
    Then the "Resolved" option under "New Status" is disabled
    And the page shows "This ticket cannot be resolved or closed until the tickets it depends on are resolved."

  @green
  Scenario: A ticket goes on hold
    Given the agent opens "/tickets/16/"
    When the agent clicks the "Actions" button
    And the agent chooses "Hold" from the menu
    Then the ticket's "Status" reads "Open - On Hold"

  @green
  Scenario: The calendar moves a due date
    Given the agent opens "/tickets/30/"
    When the agent clicks the "Actions" button
    And the agent chooses "Edit" from the menu
    And the agent clicks the "Due on" field
    And the agent clicks day "23" in the calendar
    And the agent clicks the "Save Changes" button
    Then the ticket's "Due Date" is 23 July 2024

  @green
  Scenario: A ticket is deleted after a confirmation
    Given the agent opens "/tickets/22/"
    When the agent clicks the "Actions" button
    And the agent chooses "Delete" from the menu
    Then the page shows "Are you sure you want to delete this ticket (Grinder wheel is chipped)?"
    When the agent clicks the "Yes I Understand - Delete It Anyway" button
    And the agent types "Grinder" into the search box in the top bar
    And the agent clicks "Go" next to the search box
    Then the ticket table does not list "Grinder wheel is chipped"

  @green
  Scenario: A checklist is made from a template
    Given the agent opens "/tickets/23/"
    When the agent clicks the plus icon next to "Checklists"
    And the agent selects "Safety round" as the "Template" in the "Add a new checklist" dialog
    And the agent enters "Before restart" in the "Name" field
    And the agent clicks "Add" in the dialog
    And the agent clicks "workshop-23" in the breadcrumb
    And the agent clicks the arrow button next to the "Before restart" checklist
    Then the "Inspect guards" checkbox is not ticked

  @green
  Scenario: A malformed submitter address is refused
    Given the agent opens "/tickets/24/edit/"
    When the agent enters "lena@customer" in the "Submitter E-Mail" field
    And the agent clicks the "Save Changes" button
    Then the error "Enter a valid email address." appears

  @green
  Scenario: A card is dragged across the Kanban board
    When the agent clicks "Kanban Board" in the sidebar
    And the agent drags the "Sander belt slips" card to the "Resolved" column
    Then a "Status updated." message appears
    And the "Sander belt slips" card is in the "Resolved" column

  @green
  Scenario: A report counts each queue by priority
    When the agent clicks "Reports" in the sidebar
    And the agent clicks the "Create new report" button
    And the agent chooses "by Priority" under "Reports for Queue"
    Then the page heading contains "Queue by Priority"
    And the "Billing" row shows "2" in the "3. Normal" column
    And the "Facilities" row shows "2" in the "4. Low" column

  @green
  Scenario: A knowledge base article opens
    When the agent clicks "Knowledge Base" in the sidebar
    And the agent clicks "View articles" in the "Payments" card
    And the agent expands "Refund times"
    Then the page shows "A refund reaches the account within 10 working days."
    And the text "Bank transfer and debit card are accepted." is not visible

  @green
  Scenario: The agent takes a ticket and finds it on the dashboard
    Given the agent opens "/tickets/29/"
    When the agent clicks the hand icon next to "Assigned to"
    And the agent clicks "Dashboard" in the sidebar
    Then the "Open Tickets assigned to you" table lists "Glue gun leaks"
