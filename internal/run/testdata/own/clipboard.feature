Feature: A clipboard for each scenario

  Background:
    Given I open "/share.html"

  @passed
  Scenario: Each way in which a page copies
    When I click "Copy link"
    Then the clipboard should contain "/share/42"
    When I click "Copy voucher"
    Then "TEA10" should be copied to the clipboard
    When I click "Copy table"
    Then the copied text should be "Assam 4.50"
    When I click "Copy name"
    Then I should see "Oolong" in the clipboard
    And the clipboard should not contain "Assam"
    When I click "Copy address"
    Then the clipboard should contain the current URL

  @passed
  Scenario: Nothing comes from another scenario
    Then the clipboard should be empty
    When I paste into the "Note" field
    And I click "Import"
    Then the "Note" field should be empty
    And I should see "Read []"

  @passed
  Scenario: Cutting and pasting
    When I cut the text of the "Source" field
    And I paste it into "Note"
    Then the "Note" field should have the value "Sencha"
    And the "Source" field should be empty

  @passed
  Scenario: The page has its say in a paste
    Given the clipboard contains "4711"
    When I paste into the "Confirm" field
    And I press Ctrl+V in the "Pin" field
    Then the "Confirm" field should be empty
    And I should see "Got 4711"

  @passed
  Scenario: Copying what is shown, for the next page
    When I copy the text of the invite code
    And I reload the page
    And I click "Import"
    Then I should see "Read [K7-PLUM]"
    When I clear the clipboard
    Then the clipboard is empty

  @failed
  Scenario: A button that copies nothing
    When I click "Copy phone"
    Then the clipboard should contain "TEA10"

  @failed
  Scenario: A longer number is another number
    When I click "Copy link"
    Then the clipboard should contain "/share/4"

  @failed
  Scenario: What was copied is denied
    When I click "Copy voucher"
    Then the clipboard should not contain "TEA10"

  @blocked
  Scenario: Given does not cover for the button
    Given I click "Copy phone"
    And the clipboard contains "TEA10"
