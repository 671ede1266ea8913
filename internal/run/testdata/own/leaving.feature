Feature: A warning before leaving a page

  Background:
    Given I open "/draft.html"

  @passed
  Scenario: With no answer, the page is left
    When I type "Lunch" into "Subject"
    And I click "Inbox"
    Then I should see "No new mail"

  @passed
  Scenario: Accepting
    When I type "Lunch" into "Subject"
    And I click "Inbox"
    And I accept the leave warning
    Then I should see "No new mail"

  @passed
  Scenario: Staying, and then leaving
    When I type "Lunch" into "Subject"
    And I click "Inbox"
    Then I should be warned about unsaved changes
    When I dismiss the warning
    Then the "Subject" field should have the value "Lunch"
    When I click "Inbox"
    Then I should see "No new mail"

  @passed
  Scenario: Staying on a reload and on opening an address
    When I type "Lunch" into "Subject"
    And I reload the page
    And I choose to stay on the page
    And I open "/inbox.html"
    And I dismiss the dialog
    Then the "Subject" field should have the value "Lunch"

  @passed
  Scenario: Staying by the dialog's button
    When I type "Lunch" into "Subject"
    And I click "Inbox"
    Then a confirmation dialog appears
    When I click "Cancel"
    Then the "Subject" field should have the value "Lunch"

  @passed
  Scenario: The answer is given ahead
    When I type "Lunch" into "Subject"
    And I dismiss the next dialog
    And I reload the page
    Then the "Subject" field should have the value "Lunch"

  @passed
  Scenario: Staying on going back
    When I click "Inbox"
    And I open "/draft.html"
    When I type "Lunch" into "Subject"
    And I go back
    And I dismiss the dialog
    Then the "Subject" field should have the value "Lunch"

  @passed
  Scenario: Closing a tab
    When I click "Another draft"
    And I switch to the new tab
    When I type "Lunch" into "Subject"
    And I close the tab
    And I dismiss the dialog
    Then the "Subject" field should have the value "Lunch"
    When I close the tab
    Then the "Subject" field should be empty

  @passed
  Scenario: Nothing to lose
    When I click "Inbox"
    Then no leave warning appears

  @failed
  Scenario: The page is said to be left after all
    When I type "Lunch" into "Subject"
    And I click "Inbox" and dismiss the confirmation
    Then I should see "No new mail"

  @failed
  Scenario: The warning is denied
    When I type "Lunch" into "Subject"
    And I click "Inbox"
    Then I should not see a leave warning
