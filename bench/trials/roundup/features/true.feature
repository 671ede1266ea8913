Feature: Issue tracker test cases

  Background:
    Given Open "/"
    And Enter "marta" in the first box under "Login"
    And Enter "marta-harbour-1" in the password box
    And Click the "Login" button

  @green
  Scenario: Check the default issue list
    When Click "Show All" in the sidebar
    Then Verify "Gift voucher rejected at checkout" is listed under the "urgent" group
    And Verify "Status" is "testing" in the "Refund email has the wrong amount" row
    And Verify "Assigned To" is "owen" in the "Add bicycle spaces to the booking form" row
    And Verify "Timetable PDF link is broken" is not listed

  @green
  Scenario: Check the unassigned list
    When Click "Show Unassigned" in the sidebar
    Then Verify "Seat map unreadable on small phones" is listed
    And Verify "Dark theme for the departures board" is listed
    And Verify "Card charged twice on return tickets" is not listed

  @green
  Scenario: Check my own issues
    When Click "Your Issues" in the sidebar
    Then Verify exactly 2 issues are listed
    And Verify "Gift voucher rejected at checkout" is listed above "Screen reader skips the fare table"

  @green
  Scenario: Jump to an issue by number
    When Enter "5" in the box next to "Show issue:"
    And Click "Show issue:"
    Then Verify the page heading is "Issue5 Editing"
    And Verify "Title" is set to "Add bicycle spaces to the booking form"
    And Verify "Priority" is set to "feature"
    And Verify "Status" is set to "deferred"

  @green
  Scenario: Read a thread and follow a cross-reference
    When Click "Card charged twice on return tickets"
    Then Verify there are 3 messages under "Messages"
    And Verify the author of message "msg16" is "priya"
    When Click the "issue3" link in owen's message
    Then Verify "Title" is set to "Refund email has the wrong amount"

  @green
  Scenario: Find an issue by message text
    When Enter "gateway" in the search box at the top right
    And Press Enter
    Then Verify exactly 1 issue is listed
    And Verify "Card charged twice on return tickets" is listed

  @green
  Scenario: Filter by keyword and priority
    When Click "Search" in the sidebar
    And Select "payments" in "Keyword"
    And Select "urgent" in "Priority"
    And Click the "Search" button at the bottom of the form
    Then Verify exactly 1 issue is listed
    And Verify "Status" is "need-eg" in the "Gift voucher rejected at checkout" row

  @green
  Scenario: Choose the result columns
    When Click "Search" in the sidebar
    And Select "booking" in "Keyword"
    And Tick the "Display" checkbox in the "Creator" row
    And Untick the "Display" checkbox in the "Status" row
    And Click the "Search" button at the bottom of the form
    Then Verify "Creator" is "priya" in the "Add bicycle spaces to the booking form" row
    And Verify the list has no "Status" column

  @green
  Scenario: Page through search results
    When Click "Search" in the sidebar
    And Select "timetable" in "Keyword"
    And Enter "3" in "Pagesize"
    And Click the "Search" button at the bottom of the form
    Then Verify the page shows "1..3 out of 4"
    When Click "next >>"
    Then Verify the page shows "4..4 out of 4"
    And Verify "Dark theme for the departures board" is listed

  @green
  Scenario: Re-sort results by title
    When Click "Search" in the sidebar
    And Select "booking" in "Keyword"
    And Click the "Search" button at the bottom of the form
    And Select "title" in the first "Sort on" dropdown
    And Select "- nothing -" in the first "Group on" dropdown
    And Click "Redisplay"
    Then Verify the first issue in the list is "Add bicycle spaces to the booking form"
    And Verify "Card charged twice on return tickets" is listed above "Gift voucher rejected at checkout"

  @green
  Scenario: Group results by status
    When Click "Search" in the sidebar
    And Select "timetable" in "Keyword"
    And Select the "Group on" radio button in the "Status" row
    And Click the "Search" button at the bottom of the form
    Then Verify "Timetable PDF link is broken" is listed under the "resolved" group
    And Verify "Sunday timetable shows weekday sailings" is listed under the "chatting" group

  @green
  Scenario: Create an issue
    When Click "Create New" under "Issues"
    And Enter "Gangway sign points the wrong way" in "Title"
    And Select "wish" in "Priority"
    And Enter "Seen at berth two." in "Change Note"
    And Click "Submit New Entry"
    Then Verify the green banner contains "created"
    And Verify "Status" is set to "unread"
    And Verify "Nosy List" is set to "marta"

  @green
  Scenario: Reject an issue with no priority
    When Click "Create New" under "Issues"
    And Enter "Lifejacket notice is faded" in "Title"
    And Click "Submit New Entry"
    Then Verify the error "Required issue property priority not supplied" is shown
    And Verify "Title" is set to "Lifejacket notice is faded"

  @green
  Scenario: Add a note to an unread issue
    When Click "Kiosk printer jams on long receipts"
    And Enter "New rollers are on order." in "Change Note"
    And Click "Submit Changes"
    Then Verify "New rollers are on order." appears under "Messages"
    And Verify "Status" is set to "chatting"
    And Verify "Change Note" is empty

  @green
  Scenario: Resolve an issue
    When Click "Kiosk screen dims too early"
    And Select "resolved" in "Status"
    And Click "Submit Changes"
    Then Verify the top "History" row shows "status: chatting -> resolved"
    When Click "Show All" in the sidebar
    Then Verify "Kiosk screen dims too early" is not listed

  @green
  Scenario: Remove an attachment
    When Click "Kiosk coin slot refuses new coins"
    And Click "remove" in the "slot-log.txt" row
    Then Verify the "Files" table lists "coin-sizes.txt"
    And Verify the "Files" table does not list "slot-log.txt"

  @green
  Scenario: Pick keywords from the popup
    When Click "Create New" under "Issues"
    And Click "(list)" next to "Keywords"
    And Tick "booking" in the popup window
    And Tick "mobile" in the popup window
    And Click "apply" in the popup window
    Then Verify "Keywords" in the main window is set to "booking,mobile"

  @green
  Scenario: Start a copy of an issue
    When Click "Screen reader skips the fare table"
    And Click "Make a copy"
    Then Verify the page heading is "New Issue Editing"
    And Verify "Title" is set to "Screen reader skips the fare table"
    And Verify "Keywords" is set to "accessibility"

  @green
  Scenario: Add a keyword
    When Click "Create New" under "Keywords"
    And Enter "weather" in "Keyword"
    And Click "Submit New Entry"
    Then Verify "weather" appears under "Existing Keywords"
    When Click "Search" in the sidebar
    Then Verify the "Keyword" dropdown offers "weather"

  @green
  Scenario: Save a query, then delete it
    When Click "Logout"
    And Enter "owen" in the first box under "Login"
    And Enter "owen-harbour-1" in the password box
    And Click the "Login" button
    And Click "Search" in the sidebar
    And Select "mobile" in "Keyword"
    And Enter "Phone work" in "Query name"
    And Click the "Search" button at the bottom of the form
    Then Verify "Phone work" appears under "Your Queries" in the sidebar
    When Click "edit" next to "Your Queries"
    And Click "Delete" in the "Phone work" row
    Then Verify the "Phone work" row shows "[query is retired]"

  @green
  Scenario: Update my phone number
    When Click "Logout"
    And Enter "ines" in the first box under "Login"
    And Enter "ines-harbour-1" in the password box
    And Click the "Login" button
    And Click "Your Details" in the sidebar
    And Enter "555-0199" in "Phone"
    And Click "Submit Changes"
    Then Verify the green banner says "phone edited ok"
    And Verify the top "History" row shows "phone: 555-0105 -> 555-0199"

  @green
  Scenario: Reject mismatched passwords
    When Click "Your Details" in the sidebar
    And Enter "new-tide-7" in "Login Password"
    And Enter "new-tide-8" in "Confirm Password"
    And Click "Submit Changes"
    Then Verify an error says the password and confirmation text do not match

  @green
  Scenario: Reject a wrong password
    When Click "Logout"
    And Enter "priya" in the first box under "Login"
    And Enter "low-tide" in the password box
    And Click the "Login" button
    Then Verify the error "Invalid login" is shown
    And Verify the sidebar has no "Logout" link

  @green
  Scenario: Retire a user as admin
    When Click "Logout"
    And Enter "admin" in the first box under "Login"
    And Enter "admin-harbour-1" in the password box
    And Click the "Login" button
    And Click "User List" in the sidebar
    Then Verify "Organisation" is "Dockside Temps" in the "gwen" row
    When Click "retire" in the "gwen" row
    And Click "User List" in the sidebar
    Then Verify "gwen" is not listed

  @green
  Scenario: Pick a search date from the calendar
    When Click "Search" in the sidebar
    And Click "(cal)" next to "Creation Date"
    And Click day "18" in the popup window
    Then Verify "Creation Date" in the main window ends with "-18"
