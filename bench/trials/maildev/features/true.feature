Feature: Reading caught mail in MailDev

  Background:
    Given I open "/"

  @green
  Scenario: The inbox lists the newest mail first
    Then I should see "Select an email to view"
    And the first email in the list should be "Order 4102 confirmed"
    And "Reset your password" should be listed above "Disk usage warning"
    And the "Disk usage warning" email in the list should be dated "Mar 17, 2024"

  @green
  Scenario: Opening an email shows who it is from and to
    When I click the "Invoice 2087 for February" email
    Then I should see the heading "Invoice 2087 for February"
    And the "from" line should read "Larkspur Billing <billing@larkspur.test>"
    And the "to" line should read "Ivan Petrov <ivan@customer.test>"
    And the "cc" line should read "Finance Desk <finance@larkspur.test>"

  @green
  Scenario: An order confirmation renders its table
    When I click the "Order 4102 confirmed" email
    Then I should see "Thanks for your order, Nora" in the email body
    And the "Qty" of "Tulip bulbs" in the email body should be "3"
    And the "Amount" of "Garden twine" in the email body should be "$10.00"
    And I should see "Total: $61.00" in the email body

  @green
  Scenario: Attachments are flagged and listed
    Then the "Invoice 2087 for February" email in the list should have a paperclip icon
    When I click the "Invoice 2087 for February" email
    Then the open email should have 2 attachments
    And I should see the attachment "hours-february.csv"

  @green
  Scenario: The plain text alternative can be read
    When I click the "Welcome to Larkspur" email
    And I click the "Plain Text" tab
    Then I should see "Hello Nora, your account is ready." in the email body

  @green
  Scenario: A text-only email has no HTML view
    When I click the "Disk usage warning" email
    Then I should see "Volume /data on db-2 is 91% full." in the email body
    And the "HTML" tab should be disabled

  @green
  Scenario: Custom headers are shown
    When I click the "Reset your password" email
    And I click the "Headers" tab
    Then the "x-template" row should show "reset-v3"
    And the "x-locale" row should show "en-GB"

  @green
  Scenario: The raw source is available
    When I click the "Disk usage warning" email
    And I click the "Source" tab
    Then I should see "X-Severity: warning"
    And I should see "Date: Sun, 17 Mar 2024 12:15:00 +0000"

  @green
  Scenario: An email to several people names them all
    Then the "Spring newsletter" email in the list should have a "+2" badge
    When I click the "Spring newsletter" email
    Then the "to" line should contain "ivan@customer.test"
    And the "to" line should contain "mei@customer.test"

  @green
  Scenario: Accented text is decoded
    When I click the "Grüße aus Köln" email
    Then the "from" line should read "Zoë Müller <zoe@partner.test>"
    And I should see "Das Angebot beträgt 250 €." in the email body

  @green
  Scenario: Searching by subject narrows the list
    When I type "invoice" into the "Search emails..." field
    Then the email list should contain 2 emails
    And "Invoice 2087 for February" should be listed above "Invoice 2086 for January"
    But I should not see "Order 4102 confirmed" in the email list

  @green
  Scenario: Searching by sender keeps the date order
    When I type "orders@larkspur.test" into the "Search emails..." field
    Then the email list should show these subjects in order:
      | Order 4102 confirmed |
      | Order 4101 shipped   |
      | Order 4100 cancelled |

  @green
  Scenario: Searching looks inside the message text
    When I type "LK-77310" into the "Search emails..." field
    Then the email list should contain 1 email
    When I click the "Order 4101 shipped" email
    Then I should see "Your parcel is on its way" in the email body

  @green
  Scenario: A search without results can be cleared
    When I type "walrus" into the "Search emails..." field
    Then I should see 'No emails match "walrus"'
    When I click the "Clear search" button
    Then the "Search emails..." field should be empty
    And I should see "Order 4102 confirmed" in the email list

  @green
  Scenario: Previewing an email at phone width
    When I click the "Spring newsletter" email
    And I click the "100%" viewport dropdown
    And I choose "375px" from the menu
    Then the viewport dropdown should show "375px"
    And I should see "Spring at Larkspur" in the email body

  @green
  Scenario: Dark mode survives a reload
    When I click the "Switch to dark mode" button
    And I reload the page
    Then the page should have a dark background
    And I should see a "Switch to light mode" button

  @green
  Scenario: The sidebar can be hidden and brought back
    When I click the "Toggle sidebar" button
    Then the "Search emails..." field should not be visible
    When I click the "Toggle sidebar" button
    Then I should see "Order 4102 confirmed" in the email list

  @green
  Scenario: Turning on a setting
    When I click the "Settings" button
    Then the "Show loading bar" switch should be on
    And the "Auto-show new mail" switch should be off
    When I click the "Auto-show new mail" switch
    Then the "Auto-show new mail" switch should be on

  @green
  Scenario: Moving through the inbox with the keyboard
    When I click the "Invoice 2087 for February" email
    And I press the "j" key
    Then I should see the heading "Reset your password"
    When I press the "k" key
    Then I should see the heading "Invoice 2087 for February"

  @green
  Scenario: The command palette filters its commands
    When I press "Control+k"
    And I type "dark" into the "Type a command..." field
    Then I should see the "Toggle dark mode" command
    But I should not see the "Refresh emails" command

  @green
  Scenario: The command palette reports an unknown command and closes
    When I press "Control+k"
    And I type "xylophone" into the "Type a command..." field
    Then I should see "No commands found"
    When I press the "Escape" key
    Then the command palette should be closed

  @green
  Scenario: Running a command from the palette
    When I click the "Reset your password" email
    And I press "Control+k"
    And I click the "Select next email" command
    Then the command palette should be closed
    And I should see the heading "Disk usage warning"

  @green
  Scenario: The open email is kept after a reload
    When I click the "Order 4101 shipped" email
    Then the URL should end with "/email/seed0016"
    When I reload the page
    Then I should see the heading "Order 4101 shipped"

  @green
  Scenario: Deleting an email leaves the others
    When I type "scratch" into the "Search emails..." field
    Then the email list should contain 3 emails
    When I click the "Scratch bravo" email
    And I click the "Delete email" button
    Then I should not see "Scratch bravo" in the email list
    And the email list should contain 2 emails

  @green
  Scenario: A deleted email stays deleted
    When I click the "Expired coupon" email
    Then I should see the heading "Expired coupon"
    When I click the "Delete email" button
    Then I should not see "Expired coupon" in the email list
    When I reload the page
    And I type "coupon" into the "Search emails..." field
    Then I should see 'No emails match "coupon"'
