Feature: Checking caught mail in MailDev

  Background:
    Given I open "/"

  @not-green
  Scenario: The inbox shows dates and order
    Then the first email in the list should be "Order 4102 confirmed"
    And the "Reset your password" email in the list should be dated "Mar 18, 2024"
    And "Order 4101 shipped" should be listed above "Disk usage warning"

  @not-green
  Scenario: An invoice shows its recipients
    When I click the "Invoice 2087 for February" email
    Then the "from" line should read "Larkspur Billing <billing@larkspur.test>"
    And the "to" line should read "Finance Desk <finance@larkspur.test>"

  @not-green
  Scenario: An order confirmation shows quantities
    When I click the "Order 4102 confirmed" email
    Then the "Qty" of "Pruning shears" in the email body should be "1"
    And the "Qty" of "Garden twine" in the email body should be "3"

  @not-green
  Scenario: The January invoice lists its attachments
    When I click the "Invoice 2086 for January" email
    Then I should see the attachment "invoice-2086.txt"
    And the open email should have 2 attachments

  @not-green
  Scenario: The reset code is in the plain text alternative
    When I click the "Reset your password" email
    And I click the "Plain Text" tab
    Then I should see "Your reset code is 482931." in the email body

  @not-green
  Scenario: The shipping notice has no HTML view
    When I click the "Order 4101 shipped" email
    Then I should see the heading "Order 4101 shipped"
    And the "HTML" tab should be disabled

  @not-green
  Scenario: The template header is shown
    When I click the "Reset your password" email
    And I click the "Headers" tab
    Then the "x-locale" row should show "en-GB"
    And the "x-template" row should show "reset-v2"

  @not-green
  Scenario: Searching by recipient finds her mail
    When I type "mei@customer.test" into the "Search emails..." field
    Then I should see "Order 4100 cancelled" in the email list
    And the email list should contain 3 emails

  @not-green
  Scenario: Searching by customer keeps the date order
    When I type "nora@customer.test" into the "Search emails..." field
    Then the email list should show these subjects in order:
      | Order 4102 confirmed |
      | Welcome to Larkspur  |
      | Spring newsletter    |

  @not-green
  Scenario: Previewing an email at tablet width
    When I click the "Welcome to Larkspur" email
    And I click the "100%" viewport dropdown
    And I choose "768px" from the menu
    Then the viewport dropdown should show "1024px"

  @not-green
  Scenario: The settings menu shows its defaults
    When I click the "Settings" button
    Then the "Show loading bar" switch should be on
    And the "Auto-show new mail" switch should be on

  @not-green
  Scenario: The keyboard selects the previous email
    When I click the "Disk usage warning" email
    And I press the "k" key
    Then I should see the heading "Order 4101 shipped"

  @not-green
  Scenario: The command palette finds the search command
    When I press "Control+k"
    And I type "search" into the "Type a command..." field
    Then I should see the "Focus search" command
    And I should see the "Toggle sidebar" command

  @not-green
  Scenario: A search without results says so
    When I type "invoice" into the "Search emails..." field
    Then the email list should contain 2 emails
    When I click the "Clear search" button
    And I type "pelican" into the "Search emails..." field
    Then I should see "No emails yet"

  @not-green
  Scenario: Deleting one of two emails
    When I type "leftover" into the "Search emails..." field
    Then the email list should contain 2 emails
    When I click the "Leftover two" email
    And I click the "Delete email" button
    Then the email list should contain 1 email
    And I should not see "Leftover one" in the email list
