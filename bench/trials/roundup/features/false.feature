Feature: More issue tracker test cases

  Background:
    Given Open "/"
    And Enter "marta" in the first box under "Login"
    And Enter "marta-harbour-1" in the password box
    And Click the "Login" button

  @not-green
  Scenario: Check the assignee in the issue list
    When Click "Show All" in the sidebar
    Then Verify "Status" is "chatting" in the "Sunday timetable shows weekday sailings" row
    And Verify "Assigned To" is "owen" in the "Sunday timetable shows weekday sailings" row

  @not-green
  Scenario: Check the priority groups
    When Click "Show Unassigned" in the sidebar
    Then Verify "Seat map unreadable on small phones" is listed under the "bug" group
    And Verify "Dark theme for the departures board" is listed under the "feature" group

  @not-green
  Scenario: Open an issue by number and check its status
    When Enter "9" in the box next to "Show issue:"
    And Click "Show issue:"
    Then Verify "Title" is set to "Screen reader skips the fare table"
    And Verify "Status" is set to "testing"

  @not-green
  Scenario: Check who wrote a message
    When Click "Card charged twice on return tickets"
    Then Verify the author of message "msg1" is "marta"
    And Verify the author of message "msg17" is "priya"

  @not-green
  Scenario: Count the hits for a word
    When Enter "voucher" in the search box at the top right
    And Press Enter
    Then Verify "Gift voucher rejected at checkout" is listed
    And Verify exactly 2 issues are listed

  @not-green
  Scenario: Filter by keyword and open status
    When Click "Search" in the sidebar
    And Select "timetable" in "Keyword"
    And Select "not resolved" in "Status"
    And Click the "Search" button at the bottom of the form
    Then Verify "Sunday timetable shows weekday sailings" is listed
    And Verify "Timetable PDF link is broken" is listed

  @not-green
  Scenario: Hide a result column
    When Click "Search" in the sidebar
    And Select "payments" in "Keyword"
    And Untick the "Display" checkbox in the "Status" row
    And Click the "Search" button at the bottom of the form
    Then Verify the list has no "Assigned To" column

  @not-green
  Scenario: Check the range on the second page
    When Click "Search" in the sidebar
    And Select "timetable" in "Keyword"
    And Enter "2" in "Pagesize"
    And Click the "Search" button at the bottom of the form
    And Click "next >>"
    Then Verify the page shows "3..4 out of 5"

  @not-green
  Scenario: Sort results by title, descending
    When Click "Search" in the sidebar
    And Select "payments" in "Keyword"
    And Select the "Sort on" radio button in the "Title" row
    And Select the "Group on" radio button in the "No Sort or group" row
    And Tick "Sort Descending"
    And Click the "Search" button at the bottom of the form
    Then Verify the first issue in the list is "Refund email has the wrong amount"
    And Verify "Card charged twice on return tickets" is listed above "Gift voucher rejected at checkout"

  @not-green
  Scenario: Reject an issue with no title
    When Click "Create New" under "Issues"
    And Select "bug" in "Priority"
    And Click "Submit New Entry"
    Then Verify the error "Required issue property priority not supplied" is shown

  @not-green
  Scenario: Log a priority change
    When Click "Kiosk clock runs four minutes slow"
    And Select "urgent" in "Priority"
    And Click "Submit Changes"
    Then Verify "Priority" is set to "urgent"
    And Verify the top "History" row shows "priority: urgent -> bug"

  @not-green
  Scenario: Assign an issue and check the nosy list
    When Click "Kiosk speaker is too quiet"
    And Select "tomas" in "Assigned To"
    And Click "Submit Changes"
    Then Verify "Assigned To" is set to "tomas"
    And Verify "Nosy List" is set to "felix"

  @not-green
  Scenario: Pick a keyword from the popup
    When Click "Create New" under "Issues"
    And Click "(list)" next to "Keywords"
    And Tick "payments" in the popup window
    And Click "apply" in the popup window
    Then Verify "Keywords" in the main window is set to "timetable"

  @not-green
  Scenario: Check the type of an attachment
    When Click "Refund email has the wrong amount"
    Then Verify the "Files" table lists "amounts.csv"
    And Verify "Type" is "text/csv" in the "refund-log.txt" row

  @not-green
  Scenario: View an issue after logging out
    When Click "Logout"
    And Click "Seat map unreadable on small phones"
    Then Verify the page shows "Seat numbers overlap on narrow screens."
    And Verify the "Submit Changes" button is shown
