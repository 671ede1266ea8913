Feature: What belongs to the browser

  Scenario: Native dialogs
    Given I open "/dialogs"
    When I click "Empty"
    Then a confirmation dialog appears
    And I am prompted for confirmation
    And I should be asked to confirm "Empty the basket?"
    When I accept the confirmation dialog
    Then I should see "Emptied: true"
    When I click "Delete" and confirm
    Then I should see "Deleted: true"
    When I accept the next dialog
    And I click "Empty"
    Then I should see "Emptied: true"
    When I click "Rename"
    And I answer the prompt with "Ada"
    Then I should see "Renamed to Ada"
    When I click "Save"
    Then the alert says "Saved"
    When I dismiss the alert
    Then I should see "The alert has closed"

  Scenario: Leaving a page
    Given I open "/dialogs"
    When I fill in "Subject" with "Lunch"
    And I click "Terms"
    Then a leave warning appears
    When I dismiss the leave warning
    Then the "Subject" field is "Lunch"
    When I click "Terms"
    And I choose to stay on the page
    Then the "Subject" field is "Lunch"
    When I click "Terms"
    And I confirm leaving the page
    Then I should be on "/terms"

  Scenario: The clipboard
    Given the clipboard contains "TEA10"
    And I open "/clipboard"
    When I paste into the "Voucher" field
    Then the "Voucher" field is "TEA10"
    When I clear the clipboard
    Then the clipboard should be empty
    When I copy "TEA10" to the clipboard
    Then the clipboard should contain "TEA10"
    When I click "Copy link"
    Then the clipboard should contain the current URL
    When I copy the text of the "Code" field
    Then the copied text should be "TEA10"
    When I clear the clipboard
    And I cut the selected text
    Then "TEA10" should be copied to the clipboard
    And the "Code" field is empty

  Scenario: Downloads
    Given I open "/downloads"
    When I click "Report"
    Then the file "report.csv" is downloaded
    And a CSV file is downloaded
    And the downloaded file is named "report.csv"
    And the downloaded file contains "Moby-Dick"
    And the downloaded file has the rows:
      | Title | Price |
      | Emma  | $8.00 |
    When I click "Bill"
    Then the downloaded PDF should not contain "Draft"
    When I click "Workbook"
    Then the "Books" sheet of the downloaded file has 2 rows
    When I click "Archive"
    Then the downloaded zip contains the file "books.csv"

  Scenario: Accessibility
    Given I open "/card"
    Then the page has no accessibility violations
    And the page meets WCAG 2.2 AA
    And the "Billing" section should not have any a11y issues
    When I click "Show the terms"
    Then there are no accessibility violations in the dialog
