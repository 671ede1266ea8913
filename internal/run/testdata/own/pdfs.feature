Feature: A PDF in a tab

  Background:
    Given I open "/bills.html"

  @passed
  Scenario: In a new tab, and back
    When I click "View bill"
    Then a new tab opens at "/bill.pdf"
    And the file "bill.pdf" is downloaded
    When I close the tab
    Then I should see "Bills"

  @passed
  Scenario: One that the page has made
    When I click "Print bill"
    Then the PDF opens in a new tab

  @passed
  Scenario: In the same tab
    When I click "Show bill"
    Then the URL should end with "/bill.pdf"

  @passed
  Scenario: By its address
    When I open "/bill.pdf"
    Then a PDF file is downloaded

  @failed
  Scenario: An attachment is not shown
    When I click "Save bill"
    Then a new tab opens at "/bill.pdf"

  @failed
  Scenario: A page is no PDF
    When I click "Mail"
    Then the PDF opens in a new tab

  @blocked
  Scenario: Its content is not read
    When I click "View bill"
    And I switch to the new tab
    Then I should not see "Overdue"
